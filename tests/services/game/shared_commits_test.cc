// Moves of different games share commits, and none is the worse for its company.

#include <atomic>
#include <deque>
#include <future>
#include <thread>

#include "tests/services/game/game_fixture.h"
#include "tests/support/frozen_process.h"

namespace railhead::test {
namespace {

using namespace std::chrono_literals;
using runtime::Transaction;
using testing::Each;
using testing::ElementsAre;
using Outcomes = std::vector<std::string>;

constexpr char kStale[] = "ABORTED STALE_SEQUENCE expected_sequence";

class SharedCommits : public GameServiceTest {
 protected:
  SharedCommits() {
    for (int game = 0; game < 4; ++game) games_.push_back(service_->Create(script_));
  }

  game::GameHostOptions CountingDrafts() {
    options_.database.connect_timeout = kPatience;
    options_.database.statement_timeout = kPatience;
    options_.steward_poll_period = options_.watch_poll_period = 1h;
    // A draft begins by asking the time.
    options_.accounts.clock = [this] {
      ++drafts_;
      return runtime::SystemTime();
    };
    return options_;
  }

  v1::SubmitActionRequest Move(int game, int place) const {
    return MoveRequest(games_.at(game), script_, place);
  }

  static std::future<std::string> Begin(const Replica& replica, v1::SubmitActionRequest move) {
    return std::async(std::launch::async, [&replica, move = std::move(move)] {
      return Outcome(replica->Try(&GameRpc::SubmitAction, move));
    });
  }

  int WaitingForLocks() {
    constexpr char kCount[] = R"(
      SELECT count(*) FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event_type = 'Lock')";
    return database_.Query(kCount).at(0).Int(0);
  }

  // Holds up the commit of another game's move, so that these gather for the next.
  Outcomes SubmitTogether(const std::vector<v1::SubmitActionRequest>& moves) {
    std::future<std::string> first;
    std::vector<std::future<std::string>> calls;
    database_.Transact([&](Transaction& holder) {
      holder.Execute("LOCK TABLE game.outbox IN SHARE MODE");
      first = Begin(service_, MoveRequest(plug_, script_, plug_moves_++));
      EXPECT_TRUE(Eventually([&] { return WaitingForLocks() > 0; }));
      const int drafts = drafts_ + static_cast<int>(moves.size());
      for (const auto& move : moves) calls.push_back(Begin(service_, move));
      EXPECT_TRUE(Eventually([&] { return drafts_ >= drafts; }));
      std::this_thread::sleep_for(100ms);
    });
    EXPECT_EQ(first.get(), "OK");
    Outcomes outcomes;
    for (auto& call : calls) outcomes.push_back(call.get());
    return outcomes;
  }

  Outcomes SubmitInEveryGame(int place) {
    return SubmitTogether({Move(0, place), Move(1, place), Move(2, place), Move(3, place)});
  }

  // It fails the test if a game's row and its log disagree.
  std::vector<int> Heads() {
    std::vector<int> heads;
    for (const std::string& id : games_) {
      heads.push_back(static_cast<int>(ActionsOf(service_->Log(id), script_).size()));
      EXPECT_EQ(database_.Query("SELECT head_seq FROM game.games WHERE id = $1", {id}).at(0).Int(0),
                heads.back());
    }
    return heads;
  }

  // The statement runs just before each commit that has a move of the second game.
  void AtCommitOfSecondGame(const std::string& statement) {
    database_.Transact([&](Transaction& work) {
      work.ExecuteScript("CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN " +
                         statement + "; RETURN NULL; END$$;" +
                         "CREATE CONSTRAINT TRIGGER meddle AFTER INSERT ON game.actions "
                         "INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.game_id = '" +
                         games_[1] + "') EXECUTE FUNCTION meddle()");
    });
  }

