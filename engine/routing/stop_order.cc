#include "engine/routing/stop_order.h"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "engine/base/random.h"

namespace railhead::routing {
namespace {

using Neighbours = std::vector<std::vector<int>>;

constexpr int kMostTrials = 1000;
// In a sweep's states, of which each stop of the frontier makes about three times as many.
constexpr std::int64_t kTrialCostPerStop = 40;

std::int64_t StatesAt(int frontier) {
  std::int64_t states = 1;
  for (int i = 0; i < std::min(frontier, 30); ++i) states *= 3;
  return states;
}

// Takes, each time, the stop that widens the frontier least. Trials differ in where they start and
// how they break ties.
class Trial {
 public:
  explicit Trial(const Neighbours& neighbours) : neighbours_(neighbours) {}

  // Gives up, with a cost of at least `cost_to_beat`, as soon as it cannot be cheaper.
  std::int64_t Run(Random& random, std::int64_t cost_to_beat) {
    const int stops = static_cast<int>(neighbours_.size());
    order_.clear();
    candidates_.clear();
    stops_.clear();
    for (const std::vector<int>& list : neighbours_) {
      stops_.push_back({.later_neighbours = static_cast<int>(list.size())});
    }
    frontier_ = 0;
    age_weight_ = random.Below(4) - 1;
    std::int64_t cost = 0;
    const int first = random.Below(stops);
    for (int offset = 0; offset < stops; ++offset) {
      const int start = (first + offset) % stops;
      if (!neighbours_[start].empty()) Meet(start, random);
      while (!candidates_.empty() && cost < cost_to_beat) {
        const auto best = std::ranges::min_element(candidates_, {}, [&](int s) { return Harm(s); });
        const int stop = *best;
        candidates_.erase(best);
        Place(stop, random);
        cost += StatesAt(frontier_);
      }
    }
    return cost;
  }

  const std::vector<int>& order() const { return order_; }

 private:
  struct Stop {
    int later_neighbours = 0;
    int closes = 0;  // the placed stops that wait only for it
    int tie_break = 0;
    bool met = false;
    bool placed = false;
  };

  int Harm(int index) const {
    const Stop& stop = stops_[index];
    const int widening = (stop.later_neighbours > 0 ? 1 : 0) - stop.closes;
    return widening * (1 << 20) + stop.later_neighbours * 8 + stop.tie_break;
  }

  void Meet(int index, Random& random) {
    if (stops_[index].met) return;
    stops_[index].met = true;
    stops_[index].tie_break = age_weight_ * static_cast<int>(order_.size()) + random.Below(16);
    candidates_.push_back(index);
  }

  void Place(int index, Random& random) {
    order_.push_back(index);
    stops_[index].placed = true;
    if (stops_[index].later_neighbours > 0) ++frontier_;
    NoteLastNeighbour(index);
    for (const int other : neighbours_[index]) {
      Meet(other, random);
      --stops_[other].later_neighbours;
      if (!stops_[other].placed) continue;
      if (stops_[other].later_neighbours == 0) --frontier_;
      NoteLastNeighbour(other);
    }
  }

  void NoteLastNeighbour(int placed) {
    if (stops_[placed].later_neighbours != 1) return;
    for (const int other : neighbours_[placed]) {
      if (!stops_[other].placed) ++stops_[other].closes;
    }
  }

  const Neighbours& neighbours_;
  std::vector<Stop> stops_;
  std::vector<int> candidates_;
  std::vector<int> order_;
  int frontier_ = 0;
  int age_weight_ = 0;
};

}  // namespace

std::vector<int> FindNarrowOrder(const Neighbours& neighbours, StopSignal& stop) {
  Random random;
  Trial trial(neighbours);
  std::vector<int> best;
  std::int64_t least_cost = std::numeric_limits<std::int64_t>::max();
  const std::int64_t trial_cost = kTrialCostPerStop * std::ssize(neighbours);
  for (int trials = 0; trials < kMostTrials && trials * trial_cost < least_cost; ++trials) {
    const std::int64_t cost = trial.Run(random, least_cost);
    if (cost < least_cost) {
      least_cost = cost;
      best = trial.order();
    }
    if (stop.After(std::ssize(neighbours))) break;
  }
  return best;
}

}  // namespace railhead::routing
