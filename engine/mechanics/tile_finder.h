#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/mechanics/reach.h"

namespace railhead {

// Finds the lays that the checks of tiles.h allow, without asking them about each. It indexes the
// tiles on first use, so it serves one title's data. Safe to use from any thread.
class TileFinder {
 public:
  TileFinder();

  // Both list by hex, then as ForEachTileChoice does.
  // Those that CheckTileFits allows.
  std::vector<LayTile> Fitting(const View& game, std::span<const HexId> hexes) const;
  // Those that CheckTileConnected allows as well.
  std::vector<LayTile> Connected(const View& game, const Reach& reach,
                                 std::span<const HexId> hexes) const;

 private:
  class Index;

  std::shared_ptr<Index> index_;
};

}  // namespace railhead
