#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace railhead::game {

// Shares the games that are due among a few threads. A game has at most one of them, so one that is
// slow or fails keeps no other waiting.
class Rota {
 public:
  struct Work {
    // The most urgent first. It may throw DatabaseError.
    std::function<std::vector<std::string>(const std::vector<std::string>& except, int limit)> due;
    // Gives whether it changed anything. If it throws, the game is put off.
    std::function<bool(const std::string& game_id)> attend;
    std::chrono::milliseconds poll_period{0};
  };

  explicit Rota(Work work);
  ~Rota();

  // Looks for work without waiting for the next poll.
  void Wake();

 private:
  using Clock = std::chrono::steady_clock;

  void FindWork(const std::stop_token& stop);
  void Refill(std::unique_lock<std::mutex>& lock);
  void DoWork(const std::stop_token& stop);

  const Work work_;

  std::mutex mutex_;
  std::condition_variable_any needs_work_;
  std::condition_variable_any has_work_;
  bool woken_ = true;
  std::deque<std::string> queue_;
  // The games in hand, and those that failed, with the time from which they may be taken again.
  std::map<std::string, Clock::time_point> taken_;
  std::vector<std::jthread> threads_;
};

}  // namespace railhead::game
