#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "engine/base/money.h"

namespace railhead::routing {

inline constexpr int kUnlimited = std::numeric_limits<int>::max();
inline constexpr int kNoGroup = -1;
inline constexpr int kBarred = -1;

// One company's run, as plain numbers that name no title.
//
// A route is a chain of links that visits no stop twice and uses no piece of track twice. The
// routes of different trains may share stops but no track, and a train may stay idle.
struct RouteProblem {
  struct Stop {
    int kind = 0;                   // 0 to 7; what it means is up to the trains' quotas
    int group = kNoGroup;           // a route visits at most one stop of a group
    bool token = false;             // a route must be paid for a stop that has one
    bool blocks = false;            // a route may start or end here, but not pass through
    bool counts_to_minimum = true;  // a route must be paid for two such stops

    bool operator==(const Stop&) const = default;
  };

  // One way from a stop to the next, in either direction.
  struct Link {
    int from = 0;
    int to = 0;
    // Its pieces of track are `track[first_track, first_track + track_count)`: at least one.
    int first_track = 0;
    int track_count = 0;

    bool operator==(const Link&) const = default;
  };

  // Caps the stops of some kinds on one route.
  struct Quota {
    std::uint8_t kinds = 0;  // bit k stands for kind k
    int visit = kUnlimited;
    int pay = kUnlimited;

    bool operator==(const Quota&) const = default;
  };

  // Earned once by a route that is paid for at least one stop of each list.
  struct Bonus {
    std::vector<std::vector<int>> one_of_each;
    Money value = 0;

    bool operator==(const Bonus&) const = default;
  };

  struct Train {
    std::vector<Money> stop_value;  // one for each stop; none is negative
    std::vector<int> link_length;   // one for each link, or kBarred; empty: all are 0
    int max_length = kUnlimited;
    int max_paid_stops = kUnlimited;
    // Visited stops of these kinds are always paid for. Of the others, the best are chosen.
    std::uint8_t unskippable_kinds = 0xFF;
    std::vector<Quota> quotas;
    std::vector<Bonus> bonuses;

    bool operator==(const Train&) const = default;
  };

  std::vector<Stop> stops;
  std::vector<Link> links;
  std::vector<int> track;  // numbers from 0 that stand for pieces of track
  std::vector<Train> trains;

  bool operator==(const RouteProblem&) const = default;
};

struct SolvedRoute {
  int train = 0;
  std::vector<int> stops;  // from end to end
  std::vector<int> links;  // links[i] joins stops[i] and stops[i + 1]
  std::vector<int> paid_stops;
  Money revenue = 0;

  bool operator==(const SolvedRoute&) const = default;
};

struct Solution {
  std::vector<SolvedRoute> routes;  // in the order of the trains, without the idle ones
  Money revenue = 0;
  Money upper_bound = 0;  // equals the revenue when it is optimal
  bool optimal = false;

  bool operator==(const Solution&) const = default;
};

}  // namespace railhead::routing
