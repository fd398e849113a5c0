#include "engine/bots/random_bot.h"

#include <algorithm>
#include <numeric>
#include <span>

#include "engine/base/overloaded.h"
#include "engine/flow/auction_step.h"
#include "engine/flow/game.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/run_problem.h"
#include "engine/mechanics/trains.h"
#include "engine/routing/solver.h"

namespace railhead {
namespace {

// There a player who bids as readily as elsewhere would raise until ruined.
bool IsInAuction(const Ruleset& rules, const State& state) {
  return dynamic_cast<const AuctionStep*>(&rules.step(state.frames.back().step)) != nullptr;
}

int KindWeight(const Ruleset& rules, const View& game, CompanyId company, MoveKinds open,
               int kind) {
  if (MoveKinds::Of<BuyTrain>().Has(kind)) return HasTrain(game, company) ? 12 : 400;

  if (MoveKinds::Of<IssueShares>().Has(kind)) return 8;
  // Where a company may issue shares, a purchase is a redemption.
  if (open.Has(KindOf(IssueShares{}))) return 20;
  if (MoveKinds::Of<LayTile, BuyShares>().Has(kind)) return 400;
  if (MoveKinds::Of<PlaceStation, Merge>().Has(kind)) return 80;
  if (MoveKinds::Of<Bid>().Has(kind))
    return !IsInAuction(rules, game.state()) ? 80 : company ? 30 : 8;
  if (MoveKinds::Of<SellShares>().Has(kind)) return 3;
  if (MoveKinds::Of<BuyPrivate, SellPrivate, DeclareBankruptcy, DiscardTrain, ReturnPrivate,
                    RemoveMarker>()
          .Has(kind))
    return 1;
  return 20;
}

int OfferWeight(const View& game, const Offer& offer) {
  return std::visit(
      Overloaded{[&](const Bid& /*bid*/) { return offer.amount ? 1 : 6; },
                 [&](const BuyShares& purchase) {
                   return game.company(purchase.company).status == CompanyStatus::kFounded ? 12 : 1;
                 },
                 [](const BuyTrain& purchase) { return purchase.from.company() ? 1 : 30; },
                 [](const PayDividend& dividend) {
                   return dividend.kind == DividendKind::kPayOut ? 3 : 1;
                 },
                 [&](const LayTile& lay) { return game.FaceOn(lay.hex).stops.empty() ? 1 : 6; },
                 [](const AssignTrains& plan) { return 1 << (3 * plan.assignments.size()); },
                 [](const auto& /*move*/) { return 1; }},
      offer.action.move);
}

// A bot that did this could lock up each dollar as it came, and never afford the first lot.
bool RaisesOwnBid(const View& game, const Action& action) {
  const Bid* bid = std::get_if<Bid>(&action.move);
  return bid != nullptr && bid->lot && bid->lot != FirstUnsold(game) &&
         game.state().privates[bid->lot].bids[action.by] > 0;
}

int Draw(Random& random, std::span<const int> weights) {
  int ticket = random.Below(std::accumulate(weights.begin(), weights.end(), 0));
  int index = 0;
  while (ticket >= weights[index]) ticket -= weights[index++];
  return index;
}

// Mostly near the least, now and then anywhere.
Money DrawAmount(Random& random, AmountRange range) {
  const int steps = (range.max - range.min) / range.step;
  return range.min +
         range.step * random.Below((random.Below(16) == 0 ? steps : std::min(steps, 10)) + 1);
}

}  // namespace

// Late in a game a company often faces the problem of its last turn.
RunTrains RandomBot::Run(const View& game, CompanyId company) {
  const RunProblem run = BuildRunProblem(game, company);
  SolvedRun& last = last_runs_[company];
  if (run.problem != last.problem) {
    last.solution = routing::Solve(run.problem);
    last.problem = run.problem;
  }
  return *ToRun(run, last.solution);
}

Action RandomBot::Decide(const Ruleset& rules, const State& state) {
  const View game(rules.data(), state);
  const Waiting waiting = WhoActs(rules, state);
  const MoveKinds open = OpenKinds(rules, state);
  FixedVector<std::uint8_t, kMoveKindCount> kinds;
  weights_.clear();
  for (std::uint8_t kind = 0; kind < kMoveKindCount; ++kind) {
    if (!open.Has(kind)) continue;
    kinds.push_back(kind);
    weights_.push_back(KindWeight(rules, game, waiting.company, open, kind));
  }
  std::vector<Offer> offers;
  while (offers.empty()) {
    const int drawn = Draw(random_, weights_);
    weights_[drawn] = 0;
    offers = ListOffers(rules, state, MoveKinds::Only(kinds[drawn]));
    std::erase_if(offers, [&](const Offer& offer) {
      return offer.action.by != waiting.seat || RaisesOwnBid(game, offer.action);
    });
  }
  weights_.clear();
  for (const Offer& offer : offers) weights_.push_back(OfferWeight(game, offer));
  const Offer& offer = offers[Draw(random_, weights_)];

  if (std::holds_alternative<RunTrains>(offer.action.move)) {
    return {waiting.seat, waiting.company, Run(game, waiting.company)};
  }
  if (std::holds_alternative<PayDividend>(offer.action.move) && offer.amount) {
    // Mostly near the most.
    return WithAmount(offer, offer.amount->max - DrawAmount(random_, *offer.amount));
  }
  return offer.amount ? WithAmount(offer, DrawAmount(random_, *offer.amount)) : offer.action;
}

}  // namespace railhead
