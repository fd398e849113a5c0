#include "services/cli/load/scripts.h"

#include <algorithm>
#include <stdexcept>

#include "engine/bots/bot.h"
#include "engine/flow/game.h"
#include "engine/mechanics/run_problem.h"
#include "engine/routing/solver.h"
#include "services/wire/action.h"
#include "services/wire/view.h"

namespace railhead::cli {
namespace {

constexpr int kPlayers = 4;

v1::CreateGameRequest CreationOf(const GameSetup& setup) {
  v1::CreateGameRequest request;
  request.set_title(setup.title);
  request.set_seed(setup.seed);
  request.set_keep_seat_order(true);
  request.mutable_settings()->set_name("Load test");
  request.mutable_settings()->set_visibility(v1::VISIBILITY_PRIVATE);
  for (int seat = 1; seat <= setup.players; ++seat) {
    request.add_players()->set_name("Load test " + std::to_string(seat));
  }
  return request;
}

LoadScript WriteScript(const Ruleset& rules, const GameSetup& setup, int most_moves) {
  LoadScript script{.creation = CreationOf(setup)};
  Events events;
  State state = Start(rules, events);
  std::int64_t sequence = 0;
  const auto play = [&](const Action& action) {
    events.clear();
    if (const Verdict refusal = Apply(rules, state, action, events)) {
      throw std::logic_error("a script's move was refused: " + Explain(rules.data(), *refusal));
    }
    ++sequence;
  };
  const std::unique_ptr<Bot> bot = MakeBot("random", setup.seed);
  while (true) {
    // The service makes a public railway's runs itself.
    while (wire::ProgressOf(rules, state).waiting().automatic()) {
      const Waiting railway = WhoActs(rules, state);
      const RunProblem posed = BuildRunProblem({rules.data(), state}, railway.company);
      play(
          {railway.seat, railway.company, ToRun(posed, routing::Solve(posed.problem, {})).value()});
    }
    if (!WhoActs(rules, state).seat) {
      script.moves.pop_back();
      return script;
    }
    if (std::ssize(script.moves) == most_moves) return script;
    const Action action = bot->Decide(rules, state);
    play(action);
    script.moves.push_back(
        {sequence - 1, wire::ToWire(rules.data(), action), Digest(rules, state)});
  }
}

}  // namespace

std::vector<LoadScript> WriteScripts(const TitleRegistry& titles, const ScriptPlan& plan) {
  std::vector<const Title*> chosen;
  for (const std::string& name : plan.titles) chosen.push_back(&titles.Get(name));
  if (chosen.empty()) {
    for (const Title& title : titles.titles()) chosen.push_back(&title);
  }
  std::vector<LoadScript> scripts;
  for (int place = 0; place < plan.count; ++place) {
    const Title& title = *chosen[place % chosen.size()];
    const GameSetup setup =
        titles.NewSetup(title.name, std::clamp(kPlayers, title.min_players, title.max_players), {},
                        RulesSource::kRulebook, place + 1);
    scripts.push_back(WriteScript(*titles.Rules(setup), setup, plan.most_moves));
  }
  return scripts;
}

}  // namespace railhead::cli
