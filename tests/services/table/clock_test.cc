#include "services/game/timestamps.h"
#include "tests/services/table/club.h"

namespace railhead::test {
namespace {

using std::chrono::hours;
using std::chrono::seconds;
using testing::ElementsAre;

class Clocks : public Club {
 protected:
  static v1::TableSettings Live(v1::Expiry result = v1::EXPIRY_FLAG) {
    v1::TableSettings settings;
    settings.mutable_clock()->mutable_live()->set_bank_seconds(100);
    settings.mutable_clock()->mutable_live()->set_increment_seconds(30);
    settings.mutable_clock()->set_on_expiry(result);
    return settings;
  }

  static v1::TableSettings Slow(int hours_per_turn, int from, int until, const std::string& zone) {
    v1::TableSettings settings;
    auto& clock = *settings.mutable_clock()->mutable_asynchronous();
    clock.set_hours_per_turn(hours_per_turn);
    clock.set_quiet_from_hour(from);
    clock.set_quiet_until_hour(until);
    clock.set_time_zone(zone);
    return settings;
  }

  std::chrono::microseconds TimeLeft() { return game::ToTime(Game().table().deadline()) - Now(); }
  std::vector<std::int64_t> Banks() {
    const v1::TableState table = Game().table();
    return {table.bank_milliseconds().begin(), table.bank_milliseconds().end()};
  }
  std::string Create(const v1::TableSettings& settings) {
    v1::CreateGameRequest request = CreateRequest(script_);
    *request.mutable_settings() = settings;
    return Try(members_[0], &GameRpc::CreateGame, request);
  }
};

TEST_F(Clocks, WithoutOneNobodyEverRunsOutOfTime) {
  Begin();
  const std::int64_t sequence = Game().sequence();
  Restart(hours(24 * 20));
  Settle();
  EXPECT_FALSE(Game().table().has_deadline());
  EXPECT_EQ(Game().sequence(), sequence);
}

TEST_F(Clocks, ALiveTurnCostsItsTimeAndEarnsTheIncrementAcrossARestart) {
  Begin(Live());
  Wait(seconds(25));
  Restart(seconds(15));
  EXPECT_EQ(TimeLeft(), seconds(60));
  PlayTurn();
  EXPECT_THAT(Banks(), ElementsAre(90'000, 100'000, 100'000, 100'000));
  EXPECT_EQ(TimeLeft(), seconds(100));
}

TEST_F(Clocks, ATurnOfSeveralMovesEarnsOneIncrement) {
  const int first = script_.LastLayBeforeARun();
  Begin(Live(), first);
  const int seat = Waiting();
  const std::int64_t bank = Banks()[seat];
  Wait(seconds(10));
  Play();
  EXPECT_EQ(TimeLeft(), std::chrono::milliseconds(bank) - seconds(10));
  PlayTurn();
  EXPECT_EQ(Banks()[seat], bank - 10'000 + 30'000);
}

TEST_F(Clocks, AnUndoGivesBackNoIncrement) {
  Begin(Live());
  Wait(seconds(40));
  PlayTurn();
  Wait(seconds(7));
  Call(members_[0], &SeatRpc::RequestUndo, About<v1::RequestUndoRequest>());
  EXPECT_THAT(Banks(), ElementsAre(60'000, 93'000, 100'000, 100'000));
  EXPECT_EQ(TimeLeft(), seconds(60));
}

TEST_F(Clocks, AFlagFallsOnceAtTheDeadlineAndThePlayerMayStillMove) {
  Begin(Live());
  Wait(seconds(100) - std::chrono::microseconds(1));
  Settle();
  EXPECT_FALSE(Game().table().out_of_time());
  Wait(std::chrono::microseconds(1));
  Settle();
  const std::int64_t sequence = Game().sequence();
  EXPECT_EQ(Log().back().description(), "Ana is out of time");
  Restart(hours(1));
  Settle();
  EXPECT_TRUE(Game().table().out_of_time());
  EXPECT_EQ(Game().sequence(), sequence);
  PlayTurn();
  EXPECT_EQ(Banks()[0], 30'000);
  EXPECT_FALSE(Game().table().out_of_time());
}

TEST_F(Clocks, TheCaretakerPlaysOneTurnThatRanOutWhileTheServiceWasDown) {
  Begin(Live(v1::EXPIRY_AUTO_MOVE));
  Restart(hours(5));
  ASSERT_TRUE(ComesToWaitFor(1));
  EXPECT_EQ(Log().back().made_by(), "clock");
  EXPECT_TRUE(Log().back().action().has_pass());
  EXPECT_EQ(TimeLeft(), seconds(100));
  EXPECT_THAT(Get(members_[0]).your_seats(), ElementsAre(0));
}

TEST_F(Clocks, AForfeitResignsThePlayer) {
  Begin(Live(v1::EXPIRY_FORFEIT));
  Restart(seconds(100));
  ASSERT_TRUE(ComesToWaitFor(1));
  EXPECT_TRUE(Game().players(0).resigned());
  EXPECT_EQ(Game().progress().places(0), 4);
}

TEST_F(Clocks, ExpiryCanEndTheGame) {
  Begin(Live(v1::EXPIRY_END_GAME));
  Wait(seconds(100));
  Settle();
  Restart();
  EXPECT_EQ(Game().progress().end_reason(), "by_hand");
  EXPECT_FALSE(Game().table().has_deadline());
}

TEST_F(Clocks, TwoReplicasLetAFlagFallOnce) {
  Begin(Live());
  const Replica other(options_);
  const std::int64_t sequence = Game().sequence();
  Wait(seconds(100));
  Settle();
  EXPECT_EQ(Game().sequence(), sequence + 1);
}

TEST_F(Clocks, EachAsynchronousTurnHasItsHours) {
  Begin(Slow(24, 0, 0, ""));
  Restart(hours(23));
  EXPECT_EQ(TimeLeft(), hours(1));
  PlayTurn();
  EXPECT_EQ(TimeLeft(), hours(24));
  Wait(hours(24));
  Settle();
  EXPECT_EQ(Log().back().description(), "Ben is out of time");
}

// It is 13:00 on Friday in Vienna.
TEST_F(Clocks, QuietHoursDoNotCount) {
  Begin(Slow(9, 22, 7, "Europe/Vienna"));
  EXPECT_EQ(TimeLeft(), hours(9)) << "it ends as they begin";
  Begin(Slow(10, 22, 7, "Europe/Vienna"));
  EXPECT_EQ(TimeLeft(), hours(10 + 9));
  Begin(Slow(25, 22, 7, "Europe/Vienna"));
  EXPECT_EQ(TimeLeft(), hours(25 + 9 + 8)) << "the second night is an hour short";
  Begin(Slow(2, 11, 15, "Europe/Vienna"));
  EXPECT_EQ(TimeLeft(), hours(2 + 2)) << "it begins within them";
  Begin(Slow(2, 20, 14, ""));
  EXPECT_EQ(TimeLeft(), hours(2 + 2)) << "it begins within yesterday's";
}

TEST_F(Clocks, BadSettingsAreRefusedByName) {
  const std::string refused = "INVALID_ARGUMENT INVALID_FIELD settings.clock.";
  v1::TableSettings settings = Live();
  settings.mutable_clock()->mutable_live()->set_bank_seconds(9);
  EXPECT_EQ(Create(settings), refused + "live.bank_seconds");
  EXPECT_EQ(Create(Live(static_cast<v1::Expiry>(99))), refused + "on_expiry");
  EXPECT_EQ(Create(Slow(0, 0, 0, "")), refused + "asynchronous.hours_per_turn");
  EXPECT_EQ(Create(Slow(1, 24, 0, "")), refused + "asynchronous.quiet_from_hour");
  for (const char* zone : {"Europe/Atlantis", "../UTC", "localtime"}) {
    EXPECT_EQ(Create(Slow(1, 0, 1, zone)), refused + "asynchronous.time_zone") << zone;
  }
  EXPECT_EQ(Count("games"), 0);
}

}  // namespace
}  // namespace railhead::test
