#include "services/game/commit_queue.h"

#include <algorithm>
#include <unordered_set>

namespace railhead::game {
namespace {

using runtime::DatabaseError;
using runtime::DatabaseFault;

constexpr std::size_t kMostGamesInACommit = 256;
// A commit costs as much as several of its moves. So after one that was shared, the next waits a
// little for company. A service that is not busy never waits.
constexpr std::chrono::microseconds kPauseForEachCompanion{250};
constexpr std::chrono::microseconds kLongestPause{5'000};

bool IsOutage(const DatabaseError& error) {
  return error.fault() == DatabaseFault::kUnavailable ||
         error.fault() == DatabaseFault::kOutcomeUnknown;
}

}  // namespace

CommitQueue::CommitQueue(runtime::DatabaseOptions options)
    : options_(std::move(options)), thread_([this](const std::stop_token& stop) { Run(stop); }) {}

std::optional<AdditionResult> CommitQueue::Commit(const LogAddition& addition) {
  std::list<Waiter> own(1);
  own.front().addition = &addition;
  auto result = own.front().result.get_future();
  {
    const std::lock_guard lock(mutex_);
    waiting_.splice(waiting_.end(), own);
  }
  arrived_.notify_one();
  if (result.wait_for(options_.connect_timeout) == std::future_status::timeout) {
    const std::lock_guard lock(mutex_);
    if (waiting_.remove_if([&](const Waiter& one) { return one.addition == &addition; }) > 0) {
      throw DatabaseError(DatabaseFault::kUnavailable, "earlier commits have not ended");
    }
  }
  return result.get();
}

void CommitQueue::Run(const std::stop_token& stop) {
  for (std::list<Waiter> batch; !(batch = TakeBatch(stop)).empty();) {
    Store(batch);
    std::this_thread::sleep_for(
        std::min(kLongestPause, (std::ssize(batch) - 1) * kPauseForEachCompanion));
  }
}

std::list<CommitQueue::Waiter> CommitQueue::TakeBatch(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  arrived_.wait(lock, stop, [this] { return !waiting_.empty(); });
  std::list<Waiter> batch;
  std::unordered_set<std::string_view> games;
  for (auto next = waiting_.begin();
       next != waiting_.end() && batch.size() < kMostGamesInACommit;) {
    const auto one = next++;
    // A second move of a game waits for the outcome of the first.
    if (games.insert(one->addition->game_id).second) batch.splice(batch.end(), waiting_, one);
  }
  return batch;
}

void CommitQueue::Store(std::list<Waiter>& batch) {
  std::vector<const LogAddition*> additions;
  for (const Waiter& waiter : batch) additions.push_back(waiter.addition);
  std::vector<AdditionResult> results;
  std::exception_ptr failure;
  try {
    const AdditionStatement statement(additions, IfLocked::kPassOver);
    results = statement.ResultsOf(
        Connect().Run(statement.sql(), statement.parameters(), DatabaseFault::kOutcomeUnknown));
  } catch (const DatabaseError& error) {
    if (IsOutage(error) || batch.size() == 1) failure = std::current_exception();
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  std::size_t place = 0;
  for (Waiter& waiter : batch) {
    if (failure) {
      waiter.result.set_exception(failure);
    } else {
      waiter.result.set_value(results.empty() ? std::nullopt : std::optional(results[place++]));
    }
  }
}

runtime::Connection& CommitQueue::Connect() {
  if (connection_ && connection_->IsUsable()) return *connection_;
  // With a few thousand games the planner would read them all for each commit.
  constexpr char kByIndex[] =
      "SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_mergejoin = off;"
      "SET plan_cache_mode = force_generic_plan; SET jit = off";
  connection_.emplace(options_).RunScript(kByIndex, DatabaseFault::kUnavailable);
  return *connection_;
}

}  // namespace railhead::game
