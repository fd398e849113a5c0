#include <algorithm>

#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/mechanics/privates.h"

namespace railhead::greedy {
namespace {

// Money at the start can be put to work at once, so later money counts for less.
constexpr double kRoundsOfIncome = 2.2;
constexpr double kLaterMoney = 0.55;

Money LowestPar(const TitleData& data) {
  return data.market.par_cells.empty() ? 0 : data.market[data.market.par_cells[0]].price;
}

// What a player keeps back to start a company with.
Money SeedMoney(const View& game) {
  const TitleData& data = game.data();
  const int shares =
      data.share_rules.incremental_capital ? 3 : data.share_rules.float_percent / kShare;
  const Money needed = HasLines(data) ? 2 * LowestPar(data) : shares * LowestPar(data);
  return std::min(needed, data.starting_cash * 2 / 3);
}

bool HasOtherBidder(const View& game, PrivateId lot, Seat seat) {
  for (const Seat other : game.data().seats()) {
    if (other != seat && game.state().privates[lot].bids[other] > 0) return true;
  }
  return false;
}

// An opening sale may go on until all is sold, so somebody must in the end overpay.
bool LosesPatience(const Turn& turn, PrivateId lot) {
  const View& game = turn.game;
  if (lot != FirstUnsold(game) || HasOtherBidder(game, lot, turn.seat)) return false;
  return game.Cash(turn.seat) > game.data().starting_cash ||
         game.state().calendar.passes_in_a_row + 1 >= game.data().players;
}

}  // namespace

double WorthOfPrivate(const View& game, PrivateId id) {
  const TitleData& data = game.data();
  const PrivateData& lot = data.privates[id];
  const double share = LowestPar(data);
  double worth = kRoundsOfIncome * lot.income;
  if (!lot.price_windows.empty()) worth += kLaterMoney * lot.price_windows.back().max;
  if (lot.share_company) worth += 0.7 * share;
  if (lot.presidency_company) worth += 1.9 * share;
  // It earns a little for some rounds, and then makes way for a share.
  if (lot.minor_id) worth += share + 0.5 * std::max(0.0, WorthOfHome(game, lot.minor_id));
  return worth;
}

Decision BidForLot(const Turn& turn) {
  if (turn.company) return std::nullopt;
  const View& game = turn.game;
  Best best(0);
  for (const Offer& offer : turn.Offers<Bid>()) {
    const auto& bid = std::get<Bid>(offer.action.move);
    // Packages are meant to be of equal worth, so one is taken only when it must be.
    if (bid.package != 0 && !turn.MayPass())
      best.Consider(offer.action, turn.Whim(bid.package, 0.5));
    if (!bid.lot) continue;
    // A bid that stands is raised only when its lot comes up.
    if (bid.lot != FirstUnsold(game) && game.state().privates[bid.lot].bids[turn.seat] > 0)
      continue;
    const bool starts_company = game.data().privates[bid.lot].presidency_company &&
                                game.data().share_rules.incremental_capital;
    const Money budget =
        UnlockedCash(game, turn.seat, bid.lot) - (starts_company ? 0 : SeedMoney(game));
    const double worth = WorthOfPrivate(game, bid.lot) * turn.Whim(bid.lot.index(), 0.15);
    if (offer.cost <= budget) best.Consider(offer.action, worth - offer.cost);
    const bool is_uncontested = offer.cost == LotPrice(game, bid.lot);
    if (is_uncontested && LosesPatience(turn, bid.lot)) best.Consider(offer.action, 0.01);
  }
  return best.action();
}

Decision BidForLine(const Turn& turn) {
  if (!turn.company || !turn.Allows<Bid>()) return std::nullopt;
  const View& game = turn.game;
  const std::vector<Offer> offers = turn.Offers<Bid>();
  // Only the company that opens has a choice of lines, and it pays the least there is.
  const bool opens = offers.size() > 1;
  Best best(opens ? Best::kAny : 0);
  for (const Offer& offer : offers) {
    const CompanyId line = std::get<Bid>(offer.action.move).company;
    if (!line) continue;
    const double worth = RoundsLeft(game) * (1.5 + 0.05 * WorthOfHome(game, line));
    best.Consider(offer.action, worth * turn.Whim(line.index(), 0.2) - offer.cost);
  }
  return best.action();
}

}  // namespace railhead::greedy
