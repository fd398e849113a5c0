#pragma once

#include <cstdint>

#include "engine/bots/greedy/prospects.h"
#include "engine/model/action.h"

namespace railhead::greedy {

// Judges tiles by eye: the stops that they improve, and the prospects that they open.
class Surveyor {
 public:
  // `run` is the one that the company would make now.
  Surveyor(const View& game, CompanyId company, const RunTrains& run);
  Surveyor(const Surveyor&) = delete;
  Surveyor& operator=(const Surveyor&) = delete;

  // In revenue a round.
  double Promise(const LayTile& lay);

 private:
  bool Arrives(HexId hex, int edge, Gauge gauge) const;
  bool Leaves(HexId hex, int edge) const;
  unsigned StopsReached(const LayTile& lay, const Face& face) const;
  double GainAtStops(HexId hex, const Face& face, unsigned reached) const;
  double PromiseOn(const LayTile& lay);
  double Focus(HexId hex) const;

  View game_;
  CompanyId company_;
  Reach reach_;
  Prospects prospects_;
  double future_;  // the weight of what is not yet earned
  IdArray<HexId, std::uint8_t, kMaxHexes> visits_;
  IdArray<HexId, bool, kMaxHexes> is_base_;
};

}  // namespace railhead::greedy
