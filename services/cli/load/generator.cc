#include "services/cli/load/generator.h"

#include <fmt/core.h>

#include <ctime>
#include <deque>
#include <functional>
#include <random>
#include <stdexcept>
#include <unordered_set>

#include "railhead/v1/game.grpc.pb.h"
#include "services/runtime/bare_channel.h"
#include "services/runtime/status.h"

namespace railhead::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

// For one call, and for the watchers to catch up.
constexpr std::chrono::seconds kPatience{30};
constexpr int kOpeningCalls = 16;

struct Table {
  const LoadScript* script = nullptr;
  std::string id;
  std::vector<Clock::time_point> sent;  // each move so far
  bool has_failed = false;

  bool CanMove(std::int64_t until_sequence) const {
    return !has_failed && sent.size() < script->moves.size() &&
           script->moves[sent.size()].expected_sequence < until_sequence;
  }
};

// A call under way. Its address is its tag in the completion queue.
struct Call {
  virtual ~Call() = default;
  // Gives whether the call goes on.
  virtual bool Proceed(bool ok) = 0;

  grpc::ClientContext context;
  grpc::Status status;
};

template <typename Response>
struct UnaryCall final : Call {
  bool Proceed(bool /*ok*/) override {
    on_answer(status, response);
    return false;
  }

  Response response;
  std::unique_ptr<grpc::ClientAsyncResponseReader<Response>> reader;
  std::function<void(const grpc::Status&, const Response&)> on_answer;
};

struct WatchCall final : Call {
  bool Proceed(bool ok) override {
    if (is_finishing) {
      on_end(status);
      return false;
    }
    if (!ok) {
      is_finishing = true;
      reader->Finish(&status, static_cast<Call*>(this));
      return true;
    }
    if (news.has_entry()) on_entry(news.entry());
    reader->Read(&news, static_cast<Call*>(this));
    return true;
  }

  v1::WatchGameResponse news;
  std::unique_ptr<grpc::ClientAsyncReader<v1::WatchGameResponse>> reader;
  std::function<void(const v1::LogEntry&)> on_entry;
  std::function<void(const grpc::Status&)> on_end;
  bool is_finishing = false;
};

std::string Describe(const grpc::Status& status) {
  return fmt::format("{} {}", runtime::CodeName(status.error_code()), status.error_message());
}

}  // namespace

class LoadGenerator::Driver {
 public:
  explicit Driver(const LoadStage& stage)
      : stage_(stage), stub_(runtime::OpenBareChannel(stage.address, stage.token)) {}
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;

  ~Driver() {
    for (Call* call : calls_) call->context.TryCancel();
    while (!calls_.empty()) HandleOne(Clock::now() + kPatience);
    queue_.Shutdown();
  }

  void Open(std::span<const LoadScript> scripts) {
    std::random_device chance;
    const std::string run = fmt::format("load-{:08x}{:08x}", chance(), chance());
    for (int place = 0; place < stage_.games && result_.failures == 0; ++place) {
      Create(tables_.emplace_back(Table{&scripts[place % scripts.size()]}),
             fmt::format("{}-{}", run, place));
      Await([this] { return under_way_ < kOpeningCalls && unseen_ <= kOpeningCalls; });
    }
    Await([this] { return under_way_ == 0 && unseen_ == 0; });
    if (result_.failures > 0) {
      throw std::runtime_error(
          fmt::format("cannot set up the games at {}: {}", stage_.address, result_.first_failure));
    }
  }

  LoadResult Play(const LoadSpell& spell) {
    result_ = {};
    until_sequence_ = spell.until_sequence;
    ready_.clear();
    for (Table& table : tables_) Requeue(table);
    const std::clock_t cpu_start = std::clock();
    const Clock::time_point start = Clock::now();
    SendMoves(spell, start);
    // Each call has a deadline.
    while (under_way_ > 0) HandleOne(Clock::now() + kPatience);
    Await([this] { return unseen_ <= 0; });
    result_.seconds = Seconds(Clock::now() - start).count();
    result_.cpu_seconds = static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC;
    return result_;
  }

 private:
  void SendMoves(const LoadSpell& spell, Clock::time_point start) {
    const Clock::time_point end = start + spell.time;
    bool was_held_up = false;
    for (std::int64_t sent = 0; sent < spell.moves && (under_way_ > 0 || !ready_.empty());) {
      const Clock::time_point now = Clock::now();
      if (now >= end) return;
      const Clock::time_point due =
          spell.rate == 0 ? now : start + Clock::duration(std::chrono::seconds(sent)) / spell.rate;
      const bool is_free = under_way_ < spell.calls && !ready_.empty();
      if (is_free && due <= now) {
        Table& table = *ready_.front();
        ready_.pop_front();
        Submit(table, was_held_up ? due : now);
        ++sent;
      } else {
        was_held_up = !is_free;
        HandleOne(is_free ? std::min(due, end) : end);
      }
    }
  }

