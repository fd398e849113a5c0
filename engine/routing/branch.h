#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/routing/route_pool.h"
#include "engine/routing/worth.h"

namespace railhead::routing {

// An odd number of bits of track. The routes of a plan hold at most half as many pairs of them,
// rounded down. Shares of routes can hold more: three halves can pass a city with three exits.
using OddSet = std::vector<std::uint16_t>;

// A part of a long search: the plans in which each train keeps off some of the track.
struct Branch {
  // Like trains that keep off the same track, and so can still swap routes.
  struct Squad {
    int fleet = 0;
    int trains = 0;
    std::vector<bool> barred;  // by bit of track
  };

  // What a branch learnt, for those that it splits into to start from.
  struct Legacy {
    RoutePool routes;
    std::vector<OddSet> odd_sets;
    std::vector<Worth> prices;  // of each bit of track, then of each odd set
  };

  std::vector<Squad> squads;
  Money bound = 0;  // none of its plans earns more
  int depth = 0;
  std::shared_ptr<const Legacy> legacy;
};

// A bit of track that more than one train wants, and one squad that does.
struct Dispute {
  int squad = 0;
  int bit = 0;
};

}  // namespace railhead::routing
