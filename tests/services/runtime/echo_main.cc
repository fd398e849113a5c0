#include <prometheus/registry.h>

#include <atomic>
#include <thread>

#include "railhead/v1/echo.grpc.pb.h"
#include "services/runtime/guard.h"
#include "services/runtime/log.h"
#include "services/runtime/service_key.h"
#include "services/runtime/service_main.h"
#include "services/runtime/status.h"

namespace railhead::sample {
namespace {

class EchoService final : public Echo::Service {
 public:
  explicit EchoService(std::string service_key) : service_key_(std::move(service_key)) {}

  grpc::Status Say(grpc::ServerContext* context, const Text* request, Text* response) override {
    if (auto refusal = runtime::CheckServiceKey(*context, service_key_); !refusal.ok())
      return refusal;
    return runtime::Guard([&] {
      Obey(request->text());
      *response = *request;
      return grpc::Status::OK;
    });
  }

 private:
  void Obey(const std::string& text) {
    if (text.starts_with("refuse")) throw runtime::StatusError(runtime::InvalidField("text", text));
    if (text == "throw") throw std::runtime_error("a private cause");
    if (text == "flaky" && ++flaky_calls_ < 3) {
      throw runtime::DatabaseError(runtime::DatabaseFault::kUnavailable, "down");
    }
    if (text == "dropped" && ++flaky_calls_ < 3)
      throw runtime::StatusError(grpc::Status::CANCELLED);
    if (text == "slow") {
      runtime::LogInfo("a slow call began");
      std::this_thread::sleep_for(std::chrono::seconds(1));
    }
  }

  const std::string service_key_;
  std::atomic<int> flaky_calls_ = 0;
};

}  // namespace
}  // namespace railhead::sample

int main(int argc, char** argv) {
  namespace runtime = railhead::runtime;
  int volume = 1;
  const runtime::ServiceDescription echo = {
      .name = "echo",
      .peers = {"statistics"},
      .flags = {{.name = "volume", .value = &volume, .max = 11}}};
  return runtime::RunService(echo, argc, argv, [&](const runtime::ServiceConfig& config) {
    runtime::LogInfo("configured", {{"volume", volume}, {"peer", config.peers.at("statistics")}});
    railhead::sample::EchoService service(config.service_key);
    const runtime::Server server(config.server, {&service},
                                 std::make_shared<prometheus::Registry>());
    runtime::WaitForStopSignal();
  });
}
