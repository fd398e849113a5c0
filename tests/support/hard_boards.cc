#include "tests/support/hard_boards.h"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "engine/bots/self_play.h"
#include "engine/flow/game.h"
#include "engine/mechanics/run_problem.h"
#include "engine/titles/registry.h"
#include "tests/support/full_map.h"

namespace railhead::test {
namespace {

constexpr int kPlayers = 4;

struct Recipe {
  std::string_view title;
  std::vector<std::string> options;
  std::vector<std::vector<std::string>> train_sets;
};

// The longest trains that a company may own together, and four trains at once. A line of 1840 runs
// one tram, and all trams run alike.
std::vector<Recipe> Recipes() {
  const std::vector<std::vector<std::string>> family = {
      {"8", "8"}, {"8", "5+5E"}, {"5", "6", "7", "8"}, {"6", "7", "8", "5+5E"}};
  return {{"18MEX", {}, {{"6", "4D"}, {"4D", "4D"}, {"5", "6", "4D", "4D"}}},
          {"1861", {}, family},
          {"1867", {}, family},
          {"1849",
           {"acquiring_station_tokens", "bonds", "electric_dreams"},
           {{"16H", "16H"}, {"16H", "E"}, {"E", "E"}, {"12H", "16H", "R6H", "E"}}},
          {"1840", {}, {{"purple"}}}};
}

std::shared_ptr<const Ruleset> RulesOf(std::string_view title,
                                       const std::vector<std::string>& options,
                                       std::uint64_t seed) {
  const TitleRegistry titles = AllTitles();
  return titles.Rules(titles.NewSetup(title, kPlayers, options, RulesSource::kRulebook, seed));
}

HardBoard MakeBoard(const std::shared_ptr<const Ruleset>& rules, const State& state,
                    CompanyId company, std::uint64_t seed) {
  const TitleData& data = rules->data();
  RunProblem run = BuildRunProblem({data, state}, company);
  std::string trains;
  for (const TrainId train : run.trains) {
    trains += (trains.empty() ? "" : ",") + std::string(data.trains[train].name);
  }
  return {std::string(data.name) + "/" + trains + "/" + std::to_string(seed), rules, state, company,
          std::move(run.problem)};
}

// Leaves `state` with that company's tokens all placed.
CompanyId SpreadWidestCompany(const TitleData& data, State& state) {
  const State before = state;
  CompanyId widest;
  std::size_t most_links = 0;
  for (const CompanyId company : data.companies.ids()) {
    const CompanyKind kind = data.companies[company].kind;
    if (kind == CompanyKind::kNational || kind == CompanyKind::kMunicipal) continue;
    State trial = before;
    Events events;
    Context game(data, trial, events);
    PlaceEveryToken(game, company);
    const std::size_t links = BuildRunProblem(game, company).problem.links.size();
    if (links <= most_links) continue;
    most_links = links;
    widest = company;
    state = trial;
  }
  return widest;
}

std::vector<HardBoard> StateRailwayRunsOfGame(std::uint64_t seed) {
  const auto rules = RulesOf("1861", {}, seed);
  std::vector<HardBoard> boards;
  Events events;
  State state = Start(*rules, events);
  for (const Action& action : PlayOut(*rules, *MakeBot("random", seed)).actions) {
    if (std::holds_alternative<RunTrains>(action.move) &&
        rules->data().companies[action.company].kind == CompanyKind::kNational) {
      boards.push_back(MakeBoard(rules, state, action.company, seed));
    }
    events.clear();
    if (Apply(*rules, state, action, events)) throw std::logic_error("a game did not replay");
  }
  return boards;
}

void Append(std::vector<HardBoard>& boards, std::vector<HardBoard> more) {
  std::ranges::move(more, std::back_inserter(boards));
}

}  // namespace

std::vector<HardBoard> FullyBuiltBoards(std::string_view title,
                                        const std::vector<std::string>& options, std::uint64_t seed,
                                        const std::vector<std::vector<std::string>>& train_sets) {
  const auto rules = RulesOf(title, options, seed);
  const TitleData& data = rules->data();
  State state = PlayOut(*rules, *MakeBot("random", seed)).state;
  for (const PhaseId phase : data.phases.ids()) state.calendar.phase = phase;
  Events events;
  Context game(data, state, events);
  Random random(seed);
  LayEveryTile(game, random);
  const CompanyId company = SpreadWidestCompany(data, state);

  std::vector<HardBoard> boards;
  for (const std::vector<std::string>& trains : train_sets) {
    state.companies[company].trains = {};
    for (const std::string& name : trains) {
      const TrainId train = data.FindTrain(name);
      if (!train) throw std::invalid_argument(std::string(title) + " has no train " + name);
      ++state.companies[company].trains[train];
    }
    boards.push_back(MakeBoard(rules, state, company, seed));
  }
  return boards;
}

std::vector<HardBoard> StateRailwayRuns(int games) {
  std::vector<HardBoard> boards;
  for (int seed = 1; seed <= games; ++seed) Append(boards, StateRailwayRunsOfGame(seed));
  return boards;
}

std::vector<HardBoard> HardBoards(int maps_per_title) {
  std::vector<HardBoard> boards;
  for (int seed = 1; seed <= maps_per_title; ++seed) {
    for (const Recipe& recipe : Recipes()) {
      Append(boards, FullyBuiltBoards(recipe.title, recipe.options, seed, recipe.train_sets));
    }
  }
  return boards;
}

}  // namespace railhead::test
