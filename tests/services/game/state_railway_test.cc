// Hosted games of the titles that have a state railway and draws.

#include <future>
#include <set>

#include "engine/flow/game.h"
#include "engine/mechanics/run_problem.h"
#include "engine/routing/solver.h"
#include "tests/services/game/game_fixture.h"

namespace railhead::test {
namespace {

using testing::ElementsAreArray;

class StateRailway : public GameServiceTest {
 protected:
  // A game whose next move leads to the state railway's first run.
  std::string GameBeforeTheRun(const Replica& service) const {
    std::string id = service->Create(game_);
    service->Play(id, game_, 0, run_ - 1);
    return id;
  }

  const GameScript game_ = BotScript("1861", 4, 1);
  const int run_ = game_.FirstAutomaticMove();
};

TEST_F(StateRailway, WholeGamesNeedOnlyThePlayersMovesAndReplayOnAnotherReplica) {
  const Replica service(options_);
  const Replica other(options_);
  for (const GameScript& script : {game_, BotScript("1867", 4, 1), BotScript("1861", 2, 2)}) {
    const std::string id = service->Create(script);
    service->Play(id, script, 0, script.size());

    // The bot's runs are best ones.
    EXPECT_TRUE(ActionsOf(service->Log(id), script) == script.actions);
    const v1::Game game = other->Get(id).game();
    EXPECT_EQ(game.status(), v1::GAME_STATUS_FINISHED);
    EXPECT_THAT(game.progress().scores(), ElementsAreArray(script.scores));
  }
  EXPECT_EQ(Count("outbox"), 3);
}

TEST_F(StateRailway, RequestsThatRaceAndRepeatStoreOneRun) {
  const Replica one(options_);
  const Replica other(options_);
  const std::string id = GameBeforeTheRun(one);
  const auto submit = [&](const Replica* service) {
    return (*service)->Call(&GameRpc::SubmitAction, MoveRequest(id, game_, run_ - 1)).entry();
  };
  auto racing = std::async(std::launch::async, submit, &other);
  const v1::LogEntry answer = submit(&one);

  EXPECT_EQ(answer.sequence(), run_);
  EXPECT_TRUE(answer.progress().waiting().automatic());
  EXPECT_EQ(racing.get().DebugString(), answer.DebugString());
  EXPECT_EQ(submit(&other).DebugString(), answer.DebugString());
  EXPECT_EQ(Count("actions WHERE seq > 0 AND request_id IS NULL"), 1);
  EXPECT_FALSE(other->Get(id).game().progress().waiting().automatic());
  EXPECT_EQ(Outcome(one->Try(&GameRpc::SubmitAction, MoveRequest(id, game_, run_))),
            "ABORTED STALE_SEQUENCE expected_sequence");
}

TEST_F(StateRailway, AMoveIsNotStoredWithoutTheRunThatFollowsIt) {
  const Replica service(options_);
  const std::string id = GameBeforeTheRun(service);
  database_.Execute(
      "ALTER TABLE game.actions ADD CONSTRAINT fault CHECK (seq <= " + std::to_string(run_) + ")");
  EXPECT_FALSE(service->Try(&GameRpc::SubmitAction, MoveRequest(id, game_, run_ - 1)).ok());
  EXPECT_EQ(service->Get(id).game().sequence(), run_ - 1);

  database_.Execute("ALTER TABLE game.actions DROP CONSTRAINT fault");
  service->Play(id, game_, run_ - 1, run_);
  EXPECT_EQ(service->Get(id).game().sequence(), run_ + 1);
}

TEST_F(StateRailway, AnImportThatStopsAtTheRunGetsIt) {
  const Replica service(options_);
  const v1::Game game = service->Import(FileOf(game_, run_)).game();

  EXPECT_TRUE(ActionsOf(service->Log(game.id()), game_).back() == game_.actions[run_]);
  EXPECT_EQ(service->Import(FileOf(game_, run_)).game().id(), game.id());
}

TEST_F(StateRailway, AnImportKeepsAPoorerRun) {
  GameScript idle = game_;
  idle.actions[run_].move = RunTrains{};
  const Replica service(options_);
  const std::string id = service->Import(FileOf(idle, run_ + 1)).game().id();

  EXPECT_TRUE(ActionsOf(service->Log(id), idle).back() == idle.actions[run_]);
}

// A run of the state railway for which a search that is stopped at once falls short of the best.
struct HardRun {
  GameScript script;
  int place = 0;
  RunTrains hurried;
};

HardRun FindHardRun() {
  for (int seed = 1; seed <= 100; ++seed) {
    const GameScript script = BotScript("1861", 4, seed);
    Events events;
    State state = script.StateAfter(0);
    for (int place = 0; place < script.size(); ++place) {
      const Action& action = script.actions[place];
      const State before = state;
      if (Apply(*script.rules, state, action, events)) throw std::logic_error("an illegal script");
      if (!script.IsAutomatic(place)) continue;
      const RunProblem posed = BuildRunProblem({script.rules->data(), before}, action.company);
      const routing::Solution hurried =
          routing::Solve(posed.problem, {.should_stop = [] { return true; }});
      if (hurried.revenue > 0 && hurried.revenue < state.companies[action.company].last_revenue) {
        return {script, place, ToRun(posed, hurried).value()};
      }
    }
  }
  throw std::logic_error("every run is easy");
}

TEST_F(StateRailway, WhenTimeRunsOutTheBestRunFoundIsPlayedAndStands) {
  const HardRun hard = FindHardRun();
  const Replica patient(options_);
  options_.automatic_run_time = {};
  const Replica hurried(options_);
  const std::string id = patient->Create(hard.script);
  patient->Play(id, hard.script, 0, hard.place - 1);
  hurried->Play(id, hard.script, hard.place - 1, hard.place);

  const std::vector<Action> log = ActionsOf(patient->Log(id), hard.script);
  ASSERT_EQ(log.size(), hard.place + 1);
  EXPECT_TRUE(log.back().move == Move(hard.hurried));
  EXPECT_FALSE(patient->Get(id).game().progress().waiting().automatic());
}

using Draws = GameServiceTest;

TEST_F(Draws, GamesThatDifferOnlyInThemAreDifferentGames) {
  const Replica service(options_);
  std::set<std::vector<std::string>> draws;
  std::set<std::string> boards;
  std::set<std::string> imports;
  for (int seed = 1; seed <= 6; ++seed) {
    const GameScript script = BotScript("1867", 2, seed);
    const std::set<std::string> drawn(script.setup.draws.begin(), script.setup.draws.end());
    draws.emplace(drawn.begin(), drawn.end());
    const v1::GetGameResponse game = service->Get(service->Create(script));
    EXPECT_THAT(game.game().setup().draws(), ElementsAreArray(script.setup.draws));
    std::string on_sale;
    for (const v1::GameState::Private& lot : game.state().privates()) {
      if (lot.owner().store() == v1::STORE_BANK) on_sale += lot.name() + " ";
    }
    boards.insert(on_sale);
    imports.insert(service->Import(FileOf(script, 0)).game().id());
  }
  ASSERT_GT(draws.size(), 1);
  EXPECT_EQ(boards.size(), draws.size());
  EXPECT_EQ(imports.size(), draws.size());
}

}  // namespace
}  // namespace railhead::test
