#include "engine/bots/greedy_bot.h"

#include "engine/bots/greedy/decisions.h"

namespace railhead {
namespace greedy {
namespace {

Decision RunBest(const Turn& turn) {
  if (!turn.Allows<RunTrains>()) return std::nullopt;
  if (turn.manner.is_hasty && turn.game.KindOf(turn.company) != CompanyKind::kMunicipal) {
    const TrainCounts& trains = turn.game.company(turn.company).trains;
    const Earnings::Estimate& guess = turn.earnings.Guess(turn.game, turn.company, trains);
    if (!guess.run.routes.empty()) return Action{turn.seat, turn.company, guess.ToSubmit()};
  }
  return Action{turn.seat, turn.company, turn.earnings.Prove(turn.game, turn.company)};
}

Decision FirstOf(const std::vector<Offer>& offers) {
  return offers.empty() ? std::nullopt : Decision(offers[0].action);
}

Decision PassIfAllowed(const Turn& turn) { return FirstOf(turn.Offers<Pass>()); }
Decision GoBankrupt(const Turn& turn) { return FirstOf(turn.Offers<DeclareBankruptcy>()); }

// The first that has a move makes it. Those after the pass are moves that nobody makes by choice.
constexpr Decision (*kDecisions[])(const Turn&) = {
    AnswerDeal,    RunBest,       ShareRevenue, AssignTrams,     BuildTrack,
    PlaceToken,    BuyTrains,     RenewTrams,   RaiseCapital,    MergeOrConvert,
    BidForLot,     BidForLine,    Found,        TradeShares,     PickOption,
    BuyOwnPrivate, PassIfAllowed, GiveUpTrain,  SellUnderDuress, GoBankrupt};

}  // namespace

Action Decide(const Turn& turn) {
  for (const auto decide : kDecisions) {
    if (Decision decision = decide(turn)) return *std::move(decision);
  }
  return turn.OffersOf(MoveKinds::All()).at(0).action;
}

}  // namespace greedy

Action GreedyBot::Decide(const Ruleset& rules, const State& state) {
  constexpr int kTilesTried = 3;
  return greedy::Decide(
      greedy::TurnOf(rules, state, earnings_, {.seed = seed_, .tiles_tried = kTilesTried}));
}

}  // namespace railhead
