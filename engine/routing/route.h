#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/base/money.h"

namespace railhead::routing {

// A route whose links are stored elsewhere.
template <class Stops>
struct RouteView {
  Money revenue = 0;
  std::uint16_t fleet = 0;       // the set of like trains that may run it
  std::uint16_t first_rank = 0;  // the stop where its links begin
  Stops paid;                    // by rank
  std::span<const std::uint16_t> links;
};

// A copy of a route, in memory that is reused by the next.
template <class Stops>
class StoredRoute {
 public:
  void Assign(const RouteView<Stops>& route) {
    route_ = route;
    links_.assign(route.links.begin(), route.links.end());
  }
  void Clear() { Assign({}); }

  Money revenue() const { return route_.revenue; }
  RouteView<Stops> view() const {
    RouteView<Stops> route = route_;
    route.links = links_;
    return route;
  }

 private:
  RouteView<Stops> route_;
  std::vector<std::uint16_t> links_;
};

template <class Track>
Track TrackOf(std::span<const std::uint16_t> links, std::span<const Track> track_of_link) {
  Track track;
  for (const int link : links) track |= track_of_link[link];
  return track;
}

}  // namespace railhead::routing
