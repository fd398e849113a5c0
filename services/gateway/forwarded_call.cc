#include "services/gateway/forwarded_call.h"

#include <grpcpp/channel.h>
#include <grpcpp/generic/generic_stub.h>

#include <vector>

#include "services/gateway/grpc_web.h"
#include "services/runtime/call_log.h"
#include "services/runtime/request_trace.h"
#include "services/runtime/status.h"

namespace railhead::gateway {
namespace {

std::string BytesOf(const grpc::ByteBuffer& buffer) {
  std::vector<grpc::Slice> slices;
  std::string bytes;
  if (!buffer.Dump(&slices).ok()) return bytes;
  for (const grpc::Slice& slice : slices) bytes.append(slice.begin(), slice.end());
  return bytes;
}

// gRPC's own account of a failed connection names addresses that are not the public's business.
grpc::Status ForThePublic(const grpc::Status& status, const Method& method) {
  if (status.error_code() != grpc::UNAVAILABLE || !status.error_details().empty()) return status;
  return runtime::ErrorStatus(
      grpc::UNAVAILABLE, "SERVICE_UNREACHABLE",
      "The " + std::string(method.backend) + " service cannot be reached. Try again in a moment.");
}

// On the wire every kind of call is a two-way stream. It deletes itself.
class Relay final : public grpc::ClientBidiReactor<grpc::ByteBuffer, grpc::ByteBuffer> {
 public:
  Relay(const Method& method, std::shared_ptr<HttpReply> reply, GatewayMetrics& metrics)
      : reply_(std::move(reply)), method_(method), metrics_(metrics) {}

  void Start(const std::shared_ptr<grpc::Channel>& channel, const CallToForward& call) {
    for (const auto& [name, value] : call.metadata) context_->AddMetadata(name, value);
    trace_ = call.trace;
    context_->AddMetadata(runtime::kTraceHeader, trace_);
    if (call.timeout) context_->set_deadline(std::chrono::system_clock::now() + *call.timeout);
    const grpc::Slice message(call.message.data(), call.message.size());
    request_ = grpc::ByteBuffer(&message, 1);

    metrics_.CallBegan(method_);
    reply_->OnClientGone([context = context_] { context->TryCancel(); });
    // The filler is an empty message, which clients of a stream skip.
    if (method_.streams) reply_->Begin(Response({}), MessageFrame({}));
    grpc::GenericStub(channel).PrepareBidiStreamingCall(context_.get(), std::string(method_.path),
                                                        {}, this);
    StartWriteLast(&request_, {});
    StartRead(&response_);
    AddHold();  // Reads start from the HTTP server's thread too.
    StartCall();
  }

  void OnReadDone(bool ok) override {
    if (!ok) return RemoveHold();
    std::string frame = MessageFrame(BytesOf(response_));
    if (!method_.streams) {
      answer_ = std::move(frame);
      return StartRead(&response_);
    }
    reply_->Write(std::move(frame), [this](bool written) {
      if (written) return StartRead(&response_);
      context_->TryCancel();
      RemoveHold();
    });
  }

  void OnDone(const grpc::Status& status) override {
    metrics_.CallEnded(method_, status.error_code(), std::chrono::steady_clock::now() - start_);
    runtime::LogCall({.method = method_.path,
                      .trace = trace_,
                      .status = status,
                      .streams = method_.streams,
                      .start = start_});
    answer_ += TrailerFrame(ForThePublic(status, method_));
    if (method_.streams) {
      reply_->End(std::move(answer_));
    } else {
      reply_->Send(Response(std::move(answer_)));
    }
    delete this;
  }

 private:
  HttpResponse Response(std::string body) const {
    HttpResponse response = GrpcWebResponse(std::move(body));
    response.headers.emplace_back("X-Request-Id", trace_);
    return response;
  }

  const std::shared_ptr<HttpReply> reply_;  // Goes last, since the server waits for it.
  const Method& method_;
  GatewayMetrics& metrics_;
  const std::shared_ptr<grpc::ClientContext> context_ = std::make_shared<grpc::ClientContext>();
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  grpc::ByteBuffer request_;
  grpc::ByteBuffer response_;
  std::string answer_;
  std::string trace_;
};

}  // namespace

void Forward(const std::shared_ptr<grpc::Channel>& channel, const CallToForward& call,
             std::shared_ptr<HttpReply> reply, GatewayMetrics& metrics) {
  (new Relay(call.method, std::move(reply), metrics))->Start(channel, call);
}

}  // namespace railhead::gateway
