#pragma once

#include <memory>

#include "engine/flow/title.h"

namespace grpc {
class Service;
}
namespace railhead::runtime {
class Authenticator;
}

namespace railhead::statistics {

class Archive;

// Gives railhead.v1.ArchiveService. The archive and the authenticator must outlive it.
std::unique_ptr<grpc::Service> MakeArchiveService(TitleRegistry titles, const Archive& archive,
                                                  runtime::Authenticator& authenticator);

}  // namespace railhead::statistics
