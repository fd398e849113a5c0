#pragma once

#include <array>

#include "engine/mechanics/reach.h"

namespace railhead::greedy {

// What a company could come to earn by building onwards: the stops that lie a few hexes ahead,
// marked down for each tile that is still missing and for the terrain. In revenue a round.
class Prospects {
 public:
  // Both must outlive it.
  Prospects(const View& game, CompanyId company, const Reach& reach);

  // Of track of this gauge that leaves the hex by the edge.
  double Beyond(HexId hex, int edge, Gauge gauge = Gauge::kDual);

  // Of a stop that the hex shows, or would show with another tile.
  double WorthOf(HexId hex, const StopSpec& stop) const;

  // Of a first station in the city: the city and the two best ways out of it.
  double AsHome(StopRef city);

 private:
  static constexpr int kDepth = 4;

  double Leave(HexId hex, int edge, int depth);
  double AlongTrack(HexId hex, int edge, int depth);
  double ThroughStop(StopRef stop, int entry, int depth);
  double WithNewTile(HexId hex, int edge, int depth);
  double Readiness(HexId hex) const;

  View game_;
  CompanyId company_;
  const Reach& reach_;
  double cost_of_cash_;
  double onward_;  // the weight of what lies past a stop
  // By the hex and edge entered, and the depth left. Each is one more than the worth; 0 is unknown.
  std::array<std::array<std::array<float, kDepth>, kEdges>, kMaxHexes> known_{};
};

}  // namespace railhead::greedy
