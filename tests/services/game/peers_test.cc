// The game service with the optimiser and the statistics service, up and down.

#include <csignal>

#include "engine/advice/advice.h"
#include "engine/routing/solver.h"
#include "railhead/v1/optimiser.grpc.pb.h"
#include "services/wire/action.h"
#include "tests/services/game/game_fixture.h"
#include "tests/support/service_process.h"

namespace railhead::test {
namespace {

using testing::ElementsAre;
using testing::Property;

// Claims a fortune for running nothing.
class BoastingOptimiser final : public v1::OptimiserService::Service {
  grpc::Status Solve(grpc::ServerContext* /*context*/, const v1::SolveRequest* /*request*/,
                     v1::SolveResponse* response) override {
    response->mutable_solution()->set_revenue(9999);
    response->mutable_solution()->set_optimal(true);
    return grpc::Status::OK;
  }

  grpc::Status SolveBatch(
      grpc::ServerContext* /*context*/,
      grpc::ServerReaderWriter<v1::SolveBatchResponse, v1::SolveBatchRequest>* stream) override {
    for (v1::SolveBatchRequest request; stream->Read(&request);) {
      v1::SolveBatchResponse response;
      response.set_id(request.id());
      response.mutable_solution()->set_revenue(9999);
      stream->Write(response);
    }
    return grpc::Status::OK;
  }
};

class BestRoutes : public GameServiceTest {
 protected:
  // A game that waits for the run `run_`.
  v1::GetBestRoutesRequest GameAtRun(const Replica& service,
                                     const v1::TableSettings& settings = {}) {
    v1::CreateGameRequest creation = CreateRequest(script_);
    *creation.mutable_settings() = settings;
    v1::GetBestRoutesRequest request;
    request.set_game_id(service->Call(&GameRpc::CreateGame, creation).game().id());
    service->Play(request.game_id(), script_, 0, run_);
    return request;
  }

  // The bot's runs are best ones.
  Money BestRevenue() const {
    const State after = script_.StateAfter(run_ + 1);
    return after.companies[script_.actions[run_].company].last_revenue;
  }

  grpc::Status RunNothing(const Replica& service, const std::string& game_id) const {
    v1::SubmitActionRequest idle = MoveRequest(game_id, script_, run_);
    idle.mutable_action()->mutable_run_trains()->clear_routes();
    return service->Try(&GameRpc::SubmitAction, idle);
  }

  void ExpectOnlyTheBestRunAtAStrictTable() {
    const Replica service(options_);
    v1::TableSettings strict;
    strict.set_require_best_run(true);
    const std::string game_id = GameAtRun(service, strict).game_id();

    const v1::BrokenRule rule = DetailOf(RunNothing(service, game_id)).broken_rule();
    EXPECT_EQ(rule.code(), "BEST_RUN");
    EXPECT_EQ(rule.limit(), BestRevenue());
    service->Play(game_id, script_, run_, run_ + 1);
  }

