#include <algorithm>
#include <future>
#include <optional>

#include "engine/flow/game.h"
#include "tests/services/game/game_fixture.h"
#include "tests/support/interrupt_move.h"

namespace railhead::test {
namespace {

using testing::Contains;
using testing::ElementsAreArray;
using testing::HasSubstr;
using testing::Property;
using testing::StartsWith;

class Moves : public GameServiceTest {
 protected:
  std::string Submit(const v1::SubmitActionRequest& request) {
    return Outcome(service_->Try(&GameRpc::SubmitAction, request));
  }
  v1::SubmitActionRequest Move(int place) const { return MoveRequest(game_, script_, place); }
  v1::SubmitActionRequest FirstBid(const std::string& lot, int amount) const {
    v1::SubmitActionRequest request = Move(0);
    request.mutable_action()->mutable_bid()->set_private_company(lot);
    request.mutable_action()->mutable_bid()->set_amount(amount);
    return request;
  }

  Replica service_{options_};
  const std::string game_ = service_->Create(script_);
};

TEST_F(Moves, AWholeGameEndsWithTheEnginesScores) {
  service_->Play(game_, script_, 0, script_.size());

  const v1::Game game = service_->Get(game_).game();
  EXPECT_EQ(game.status(), v1::GAME_STATUS_FINISHED);
  EXPECT_THAT(game.progress().scores(), ElementsAreArray(script_.scores));
  EXPECT_FALSE(game.progress().has_waiting());
  EXPECT_TRUE(game.has_finish_time());
  EXPECT_TRUE(ActionsOf(service_->Log(game_), script_) == script_.actions);
  EXPECT_EQ(Count("outbox"), 1);
  EXPECT_EQ(service_.Metric("moves_total", "18MEX"), script_.size());
  EXPECT_EQ(service_.Metric("commit_duration_seconds"), script_.size());
  EXPECT_EQ(service_.Metric("replayed_entries_total"), 0) << "no move should read the log";

  v1::SubmitActionRequest late = Move(0);
  late.set_request_id("late");
  late.set_expected_sequence(script_.size());
  EXPECT_EQ(DetailOf(service_->Try(&GameRpc::SubmitAction, late)).broken_rule().code(),
            "GAME_OVER");
}

TEST_F(Moves, TheAnswerSaysWhatHappenedAndWhoIsNext) {
  const v1::LogEntry entry = service_->Call(&GameRpc::SubmitAction, FirstBid("MCAR", 20)).entry();

  EXPECT_EQ(entry.sequence(), 1);
  EXPECT_THAT(entry.description(), StartsWith("Ana: "));
  EXPECT_THAT(entry.events(),
              Contains(Property(&v1::Event::description, "Ana pays the bank $20 for a private")));
  EXPECT_EQ(entry.progress().waiting().seat(), 1);
  EXPECT_EQ(service_->Get(game_).state().players(0).cash(), 500 - 20);
}

TEST_F(Moves, ARetryGetsTheFirstAnswerFromAnyReplica) {
  const std::string first = service_->Call(&GameRpc::SubmitAction, Move(0)).DebugString();
  service_->Play(game_, script_, 1, 5);
  const Replica other(options_);

  EXPECT_EQ(service_->Call(&GameRpc::SubmitAction, Move(0)).DebugString(), first);
  EXPECT_EQ(other->Call(&GameRpc::SubmitAction, Move(0)).DebugString(), first);
  EXPECT_EQ(Count("actions"), 1 + 5);
  EXPECT_EQ(service_.Metric("moves_total") + other.Metric("moves_total"), 5);
}

TEST_F(Moves, ARequestIdCannotCarryAnotherAction) {
  service_->Play(game_, script_, 0, 1);
  v1::SubmitActionRequest legal_but_reused = Move(1);
  legal_but_reused.set_request_id(Move(0).request_id());

  EXPECT_EQ(Submit(legal_but_reused), "ALREADY_EXISTS REQUEST_ID_REUSED request_id");
  EXPECT_EQ(service_->Get(game_).game().sequence(), 1);
  EXPECT_EQ(Submit(Move(1)), "OK");
}

TEST_F(Moves, AnyOtherSequenceNumberIsAborted) {
  service_->Play(game_, script_, 0, 2);
  for (const int expected : {1, 3}) {
    v1::SubmitActionRequest request = Move(2);
    request.set_expected_sequence(expected);
    EXPECT_EQ(Submit(request), "ABORTED STALE_SEQUENCE expected_sequence") << expected;
  }
  EXPECT_EQ(Submit(Move(2)), "OK");
}

TEST_F(Moves, ARefusalNamesItsRuleAndStoresNothing) {
  const std::string before = service_->Get(game_).DebugString();
  const grpc::Status status = service_->Try(&GameRpc::SubmitAction, FirstBid("KCMO", 44));

  EXPECT_EQ(Outcome(status), "FAILED_PRECONDITION RULE_BROKEN");
  const v1::BrokenRule rule = DetailOf(status).broken_rule();
  EXPECT_EQ(rule.code(), "BID_TOO_LOW");
  EXPECT_EQ(rule.limit(), 45);
  EXPECT_EQ(rule.actual(), 44);
  EXPECT_NE(rule.section(), "");
  EXPECT_EQ(Count("actions"), 1);
  EXPECT_EQ(service_->Get(game_).DebugString(), before);
  EXPECT_EQ(service_.Metric("refusals_total", "BID_TOO_LOW"), 1);
  EXPECT_EQ(Submit(FirstBid("KCMO", 45)), "OK") << "a refused request leaves its id free";
}

TEST_F(Moves, AMalformedRequestNamesItsField) {
  const auto altered = [this](const auto& alter) {
    v1::SubmitActionRequest request = Move(0);
    alter(request);
    return Submit(request);
  };
  const std::string invalid = "INVALID_ARGUMENT INVALID_FIELD ";
  EXPECT_EQ(altered([](auto& r) { r.clear_request_id(); }), invalid + "request_id");
  EXPECT_EQ(altered([](auto& r) { r.set_request_id(std::string(129, 'x')); }),
            invalid + "request_id");
  EXPECT_EQ(altered([](auto& r) { r.clear_expected_sequence(); }), invalid + "expected_sequence");
  EXPECT_EQ(altered([](auto& r) { r.clear_game_id(); }), invalid + "game_id");
  EXPECT_EQ(altered([](auto& r) { r.clear_action(); }), invalid + "action.move");
  EXPECT_EQ(Submit(FirstBid("Atlantis", 50)), invalid + "action.bid.private_company");
  EXPECT_EQ(altered([](auto& r) { r.set_game_id("' OR ''='"); }),
            "NOT_FOUND GAME_NOT_FOUND game_id");
  EXPECT_EQ(Count("actions"), 1);
}

TEST_F(Moves, OfTwoRacingReplicasExactlyOneWins) {
  const Replica other(options_);
  for (int place = 0; place < 60; ++place) {
    v1::SubmitActionRequest rival = Move(place);
    rival.set_request_id("rival-" + std::to_string(place));
    auto theirs = std::async(std::launch::async,
                             [&] { return Outcome(other->Try(&GameRpc::SubmitAction, rival)); });
    const std::vector<std::string> outcomes = {Submit(Move(place)), theirs.get()};
    ASSERT_THAT(outcomes,
                testing::UnorderedElementsAre("OK", "ABORTED STALE_SEQUENCE expected_sequence"));
  }
  EXPECT_EQ(Count("actions"), 1 + 60);
  EXPECT_EQ(other->Get(game_).state().players(0).cash(),
            script_.StateAfter(60).ledger.Balance(Seat(0)));
}

TEST_F(Moves, CopiesOfARequestThatRaceGetTheSameAnswer) {
  const Replica other(options_);
  for (int place = 0; place < 60; ++place) {
    auto theirs = std::async(std::launch::async,
                             [&] { return other->Call(&GameRpc::SubmitAction, Move(place)); });
    const std::string ours = service_->Call(&GameRpc::SubmitAction, Move(place)).DebugString();
    ASSERT_EQ(theirs.get().DebugString(), ours);
  }
  EXPECT_EQ(service_.Metric("moves_total") + other.Metric("moves_total"), 60);
}

TEST_F(Moves, AReplicaThatIsBehindDoesNotJudgeByItsOldState) {
  const Replica other(options_);
  other->Play(game_, script_, 0, 3);
  v1::SubmitActionRequest stale = FirstBid("KCMO", 1);
  stale.set_request_id("stale");

  EXPECT_EQ(Submit(stale), "ABORTED STALE_SEQUENCE expected_sequence");
  EXPECT_EQ(Submit(Move(3)), "OK");
  EXPECT_EQ(service_.Metric("replayed_entries_total"), 3);
}

TEST_F(Moves, ALostConnectionIsUnavailableAndTheRetryCountsOnce) {
  const grpc::Status status = InterruptMove(
      database_, service_.client(), Move(0),
      [&](int backend) { database_.Query("SELECT pg_terminate_backend($1)", {backend}); });

  EXPECT_EQ(Outcome(status), "UNAVAILABLE OUTCOME_UNKNOWN");
  EXPECT_EQ(service_.Metric("cached_games"), 0);
  EXPECT_EQ(Submit(Move(0)), "OK");
  EXPECT_EQ(Count("actions"), 1 + 1);
}

TEST_F(Moves, NothingIsAcknowledgedWhileTheDatabaseIsDown) {
  service_->Play(game_, script_, 0, 10);
  {
    const DatabaseOutage outage;
    EXPECT_THAT(Submit(Move(10)), StartsWith("UNAVAILABLE"));
  }
  EXPECT_EQ(service_->Get(game_).game().sequence(), 10);
  EXPECT_EQ(Submit(Move(10)), "OK");
}

TEST_F(Moves, AFreshReplicaRecoversTheSameGame) {
  service_->Play(game_, script_, 0, 150);
  const Replica fresh(options_);

  EXPECT_EQ(fresh->Get(game_).DebugString(), service_->Get(game_).DebugString());
  fresh->Play(game_, script_, 150, 160);
  EXPECT_EQ(fresh.Metric("replayed_entries_total"), 1 + 150);
}

TEST_F(Moves, ALogThatLeadsElsewhereIsReportedAndNotPlayedOn) {
  service_->Play(game_, script_, 0, 10);
  database_.Execute("UPDATE game.actions SET digest = digest # 1 WHERE seq = 7");
  const grpc::Status status = Replica(options_)->Try(&GameRpc::SubmitAction, Move(10));

  EXPECT_EQ(Outcome(status), "DATA_LOSS GAME_DAMAGED");
  EXPECT_EQ(DetailOf(status).action_number(), 7);
}

TEST_F(Moves, AGameUnderLaterRulesIsNotPlayedUnderThese) {
  v1::Setup setup = service_->Get(game_).game().setup();
  EXPECT_EQ(database_.Query("SELECT rules_version FROM game.games").at(0).Int(0),
            script_.setup.rules_version);
  setup.set_rules_version(setup.rules_version() + 1);
  database_.Execute("UPDATE game.games SET setup = $1",
                    {runtime::Bytes{setup.SerializeAsString()}});

  EXPECT_EQ(Outcome(Replica(options_)->Try(&GameRpc::SubmitAction, Move(0))),
            "FAILED_PRECONDITION RULES_UNKNOWN");
}

TEST_F(Moves, TheCacheKeepsOnlyTheLatestGames) {
  options_.max_cached_games = 2;
  const Replica small(options_);
  const std::vector<std::string> games = {game_, small->Create(script_), small->Create(script_)};
  for (int place = 0; place < 5; ++place) {
    for (const std::string& game : games) small->Play(game, script_, place, place + 1);
  }
  EXPECT_EQ(small.Metric("cached_games"), 2);
  EXPECT_EQ(Count("actions"), 3 * (1 + 5));
}

TEST_F(Moves, AGameHasALimitOfActions) {
  options_.max_actions = 3;
  const Replica strict(options_);
  strict->Play(game_, script_, 0, 3);

  EXPECT_EQ(Outcome(strict->Try(&GameRpc::SubmitAction, Move(3))),
            "RESOURCE_EXHAUSTED GAME_TOO_LONG");
  EXPECT_EQ(Outcome(strict->Try(&GameRpc::SubmitAction, Move(2))), "OK") << "a retry";
}

TEST_F(Moves, OffersAreTheEnginesAndCanBeSubmittedAsTheyAre) {
  const int place =
      static_cast<int>(std::ranges::find(script_.actions, KindOf(LayTile{}),
                                         [](const Action& action) { return KindOf(action.move); }) -
                       script_.actions.begin());
  service_->Play(game_, script_, 0, place);
  v1::ListOffersRequest request;
  request.set_game_id(game_);
  const v1::ListOffersResponse all = service_->Call(&GameRpc::ListOffers, request);
  EXPECT_EQ(all.offers_size(), ListOffers(*script_.rules, script_.StateAfter(place)).size());
  EXPECT_EQ(all.waiting().step(), "lay_track");

  request.add_kinds("lay_tile");
  const v1::ListOffersResponse lays = service_->Call(&GameRpc::ListOffers, request);
  EXPECT_THAT(lays.offers(), testing::Each(Property(&v1::Offer::description, HasSubstr("Lay "))));
  v1::SubmitActionRequest move = Move(place);
  move.set_expected_sequence(lays.sequence());
  *move.mutable_action() = lays.offers().at(0).action();
  EXPECT_EQ(Submit(move), "OK");

  request.add_kinds("teleport");
  EXPECT_EQ(Outcome(service_->Try(&GameRpc::ListOffers, request)),
            "INVALID_ARGUMENT INVALID_FIELD kinds");
}

}  // namespace
}  // namespace railhead::test
