#pragma once

#include <cstdint>
#include <span>

#include "engine/model/view.h"

namespace railhead {

using HexList = FixedVector<HexId, kMaxHexes>;

// Where a company can trace to from its stations, at any length, without using track twice,
// reversing, visiting a stop twice or passing a stop that blocks it.
class Reach {
 public:
  // A city with a station of one of the allies does not block.
  Reach(const View& game, CompanyId company, std::span<const CompanyId> allies = {});

  bool Touches(HexId hex) const { return ends_[hex] != 0; }
  // Those that it touches, in order.
  HexList Hexes(const TitleData& data) const;
  // Whether it can arrive from outside, even if the hex has no track there that it can use.
  bool Enters(HexId hex, int edge) const {
    return ((ends_[hex] >> (edge * kLanes)) & ((1U << kLanes) - 1)) != 0;
  }
  // A bit for each edge that it enters by.
  unsigned EdgesEntered(HexId hex) const {
    static_assert(kLanes == 3 && kEdges == 6);
    const std::uint32_t any_lane = ends_[hex] | ends_[hex] >> 1U | ends_[hex] >> 2U;
    // Closes up every third bit, first in pairs.
    const std::uint32_t spaced = any_lane & 0b001'001'001'001'001'001U;
    const std::uint32_t pairs = (spaced | spaced >> 2U) & 0b000011'000011'000011U;
    return (pairs | pairs >> 4U | pairs >> 8U) & 0b111111U;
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
