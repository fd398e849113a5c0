#pragma once

#include <memory>

namespace grpc {
class Service;
}

namespace railhead::statistics {

class Archive;

// Gives railhead.v1.FiguresService, which anybody may call. The archive must outlive it.
std::unique_ptr<grpc::Service> MakeFiguresService(const Archive& archive);

}  // namespace railhead::statistics
