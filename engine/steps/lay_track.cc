#include "engine/steps/lay_track.h"

#include "engine/mechanics/cash.h"
#include "engine/mechanics/tile_shortlist.h"
#include "engine/mechanics/tiles.h"

namespace railhead {

bool LayTrack::HasLayLeft(const View& /*game*/, const Frame& frame) const {
  return LaysOf(frame).count == 0;
}

Verdict LayTrack::CheckLay(const View& game, const Reach& reach, const LayTile& lay) const {
  if (game.data().tiles[lay.tile].needs_power) return Refusal{Rule::kTileNeedsPower};
  if (const Verdict refused = CheckTileFits(game, lay)) return refused;
  return CheckTileConnected(game, reach, lay);
}

Money LayTrack::Cost(const View& game, const Frame& /*frame*/, const LayTile& lay) const {
  return TerrainCost(game, lay.hex);
}

void LayTrack::Lay(Context& game, CompanyId company, const LayTile& lay, Money cost) const {
  game.Pay(company, kBank, cost, CashReason::kTrack);
  PutTile(game, company, lay);
}

bool LayTrack::TurnAllows(const View& game, const Frame& frame, HexId hex) const {
  return HasLayLeft(game, frame) && (!IsUpgrade(game, hex) || MayUpgrade(frame, hex));
}

Verdict LayTrack::Check(const View& game, const Frame& frame, const Reach& reach,
                        const LayTile& lay) const {
  if (const Verdict refused = CheckLay(game, reach, lay)) return refused;
  return CheckAffordable(Funds(game, frame.company), Cost(game, frame, lay));
}

// It waits without looking for a legal tile: a search on every turn would cost more than the rare
// needless pass.
Progress LayTrack::Advance(Context& game, Frame& frame) const {
  return HasLayLeft(game, frame) ? Progress::kWaiting : Progress::kDone;
}

void LayTrack::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  if (sink.Wants<LayTile>()) {
    const Reach reach(game, frame.company);
    const TileShortlist tiles(game);
    for (const HexId hex : game.data().hexes.ids()) {
      // A double tile is offered once, on its first hex.
      const HexId partner = game.data().hexes[hex].partner;
      if (partner && partner < hex) continue;
      const bool touched = reach.Touches(hex) || (partner && reach.Touches(partner));
      if (!touched || !TurnAllows(game, frame, hex)) continue;
      tiles.ForEachWithin(reach, hex, [&](const LayTile& lay) {
        if (!Check(game, frame, reach, lay)) sink.Add(lay, Cost(game, frame, lay));
      });
    }
  }
  sink.Add(Pass{});
}

Verdict LayTrack::Apply(Context& game, Frame& frame, const Action& action) const {
  const auto* lay = std::get_if<LayTile>(&action.move);
  if (lay == nullptr) {
    frame.done = true;
    return kAllowed;
  }
  if (lay->power) return Refusal{Rule::kPowerUnavailable};
  if (!TurnAllows(game, frame, lay->hex)) return Refusal{Rule::kLayLimit};
  if (const Verdict refused = Check(game, frame, Reach(game, frame.company), *lay)) return refused;
  const Money cost = Cost(game, frame, *lay);
  auto& lays = frame.locals.As<Lays>();
  lays = {lays.count + 1, lays.upgraded || IsUpgrade(game, lay->hex), lay->hex};
  Lay(game, frame.company, *lay, cost);
  return kAllowed;
}

}  // namespace railhead
