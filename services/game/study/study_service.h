#pragma once

#include <memory>

namespace grpc {
class Service;
}

namespace railhead::game {

struct HandlerParts;

std::unique_ptr<grpc::Service> MakeStudyService(const HandlerParts& parts);

}  // namespace railhead::game