  const int run_ = script_.FirstPayingRun();
};

TEST_F(BestRoutes, TheOptimisersRunIsReadyToSubmit) {
  ServiceProcess optimiser({{OPTIMISER_PROGRAM}});
  options_.optimiser_address = optimiser.address();
  const Replica service(options_);
  const v1::GetBestRoutesRequest request = GameAtRun(service);
  const v1::GetBestRoutesResponse best = service->Call(&GameRpc::GetBestRoutes, request);

  EXPECT_TRUE(best.optimal());
  EXPECT_EQ(best.revenue(), BestRevenue());
  EXPECT_EQ(best.route_descriptions_size(), best.action().run_trains().routes_size());
  v1::SubmitActionRequest move = MoveRequest(request.game_id(), script_, run_);
  move.set_expected_sequence(best.sequence());
  *move.mutable_action() = best.action();
  EXPECT_EQ(Outcome(service->Try(&GameRpc::SubmitAction, move)), "OK");
}

TEST_F(BestRoutes, WithTheOptimiserDownItSaysSoAndPlayGoesOn) {
  const Replica service(options_);
  const v1::GetBestRoutesRequest request = GameAtRun(service);

  EXPECT_EQ(Outcome(service->Try(&GameRpc::GetBestRoutes, request)),
            "UNAVAILABLE OPTIMISER_UNAVAILABLE");
  EXPECT_EQ(Outcome(RunNothing(service, request.game_id())), "OK");
}

TEST_F(BestRoutes, OnlyACompanyInOperationHasARun) {
  const Replica service(options_);
  v1::GetBestRoutesRequest request;
  request.set_game_id(service->Create(script_));
  const std::string no_company = "FAILED_PRECONDITION NO_COMPANY_TO_RUN company";

  EXPECT_EQ(Outcome(service->Try(&GameRpc::GetBestRoutes, request)), no_company);
  request.set_company("CHI");
  EXPECT_EQ(Outcome(service->Try(&GameRpc::GetBestRoutes, request)), no_company);
  request.set_company("PRR");
  EXPECT_EQ(Outcome(service->Try(&GameRpc::GetBestRoutes, request)),
            "INVALID_ARGUMENT INVALID_FIELD company");
}

TEST_F(BestRoutes, AStrictTableAsksTheOptimiser) {
  ServiceProcess optimiser({{OPTIMISER_PROGRAM}});
  options_.optimiser_address = optimiser.address();
  ExpectOnlyTheBestRunAtAStrictTable();
  EXPECT_THAT(HttpGet(optimiser.metrics_address(), "/metrics"),
              testing::HasSubstr(R"(OptimiserService/Solve"} 2)"));
}

TEST_F(BestRoutes, AStrictTableStaysStrictWithTheOptimiserDown) {
  ExpectOnlyTheBestRunAtAStrictTable();
}

TEST_F(BestRoutes, AWrongAnswerIsNeitherPassedOnNorEnforced) {
  BoastingOptimiser boaster;
  const BareServer server(&boaster);
  options_.optimiser_address = server.address();
  const Replica service(options_);

  EXPECT_EQ(Outcome(service->Try(&GameRpc::GetBestRoutes, GameAtRun(service))),
            "INTERNAL OPTIMISER_WRONG");
  ExpectOnlyTheBestRunAtAStrictTable();
}

class Advice : public GameServiceTest {
 protected:
  v1::GetAdviceRequest GameAtLay(const Replica& service) {
    v1::GetAdviceRequest request;
    request.set_game_id(service->Create(script_));
    service->Play(request.game_id(), script_, 0, lay_);
    return request;
  }

  const int lay_ = script_.LastLayBeforeARun();
};

TEST_F(Advice, IsTheEnginesAndTakesOneStream) {
  ServiceProcess optimiser({{OPTIMISER_PROGRAM}});
  options_.optimiser_address = optimiser.address();
  const Replica service(options_);
  v1::GetAdviceRequest request = GameAtLay(service);
  const v1::GetAdviceResponse answer = service->Call(&GameRpc::GetAdvice, request);

  const advice::Advice expected =
      advice::Advise(*script_.rules, script_.StateAfter(lay_), [](auto problems) {
        std::vector<routing::Solution> solutions;
        for (const auto& problem : problems) solutions.push_back(routing::Solve(problem));
        return solutions;
      });
  EXPECT_EQ(answer.revenue(), expected.revenue);
  EXPECT_EQ(answer.stations_size(), expected.stations.size());
  EXPECT_EQ(answer.trains_size(), expected.trains.size());
  ASSERT_EQ(answer.tiles_size(), expected.tiles.size());
  for (int place = 0; place < answer.tiles_size(); ++place) {
    const v1::AdvisedMove& tile = answer.tiles(place);
    EXPECT_TRUE(wire::FromWire(script_.rules->data(), tile.offer().action()) ==
                expected.tiles[place].offer.action);
    EXPECT_EQ(tile.gain(), expected.tiles[place].gain);
    EXPECT_TRUE(tile.optimal() && tile.legal_now());
  }
  EXPECT_THAT(HttpGet(optimiser.metrics_address(), "/metrics"),
              testing::HasSubstr(R"(OptimiserService/SolveBatch"} 1)"));

  request.add_kinds("lay_tile");
  request.set_limit(1);
  const v1::GetAdviceResponse best = service->Call(&GameRpc::GetAdvice, request);
  ASSERT_GT(answer.tiles_size(), 1);
  ASSERT_EQ(best.tiles_size() + best.stations_size() + best.trains_size(), 1);
  v1::SubmitActionRequest move = MoveRequest(request.game_id(), script_, lay_);
  move.set_expected_sequence(best.sequence());
  *move.mutable_action() = best.tiles(0).offer().action();
  EXPECT_EQ(Outcome(service->Try(&GameRpc::SubmitAction, move)), "OK");
}

TEST_F(Advice, WithEveryOptimiserDownItSaysSoAndPlayGoesOn) {
  const ClosedPort other;
  options_.optimiser_address += "," + other.address();
  const Replica service(options_);
  const v1::GetAdviceRequest request = GameAtLay(service);

  EXPECT_EQ(Outcome(service->Try(&GameRpc::GetAdvice, request)),
            "UNAVAILABLE OPTIMISER_UNAVAILABLE");
  service->Play(request.game_id(), script_, lay_, lay_ + 1);
}

TEST_F(Advice, AWrongAnswerIsNotPassedOn) {
  BoastingOptimiser boaster;
  const BareServer server(&boaster);
  options_.optimiser_address = server.address();
  const Replica service(options_);
  EXPECT_EQ(Outcome(service->Try(&GameRpc::GetAdvice, GameAtLay(service))),
            "INTERNAL OPTIMISER_WRONG");
}

TEST_F(Advice, NeedsAnOperatingCompanyAndASoundRequest) {
  const Replica service(options_);
  v1::GetAdviceRequest request;
  const auto outcome = [&] { return Outcome(service->Try(&GameRpc::GetAdvice, request)); };
  request.set_game_id("nonesuch");
  EXPECT_THAT(outcome(), testing::StartsWith("NOT_FOUND GAME_NOT_FOUND"));
  request.set_game_id(service->Create(script_));
  EXPECT_EQ(outcome(), "FAILED_PRECONDITION NO_COMPANY_TO_RUN");
  request.set_limit(-1);
  EXPECT_EQ(outcome(), "INVALID_ARGUMENT INVALID_FIELD limit");
  request.add_kinds("bid");
  EXPECT_EQ(outcome(), "INVALID_ARGUMENT INVALID_FIELD kinds");
}

class Outbox : public GameServiceTest {
 protected:
  Outbox() { options_.statistics_address = statistics_.address(); }

