#include "engine/advice/sketch.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/bots/self_play.h"
#include "engine/flow/game.h"
#include "engine/mechanics/run_check.h"
#include "engine/titles/registry.h"

namespace railhead::advice {
namespace {

// Every run of a seeded game of each title, with the sketches of its routes.
template <typename Visit>
void ForEachRun(Visit visit) {
  const TitleRegistry titles = AllTitles();
  for (const Title& title : titles.titles()) {
    SCOPED_TRACE(title.name);
    const auto rules = titles.Rules(titles.NewSetup(title.name, 4, {}, RulesSource::kRulebook, 7));
    Events events;
    State state = Start(*rules, events);
    const View game(rules->data(), state);
    int runs = 0;
    for (const Action& action : PlayOut(*rules, *MakeBot("random", 7)).actions) {
      const auto* run = std::get_if<RunTrains>(&action.move);
      if (run != nullptr && !run->routes.empty()) {
        std::vector<Sketch> sketches;
        for (const Route& route : run->routes)
          sketches.push_back({route.train, RouteStops(game, route)});
        visit(game, action.company, *run, sketches);
        ++runs;
      }
      ASSERT_FALSE(Apply(*rules, state, action, events));
    }
    EXPECT_GT(runs, 0);
  }
}

TEST(Sketches, TheStopsOfABestRunGiveALegalRunOfItsRevenue) {
  ForEachRun([](const View& game, CompanyId company, const RunTrains& best, const auto& sketches) {
    RunTrains run;
    for (const TracedRoute& traced : TraceSketches(game, company, sketches)) {
      ASSERT_FALSE(traced.refusal) << RefusalText(*traced.refusal);
      EXPECT_EQ(traced.route.revenue, best.routes[run.routes.size()].revenue);
      run.routes.push_back(traced.route);
    }
    std::vector<Money> revenues;
    EXPECT_FALSE(CheckRun(game, company, run, revenues));
  });
}

TEST(Sketches, EachStopOfABestRunIsOfferedAfterThoseBeforeIt) {
  ForEachRun([](const View& game, CompanyId company, const RunTrains&, auto sketches) {
    std::vector<StopRef>& stops = sketches.back().stops;
    while (!stops.empty()) {
      const StopRef last = stops.back();
      stops.pop_back();
      ASSERT_EQ(std::ranges::count(TraceSketches(game, company, sketches).back().next_stops, last),
                1);
    }
  });
}

TEST(Sketches, WhatCannotBeRunIsRefusedWithItsRule) {
  ForEachRun([](const View& game, CompanyId company, const RunTrains&, const auto& sketches) {
    const Sketch& first = sketches.front();
    const auto rule = [&](const std::vector<Sketch>& tried) {
      return TraceSketches(game, company, tried).back().refusal.value().rule;
    };
    EXPECT_EQ(rule({{first.train, {first.stops[0]}}}), Rule::kRouteTooShort);
    EXPECT_EQ(rule({{first.train, {first.stops[0], {first.stops[0].hex, 99}}}}),
              Rule::kRouteBroken);
    const int owned = game.company(company).trains[first.train];
    EXPECT_EQ(rule(std::vector<Sketch>(owned + 1, {first.train})), Rule::kTrainNotOwned);
  });
}

}  // namespace
}  // namespace railhead::advice
