#include "tests/services/gateway/gateway_fixture.h"

#include <grpcpp/generic/async_generic_service.h>
#include <grpcpp/health_check_service_interface.h>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>

#include <mutex>

#include "services/runtime/listening.h"
#include "services/runtime/status.h"

namespace railhead::test {
namespace {

class Script final : public grpc::ServerGenericBidiReactor {
 public:
  explicit Script(std::atomic<int>& open) : open_(open) {
    ++open_;
    StartRead(&buffer_);
  }

  void OnReadDone(bool ok) override {
    grpc::Slice bytes;
    if (!ok || !buffer_.DumpToSingleSlice(&bytes).ok()) return Finish(grpc::Status::CANCELLED);
    request_.assign(bytes.begin(), bytes.end());
    if (request_ != "fail") return OnWriteDone(true);
    Finish(runtime::ErrorStatus(grpc::NOT_FOUND, "GAME_NOT_FOUND", "100% «gone»"));
  }

  void OnWriteDone(bool ok) override {
    if (!ok) return Finish(grpc::Status::CANCELLED);
    const int written = written_++;
    if (request_ == "flood") return Say(std::string(1 << 20, 'x'));
    if (request_ == "count" && written < 3) return Say(std::to_string(written + 1));
    if (written == 0) return Say(request_ == "hang" ? "waiting" : request_);
    request_ == "hang" ? EndOnceIdleAndCancelled() : Finish(grpc::Status::OK);
  }

  void OnCancel() override { EndOnceIdleAndCancelled(); }

  void OnDone() override {
    --open_;
    delete this;
  }

 private:
  void Say(const std::string& text) {
    const grpc::Slice bytes(text);
    buffer_ = grpc::ByteBuffer(&bytes, 1);
    StartWrite(&buffer_);
  }
  void EndOnceIdleAndCancelled() {
    if (--awaited_ == 0) Finish(grpc::Status::CANCELLED);
  }

  std::atomic<int>& open_;
  std::atomic<int> awaited_ = 2;
  grpc::ByteBuffer buffer_;
  std::string request_;
  int written_ = 0;
};

}  // namespace

class Backend::Service final : public grpc::CallbackGenericService {
 public:
  grpc::ServerGenericBidiReactor* CreateReactor(
      grpc::GenericCallbackServerContext* context) override {
    Call call{.method = context->method(), .deadline = context->deadline()};
    for (const auto& [name, value] : context->client_metadata()) {
      call.metadata.emplace(std::string(name.begin(), name.end()),
                            std::string(value.begin(), value.end()));
    }
    const std::lock_guard lock(mutex);
    calls.push_back(std::move(call));
    return new Script(open);
  }

  std::mutex mutex;
  std::vector<Call> calls;
  std::atomic<int> open = 0;
  std::string address;
  std::unique_ptr<grpc::Server> server;
};

Backend::Backend(const std::string& listen) : service_(std::make_unique<Service>()) {
  grpc::EnableDefaultHealthCheckService(true);
  int port = 0;
  service_->server = grpc::ServerBuilder()
                         .AddListeningPort(listen, grpc::InsecureServerCredentials(), &port)
                         .SetMaxReceiveMessageSize(runtime::kMaxMessageBytes)
                         .RegisterCallbackGenericService(service_.get())
                         .BuildAndStart();
  if (service_->server == nullptr) throw runtime::CannotListen(listen);
  service_->address = runtime::WithPort(listen, port);
}

Backend::~Backend() { service_->server->Shutdown(std::chrono::system_clock::now()); }

const std::string& Backend::address() const { return service_->address; }

std::vector<Backend::Call> Backend::calls() const {
  const std::lock_guard lock(service_->mutex);
  return service_->calls;
}

int Backend::open_calls() const { return service_->open; }

GatewayTest::GatewayTest()
    : options_{.backends = {{"game", game_->address()}, {"statistics", statistics_.address()}},
               .client_folder = files_.PathOf("client"),
               .service_key = "the-key-of-this-test"} {
  std::filesystem::create_directories(files_.PathOf("client/assets"));
  files_.Write("client/index.html", "<h1>Railhead</h1>");
}

const std::string& GatewayTest::address() {
  if (!server_) {
    gateway_.emplace(options_, registry_, [this] { return now_.load(); });
    server_.emplace("127.0.0.1:0", limits_, *gateway_);
  }
  return server_->address();
}

double GatewayTest::Metric(const std::string& name) const {
  double sum = 0;
  for (const prometheus::MetricFamily& family : registry_.Collect()) {
    if (family.name != name) continue;
    for (const auto& metric : family.metric) sum += metric.counter.value + metric.gauge.value;
  }
  return sum;
}

}  // namespace railhead::test