  void Create(Table& table, const std::string& request_id) {
    v1::CreateGameRequest request = table.script->creation;
    request.set_request_id(request_id);
    Ask(&v1::GameService::Stub::AsyncCreateGame, request,
        [this, &table](const grpc::Status& status, const v1::CreateGameResponse& response) {
          if (!status.ok()) return Fail(Describe(status));
          table.id = response.game().id();
          for (int watcher = 0; watcher < stage_.watchers && result_.failures == 0; ++watcher) {
            Watch(table);
          }
        });
  }

  void Submit(Table& table, Clock::time_point start) {
    const LoadScript::Move& move = table.script->moves[table.sent.size()];
    table.sent.push_back(start);
    request_.set_game_id(table.id);
    request_.set_request_id(std::to_string(move.expected_sequence));
    request_.set_expected_sequence(move.expected_sequence);
    *request_.mutable_action() = move.action;
    Ask(&v1::GameService::Stub::AsyncSubmitAction, request_,
        [this, &table, &move](const grpc::Status& status, const v1::SubmitActionResponse& answer) {
          table.has_failed = !status.ok() || answer.entry().digest() != move.digest;
          if (table.has_failed) {
            return Fail(fmt::format("game {}, move {}: {}", table.id, move.expected_sequence + 1,
                                    status.ok()
                                        ? "the service plays by other rules than this program"
                                        : Describe(status)));
          }
          result_.answered.Add(Clock::now() - table.sent.back());
          unseen_ += stage_.watchers;
          Requeue(table);
        });
  }

  void Requeue(Table& table) {
    if (table.CanMove(until_sequence_)) ready_.push_back(&table);
  }

  void Watch(const Table& table) {
    auto* call = new WatchCall;
    calls_.insert(call);
    ++unseen_;
    call->on_entry = [this, &table, next = std::int64_t{0},
                      moves = std::size_t{0}](const v1::LogEntry& entry) mutable {
      if (entry.sequence() != next) {
        Fail(fmt::format("game {}: a watcher got entry {}, not {}", table.id, entry.sequence(),
                         next));
      }
      next = entry.sequence() + 1;
      if (!entry.made_by().empty()) return;
      --unseen_;
      if (entry.has_action() && moves < table.sent.size()) {
        result_.watched.Add(Clock::now() - table.sent[moves++]);
      }
    };
    call->on_end = [this, &table](const grpc::Status& status) {
      Fail(fmt::format("game {}: a watcher's stream ended: {}", table.id, Describe(status)));
    };
    v1::WatchGameRequest request;
    request.set_game_id(table.id);
    call->reader = stub_.AsyncWatchGame(&call->context, request, &queue_, static_cast<Call*>(call));
  }

  template <typename Request, typename Response, typename OnAnswer>
  void Ask(std::unique_ptr<grpc::ClientAsyncResponseReader<Response>> (
               v1::GameService::Stub::*method)(grpc::ClientContext*, const Request&,
                                               grpc::CompletionQueue*),
           const Request& request, OnAnswer on_answer) {
    auto* call = new UnaryCall<Response>;
    calls_.insert(call);
    ++under_way_;
    call->on_answer = [this, on_answer](const grpc::Status& status, const Response& response) {
      --under_way_;
      on_answer(status, response);
    };
    call->context.set_deadline(std::chrono::system_clock::now() + kPatience);
    call->reader = (stub_.*method)(&call->context, request, &queue_);
    call->reader->Finish(&call->response, &call->status, static_cast<Call*>(call));
  }

  void HandleOne(Clock::time_point deadline) {
    void* tag = nullptr;
    bool ok = false;
    if (queue_.AsyncNext(&tag, &ok, std::chrono::system_clock::now() + (deadline - Clock::now())) !=
        grpc::CompletionQueue::GOT_EVENT) {
      return;
    }
    auto* call = static_cast<Call*>(tag);
    if (call->Proceed(ok)) return;
    calls_.erase(call);
    delete call;
  }

  // Unless something has failed.
  void Await(const std::function<bool()>& is_done) {
    const Clock::time_point deadline = Clock::now() + kPatience;
    while (!is_done() && result_.failures == 0) {
      HandleOne(deadline);
      if (Clock::now() >= deadline)
        Fail(fmt::format("the service has fallen {} s behind", kPatience.count()));
    }
  }

  void Fail(std::string what) {
    if (result_.failures++ == 0) result_.first_failure = std::move(what);
  }

  const LoadStage stage_;
  v1::GameService::Stub stub_;
  grpc::CompletionQueue queue_;
  std::unordered_set<Call*> calls_;  // which it owns
  std::deque<Table> tables_;
  std::deque<Table*> ready_;
  v1::SubmitActionRequest request_;
  std::int64_t until_sequence_ = 0;
  int under_way_ = 0;        // calls that are not streams
  std::int64_t unseen_ = 0;  // starts and answered moves, for each watcher that has yet to get them
  LoadResult result_;
};

LoadGenerator::LoadGenerator(const LoadStage& stage, std::span<const LoadScript> scripts)
    : driver_(std::make_unique<Driver>(stage)) {
  driver_->Open(scripts);
}

LoadGenerator::~LoadGenerator() = default;

LoadResult LoadGenerator::Play(const LoadSpell& spell) { return driver_->Play(spell); }

}  // namespace railhead::cli
