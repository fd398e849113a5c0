#include "engine/advice/advice.h"

#include <algorithm>
#include <tuple>

#include "engine/advice/run_batch.h"
#include "engine/advice/sandbox.h"
#include "engine/mechanics/fleet.h"
#include "engine/mechanics/trains.h"

namespace railhead::advice {
namespace {

// Enough for any train, so that the offers name those that the company cannot afford too.
constexpr Money kAmpleCash = 100'000;

// One way that a move can turn out.
struct Outcome {
  RunBatch::Ticket run;
  TrainCounts trains;
  bool closed = false;
};

// An option before its runs are solved. Of several outcomes, the company picks the best.
struct Candidate {
  Option option;
  std::vector<Outcome> with;
  std::vector<Outcome> without;
  TrainCounts trains_held;  // of a purchase: all that the company has before it loses any
};

class Advisor {
 public:
  Advisor(const Ruleset& rules, const State& state)
      : rules_(rules),
        company_(CompanyToAdvise(rules, state)),
        now_(rules, state, company_),
        batch_(rules.data()),
        as_it_stands_(batch_.Add(state, company_)) {}

  Advice Advise(const BatchSolver& solve, MoveKinds kinds) {
    const std::vector<Candidate> tiles = TryBuilding(kinds & MoveKinds::Of<LayTile>());
    const std::vector<Candidate> stations = TryBuilding(kinds & MoveKinds::Of<PlaceStation>());
    const std::vector<Candidate> trains = TryTrains(kinds & MoveKinds::Of<BuyTrain>());
    batch_.Solve(solve);

    const auto by_net = [](const Option& option) {
      return std::tuple(-option.net(), -option.gain);
    };
    // The least price that a seller could be offered says nothing about the deal.
    const auto by_gain = [](const Option& option) {
      return std::tuple(-option.gain, option.offer.amount.has_value(), option.offer.cost);
    };
    return {.company = company_,
            .revenue = batch_[as_it_stands_].revenue,
            .optimal = batch_[as_it_stands_].optimal,
            .tiles = Ranked(tiles, by_net),
            .stations = Ranked(stations, by_net),
            .trains = Ranked(trains, by_gain),
            .at_train_limit = AtTrainLimit()};
  }

 private:
  static bool Lists(const std::vector<Offer>& offers, const Action& action) {
    return std::ranges::find(offers, action, &Offer::action) != offers.end();
  }

  std::vector<Candidate> TryBuilding(MoveKinds kind) {
    if (kind.empty()) return {};
    const std::vector<Offer> legal_now = now_.Offers(kind);
    Sandbox before = now_;
    std::vector<Candidate> candidates;
    for (const Offer& offer : before.SkipTo(kind)) {
      Sandbox after = before;
      after.Play(offer.action);
      // Play goes past the run only for a company that has none to make, and so earns 0 here too.
      candidates.push_back({.option = {.offer = offer, .legal_now = Lists(legal_now, offer.action)},
                            .with = {{batch_.Add(after.state(), company_)}},
                            .without = {{as_it_stands_}}});
    }
    return candidates;
  }

  // A purchase can end the turn, and what follows can rust trains whether or not it was made. So
  // both sides of the comparison are played to the end of the turn.
  std::vector<Candidate> TryTrains(MoveKinds kind) {
    // A state railway has no say: it would spend all the cash by itself.
    if (kind.empty() || now_.view().KindOf(company_) == CompanyKind::kNational) return {};
    Sandbox before = now_;
    before.GiveCash(kAmpleCash);
    const bool must_scrap = AtTrainLimit() && !now_.Offers(MoveKinds::Of<DiscardTrain>()).empty() &&
                            !(OpenKinds(rules_, now_.state()) & kind).empty();
    if (!must_scrap && before.SkipTo(kind).empty()) return {};
    const std::vector<Outcome> without = OutcomesOfTurn(before);

    std::vector<Candidate> candidates;
    for (const Sandbox& buyer : must_scrap ? AfterEachScrapping(before) : std::vector{before}) {
      for (const Offer& offer : buyer.Offers(kind)) {
        Sandbox after = buyer;
        after.Play(offer.action);
        auto candidate = std::ranges::find(candidates, offer.action, [](const Candidate& earlier) {
          return earlier.option.offer.action;
        });
        if (candidate == candidates.end()) {
          candidate = candidates.insert(candidate, {.option = Purchase(offer, after.events()),
                                                    .without = without,
                                                    .trains_held = Fleet(before.view(), company_)});
          ++candidate->trains_held[std::get<BuyTrain>(offer.action.move).train];
        }
        for (Outcome& outcome : OutcomesOfTurn(after))
          candidate->with.push_back(std::move(outcome));
      }
    }
    return candidates;
  }

