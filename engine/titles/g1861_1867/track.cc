#include "engine/titles/g1861_1867/track.h"

#include <algorithm>
#include <bit>
#include "engine/mechanics/tiles.h"
#include "engine/titles/g1861_1867/credit.h"

namespace railhead::g1861_1867 {
namespace {

constexpr int kLays = 2;
constexpr Money kSecondLayFee = 20;

// A brown city must have as many exits as fit.
Verdict CheckMostExits(const View& game, const LayTile& lay) {
  const Face& face = game.data().tiles[lay.tile].face;
  if (face.colour != Colour::kBrown || face.stops.empty() || face.stops[0].kind != StopKind::kCity)
    return kAllowed;
  const int exits = std::popcount(face.exits);
  if (exits == std::popcount(game.data().hexes[lay.hex].open_edges)) return kAllowed;
  for (const TileId rival : game.data().tiles.ids()) {
    const Face& other = game.data().tiles[rival].face;
    if (other.colour != face.colour || other.stops.empty()) continue;
    const int more = std::popcount(other.exits);
    if (more <= exits || CheckTileChoice(game, lay.hex, rival)) continue;
    for (int rotation = 0; rotation < kEdges; ++rotation) {
      if (!CheckTileFits(game, {lay.hex, rival, rotation}))
        return Refusal{Rule::kMostExits, more, exits};
    }
  }
  return kAllowed;
}

// For the costly edges that this lay completes track across.
Money BorderCost(const View& game, const LayTile& lay) {
  const HexData& hex = game.data().hexes[lay.hex];
  if (hex.costly_edges == 0) return 0;
  const unsigned added =
      RotateEdges(game.data().tiles[lay.tile].face.exits, lay.rotation) & ~ExitsOf(game, lay.hex);
  Money cost = 0;
  for (unsigned rest = added & hex.costly_edges; rest != 0; rest &= rest - 1) {
    const int edge = std::countr_zero(rest);
    const HexId other = hex.neighbours[edge];
    if (other && ((ExitsOf(game, other) >> OppositeEdge(edge)) & 1U) != 0) cost += hex.edge_cost;
  }
  return cost;
}

}  // namespace

Money TrackOnCredit::Fee(const Frame& frame) { return LaysOf(frame).count > 0 ? kSecondLayFee : 0; }

bool TrackOnCredit::HasLayLeft(const View& game, const Frame& frame) const {
  return LaysOf(frame).count < kLays && Fee(frame) <= Funds(game, frame.company);
}

bool TrackOnCredit::MayUpgrade(const Frame& frame, HexId hex) const {
  return !LaysOf(frame).upgraded && hex != LaysOf(frame).last_hex;
}

Verdict TrackOnCredit::CheckLay(const View& game, const LayTile& lay) const {
  return CheckMostExits(game, lay);
}

Money TrackOnCredit::Cost(const View& game, const Frame& frame, const LayTile& lay) const {
  return TerrainCost(game, lay.hex) + BorderCost(game, lay) + Fee(frame);
}

Money TrackOnCredit::Funds(const View& game, CompanyId company) const {
  const int excess =
      rules_.excess_loans_reduce_cash ? std::max(-RoomForLoans(game, company), 0) : 0;
  return CashWithCredit(game, company) - excess * LoanProceeds(game.data());
}

void TrackOnCredit::Lay(Context& game, CompanyId company, const LayTile& lay, Money cost) const {
  BorrowFor(game, company, cost);
  LayTrack::Lay(game, company, lay, cost);
  game.Raise(rules_.after_lay);
}

}  // namespace railhead::g1861_1867
