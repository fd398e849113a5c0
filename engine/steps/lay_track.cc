#include "engine/steps/lay_track.h"

#include <algorithm>

#include "engine/mechanics/cash.h"
#include "engine/mechanics/tiles.h"

namespace railhead {

bool LayTrack::HasLayLeft(const View& /*game*/, const Frame& frame) const {
  return LaysOf(frame).count == 0;
}

Money LayTrack::Cost(const View& game, const Frame& /*frame*/, const LayTile& lay) const {
  return TerrainCost(game, lay.hex);
}

void LayTrack::Lay(Context& game, CompanyId company, const LayTile& lay, Money cost) const {
  game.Pay(company, kBank, cost, CashReason::kTrack);
  PutTile(game, company, lay);
}

bool LayTrack::MayBuildOn(const View& game, const Frame& frame, HexId hex) const {
  return MayUpgrade(frame, hex) || !IsUpgrade(game, hex);
}

// It waits without looking for a legal tile: a search on every turn would cost more than the rare
// needless pass.
Progress LayTrack::Advance(Context& game, Frame& frame) const {
  return HasLayLeft(game, frame) ? Progress::kWaiting : Progress::kDone;
}

void LayTrack::ListLays(const View& game, const Frame& frame, OfferSink& sink) const {
  const Reach reach = reaches_.Of(game, frame.company);
  HexList hexes;
  for (const HexId hex : reach.Hexes(game.data())) {
    // A double tile is offered once, on its first hex.
    const HexId partner = game.data().hexes[hex].partner;
    const bool is_second = partner && partner < hex;
    if (is_second && reach.Touches(partner)) continue;
    const HexId site = is_second ? partner : hex;
    if (!MayBuildOn(game, frame, site)) continue;
    hexes.push_back(site);
    if (is_second) std::sort(hexes.begin(), hexes.end());
  }
  const Money funds = Funds(game, frame.company);
  for (const LayTile& lay : tiles_.Connected(game, reach, hexes)) {
    if (game.data().tiles[lay.tile].needs_power) continue;
    const Money cost = Cost(game, frame, lay);
    if (!CheckAffordable(funds, cost) && !CheckLay(game, lay)) sink.Add(lay, cost);
  }
}

void LayTrack::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  if (sink.Wants<LayTile>() && HasLayLeft(game, frame)) ListLays(game, frame, sink);
  sink.Add(Pass{});
}

Verdict LayTrack::Apply(Context& game, Frame& frame, const Action& action) const {
  const auto* lay = std::get_if<LayTile>(&action.move);
  if (lay == nullptr) {
    frame.done = true;
    return kAllowed;
  }
  if (lay->power) return Refusal{Rule::kPowerUnavailable};
  if (!HasLayLeft(game, frame) || !MayBuildOn(game, frame, lay->hex))
    return Refusal{Rule::kLayLimit};
  if (game.data().tiles[lay->tile].needs_power) return Refusal{Rule::kTileNeedsPower};
  if (const Verdict refused = CheckTileFits(game, *lay)) return refused;
  if (const Verdict refused = CheckTileConnected(game, reaches_.Of(game, frame.company), *lay))
    return refused;
  if (const Verdict refused = CheckLay(game, *lay)) return refused;
  const Money cost = Cost(game, frame, *lay);
  if (const Verdict refused = CheckAffordable(Funds(game, frame.company), cost)) return refused;

  auto& lays = frame.locals.As<Lays>();
  lays = {lays.count + 1, lays.upgraded || IsUpgrade(game, lay->hex), lay->hex};
  Lay(game, frame.company, *lay, cost);
  return kAllowed;
}

}  // namespace railhead