  bool AtTrainLimit() const {
    State pooled = now_.state();
    pooled.companies[company_].trains = Fleet(now_.view(), company_);
    return RoomForTrains({rules_.data(), pooled}, company_) <= 0;
  }

  static std::vector<Sandbox> AfterEachScrapping(const Sandbox& before) {
    std::vector<Sandbox> sandboxes;
    for (const Offer& scrap : before.Offers(MoveKinds::Of<DiscardTrain>())) {
      sandboxes.emplace_back(before).Play(scrap.action);
    }
    return sandboxes;
  }

  Option Purchase(Offer offer, const Events& events) const {
    const Money cash = now_.view().Cash(company_);
    if (offer.amount) offer.amount->max = std::clamp(cash, offer.amount->min, offer.amount->max);
    return {.offer = offer,
            .legal_now = Lists(now_.Offers(MoveKinds::Of<BuyTrain>()), offer.action),
            .shortfall = std::max(0, offer.cost - cash),
            .needs_consent = Has<DealProposed>(events),
            .starts_phase = PhaseStartedByPurchase(events)};
  }

  // One for each way to hand the trains out to the company's lines, if it has any.
  std::vector<Outcome> OutcomesOfTurn(Sandbox turn) {
    const std::vector<Offer> plans = turn.SkipTo(MoveKinds::Of<AssignTrains>());
    std::vector<Outcome> outcomes;
    if (plans.empty()) AddWithinTrainLimit(turn.state(), outcomes);
    for (const Offer& plan : plans) {
      Sandbox planned = turn;
      planned.Play(plan.action);
      AddWithinTrainLimit(planned.state(), outcomes);
    }
    return outcomes;
  }

  static PhaseId PhaseStartedByPurchase(const Events& events) {
    for (const Event& event : events) {
      if (const auto* began = std::get_if<PhaseBegan>(&event)) return began->phase;
      if (std::holds_alternative<TurnBegan>(event) || std::holds_alternative<RoundEnded>(event)) {
        break;
      }
    }
    return {};
  }

  // Each choice of discards. They are not played, since other players' decisions may come first.
  void AddWithinTrainLimit(const State& state, std::vector<Outcome>& outcomes) {
    const View game(rules_.data(), state);
    const int room = RoomForTrains(game, company_);
    if (room >= 0) {
      outcomes.push_back({.run = batch_.Add(state, company_),
                          .trains = Fleet(game, company_),
                          .closed = game.company(company_).status != CompanyStatus::kFloated});
      return;
    }
    for (const TrainId train : game.data().trains.ids()) {
      if (game.company(company_).trains[train] == 0) continue;
      State fewer = state;
      --fewer.companies[company_].trains[train];
      if (RoomForTrains({game.data(), fewer}, company_) > room)
        AddWithinTrainLimit(fewer, outcomes);
    }
  }

  const Outcome& Best(const std::vector<Outcome>& outcomes) const {
    return *std::ranges::max_element(
        outcomes, {}, [this](const Outcome& outcome) { return batch_[outcome.run].revenue; });
  }

  bool Proved(const std::vector<Outcome>& outcomes) const {
    return std::ranges::all_of(
        outcomes, [this](const Outcome& outcome) { return batch_[outcome.run].optimal; });
  }

  Option Valued(const Candidate& candidate) const {
    Option option = candidate.option;
    const Outcome& best = Best(candidate.with);
    option.revenue = batch_[best.run].revenue;
    option.gain = option.revenue - batch_[Best(candidate.without).run].revenue;
    option.closes_company = best.closed;
    option.optimal = Proved(candidate.with) && Proved(candidate.without);
    for (const TrainId train : now_.view().data().trains.ids()) {
      const int lost = std::max(0, candidate.trains_held[train] - best.trains[train]);
      option.trains_lost.insert(option.trains_lost.end(), lost, train);
    }
    return option;
  }

  template <typename Key>
  std::vector<Option> Ranked(const std::vector<Candidate>& candidates, Key key) const {
    std::vector<Option> options;
    options.reserve(candidates.size());
    for (const Candidate& candidate : candidates) options.push_back(Valued(candidate));
    std::ranges::stable_sort(options, {}, key);
    return options;
  }

  const Ruleset& rules_;
  const CompanyId company_;
  const Sandbox now_;
  RunBatch batch_;
  const RunBatch::Ticket as_it_stands_;
};

}  // namespace

CompanyId CompanyToAdvise(const Ruleset& rules, const State& state) {
  const CompanyId company = WhoActs(rules, state).company;
  return company && state.companies[company].status == CompanyStatus::kFloated ? company
                                                                               : CompanyId();
}

Advice Advise(const Ruleset& rules, const State& state, const BatchSolver& solve, MoveKinds kinds) {
  return Advisor(rules, state).Advise(solve, kinds);
}

}  // namespace railhead::advice
