#include <algorithm>

#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/mechanics/privates.h"

namespace railhead::greedy {
namespace {

// Money at the start can be put to work at once, so later money counts for less.
constexpr double kRoundsOfIncome = 2.2;
constexpr double kLaterMoney = 0.55;
constexpr double kLaterShare = 0.9;

Money LowestPar(const TitleData& data) {
  return data.market.par_cells.empty() ? 0 : data.market[data.market.par_cells[0]].price;
}

// The dearest at which a company can start in the first phase.
Money BestPar(const TitleData& data) {
  Money best = 0;
  for (const Cell cell : data.market.par_cells) {
    if (!data.market[cell].opening_phase) best = data.market[cell].price;
  }
  return best;
}

// In tenths of a company. A minor makes way for a share in the end.
int SharesWith(const PrivateData& lot) {
  return (lot.presidency_company ? 2 : 0) + (lot.share_company ? 1 : 0) + (lot.minor_id ? 1 : 0);
}

// One that closes with a company's first train pays once, or for long if the company must wait.
double RoundsOfIncome(const TitleData& data, const PrivateData& lot) {
  if (!lot.closing_company) return kRoundsOfIncome;
  return data.companies[lot.closing_company].starts_locked ? 2 * kRoundsOfIncome : 1;
}

// What a player keeps back to start a company with.
Money SeedMoney(const View& game) {
  const TitleData& data = game.data();
  const int shares =
      data.share_rules.incremental_capital ? 3 : data.share_rules.float_percent / kShare;
  const Money needed = HasLines(data) ? 2 * LowestPar(data) : shares * LowestPar(data);
  return std::min(needed, data.starting_cash * 2 / 3);
}

int CountRivals(const Turn& turn, PrivateId lot) {
  int rivals = 0;
  for (const Seat other : turn.game.data().seats())
    rivals += other != turn.seat && turn.game.state().privates[lot].bids[other] > 0 ? 1 : 0;
  return rivals;
}

// An opening sale may go on until all is sold, so somebody must in the end overpay.
bool LosesPatience(const Turn& turn, PrivateId lot) {
  const View& game = turn.game;
  if (lot != FirstUnsold(game) || CountRivals(turn, lot) > 0) return false;
  return game.Cash(turn.seat) > game.data().starting_cash ||
         game.state().calendar.passes_in_a_row + 1 >= game.data().players;
}

// A presidency is a company of one's own already, so no seed money is kept beside it.
Money Budget(const Turn& turn, PrivateId lot) {
  const bool is_company = static_cast<bool>(turn.game.data().privates[lot].presidency_company);
  return UnlockedCash(turn.game, turn.seat, lot) - (is_company ? 0 : SeedMoney(turn.game));
}

}  // namespace

double WorthOfPrivate(const View& game, PrivateId id) {
  const TitleData& data = game.data();
  const PrivateData& lot = data.privates[id];
  double worth =
      RoundsOfIncome(data, lot) * lot.income + kLaterShare * SharesWith(lot) * BestPar(data);
  if (!lot.price_windows.empty()) worth += kLaterMoney * lot.price_windows.back().max;
  if (lot.minor_id) worth += 0.5 * std::max(0.0, WorthOfHome(game, lot.minor_id));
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
    const double worth = WorthOfPrivate(game, bid.lot) * turn.Whim(bid.lot.index(), 0.15);
    // Rivals will bid most of a bargain away, so a lot without any comes first.
    const double bargain = (worth - offer.cost) / (1 + 4 * CountRivals(turn, bid.lot));
    if (offer.cost <= Budget(turn, bid.lot)) best.Consider(offer.action, bargain);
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