  std::atomic<int> drafts_ = 0;
  Replica service_{CountingDrafts()};
  const std::string plug_ = service_->Create(script_);
  int plug_moves_ = 0;
  std::vector<std::string> games_;
};

TEST_F(SharedCommits, MovesThatArriveTogetherShareOneAndWakeAnotherReplicasWatchers) {
  const Replica other(options_);
  std::vector<Watcher> watchers;
  for (const std::string& id : games_) watchers.emplace_back(other->Watch(id, 0)).Read(1);
  int moves = 0;
  ASSERT_TRUE(Eventually([&] {
    EXPECT_THAT(SubmitInEveryGame(moves++), Each("OK"));
    constexpr char kCommits[] =
        "SELECT DISTINCT xmin::text FROM game.actions WHERE game_id = ANY ($1) AND seq = $2";
    return database_.Query(kCommits, {games_, moves}).size() == 1;
  }));
  EXPECT_THAT(Heads(), Each(moves));
  for (Watcher& watcher : watchers) EXPECT_EQ(watcher.Read(moves).back().sequence(), moves);
}

TEST_F(SharedCommits, NoMoveIsAnsweredOrWatchedBeforeItsCommit) {
  AtCommitOfSecondGame("PERFORM pg_advisory_xact_lock(7)");
  Watcher watcher = service_->Watch(games_[1], 0);
  watcher.Read(1);
  std::future<std::string> call;
  std::future<void> watched;
  database_.Transact([&](Transaction& holder) {
    holder.Execute("SELECT pg_advisory_xact_lock(7)");
    watched = std::async(std::launch::async, [&] { watcher.Read(1); });
    call = Begin(service_, Move(1, 0));
    EXPECT_TRUE(Eventually([&] { return WaitingForLocks() > 0; }));
    EXPECT_EQ(call.wait_for(100ms), std::future_status::timeout);
    EXPECT_EQ(watched.wait_for(0s), std::future_status::timeout);
  });
  EXPECT_EQ(call.get(), "OK");
}

TEST_F(SharedCommits, ARaceLostToAnotherReplicaFailsOnlyItsOwnMove) {
  v1::SubmitActionRequest rival = Move(1, 0);
  rival.set_request_id("rival");
  const Replica other(options_);
  other->Call(&GameRpc::SubmitAction, rival);
  other->Call(&GameRpc::SubmitAction, Move(2, 0));

  EXPECT_THAT(SubmitInEveryGame(0), ElementsAre("OK", kStale, "OK", "OK"));
  EXPECT_THAT(Heads(), Each(1));
  EXPECT_EQ(service_.Metric("moves_total"), plug_moves_ + 2) << "the third was a retry";
}

TEST_F(SharedCommits, OfOneGamesMovesOneWinsAndItsCopiesGetItsAnswer) {
  v1::SubmitActionRequest rival = Move(1, 0);
  rival.set_request_id("rival");
  EXPECT_THAT(SubmitTogether({Move(0, 0), Move(0, 0), Move(1, 0), rival, Move(2, 0)}),
              testing::AnyOf(ElementsAre("OK", "OK", "OK", kStale, "OK"),
                             ElementsAre("OK", "OK", kStale, "OK", "OK")));
  EXPECT_THAT(Heads(), ElementsAre(1, 1, 1, 0));
}

TEST_F(SharedCommits, AReusedRequestIdFailsOnlyItsOwnMove) {
  service_->Play(games_[1], script_, 0, 1);
  v1::SubmitActionRequest reused = Move(1, 1);
  reused.set_request_id(Move(1, 0).request_id());
  EXPECT_THAT(SubmitTogether({Move(0, 0), reused, Move(2, 0)}),
              ElementsAre("OK", "ALREADY_EXISTS REQUEST_ID_REUSED request_id", "OK"));
  EXPECT_THAT(Heads(), ElementsAre(1, 1, 1, 0));
}

TEST_F(SharedCommits, ARowThatTheDatabaseRefusesFailsOnlyItsOwnMove) {
  AtCommitOfSecondGame("RAISE 'a bad row'");
  EXPECT_THAT(SubmitInEveryGame(0), ElementsAre("OK", "INTERNAL INTERNAL", "OK", "OK"));
  EXPECT_THAT(Heads(), ElementsAre(1, 0, 1, 1));
}

TEST_F(SharedCommits, ALostCommitEvictsEachOfItsGamesAndTheRetriesCountOnce) {
  AtCommitOfSecondGame("PERFORM pg_terminate_backend(pg_backend_pid()); PERFORM pg_sleep(60)");
  const Outcomes outcomes = SubmitInEveryGame(0);
  const auto unknown = std::ranges::count(outcomes, "UNAVAILABLE OUTCOME_UNKNOWN");
  EXPECT_EQ(outcomes[1], "UNAVAILABLE OUTCOME_UNKNOWN");
  EXPECT_EQ(unknown + std::ranges::count(outcomes, "OK"), 4);
  EXPECT_EQ(service_.Metric("cached_games"), 5 - unknown);

  database_.Execute("DROP TRIGGER meddle ON game.actions");
  for (int game = 0; game < 4; ++game) EXPECT_EQ(Begin(service_, Move(game, 0)).get(), "OK");
  EXPECT_THAT(Heads(), Each(1));
}

TEST_F(SharedCommits, ALockedGameAndItsRetriesHoldUpNoOther) {
  std::vector<std::future<std::string>> retries;
  database_.Transact([&](Transaction& holder) {
    holder.Execute("SELECT FROM game.games WHERE id = $1 FOR UPDATE", {games_[1]});
    const int copies = 2 * options_.database.max_connections;
    const int drafts = drafts_ + copies;
    for (int copy = 0; copy < copies; ++copy) retries.push_back(Begin(service_, Move(1, 0)));
    EXPECT_TRUE(Eventually([&] { return drafts_ >= drafts && WaitingForLocks() > 0; }));
    service_->Play(games_[0], script_, 0, 3);
    EXPECT_THAT(Heads(), ElementsAre(3, 0, 0, 0));
    EXPECT_EQ(WaitingForLocks(), 1);
  });
  for (auto& retry : retries) EXPECT_EQ(retry.get(), "OK");
  EXPECT_THAT(Heads(), ElementsAre(3, 1, 0, 0));
}

TEST_F(SharedCommits, AMoveGivesUpOnAGameThatStaysLocked) {
  options_.database.statement_timeout = 1s;
  const Replica impatient(options_);
  database_.Transact([&](Transaction& holder) {
    holder.Execute("SELECT FROM game.games WHERE id = $1 FOR UPDATE", {games_[1]});
    EXPECT_EQ(Begin(impatient, Move(1, 0)).get(), "UNAVAILABLE DATABASE_UNAVAILABLE");
  });
  EXPECT_THAT(Heads(), Each(0));
}

TEST_F(SharedCommits, MovesGiveUpOnAFrozenDatabaseAndTheirRetriesCountOnce) {
  options_.database.application = "impatient";
  options_.database.connect_timeout = 2s;
  options_.database.statement_timeout = 1s;
  const Replica impatient(options_);
  for (const std::string& id : games_) impatient->Play(id, script_, 0, 1);
  {
    std::deque<FrozenProcess> frozen;
    for (const runtime::Row& row : database_.Query(R"(
             SELECT pid FROM pg_stat_activity WHERE datname = current_database()
               AND application_name = 'impatient' AND query LIKE '%SKIP LOCKED%held%')")) {
      frozen.emplace_back(row.Int(0));
    }
    ASSERT_EQ(frozen.size(), 1);
    EXPECT_EQ(Begin(impatient, Move(0, 1)).get(), "UNAVAILABLE OUTCOME_UNKNOWN");
    EXPECT_EQ(Begin(impatient, Move(1, 1)).get(), "OK") << "on a new connection";
  }
  // It races with the first, which the backend finds when it thaws.
  EXPECT_EQ(Begin(service_, Move(0, 1)).get(), "OK");
  EXPECT_THAT(Heads(), ElementsAre(2, 2, 1, 1));
}

}  // namespace
}  // namespace railhead::test
