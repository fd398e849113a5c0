#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/routing/board.h"
#include "engine/routing/problem.h"
#include "engine/routing/stop_signal.h"

namespace railhead::routing {

// The order in which a Sweep decides a train's links, and what it must remember meanwhile.
//
// A stop holds a slot from its first link to its last. Likewise a mark stands, for as long as it
// matters, for a piece of track that links share, a group of stops, or one list of a bonus.
struct SweepPlan {
  static constexpr int kSlots = 13;
  static constexpr int kMarks = 56;
  using Marks = std::uint64_t;

  struct End {
    int stop = 0;
    int slot = 0;
    bool last = false;  // the stop has no later link
    Money value = 0;
    RouteProblem::Stop rules;
    Marks group = 0;
    Marks bonus_lists = 0;
  };

  struct Bonus {
    Marks lists = 0;
    Money value = 0;
    int first_step = 0;
    int last_step = 0;
  };

  struct Step {
    int link = 0;
    std::array<End, 2> ends;
    Marks track = 0;
    Marks expiring = 0;
    Money unseen = 0;  // of the stops and bonuses that only later steps meet
    std::array<Money, kSlots> value_in_slot{};  // once the step is over
  };

  // Nothing if the board is too wide. The train must have no limit that a route could reach.
  static std::optional<SweepPlan> For(const RouteProblem& problem, const Board& board,
                                      const RouteProblem::Train& train, StopSignal& stop);

  std::vector<Step> steps;
  std::vector<Bonus> bonuses;
  Money total = 0;  // of all stops and bonuses
};

}  // namespace railhead::routing
