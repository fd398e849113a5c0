#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/routing/problem.h"
#include "engine/routing/worth.h"

namespace railhead::routing {

// A train's rules, where all its limits come down to one small amount of room that paid stops or
// links use up. That is so for every train of our titles that has a limit.
struct Terms {
  static constexpr int kMostRoom = 32;

  struct Stop {
    Worth value = 0;
    Worth hope = 0;           // with each bonus that it could raise the hope of
    int cost = 0;             // of being paid for it
    int place = 0;            // the first stop of its group, or itself
    std::uint32_t lists = 0;  // a bit for each list of a bonus that names it
    bool skippable = false;
    bool token = false;
    bool blocks = false;
    bool counts = false;
  };

  // A route hopes for a bonus once it has met the shortest list.
  struct Bonus {
    std::uint32_t lists = 0;
    std::uint32_t shortest = 0;
    Worth value = 0;
  };

  // Nothing for a train whose rules have another form.
  static std::optional<Terms> Of(const RouteProblem& problem, const RouteProblem::Train& train);

  Worth HopedBonuses(std::uint32_t lists) const { return Sum(lists, &Bonus::shortest); }
  Worth EarnedBonuses(std::uint32_t lists) const { return Sum(lists, &Bonus::lists); }

  int room = 0;
  std::vector<Stop> stops;
  std::vector<int> link_cost;  // or kBarred
  std::vector<Bonus> bonuses;

 private:
  Worth Sum(std::uint32_t lists, std::uint32_t Bonus::* needed) const {
    Worth sum = 0;
    for (const Bonus& bonus : bonuses) sum += (bonus.*needed & ~lists) == 0 ? bonus.value : 0;
    return sum;
  }
};

}  // namespace railhead::routing
