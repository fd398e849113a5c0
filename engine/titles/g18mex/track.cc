#include "engine/titles/g18mex/track.h"

#include "engine/mechanics/cash.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/tiles.h"
#include "engine/steps/buy_privates.h"

namespace railhead::g18mex {
namespace {

// Whether it is in play with its tile still to lay.
bool HasTilePower(const View& game, PrivateId id) {
  const PrivateData& data = game.data().privates[id];
  return data.power_tile && IsInPlay(game, id) && !game.hex(data.power_hex).tile;
}

Verdict CheckPowerLay(const View& game, CompanyId company, const LayTile& lay) {
  const PrivateData& power = game.data().privates[lay.power];
  if (game.Owner(lay.power) != company || !HasTilePower(game, lay.power) ||
      lay.hex != power.power_hex || lay.tile != power.power_tile) {
    return Refusal{Rule::kPowerUnavailable};
  }
  if (const Verdict refused = CheckTileFits(game, lay)) return refused;
  return CheckAffordable(game.Cash(company), power.tile_power.cost);
}

void ListPowerLays(const View& game, CompanyId company, OfferSink& sink) {
  for (const PrivateId id : game.data().privates.ids()) {
    if (!HasTilePower(game, id)) continue;
    const PrivateData& power = game.data().privates[id];
    const int rotations = game.data().tiles[power.power_tile].distinct_rotations;
    for (int rotation = 0; rotation < rotations; ++rotation) {
      const LayTile lay{power.power_hex, power.power_tile, rotation, id};
      if (!CheckPowerLay(game, company, lay)) sink.Add(lay, power.tile_power.cost);
    }
  }
}

}  // namespace

// A minor can build nowhere else until its home has a tile.
Progress MinorTrack::Advance(Context& game, Frame& frame) const {
  const HexId home = HomeOf(game, frame.company).hex;
  if (!game.hex(home).tile && TerrainCost(game, home) > game.Cash(frame.company))
    return Progress::kDone;
  return LayTrack::Advance(game, frame);
}

bool MajorTrack::HasLayLeft(const View& game, const Frame& frame) const {
  const Company& company = game.company(frame.company);
  const bool is_first_turn =
      rules_.first_turn_needs_fresh_float
          ? company.floated_after == game.state().calendar.operating_rounds_ended
          : !company.has_operated;
  return !LaysOf(frame).upgraded &&
         LaysOf(frame).count < (is_first_turn ? rules_.first_turn_yellow_lays : kYellowLays);
}

Progress MajorTrack::Advance(Context& game, Frame& frame) const {
  for (const PrivateId id : game.data().privates.ids()) {
    if (!HasTilePower(game, id)) continue;
    const bool could_buy = game.HasReached(rules_.waits_for_purchase_from) &&
                           AffordablePrices(game, frame.company, id);
    if (game.Owner(id) == frame.company || could_buy) return Progress::kWaiting;
  }
  return LayTrack::Advance(game, frame);
}

void MajorTrack::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  if (sink.Wants<LayTile>()) ListPowerLays(game, frame.company, sink);
  LayTrack::ListOffers(game, frame, sink);
}

Verdict MajorTrack::Apply(Context& game, Frame& frame, const Action& action) const {
  const auto* lay = std::get_if<LayTile>(&action.move);
  if (lay == nullptr || !lay->power) return LayTrack::Apply(game, frame, action);
  if (const Verdict refused = CheckPowerLay(game, frame.company, *lay)) return refused;
  const TilePowerSpec& power = game.data().privates[lay->power].tile_power;
  game.edit().privates[lay->power].power_used = true;
  Lay(game, frame.company, *lay, power.cost);
  if (power.closes_private) ClosePrivate(game, lay->power);
  return kAllowed;
}

}  // namespace railhead::g18mex
