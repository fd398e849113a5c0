#pragma once

#include <cstdint>
#include <span>

#include "engine/model/view.h"

namespace railhead {

// Where a company can trace to from its stations, at any length, without using track twice,
// reversing, visiting a stop twice or passing a stop that blocks it.
class Reach {
 public:
  // A city with a station of one of the allies does not block.
  Reach(const View& game, CompanyId company, std::span<const CompanyId> allies = {});

  bool Touches(HexId hex) const { return ends_[hex] != 0; }
  // Whether it can arrive from outside, even if the hex has no track there that it can use.
  bool Enters(HexId hex, int edge) const {
    return ((ends_[hex] >> (edge * kLanes)) & ((1U << kLanes) - 1)) != 0;
  }
  // A bit for each edge that it enters by.
  unsigned EdgesEntered(HexId hex) const {
    unsigned edges = 0;
    for (int edge = 0; edge < kEdges; ++edge)
      edges |= static_cast<unsigned>(Enters(hex, edge)) << edge;
    return edges;
  }
  bool Reaches(StopRef stop) const {
    return ((ends_[stop.hex] >> TrackEnd::Stop(stop.stop).code()) & 1U) != 0;
  }

 private:
  IdArray<HexId, std::uint32_t, kMaxHexes> ends_;  // a bit for each end code
};

// Whether one of the company's stations is joined to any other stop, even one that makes no route.
bool ReachesAnotherStop(const View& game, CompanyId company);
bool HasRoute(const View& game, CompanyId company);

}  // namespace railhead
