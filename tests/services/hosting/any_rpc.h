#pragma once

#include <google/protobuf/descriptor.h>
#include <google/protobuf/dynamic_message.h>

#include <string>
#include <vector>

namespace railhead::test {

// Every RPC in protos/railhead/v1, whether or not this program has a stub for it.
class AnyRpc {
 public:
  struct Answer {
    std::string outcome;   // "OK", or the error's reason
    std::string response;  // all of them, in text format
  };

  AnyRpc();

  // Such as "GameService.GetGame".
  const std::vector<std::string>& names() const { return names_; }
  // Sends one request, given in text format, and reads to the end of the call.
  Answer Call(const std::string& address, const std::string& token, const std::string& name,
              const std::string& request);

 private:
  google::protobuf::DescriptorPool pool_;
  google::protobuf::DynamicMessageFactory messages_;
  std::vector<std::string> names_;
};

}  // namespace railhead::test
