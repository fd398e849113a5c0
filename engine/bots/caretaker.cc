#include "engine/bots/caretaker.h"

#include <algorithm>

#include "engine/flow/game.h"
#include "engine/mechanics/run_problem.h"

namespace railhead {
namespace {

// Without what other players may do out of turn.
template <typename MoveType>
std::vector<Offer> OwnOffers(const Ruleset& rules, const State& state) {
  std::vector<Offer> offers = ListOffers(rules, state, MoveKinds::Of<MoveType>());
  const Seat seat = WhoActs(rules, state).seat;
  std::erase_if(offers, [seat](const Offer& offer) { return offer.action.by != seat; });
  return offers;
}

bool Withholds(const Offer& offer) {
  return std::get<PayDividend>(offer.action.move).kind == DividendKind::kWithhold;
}

}  // namespace

std::optional<Action> RoutineMove(const Ruleset& rules, const State& state) {
  if (const auto runs = OwnOffers<RunTrains>(rules, state); !runs.empty()) {
    const Action& run = runs.front().action;
    return Action{run.by, run.company, BestRun({rules.data(), state}, run.company)};
  }
  if (const auto dividends = OwnOffers<PayDividend>(rules, state); !dividends.empty()) {
    const Offer& most = *std::ranges::min_element(dividends, {}, [](const Offer& offer) {
      return std::pair(Withholds(offer), std::get<PayDividend>(offer.action.move).kind);
    });
    return most.amount ? WithAmount(most, most.amount->max) : most.action;
  }
  const auto passes = OwnOffers<Pass>(rules, state);
  return passes.empty() ? std::nullopt : std::optional(passes.front().action);
}

Action Caretaker::Decide(const Ruleset& rules, const State& state) {
  if (std::optional<Action> routine = RoutineMove(rules, state)) return *std::move(routine);
  for (const Offer& answer : OwnOffers<Consent>(rules, state)) {
    if (!std::get<Consent>(answer.action.move).agree) return answer.action;
  }
  std::vector<Offer> trains = OwnOffers<BuyTrain>(rules, state);
  std::erase_if(trains, [](const Offer& offer) {
    return static_cast<bool>(std::get<BuyTrain>(offer.action.move).from.company());
  });
  if (!trains.empty()) return std::ranges::min_element(trains, {}, &Offer::cost)->action;
  return last_resort_.Decide(rules, state);
}

}  // namespace railhead
