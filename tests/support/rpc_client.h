#pragma once

#include <google/protobuf/text_format.h>

#include <map>
#include <memory>
#include <stdexcept>
#include <string>

#include "services/runtime/channel.h"
#include "services/runtime/status.h"
#include "tests/support/eventually.h"

namespace railhead::test {

// A string in protobuf's text format.
inline std::string Quoted(const std::string& text) {
  std::string quoted = "'";
  for (const unsigned char byte : text) {
    quoted += {'\\', 'x', "0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
  }
  return quoted + "'";
}

// Calls a service as the holder of one token. Requests are in protobuf's text format:
//   client.Call(&Stub::SignIn, "name: 'Ann' password: 'her password'");
template <typename Service>
class RpcClient {
 public:
  using Stub = typename Service::Stub;
  template <typename Request, typename Response>
  using Method = grpc::Status (Stub::*)(grpc::ClientContext*, const Request&, Response*);

  explicit RpcClient(const std::string& address, const std::string& token = {},
                     std::map<std::string, std::string> headers = {})
      : stub_(Service::NewStub(runtime::OpenChannel(address, token))),
        headers_(std::move(headers)) {}

  template <typename Request, typename Response>
  grpc::Status Send(Method<Request, Response> method, const std::string& text,
                    Response* response = nullptr) const {
    Request request;
    if (!google::protobuf::TextFormat::ParseFromString(text, &request)) {
      throw std::invalid_argument("not a request: " + text);
    }
    const auto call = runtime::CallWithin(kPatience);
    for (const auto& [name, value] : headers_) call->AddMetadata(name, value);
    Response ignored;
    return (*stub_.*method)(call.get(), request, response != nullptr ? response : &ignored);
  }

  // Throws if the call fails.
  template <typename Request, typename Response>
  Response Call(Method<Request, Response> method, const std::string& text = {}) const {
    Response response;
    const grpc::Status status = Send(method, text, &response);
    if (!status.ok()) throw std::runtime_error("the call failed: " + status.error_message());
    return response;
  }

  // "OK", or the error's reason and field, as in "INVALID_FIELD name".
  template <typename Request, typename Response>
  std::string Try(Method<Request, Response> method, const std::string& text = {}) const {
    const grpc::Status status = Send(method, text);
    const auto detail = runtime::ReadErrorDetail(status);
    if (!detail) return std::string(runtime::CodeName(status.error_code()));
    return detail->reason() + (detail->field().empty() ? "" : " " + detail->field());
  }

 private:
  std::shared_ptr<Stub> stub_;
  std::map<std::string, std::string> headers_;
};

}  // namespace railhead::test