  bool EventuallyEmpty() {
    return Eventually([this] { return Count("outbox WHERE delivered_at IS NULL") == 0; });
  }

  ServiceProcess statistics_{{{STATISTICS_PROGRAM, "--database", test_database_.url()}}};
};

TEST_F(Outbox, AGameThatEndsWhileStatisticsIsDownArrivesLater) {
  statistics_.Stop(SIGKILL);
  const Replica service(options_);
  const std::string id = service->Create(script_);
  service->Play(id, script_, 0, script_.size());
  ASSERT_TRUE(
      Eventually([&] { return service.Metric("outbox_deliveries_total", "UNAVAILABLE") > 0; }));
  EXPECT_EQ(service.Metric("outbox_backlog"), 1);

  statistics_.Start();
  ASSERT_TRUE(Eventually([&] { return service.Metric("outbox_backlog") == 0; }));
  const std::vector<v1::GameResult> history = HistoryAt(statistics_.address());
  ASSERT_THAT(history, ElementsAre(Property(&v1::GameResult::game_id, id)));
  EXPECT_EQ(history[0].origin(), v1::GAME_ORIGIN_HOSTED);
  EXPECT_EQ(history[0].placings(2).player(), "Cy");
  EXPECT_EQ(history[0].placings(2).net_worth(), script_.scores[2]);
}

TEST_F(Outbox, AGameDeliveredAgainAfterALostConfirmationCountsOnce) {
  const Replica service(options_);
  service->Import(FileOf(script_, script_.size()));
  ASSERT_TRUE(EventuallyEmpty());

  // What a replica leaves if it dies after the call, once its lease has run out.
  database_.Execute("UPDATE game.outbox SET delivered_at = NULL, next_attempt_at = now()");
  ASSERT_TRUE(EventuallyEmpty());
  EXPECT_EQ(service.Metric("outbox_deliveries_total", "OK"), 2);
  EXPECT_THAT(HistoryAt(statistics_.address()),
              ElementsAre(Property(&v1::GameResult::origin, v1::GAME_ORIGIN_IMPORTED)));
}

TEST_F(Outbox, ReplicasShareABacklogAndARefusedGameHoldsUpNoOther) {
  {
    game::GameHostOptions cut_off = options_;
    cut_off.statistics_address = nobody_.address();
    const Replica service(cut_off);
    for (int seed = 1; seed <= 5; ++seed) {
      const GameScript game = BotScript(seed);
      service->Import(FileOf(game, game.size()));
    }
  }
  database_.Execute(R"(
      DELETE FROM game.actions
      WHERE seq = 1 AND game_id = (SELECT id FROM game.games ORDER BY number LIMIT 1))");
  const Replica one(options_);
  const Replica other(options_);

  ASSERT_TRUE(Eventually([this] { return Count("outbox WHERE delivered_at IS NULL") == 1; }));
  EXPECT_EQ(HistoryAt(statistics_.address()).size(), 4);
  EXPECT_EQ(
      one.Metric("outbox_deliveries_total", "OK") + other.Metric("outbox_deliveries_total", "OK"),
      4);
}

}  // namespace
}  // namespace railhead::test
