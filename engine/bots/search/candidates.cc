#include "engine/bots/search/candidates.h"

#include <algorithm>

#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/mechanics/trains.h"

namespace railhead::search {
namespace {

using greedy::Turn;

constexpr std::size_t kMostCandidates = 4;

class Shortlist {
 public:
  explicit Shortlist(const Action& usual) : actions_{usual} {}

  void Add(const Action& action) {
    if (actions_.size() < kMostCandidates && std::ranges::count(actions_, action) == 0)
      actions_.push_back(action);
  }
  void AddAll(const std::vector<Offer>& offers) {
    for (const Offer& offer : offers) Add(offer.action);
  }
  std::vector<Action> Take() { return std::move(actions_); }

 private:
  std::vector<Action> actions_;
};

void AddDividends(const Turn& turn, const Action& usual, Shortlist& list) {
  const View& game = turn.game;
  const bool may_need_cash = RoomForTrains(game, turn.company) > 0 ||
                             greedy::FleetLife(game, turn.company) < greedy::RoundsLeft(game);
  const bool brings_train_near =
      game.Cash(turn.company) < greedy::NextTrainPrice(game) &&
      game.Cash(turn.company) + game.company(turn.company).last_revenue >=
          greedy::NextTrainPrice(game);
  const bool pays_out = std::get<PayDividend>(usual.move).kind == DividendKind::kPayOut;
  for (const Offer& offer : turn.Offers<PayDividend>()) {
    if (offer.amount) {
      list.Add(greedy::AtMost(offer, offer.amount->max));
      list.Add(greedy::AtMost(offer, 0.5 * offer.amount->max));
    } else if (!pays_out || (may_need_cash && brings_train_near)) {
      list.Add(offer.action);
    }
  }
}

void AddTrains(const Turn& turn, Shortlist& list) {
  std::vector<Offer> offers = turn.Offers<BuyTrain>();
  std::erase_if(offers, [](const Offer& offer) {
    return static_cast<bool>(std::get<BuyTrain>(offer.action.move).from.company());
  });
  std::ranges::reverse(offers);
  list.AddAll(turn.Offers<Pass>());
  list.AddAll(offers);
}

void AddMergers(const Turn& turn, Shortlist& list) {
  list.AddAll(turn.Offers<Pass>());
  list.AddAll(turn.Offers<Choose>());
  for (const Offer& offer : turn.Offers<Merge>()) {
    const CompanyId partner = std::get<Merge>(offer.action.move).company;
    if (turn.game.company(partner).president == turn.seat) list.Add(offer.action);
  }
}

}  // namespace

std::vector<Action> Candidates(const Turn& turn, const Action& usual) {
  Shortlist list(usual);
  if (turn.Allows<PayDividend>()) {
    AddDividends(turn, usual, list);
  } else if (turn.Allows<BuyTrain>()) {
    if (!std::holds_alternative<SellShares>(usual.move)) AddTrains(turn, list);
  } else if (turn.Allows<Merge>()) {
    if (turn.MayPass()) AddMergers(turn, list);
  } else if (turn.Allows<IssueShares>()) {
    if (std::holds_alternative<IssueShares>(usual.move)) list.AddAll(turn.Offers<Pass>());
  } else if (std::holds_alternative<Par>(usual.move) && turn.MayPass()) {
    list.Add(greedy::TradeShares(turn).value_or(Action{turn.seat, {}, Pass{}}));
  }
  return list.Take();
}

}  // namespace railhead::search
