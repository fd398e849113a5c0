// Uses each of the engine's public headers, as somebody else's program would. record.sh keeps a
// copy with each release, and later engines must compile every copy and pass it.

#include <iostream>
#include <string>
#include <variant>
#include <vector>

#include "engine/advice/advice.h"
#include "engine/bots/bot.h"
#include "engine/bots/self_play.h"
#include "engine/flow/game.h"
#include "engine/flow/title.h"
#include "engine/mechanics/worth.h"
#include "engine/routing/solver.h"
#include "engine/text/narrator.h"
#include "engine/titles/registry.h"

namespace railhead {
namespace {

bool SolvesTwoCities() {
  const routing::RouteProblem problem{
      .stops = {{.token = true}, {}},
      .links = {{.from = 0, .to = 1, .first_track = 0, .track_count = 1}},
      .track = {0},
      .trains = {{.stop_value = {20, 30}, .max_paid_stops = 2}}};
  const routing::Solution best = routing::Solve(problem, {.threads = 1});
  return !routing::FindFault(problem) && best.optimal && best.revenue == 50 &&
         best.routes.at(0).stops.size() == 2;
}

bool RefusesAnUnknownTitle() {
  try {
    AllTitles().Get("1066");
  } catch (const InvalidSetup&) {
    return true;
  }
  return false;
}

std::vector<routing::Solution> SolveEach(std::span<const routing::RouteProblem> problems) {
  std::vector<routing::Solution> solutions;
  for (const routing::RouteProblem& problem : problems)
    solutions.push_back(routing::Solve(problem));
  return solutions;
}

bool ReplaysABotsGame(const char* title) {
  const TitleRegistry titles = AllTitles();
  const GameSetup setup = titles.NewSetup(title, 3, {}, RulesSource::kRulebook, 1);
  const auto rules = titles.Rules(setup);
  const PlayedGame played = PlayOut(*rules, *MakeBot("greedy", 1));
  const std::vector<std::string> names = {"Ana", "Ben", "Cy"};
  const text::Narrator narrator(rules->data(), names);
  Events events;
  State state = Start(*rules, events);
  bool advised = false;
  for (const Action& action : played.actions) {
    if (ListOffers(*rules, state).empty() || narrator.Describe(action).empty()) return false;
    if (!advised && std::holds_alternative<LayTile>(action.move) &&
        advice::CompanyToAdvise(*rules, state)) {
      advised = !advice::Advise(*rules, state, SolveEach).tiles.empty();
    }
    if (const Verdict refused = Apply(*rules, state, action, events)) {
      std::cerr << Explain(rules->data(), *refused) << '\n';
      return false;
    }
  }
  const View game(rules->data(), state);
  for (const Seat seat : rules->data().seats()) {
    if (Place(game, seat) == 1 && NetWorth(game, seat) <= 0) return false;
  }
  return advised && WhoActs(*rules, state).step.empty() &&
         Digest(*rules, state) == Digest(*rules, played.state);
}

}  // namespace
}  // namespace railhead

int main() {
  int failures = 0;
  const auto expect = [&](bool holds, const char* what) {
    if (!holds) std::cerr << "failed: " << what << '\n';
    failures += holds ? 0 : 1;
  };
  expect(railhead::SolvesTwoCities(), "the solver");
  expect(railhead::RefusesAnUnknownTitle(), "an unknown title");
  for (const char* title : {"18MEX", "1861", "1867", "1849", "1840"}) {
    expect(railhead::ReplaysABotsGame(title), title);
  }
  return failures;
}
