#include "services/simulator/runner.h"

#include <fmt/core.h>
#include <sched.h>

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

#include "railhead/v1/experiment.pb.h"
#include "services/balance/design.h"
#include "services/simulator/workshop.h"

namespace railhead::simulator {
namespace {

// Enough that one slow game seldom leaves a core idle.
constexpr int kGamesAheadPerThread = 256;

using Game = std::packaged_task<v1::GameSummary()>;

// Plays games in the order given. Those not begun when it is destroyed are dropped.
class Crew {
 public:
  explicit Crew(int threads) {
    for (int count = 0; count < threads; ++count) {
      workers_.emplace_back([this](const std::stop_token& stop) { Work(stop); });
    }
  }
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew() {
    for (std::jthread& worker : workers_) worker.request_stop();
  }

  std::future<v1::GameSummary> Add(Game game) {
    const std::scoped_lock lock(mutex_);
    added_.notify_one();
    return waiting_.emplace_back(std::move(game)).get_future();
  }

 private:
  void Work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (added_.wait(lock, stop, [this] { return !waiting_.empty(); }) &&
           !stop.stop_requested()) {
      Game game = std::move(waiting_.front());
      waiting_.pop_front();
      lock.unlock();
      game();
      lock.lock();
    }
  }

  std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<Game> waiting_;
  std::vector<std::jthread> workers_;  // Last, so that they end first.
};

v1::GameSummary PlayOne(const Runner& runner, int seed, int index) {
  const int condition = index / runner.design.players();
  const int rotation = index % runner.design.players();
  try {
    return runner.workshop.Play(runner.design, seed, condition, rotation);
  } catch (const std::exception& fault) {
    const auto& arm = runner.design.conditions(condition);
    throw std::runtime_error(fmt::format("{}, arm {}, seed number {}, rotation {}: {}", arm.title(),
                                         arm.arm(), seed, rotation, fault.what()));
  }
}

}  // namespace

int UsableCores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void Runner::Play(SeedRange seeds, const std::function<void(const v1::SeedGames&)>& take) const {
  const int per_seed = balance::GamesPerSeed(design);
  const int games = seeds.size() * per_seed;
  const auto seed_of = [&](int game) { return seeds.first + game / per_seed * seeds.step; };
  Crew crew(threads);
  std::deque<std::future<v1::GameSummary>> ahead;
  v1::SeedGames seed;
  for (int taken = 0, begun = 0; taken < games; ++taken) {
    for (; begun < games && begun - taken < threads * kGamesAheadPerThread; ++begun) {
      ahead.push_back(crew.Add(Game([this, number = seed_of(begun), index = begun % per_seed] {
        return PlayOne(*this, number, index);
      })));
    }
    *seed.add_games() = ahead.front().get();
    ahead.pop_front();
    after_game();
    if (seed.games_size() < per_seed) continue;
    seed.set_number(seed_of(taken));
    take(seed);
    seed.Clear();
  }
}

}  // namespace railhead::simulator
