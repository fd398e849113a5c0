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

  // What a new tile on a hex would bring, from whichever side it is entered.
  struct Site {
    bool is_surveyed = false;
    std::uint8_t edges = 0;  // that the tile may have track to
    float readiness = 0;
    float worth = 0;   // of its stop, less the terrain
    float onward = 0;  // the weight of what lies past it
  };

  const Site& SiteOf(HexId hex);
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
  int depth_;      // in hexes; a line, whose run has no limit, looks furthest
  // By the hex and edge entered, and the depth left. Each is one more than the worth; 0 is unknown.
  std::array<std::array<std::array<float, kDepth>, kEdges>, kMaxHexes> known_{};
  IdArray<HexId, Site, kMaxHexes> sites_;
};

}  // namespace railhead::greedy
