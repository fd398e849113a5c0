#include "tests/support/game_script.h"

#include <stdexcept>

#include "engine/bots/bot.h"
#include "engine/flow/game.h"
#include "engine/mechanics/worth.h"
#include "engine/titles/registry.h"

namespace railhead::test {
namespace {

void Score(GameScript& script) {
  const State end = script.StateAfter(script.size());
  for (const Seat seat : script.rules->data().seats()) {
    script.scores.push_back(NetWorth({script.rules->data(), end}, seat));
  }
}

void Play(const Ruleset& rules, State& state, const Action& action) {
  Events events;
  if (const Verdict refusal = Apply(rules, state, action, events)) {
    throw std::logic_error(Explain(rules.data(), *refusal));
  }
}

bool IsPublicRailway(const TitleData& data, CompanyId company) {
  if (!company) return false;
  const CompanyKind kind = data.companies[company].kind;
  return kind == CompanyKind::kNational || kind == CompanyKind::kMunicipal;
}

// The game service makes a public railway's run at once, so no free action can come before it.
Action Decide(Bot& bot, const Ruleset& rules, const State& state) {
  const CompanyId waiting = WhoActs(rules, state).company;
  Action action = bot.Decide(rules, state);
  while (IsPublicRailway(rules.data(), waiting) && action.company != waiting)
    action = bot.Decide(rules, state);
  return action;
}

GameScript PlayedByBots(const GameSetup& setup) {
  GameScript script;
  script.setup = setup;
  script.players = {{.name = "Ana"}, {.name = "Ben"}, {.name = "Cy"}, {.name = "Di"}};
  script.players.resize(setup.players);
  script.rules = AllTitles().Rules(setup);
  const auto bot = MakeBot("random", setup.seed);
  for (State state = script.StateAfter(0); WhoActs(*script.rules, state).seat;) {
    script.actions.push_back(Decide(*bot, *script.rules, state));
    Play(*script.rules, state, script.actions.back());
  }
  Score(script);
  return script;
}

}  // namespace

int GameScript::FirstPayingRun() const {
  for (int place = 0; place < size(); ++place) {
    const auto* run = std::get_if<RunTrains>(&actions[place].move);
    if (run != nullptr && !run->routes.empty()) return place;
  }
  throw std::logic_error("no train runs in this game");
}

int GameScript::LastLayBeforeARun() const {
  for (int place = size() - 2; place >= 0; --place) {
    if (std::holds_alternative<LayTile>(actions[place].move) &&
        std::holds_alternative<RunTrains>(actions[place + 1].move)) {
      return place;
    }
  }
  throw std::logic_error("no run follows a tile in this game");
}

bool GameScript::IsAutomatic(int place) const {
  return IsPublicRailway(rules->data(), actions.at(place).company);
}

int GameScript::FirstAutomaticMove() const {
  for (int place = 0; place < size(); ++place) {
    if (IsAutomatic(place)) return place;
  }
  throw std::logic_error("no public railway runs in this game");
}

State GameScript::StateAfter(int action_count) const {
  Events events;
  State state = Start(*rules, events);
  for (int place = 0; place < action_count; ++place) Play(*rules, state, actions.at(place));
  return state;
}

GameScript BotScript(std::uint64_t seed, RulesSource source) {
  return PlayedByBots(AllTitles().NewSetup("18MEX", 4, {}, source, seed));
}

GameScript BotScript(std::string_view title, int players, std::uint64_t seed,
                     std::vector<std::string> options) {
  return PlayedByBots(
      AllTitles().NewSetup(title, players, std::move(options), RulesSource::kRulebook, seed));
}

GameScript ScriptOfFile(const std::string& json) {
  const TitleRegistry titles = AllTitles();
  GameScript script{interchange::Import(json, titles)};
  script.rules = titles.Rules(script.setup);
  Score(script);
  return script;
}

std::string FileOf(const GameScript& script, int action_count) {
  interchange::GameRecord record = static_cast<const interchange::GameRecord&>(script);
  record.actions.resize(action_count);
  return interchange::Export(record, AllTitles()).json;
}

}  // namespace railhead::test
