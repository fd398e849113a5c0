// Advice in seeded games of every title, against what then really happens.

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/advice/advice.h"
#include "engine/bots/self_play.h"
#include "engine/mechanics/run_problem.h"
#include "engine/mechanics/trains.h"
#include "engine/routing/solver.h"
#include "engine/titles/registry.h"

namespace railhead::advice {
namespace {

// A fixed amount of search, since random play gives a state railway some very hard runs.
routing::Solution SolveBriefly(const routing::RouteProblem& problem) {
  return routing::Solve(problem, {.should_stop = [asked = 0]() mutable { return ++asked > 50; }});
}

std::vector<routing::Solution> SolveEach(std::span<const routing::RouteProblem> problems) {
  std::vector<routing::Solution> solutions;
  for (const routing::RouteProblem& problem : problems) solutions.push_back(SolveBriefly(problem));
  return solutions;
}

class AdviceInPlay : public testing::TestWithParam<std::string> {
 protected:
  // Makes the move, passes up to the company's run, and plays the best. Nothing if that takes
  // another decision.
  std::optional<Money> EarnedAfter(State state, const Action& action) const {
    Events events;
    EXPECT_FALSE(Apply(*rules_, state, action, events));
    const auto turn_began = [](const Event& e) { return std::holds_alternative<TurnBegan>(e); };
    while (WhoActs(*rules_, state).company == action.company &&
           std::ranges::none_of(events, turn_began)) {
      const auto offers = ListOffers(*rules_, state, MoveKinds::Of<Pass, RunTrains>());
      if (offers.empty()) return std::nullopt;
      Action next = offers.front().action;
      auto* run = std::get_if<RunTrains>(&next.move);
      if (run != nullptr) *run = BestRun({rules_->data(), state}, action.company);
      const State before = state;
      EXPECT_FALSE(Apply(*rules_, state, next, events));
      if (run == nullptr) continue;
      Money earned = 0;
      for (const Route& route : run->routes) {
        earned += route.revenue.value() + RunAdjustment({rules_->data(), before}, route.train);
      }
      return earned;
    }
    return std::nullopt;
  }

  void CheckBuilding(const State& state, const Advice& advice, const std::vector<Option>& options,
                     MoveKinds kind) {
    EXPECT_EQ(std::ranges::count(options, true, &Option::legal_now),
              std::ssize(ListOffers(*rules_, state, kind)));
    EXPECT_TRUE(std::ranges::is_sorted(options, std::greater(), &Option::net));
    if (options.empty() || !options.front().legal_now || !options.front().optimal) return;
    const Option& best = options.front();
    EXPECT_EQ(best.gain, best.revenue - advice.revenue);
    if (const std::optional<Money> earned = EarnedAfter(state, best.offer.action)) {
      EXPECT_EQ(*earned, best.revenue);
      promises_of_gain_kept_ += best.gain > 0 ? 1 : 0;
    }
  }

  void CheckTrains(const State& state, const Advice& advice) {
    EXPECT_EQ(std::ranges::count(advice.trains, true, &Option::legal_now),
              std::ssize(ListOffers(*rules_, state, MoveKinds::Of<BuyTrain>())));
    EXPECT_TRUE(std::ranges::is_sorted(advice.trains, std::greater(), &Option::gain));
    bool may_raise_upkeep = false;
    for (const TrainId id : rules_->data().trains.ids()) {
      may_raise_upkeep = may_raise_upkeep || !rules_->data().trains[id].adjustments.empty();
    }
    for (const Option& train : advice.trains) {
      if (train.optimal && train.trains_lost.empty() && !train.starts_phase && !may_raise_upkeep) {
        EXPECT_GE(train.gain, 0) << "a further train can stay idle";
      }
      trains_that_gain_ += train.gain > 0 ? 1 : 0;
    }
  }

  std::shared_ptr<const Ruleset> rules_;
  int promises_of_gain_kept_ = 0;
  int trains_that_gain_ = 0;
};

TEST_P(AdviceInPlay, CoversTheOffersAndTheBestMoveEarnsWhatItSays) {
  const TitleRegistry titles = AllTitles();
  const char* wanted = std::getenv("RAILHEAD_TEST_GAMES");
  for (int seed = 1; seed <= (wanted != nullptr ? std::stoi(wanted) : 1); ++seed) {
    rules_ = titles.Rules(titles.NewSetup(GetParam(), 4, {}, RulesSource::kRulebook, seed));
    Events events;
    State state = Start(*rules_, events);
    int number = 0;
    for (const Action& action : PlayOut(*rules_, *MakeBot("random", seed)).actions) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", action " + std::to_string(++number));
      if (CompanyToAdvise(*rules_, state)) {
        const Advice advice = Advise(*rules_, state, SolveEach);
        CheckBuilding(state, advice, advice.tiles, MoveKinds::Of<LayTile>());
        CheckBuilding(state, advice, advice.stations, MoveKinds::Of<PlaceStation>());
        CheckTrains(state, advice);
      }
      ASSERT_FALSE(HasFailure() || Apply(*rules_, state, action, events));
    }
  }
  EXPECT_GT(promises_of_gain_kept_, 5);
  EXPECT_GT(trains_that_gain_, 5);
}

std::vector<std::string> TitleNames() {
  const TitleRegistry titles = AllTitles();
  std::vector<std::string> names;
  for (const Title& title : titles.titles()) names.emplace_back(title.name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(EveryTitle, AdviceInPlay, testing::ValuesIn(TitleNames()),
                         [](const auto& title) { return title.param; });

}  // namespace
}  // namespace railhead::advice
