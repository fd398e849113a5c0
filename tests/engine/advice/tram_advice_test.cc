// In 1840 a company buys the trams, and each of its lines runs one.

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/advice/advice.h"
#include "engine/bots/self_play.h"
#include "engine/mechanics/run_problem.h"
#include "engine/routing/solver.h"
#include "engine/titles/registry.h"

namespace railhead::advice {
namespace {

constexpr int kNoTram = -1;

// Rule VIII.5.3, by the tram's colour and the newest colour bought: yellow to purple.
constexpr Money kMaintenance[5][5] = {{0, 0, -50, -200, -400},
                                      {0, 0, 0, -100, -300},
                                      {0, 0, 0, -50, -100},
                                      {0, 0, 0, 0, 0},
                                      {0, 0, 0, 0, 200}};

// What a company's lines earn, worked out without playing any move.
class Network {
 public:
  Network(const TitleData& data, const State& state, CompanyId company) {
    for (const CompanyId id : data.companies.ids()) {
      const bool is_line = state.companies[id].parent == company;
      if (!is_line && id != company) continue;
      for (const TrainId tram : data.trains.ids()) {
        trams_.insert(trams_.end(), state.companies[id].trains[tram], tram.index());
      }
      if (!is_line) continue;
      State with_tram = state;
      with_tram.companies[id].trains = {};
      with_tram.companies[id].trains[TrainId(0)] = 1;
      runs_.push_back(routing::Solve(BuildRunProblem({data, with_tram}, id).problem).revenue);
    }
  }

  bool full() const { return trams_.size() == 3; }

  // Any tram may go to any line, or to none. With no more than three lines, a fourth tram is idle.
  Money Best(int newest, int added = kNoTram) const {
    std::vector<int> trams = trams_;
    trams.insert(trams.end(), {added, kNoTram, kNoTram, kNoTram});
    std::ranges::sort(trams);
    Money best = 0;
    do {
      Money earned = 0;
      for (std::size_t line = 0; line < runs_.size(); ++line) {
        if (trams[line] == kNoTram || runs_[line] == 0) continue;
        earned += runs_[line] + kMaintenance[trams[line]][newest];
      }
      best = std::max(best, earned);
    } while (std::ranges::next_permutation(trams).found);
    return best;
  }

 private:
  std::vector<int> trams_;
  std::vector<Money> runs_;
};

std::vector<routing::Solution> SolveEach(std::span<const routing::RouteProblem> problems) {
  std::vector<routing::Solution> solutions;
  for (const routing::RouteProblem& problem : problems)
    solutions.push_back(routing::Solve(problem));
  return solutions;
}

TEST(TramAdvice, IsWhatAllTheLinesGainAfterMaintenanceWithTheTramsBestPlaced) {
  const TitleRegistry titles = AllTitles();
  int gains = 0;
  int losses = 0;
  int scrappings = 0;
  for (int seed = 1; seed <= 6; ++seed) {
    const auto rules = titles.Rules(titles.NewSetup("1840", 4, {}, RulesSource::kRulebook, seed));
    Events events;
    State state = Start(*rules, events);
    for (const Action& action : PlayOut(*rules, *MakeBot("random", seed)).actions) {
      // The first round's last purchase leads straight to a line's turn, which places its home.
      if (WhoActs(*rules, state).step == "buy_trains" && state.calendar.round.set > 1) {
        const Advice advice = Advise(*rules, state, SolveEach);
        const Network network(rules->data(), state, advice.company);
        const int newest = std::max(state.calendar.newest_train.index(), 0);
        EXPECT_EQ(advice.at_train_limit, network.full());
        for (const Option& option : advice.trains) {
          const int tram = std::get<BuyTrain>(option.offer.action.move).train.index();
          EXPECT_EQ(option.gain, network.Best(std::max(newest, tram), tram) - network.Best(newest))
              << "seed " << seed << ", tram " << tram;
          EXPECT_EQ(option.trains_lost.size(), network.full() ? 1 : 0);
          gains += option.gain > 0 ? 1 : 0;
          losses += option.gain < 0 ? 1 : 0;
          scrappings += network.full() ? 1 : 0;
        }
      }
      ASSERT_FALSE(HasFailure() || Apply(*rules, state, action, events));
    }
  }
  EXPECT_GT(gains, 0);
  EXPECT_GT(losses, 0);
  EXPECT_GT(scrappings, 0);
}

// Advice plays on to the end of a turn, which can be the end of a round and draw the next lines.
TEST(TramAdvice, TellsNothingOfTheLinesStillInTheDeck) {
  const TitleRegistry titles = AllTitles();
  const auto figures = [](const Advice& advice) {
    std::vector<Money> all;
    for (const Option& tram : advice.trains) all.insert(all.end(), {tram.revenue, tram.gain});
    return all;
  };
  const GameSetup setup = titles.NewSetup("1840", 4, {}, RulesSource::kRulebook, 1);
  const auto rules = titles.Rules(setup);
  Events events;
  State state = Start(*rules, events);
  int compared = 0;
  for (const Action& action : PlayOut(*rules, *MakeBot("random", 1)).actions) {
    if (WhoActs(*rules, state).step == "buy_trains") {
      const auto other_deck = titles.Rules(titles.StandIn(setup, state));
      const std::vector<Money> advised = figures(Advise(*rules, state, SolveEach));
      EXPECT_EQ(figures(Advise(*other_deck, state, SolveEach)), advised);
      compared += advised.empty() ? 0 : 1;
    }
    ASSERT_FALSE(Apply(*rules, state, action, events));
  }
  EXPECT_GT(compared, 5);
}

}  // namespace
}  // namespace railhead::advice
