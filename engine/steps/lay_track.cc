#include "engine/steps/lay_track.h"

#include "engine/mechanics/cash.h"
#include "engine/mechanics/loans.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/tiles.h"
#include "engine/steps/buy_privates.h"

namespace railhead {
namespace {

struct Locals {
  int laid;
  bool upgraded;
  HexId last_hex;
};

Money Cost(const View& game, const LayTile& lay) {
  return lay.power ? game.data().privates[lay.power].tile_power.cost
                   : TerrainCost(game, lay.hex) + BorderCost(game, lay);
}

Verdict CheckPowerLay(const View& game, CompanyId company, const LayTile& lay) {
  const PrivateData& power = game.data().privates[lay.power];
  if (game.Owner(lay.power) != company || !HasTilePower(game, lay.power) ||
      lay.hex != power.power_hex || lay.tile != power.power_tile) {
    return Refusal{Rule::kPowerUnavailable};
  }
  if (const Verdict refused = CheckTileFits(game, lay)) return refused;
  return CheckAffordable(game.Cash(company), Cost(game, lay));
}

void ListPowerLays(const View& game, CompanyId company, OfferSink& sink) {
  for (const PrivateId id : game.data().privates.ids()) {
    if (!HasTilePower(game, id)) continue;
    const PrivateData& power = game.data().privates[id];
    const int rotations = game.data().tiles[power.power_tile].distinct_rotations;
    for (int rotation = 0; rotation < rotations; ++rotation) {
      const LayTile lay{power.power_hex, power.power_tile, rotation, id};
      if (!CheckPowerLay(game, company, lay)) sink.Add(lay, Cost(game, lay));
    }
  }
}

}  // namespace

Money LayTrack::Funds(const View& game, CompanyId company) const {
  const int room = RoomForLoans(game, company);
  return game.Cash(company) +
         LoanProceeds(game.data()) * (rules_.excess_loans_reduce_cash ? room : std::max(room, 0));
}

Money LayTrack::Fee(const Frame& frame) const {
  return frame.locals.As<Locals>().laid > 0 ? rules_.second_lay_cost : 0;
}

Verdict LayTrack::CheckNormalLay(const View& game, const Frame& frame, const Reach& reach,
                                 const LayTile& lay) const {
  if (game.data().tiles[lay.tile].needs_power) return Refusal{Rule::kTileNeedsPower};
  if (const Verdict refused = CheckTileFits(game, lay)) return refused;
  if (const Verdict refused = CheckTileConnected(game, reach, lay)) return refused;
  if (const Verdict refused = CheckMostExits(game, lay)) return refused;
  return CheckAffordable(Funds(game, frame.company), Cost(game, lay) + Fee(frame));
}

void LayTrack::ListLaysOn(const View& game, const Frame& frame, const Reach& reach, HexId hex,
                          OfferSink& sink) const {
  ForEachTileChoice(game, hex, [&](const LayTile& lay) {
    if (!CheckNormalLay(game, frame, reach, lay)) sink.Add(lay, Cost(game, lay) + Fee(frame));
  });
}

bool LayTrack::HasLayLeft(const View& game, const Frame& frame) const {
  const Company& company = game.company(frame.company);
  const bool is_first_turn =
      rules_.first_turn_needs_fresh_float
          ? company.floated_after == game.state().calendar.operating_rounds_ended
          : !company.has_operated;
  const auto& turn = frame.locals.As<Locals>();
  return (!turn.upgraded || rules_.upgrade_among_lays) &&
         Fee(frame) <= Funds(game, frame.company) &&
         turn.laid < (is_first_turn ? rules_.first_turn_yellow_lays : rules_.yellow_lays);
}

bool LayTrack::MayStillUsePower(const View& game, CompanyId company) const {
  for (const PrivateId id : game.data().privates.ids()) {
    if (!HasTilePower(game, id)) continue;
    if (game.Owner(id) == company) return true;
    if (game.HasReached(rules_.waits_for_purchase_from) && AffordablePrices(game, company, id)) {
      return true;
    }
  }
  return false;
}

Verdict LayTrack::CheckTurnAllows(const View& game, const Frame& frame, HexId hex) const {
  const auto& turn = frame.locals.As<Locals>();
  const bool may_upgrade = rules_.upgrade_among_lays ? !turn.upgraded && hex != turn.last_hex
                                                     : rules_.upgrades && turn.laid == 0;
  if (!HasLayLeft(game, frame) || (IsUpgrade(game, hex) && !may_upgrade)) {
    return Refusal{Rule::kLayLimit};
  }
  return kAllowed;
}

// It waits without looking for a legal tile: a search on every turn would cost more than the rare
// needless pass.
Progress LayTrack::Advance(Context& game, Frame& frame) const {
  const HexId home = HomeOf(game, frame.company).hex;
  if (rules_.skipped_if_home_too_dear && !game.hex(home).tile &&
      TerrainCost(game, home) > game.Cash(frame.company)) {
    return Progress::kDone;
  }
  return HasLayLeft(game, frame) || MayStillUsePower(game, frame.company) ? Progress::kWaiting
                                                                          : Progress::kDone;
}

void LayTrack::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  if (sink.Wants<LayTile>()) {
    const Reach reach(game, frame.company);
    for (const HexId hex : game.data().hexes.ids()) {
      // A double tile is offered once, on its first hex.
      const HexId partner = game.data().hexes[hex].partner;
      if (partner && partner < hex) continue;
      const bool touched = reach.Touches(hex) || (partner && reach.Touches(partner));
      if (touched && !CheckTurnAllows(game, frame, hex)) {
        ListLaysOn(game, frame, reach, hex, sink);
      }
    }
    ListPowerLays(game, frame.company, sink);
  }
  sink.Add(Pass{});
}

Verdict LayTrack::Apply(Context& game, Frame& frame, const Action& action) const {
  const auto* lay = std::get_if<LayTile>(&action.move);
  if (lay == nullptr) {
    frame.done = true;
    return kAllowed;
  }
  const CompanyId company = frame.company;
  const Money fee = lay->power ? 0 : Fee(frame);
  if (lay->power) {
    if (const Verdict refused = CheckPowerLay(game, company, *lay)) return refused;
    game.edit().privates[lay->power].power_used = true;
  } else {
    if (const Verdict refused = CheckTurnAllows(game, frame, lay->hex)) return refused;
    if (const Verdict refused = CheckNormalLay(game, frame, Reach(game, company), *lay)) {
      return refused;
    }
    auto& turn = frame.locals.As<Locals>();
    turn = {turn.laid + 1, turn.upgraded || IsUpgrade(game, lay->hex), lay->hex};
  }
  const Money cost = Cost(game, *lay) + fee;
  BorrowFor(game, company, cost);
  game.Pay(company, kBank, cost, CashReason::kTrack);
  PutTile(game, company, *lay);
  if (rules_.after_lay) game.Raise(rules_.after_lay);
  if (lay->power && game.data().privates[lay->power].tile_power.closes_private) {
    ClosePrivate(game, lay->power);
  }
  return kAllowed;
}

}  // namespace railhead
