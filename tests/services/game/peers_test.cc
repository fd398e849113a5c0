// The game service with the optimiser and the statistics service, up and down.

#include <csignal>

#include "railhead/v1/optimiser.grpc.pb.h"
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
              testing::HasSubstr("railhead_optimiser_solve_duration_seconds_count 2"));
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
