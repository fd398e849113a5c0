#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/routing/stop_signal.h"
#include "engine/routing/sweep_plan.h"
#include "engine/routing/worth.h"

namespace railhead::routing {

// Finds the most profitable route of a train without limits, which is a longest path.
//
// It decides the links one at a time across the map. Of all the choices so far that look alike from
// the frontier, it keeps the best. Its time so grows with the width of the map, where a walk's
// grows with the area. It knows no zones.
class Sweep {
 public:
  struct Result {
    std::vector<std::uint16_t> links;  // of the best route found above the floor, in any order
    Worth profit = 0;                  // that route's, or else the floor
    Worth bound = 0;                   // equals the profit unless time or memory ran out
  };

  Result Run(const SweepPlan& plan, const Tolls& tolls, Worth floor, std::size_t max_bytes,
             StopSignal& stop);

 private:
  // A profit, less a trifle for each link so that the shortest of equal routes wins.
  using Score = std::int64_t;

  struct State {
    std::uint64_t slots;     // how the chosen links meet each stop of the frontier
    SweepPlan::Marks marks;  // and, above them, what the route has towards its minimum
    Score hope;              // supposing that all that is still undecided will be earned
    std::uint32_t trail;     // its latest link before this step, in `trails_`
    bool took_link;
  };

  enum class Fate { kDead, kGrowing, kComplete };

  // One pass that keeps at most `width` states. False if it had to be abandoned.
  bool Pass(std::size_t width, std::size_t max_trails, StopSignal& stop);
  bool Advance(StopSignal& stop);
  Fate TakeLink(State& state) const;
  void Settle(State state, Fate fate);
  void Keep(const State& state);
  void Complete(const State& state);
  void Narrow(std::size_t width);

  const SweepPlan* plan_ = nullptr;
  const Tolls* tolls_ = nullptr;
  int index_ = 0;
  const SweepPlan::Step* step_ = nullptr;
  std::vector<SweepPlan::Bonus> expiring_bonuses_;

  std::vector<State> states_;
  std::vector<State> next_;
  std::vector<std::uint32_t> table_;  // hashes `next_`, counting from 1
  std::vector<Score> hopes_;
  std::vector<std::uint32_t> trails_;       // for each link taken, the one before it
  std::vector<std::uint32_t> first_trail_;  // by step

  Score best_ = 0;
  Score best_dropped_ = 0;
  std::vector<std::uint16_t> best_links_;
};

}  // namespace railhead::routing
