#include "engine/mechanics/run_check.h"
#include "services/wire/action.h"
#include "tests/services/table/club.h"
#include "tests/support/service_process.h"

namespace railhead::test {
namespace {

class Study : public Club {
 protected:
  std::string Position(std::int64_t sequence) {
    auto request = About<v1::GetPositionRequest>();
    request.set_sequence(sequence);
    return Call(visitor_, &StudyRpc::GetPosition, request).state().DebugString();
  }

  v1::Game Fork(const Member& who, std::int64_t sequence) {
    auto request = About<v1::ForkGameRequest>();
    request.set_sequence(sequence);
    return Call(who, &StudyRpc::ForkGame, request).game();
  }

  void StartOptimiser() {
    options_.optimiser_address = optimiser_.emplace(Command{{OPTIMISER_PROGRAM}}).address();
    Restart();
  }

  std::optional<ServiceProcess> optimiser_;
};

TEST_F(Study, EveryPositionCanBeSeenAgainEvenOneThatWasTakenBack) {
  Begin({}, 30);
  std::map<std::int64_t, std::string> seen;
  const auto note = [&] { seen[Game().sequence()] = Get(admin_).state().DebugString(); };
  note();
  Play();
  note();
  auto undo = About<v1::RequestUndoRequest>();
  undo.set_seat(script_.actions[--next_].by.index());
  Call(members_[undo.seat()], &SeatRpc::RequestUndo, undo);
  note();
  Play(3);
  note();
  for (const auto& [sequence, state] : seen) EXPECT_EQ(Position(sequence), state) << sequence;
  auto beyond = About<v1::GetPositionRequest>();
  beyond.set_sequence(Game().sequence() + 1);
  EXPECT_EQ(Try(visitor_, &StudyRpc::GetPosition, beyond),
            "OUT_OF_RANGE NO_SUCH_SEQUENCE sequence");
}

TEST_F(Study, AForkIsAPrivateSandboxThatLeavesItsSourceAlone) {
  Begin({}, 60);
  const std::string source = id_;
  const std::uint64_t digest = Log().at(40).digest();
  const std::int64_t length = Game().sequence();
  const v1::Game fork = Fork(stranger_, 40);
  EXPECT_TRUE(fork.sandbox());
  id_ = fork.id();
  EXPECT_EQ(Log().back().digest(), digest);
  EXPECT_EQ(Try(members_[0], &GameRpc::GetGame, About<v1::GetGameRequest>()),
            "PERMISSION_DENIED NOT_ALLOWED");
  EXPECT_EQ(Submit(stranger_, wire::ToWire(script_.rules->data(), script_.actions[40])), "OK");
  id_ = source;
  EXPECT_EQ(Game().sequence(), length);
}

TEST_F(Study, AForkGivesNoSecretAway) {
  const GameScript trams = BotScript("1840", 4, 987'654'321);
  Begin(trams, {}, 5);
  id_ = Fork(stranger_, 5).id();
  v1::Action end;
  end.mutable_end_game();
  ASSERT_EQ(Submit(stranger_, end), "OK");
  const GameSetup shown = wire::FromWire(Game().setup());
  EXPECT_EQ(shown.seed, 0);
  EXPECT_EQ(shown.draws.size(), trams.setup.draws.size());
  EXPECT_NE(shown.draws, trams.setup.draws);
}

TEST_F(Study, AnImportIsTheCallersOwnAndFriendsCanBeSeated) {
  v1::ImportGameRequest request;
  request.set_file(FileOf(script_, 50));
  id_ = Call(members_[0], &GameRpc::ImportGame, request).game().id();
  EXPECT_NE(Call(members_[1], &GameRpc::ImportGame, request).game().id(), id_);
  EXPECT_TRUE(Game().sandbox());
  const int seat = Waiting();
  ASSERT_EQ(Replace(members_[0], seat, "Eve"), "OK");
  EXPECT_EQ(Submit(stranger_, wire::ToWire(script_.rules->data(), script_.actions[50])), "OK");
}

TEST_F(Study, AReviewSetsEachRunBesideTheBest) {
  StartOptimiser();
  const int run = script_.FirstPayingRun();
  Begin({}, run);
  Action lesser = script_.actions[run];
  const Money best = std::get<RunTrains>(lesser.move).routes.at(0).revenue.value();
  ASSERT_EQ(std::get<RunTrains>(lesser.move).routes.size(), 1U);
  lesser.move = RunTrains{};
  ASSERT_EQ(Submit(members_[lesser.by.index()], wire::ToWire(script_.rules->data(), lesser)), "OK");
  const auto review = Call(stranger_, &StudyRpc::ReviewRuns, About<v1::ReviewRunsRequest>());
  const v1::ReviewedRun& last = *review.runs().rbegin();
  EXPECT_EQ(last.sequence(), Game().sequence());
  EXPECT_EQ(last.revenue(), 0);
  EXPECT_EQ(last.best_revenue(), best);
  EXPECT_EQ(last.best_run().routes_size(), 1);
}

TEST_F(Study, ABotsRunsAreAllTheBest) {
  StartOptimiser();
  const GameScript trams = BotScript("1840", 4, 2);
  v1::ImportGameRequest request;
  request.set_file(FileOf(trams, trams.size()));
  id_ = Call(members_[0], &GameRpc::ImportGame, request).game().id();
  const auto review = Call(members_[0], &StudyRpc::ReviewRuns, About<v1::ReviewRunsRequest>());
  EXPECT_EQ(review.runs_size(), std::ranges::count_if(trams.actions, [](const Action& action) {
              return std::holds_alternative<RunTrains>(action.move);
            }));
  for (const v1::ReviewedRun& run : review.runs()) {
    EXPECT_TRUE(run.optimal() && run.revenue() == run.best_revenue()) << run.DebugString();
  }
}

TEST_F(Study, WithRouteHelpOffARunIsDrawnByHand) {
  v1::TableSettings settings;
  settings.set_route_help(v1::ROUTE_HELP_OFF);
  const int place = script_.FirstPayingRun();
  Begin(settings, place);
  const Member& player = members_[Waiting()];
  const std::string off = "FAILED_PRECONDITION ROUTE_HELP_OFF";
  EXPECT_EQ(Try(player, &GameRpc::GetBestRoutes, About<v1::GetBestRoutesRequest>()), off);
  EXPECT_EQ(Try(player, &GameRpc::GetAdvice, About<v1::GetAdviceRequest>()), off);
  EXPECT_EQ(Try(player, &StudyRpc::ReviewRuns, About<v1::ReviewRunsRequest>()), off);
  EXPECT_EQ(Fork(player, place).settings().route_help(), v1::ROUTE_HELP_OFF);

  auto request = About<v1::TraceRunRequest>();
  v1::RouteSketch& sketch = *request.add_routes();
  sketch.set_train("no such");
  EXPECT_EQ(Try(player, &StudyRpc::TraceRun, request),
            "INVALID_ARGUMENT INVALID_FIELD routes[0].train");
  const Route& route = std::get<RunTrains>(script_.actions[place].move).routes.at(0);
  const TitleData& data = script_.rules->data();
  const State state = script_.StateAfter(place);
  sketch.set_train(std::string(data.trains[route.train].name));
  v1::TraceRunResponse traced;
  for (const StopRef stop : RouteStops({data, state}, route)) {
    v1::StopRef& added = *sketch.add_stops();
    added.set_hex(std::string(data.hexes[stop.hex].name));
    added.set_stop(stop.stop);
    traced = Call(player, &StudyRpc::TraceRun, request);
    if (sketch.stops_size() > 1) continue;
    EXPECT_FALSE(traced.has_action());
    EXPECT_NE(traced.fault(), "");
    EXPECT_GT(traced.routes(0).next_stops_size(), 0);
  }
  EXPECT_EQ(traced.revenue(), route.revenue);
  EXPECT_EQ(Submit(player, traced.action()), "OK");
}

}  // namespace
}  // namespace railhead::test
