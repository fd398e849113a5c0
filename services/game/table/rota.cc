#include "services/game/table/rota.h"

#include "services/runtime/database_error.h"
#include "services/runtime/log.h"

namespace railhead::game {
namespace {

constexpr int kWorkers = 4;
constexpr int kLongestQueue = 100;
constexpr std::chrono::seconds kRetryBrokenGameAfter{60};

void LogOutage(const runtime::DatabaseError& error) {
  runtime::LogWarning("bots and clocks wait for the database", {{"cause", error.what()}});
}

}  // namespace

Rota::Rota(Work work) : work_(std::move(work)) {
  threads_.emplace_back([this](const std::stop_token& stop) { FindWork(stop); });
  for (int worker = 0; worker < kWorkers; ++worker) {
    threads_.emplace_back([this](const std::stop_token& stop) { DoWork(stop); });
  }
}

Rota::~Rota() {
  // All at once, so that none starts on a game while another is waited for.
  for (std::jthread& thread : threads_) thread.request_stop();
}

void Rota::Wake() {
  const std::lock_guard lock(mutex_);
  woken_ = true;
  needs_work_.notify_one();
}

void Rota::FindWork(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (true) {
    // A poll replaces even a full queue, so that a clock that runs out goes ahead of the bots.
    needs_work_.wait_for(lock, stop, work_.poll_period,
                         [this] { return woken_ && queue_.empty(); });
    if (stop.stop_requested()) return;
    Refill(lock);
  }
}

void Rota::Refill(std::unique_lock<std::mutex>& lock) {
  woken_ = false;
  queue_.clear();
  std::erase_if(taken_, [](const auto& game) { return game.second <= Clock::now(); });
  std::vector<std::string> except;
  for (const auto& [game_id, until] : taken_) except.push_back(game_id);
  lock.unlock();
  std::vector<std::string> due;
  try {
    due = work_.due(except, kLongestQueue);
  } catch (const runtime::DatabaseError& error) {
    LogOutage(error);
  }
  lock.lock();
  queue_.assign(due.begin(), due.end());
  if (!queue_.empty()) has_work_.notify_all();
}

void Rota::DoWork(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (has_work_.wait(lock, stop, [this] { return !queue_.empty(); }) && !stop.stop_requested()) {
    const std::string game_id = std::move(queue_.front());
    queue_.pop_front();
    taken_[game_id] = Clock::time_point::max();
    if (woken_ && queue_.empty()) needs_work_.notify_one();
    lock.unlock();

    bool changed = false;
    std::chrono::milliseconds pause{0};
    try {
      changed = work_.attend(game_id);
    } catch (const runtime::DatabaseError& error) {
      if (error.fault() != runtime::DatabaseFault::kConflict) LogOutage(error);
      pause = work_.poll_period;
    } catch (const std::exception& error) {
      runtime::LogError("the server cannot move in a game",
                        {{"game", game_id}, {"cause", error.what()}});
      pause = kRetryBrokenGameAfter;
    }

    lock.lock();
    taken_[game_id] = Clock::now() + pause;
    woken_ |= changed;
    if (woken_) needs_work_.notify_one();
  }
}

}  // namespace railhead::game
