// The game service and the command line give the engine's advice, in each title.

#include <array>
#include <nlohmann/json.hpp>

#include "engine/advice/advice.h"
#include "engine/flow/game.h"
#include "engine/routing/solver.h"
#include "engine/titles/registry.h"
#include "tests/services/game/game_fixture.h"
#include "tests/support/service_process.h"

namespace railhead::test {
namespace {

using Json = nlohmann::json;
using testing::ElementsAreArray;

struct AdviceList {
  const char* json_key;
  std::vector<advice::Option> advice::Advice::* in_engine;
  const google::protobuf::RepeatedPtrField<v1::AdvisedMove>& (
      v1::GetAdviceResponse::*on_wire)() const;
};

constexpr std::array<AdviceList, 3> kLists{{
    {"tiles", &advice::Advice::tiles, &v1::GetAdviceResponse::tiles},
    {"stations", &advice::Advice::stations, &v1::GetAdviceResponse::stations},
    {"trains", &advice::Advice::trains, &v1::GetAdviceResponse::trains},
}};

std::vector<routing::Solution> SolveEach(std::span<const routing::RouteProblem> problems) {
  std::vector<routing::Solution> solutions;
  for (const routing::RouteProblem& problem : problems) {
    solutions.push_back(routing::Solve(problem));
  }
  return solutions;
}

struct Position {
  GameScript script;
  int played = 0;
  advice::Advice advice;
};

// The first in seeded play at which the list's best move gains something.
Position FirstGain(const std::string& title, const AdviceList& list) {
  for (int seed = 1; seed <= 10; ++seed) {
    const GameScript script = BotScript(title, 4, seed);
    State state = script.StateAfter(0);
    for (int played = 0; played < script.size(); ++played) {
      if (!script.IsAutomatic(played) && advice::CompanyToAdvise(*script.rules, state)) {
        const advice::Advice advice = advice::Advise(*script.rules, state, SolveEach);
        const std::vector<advice::Option>& options = advice.*list.in_engine;
        if (!options.empty() && options.front().gain > 0) return {script, played, advice};
      }
      Events events;
      EXPECT_FALSE(Apply(*script.rules, state, script.actions[played], events));
    }
  }
  throw std::logic_error("no such move gains anything");
}

Json AdviceOnFile(const Position& position) {
  const ScratchDirectory files;
  const std::string path =
      files.Write("game.json", FileOf(position.script, position.script.size()));
  const Json last = Json::parse(FileOf(position.script, position.played))["actions"].back();
  const Finished run =
      RunToEnd({{CLI_PROGRAM, "advise", path, "--at", last["id"].dump(), "--json"}});
  EXPECT_EQ(run.errors, "");
  return Json::parse(run.output);
}

class AdviceInEveryTitle : public GameServiceTest,
                           public testing::WithParamInterface<std::string> {};

TEST_P(AdviceInEveryTitle, IsTheSameFromTheServiceAndFromAFile) {
  const ServiceProcess optimiser({{OPTIMISER_PROGRAM}});
  options_.optimiser_address = optimiser.address();
  const Replica service(options_);
  for (const AdviceList& list : kLists) {
    SCOPED_TRACE(list.json_key);
    const Position position = FirstGain(GetParam(), list);
    std::vector<std::tuple<Money, Money, Money>> expected;
    for (const advice::Option& option : position.advice.*list.in_engine) {
      expected.emplace_back(option.revenue, option.gain, option.offer.cost);
    }

    v1::GetAdviceRequest request;
    request.set_game_id(service->Import(FileOf(position.script, position.played)).game().id());
    const v1::GetAdviceResponse response = service->Call(&GameRpc::GetAdvice, request);
    decltype(expected) served;
    for (const v1::AdvisedMove& move : (response.*list.on_wire)()) {
      served.emplace_back(move.revenue(), move.gain(), move.offer().cost());
    }
    EXPECT_THAT(served, ElementsAreArray(expected));

    const Json report = AdviceOnFile(position);
    decltype(expected) printed;
    for (const Json& move : report[list.json_key]) {
      printed.emplace_back(move["revenue"], move["gain"], move["cost"]);
    }
    EXPECT_THAT(printed, ElementsAreArray(expected));
  }
}

std::vector<std::string> TitleNames() {
  const TitleRegistry titles = AllTitles();
  std::vector<std::string> names;
  for (const Title& title : titles.titles()) names.emplace_back(title.name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(Titles, AdviceInEveryTitle, testing::ValuesIn(TitleNames()),
                         [](const auto& title) { return title.param; });

}  // namespace
}  // namespace railhead::test
