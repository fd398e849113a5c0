#include "tests/load/generator.h"

#include <grpcpp/generic/generic_stub.h>

#include <atomic>
#include <future>

#include "railhead/v1/optimiser.grpc.pb.h"
#include "services/runtime/channel.h"

namespace railhead::test {
namespace {

// Round robin is blind to a board's cost, so it takes a deep queue to keep both replicas busy.
// This is what one replica's queue holds.
constexpr int kCallsInFlight = 256;
// As many as the server reads ahead.
constexpr int kUnansweredOnAStream = 16;

std::string FindFault(const Board& board, const v1::RouteSolution& solution) {
  const bool best = solution.optimal() && solution.revenue() == board.best;
  return best ? "" : board.name + ": the answer is not the proved best";
}

class CallGenerator final : public Generator {
 public:
  CallGenerator(const Target& target, std::span<const Board> boards)
      : stub_(runtime::OpenChannel(target.address)), boards_(boards), deadline_(target.deadline) {
    for (const Board& board : boards) {
      v1::SolveRequest request;
      *request.mutable_problem() = board.problem;
      const grpc::Slice bytes(request.SerializeAsString());
      requests_.emplace_back(&bytes, 1);
    }
  }

  void Send(std::span<const int> order) override {
    std::vector<std::unique_ptr<Call>> calls(kCallsInFlight);
    std::size_t sent = 0;
    std::string fault;
    for (; sent < std::min(calls.size(), order.size()); ++sent) Start(order[sent], calls[sent]);
    for (std::size_t answered = 0; answered < sent; ++answered) {
      void* tag = nullptr;
      bool ok = false;
      answers_.Next(&tag, &ok);
      auto& call = *static_cast<std::unique_ptr<Call>*>(tag);
      if (fault.empty()) fault = FaultOf(*call);
      if (fault.empty() && sent < order.size()) Start(order[sent++], call);
    }
    if (!fault.empty()) throw std::runtime_error(fault);
  }

 private:
  struct Call {
    const Board* board = nullptr;
    grpc::ClientContext context;
    std::unique_ptr<grpc::GenericClientAsyncResponseReader> reader;
    grpc::ByteBuffer response;
    grpc::Status status;
  };

  void Start(int board, std::unique_ptr<Call>& call) {
    call = std::make_unique<Call>();
    call->board = &boards_[board];
    call->context.set_deadline(deadline_);
    call->reader = stub_.PrepareUnaryCall(&call->context, "/railhead.v1.OptimiserService/Solve",
                                          requests_[board], &answers_);
    call->reader->StartCall();
    call->reader->Finish(&call->response, &call->status, &call);
  }

  static std::string FaultOf(Call& call) {
    v1::SolveResponse response;
    if (call.status.ok()) {
      call.status =
          grpc::SerializationTraits<v1::SolveResponse>::Deserialize(&call.response, &response);
    }
    if (!call.status.ok()) return call.board->name + ": " + call.status.error_message();
    return FindFault(*call.board, response.solution());
  }

  grpc::GenericStub stub_;
  grpc::CompletionQueue answers_;
  const std::span<const Board> boards_;
  std::vector<grpc::ByteBuffer> requests_;
  const Clock::time_point deadline_;
};

class BatchGenerator final : public Generator {
 public:
  BatchGenerator(const Target& target, std::span<const Board> boards)
      : stub_(runtime::OpenChannel(target.address)), boards_(boards), target_(target) {
    for (const Board& board : boards) {
      v1::SolveBatchRequest& request = requests_.emplace_back();
      request.set_id(requests_.size() - 1);
      *request.mutable_problem() = board.problem;
    }
  }

  void Send(std::span<const int> order) override {
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> streams;
    streams.reserve(target_.replicas);
    for (int stream = 0; stream < target_.replicas; ++stream) {
      streams.push_back(std::async(std::launch::async, [&] { Stream(order, next); }));
    }
    for (std::future<void>& stream : streams) stream.get();
  }

 private:
  void Stream(std::span<const int> order, std::atomic<std::size_t>& next) {
    grpc::ClientContext context;
    context.set_deadline(target_.deadline);
    const auto stream = stub_.SolveBatch(&context);
    int unanswered = 0;
    const auto send_next = [&] {
      const std::size_t place = next++;
      if (place < order.size() && stream->Write(requests_[order[place]])) ++unanswered;
    };
    for (int ahead = 0; ahead < kUnansweredOnAStream; ++ahead) send_next();
    std::string fault;
    for (v1::SolveBatchResponse response; unanswered > 0 && stream->Read(&response); --unanswered) {
      if (fault.empty()) fault = FindFault(boards_[response.id()], response.solution());
      if (fault.empty()) send_next();
    }
    stream->WritesDone();
    const grpc::Status status = stream->Finish();
    if (!status.ok()) throw std::runtime_error(status.error_message());
    if (unanswered > 0) throw std::runtime_error("a stream ended with boards unanswered");
    if (!fault.empty()) throw std::runtime_error(fault);
  }

  v1::OptimiserService::Stub stub_;
  const std::span<const Board> boards_;
  std::vector<v1::SolveBatchRequest> requests_;
  const Target target_;
};

}  // namespace

std::unique_ptr<Generator> SingleCalls(const Target& target, std::span<const Board> boards) {
  return std::make_unique<CallGenerator>(target, boards);
}

std::unique_ptr<Generator> Batches(const Target& target, std::span<const Board> boards) {
  return std::make_unique<BatchGenerator>(target, boards);
}

}  // namespace railhead::test
