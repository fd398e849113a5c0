#include "railhead/v1/account.grpc.pb.h"
#include "tests/services/table/club.h"
#include "tests/support/service_process.h"

namespace railhead::test {
namespace {

using std::chrono::hours;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr char kDenied[] = "PERMISSION_DENIED NOT_ALLOWED";

class Seats : public Club {
 protected:
  std::vector<std::string> Listed(const Member& who, bool mine = false, bool my_turn = false) {
    v1::ListGamesRequest request;
    request.set_mine(mine);
    request.set_my_turn(my_turn);
    const v1::ListGamesResponse page = Call(who, &GameRpc::ListGames, request);
    std::vector<std::string> ids;
    for (const v1::Game& game : page.games()) ids.push_back(game.id());
    return ids;
  }

  // One that counts for the history, with these members in its seats.
  void BeginCounted(int actions) {
    v1::CreateGameRequest request = CreateRequest(script_);
    for (int seat = 0; seat < 4; ++seat)
      request.mutable_players(seat)->set_name(members_[seat].name);
    request.mutable_settings()->mutable_clock();
    id_ = Call(admin_, &GameRpc::CreateGame, request).game().id();
    playing_ = &script_;
    for (; next_ < actions; ++next_)
      Call(admin_, &GameRpc::SubmitAction, MoveRequest(id_, script_, next_));
    for (int seat = 0; seat < 4; ++seat)
      ASSERT_EQ(Replace(admin_, seat, members_[seat].name), "OK");
  }

  void Delete(const Member& who) {
    v1::DeleteAccountRequest request;
    request.set_password("a good password");
    Call(who, &v1::AccountService::Stub::DeleteAccount, request);
  }
};

TEST_F(Seats, OnlyASeatsOwnerActsForIt) {
  Begin();
  PlayTurn();
  const v1::Action move = Offered("pass");
  ASSERT_EQ(move.seat(), 1);
  EXPECT_EQ(Submit(visitor_, move), "UNAUTHENTICATED SIGN_IN_REQUIRED");
  for (const Member& other : {stranger_, members_[0], members_[2], admin_}) {
    EXPECT_EQ(Submit(other, move), kDenied) << other.name;
  }
  EXPECT_EQ(Submit(members_[1], move), "OK");
}

TEST_F(Seats, ARequestCannotClaimAnotherAccountsSeat) {
  Begin();
  v1::CreateGameRequest request = CreateRequest(script_);
  request.mutable_players(1)->set_account_id(Game().players(1).account_id());
  id_ = Call(stranger_, &GameRpc::CreateGame, request).game().id();
  EXPECT_THAT(Get(members_[1]).your_seats(), IsEmpty());
  EXPECT_THAT(Get(stranger_).your_seats(), ElementsAre(0, 1, 2, 3));
  EXPECT_NE(Call(members_[1], &GameRpc::CreateGame, request).game().id(), id_);
}

TEST_F(Seats, NobodyEndsAGameOverOthersHeads) {
  Begin();
  v1::Action end;
  end.mutable_end_game();
  EXPECT_EQ(Submit(members_[0], end), "FAILED_PRECONDITION RULE_BROKEN");
  id_ = Call(members_[0], &GameRpc::CreateGame, CreateRequest(script_)).game().id();
  EXPECT_EQ(Submit(members_[0], end), "OK");
  EXPECT_EQ(Count("outbox"), 0) << "a sandbox stays out of the history";
}

TEST_F(Seats, ListsShowWhatIsOpenOwnAndWaiting) {
  Begin();
  const std::string open = id_;
  v1::TableSettings settings;
  settings.set_visibility(v1::VISIBILITY_PRIVATE);
  Begin(settings);
  PlayTurn();
  EXPECT_THAT(Listed(visitor_), ElementsAre(open));
  EXPECT_THAT(Listed(stranger_), ElementsAre(open));
  EXPECT_THAT(Listed(members_[2]), ElementsAre(id_, open));
  EXPECT_THAT(Listed(admin_), ElementsAre(id_, open));
  EXPECT_THAT(Listed(stranger_, true), IsEmpty());
  EXPECT_THAT(Listed(members_[2], true), ElementsAre(id_, open));
  EXPECT_THAT(Listed(members_[0], false, true), ElementsAre(open));
  EXPECT_THAT(Listed(members_[1], false, true), ElementsAre(id_));
}

TEST_F(Seats, TheCaretakerPlaysForOneWhoResigned) {
  Begin();
  ASSERT_EQ(Resign(1), "OK");
  Restart();
  EXPECT_THAT(Get(members_[1]).your_seats(), IsEmpty());
  EXPECT_EQ(Resign(1), kDenied);
  PlayTurn();
  ASSERT_TRUE(ComesToWaitFor(2));
  EXPECT_EQ(Log().back().made_by(), "resignation");
}

TEST_F(Seats, OneWhoResignedMayRepeatAMoveButMakesNoNewOne) {
  Begin();
  auto move = About<v1::SubmitActionRequest>();
  *move.mutable_action() = Offered("pass");
  const Member& player = members_.at(move.action().seat());
  const v1::LogEntry first = Call(player, &GameRpc::SubmitAction, move).entry();
  ASSERT_EQ(Resign(move.action().seat()), "OK");
  Settle();
  EXPECT_EQ(Call(player, &GameRpc::SubmitAction, move).entry().DebugString(), first.DebugString());
  EXPECT_EQ(Try(stranger_, &GameRpc::SubmitAction, move), kDenied);
  EXPECT_EQ(Submit(player, move.action()), kDenied);
}

TEST_F(Seats, TheLastPlayerLeftWinsWhateverTheScores) {
  const ServiceProcess statistics({{STATISTICS_PROGRAM, "--database", test_database_.url()}});
  options_.statistics_address = statistics.address();
  Restart();
  BeginCounted(100);
  const auto scores = Game().progress().scores();
  const auto poorest = static_cast<int>(std::ranges::min_element(scores) - scores.begin());
  for (int seat = 0; seat < 4; ++seat) {
    if (seat == poorest) continue;
    ASSERT_EQ(Game().status(), v1::GAME_STATUS_ACTIVE);
    ASSERT_EQ(Resign(seat), "OK");
    Settle();
  }
  EXPECT_EQ(Game().progress().end_reason(), "by_hand");
  EXPECT_EQ(Game().progress().places(poorest), 1);
  ASSERT_TRUE(Eventually([&] { return !HistoryAt(statistics.address()).empty(); }));
  EXPECT_EQ(HistoryAt(statistics.address())[0].placings(poorest).place(), 1);
}

TEST_F(Seats, TheHostReplacesOnlyAnAbsentPlayer) {
  Begin();
  PlayTurn();
  Wait(hours(47));
  EXPECT_EQ(Replace(members_[0], 1, "Eve"), kDenied);
  Restart(hours(1));
  EXPECT_THAT(Get(members_[0]).replaceable_seats(), ElementsAre(0, 1));
  EXPECT_EQ(Replace(members_[0], 2, "Eve"), kDenied);
  EXPECT_EQ(Replace(members_[2], 1, "Eve"), kDenied);
  EXPECT_EQ(Replace(members_[0], 1, "Cy"), "INVALID_ARGUMENT INVALID_FIELD account_name");
  EXPECT_EQ(Replace(members_[0], 9, "Eve"), "INVALID_ARGUMENT INVALID_FIELD seat");

  const Replica other(options_);
  other->Get(id_);
  ASSERT_EQ(Replace(members_[0], 1, "eve"), "OK");
  EXPECT_EQ(other->Get(id_).game().players(1).name(), "Eve");
  EXPECT_EQ(Log().back().description(), "Eve takes over seat 2");
  EXPECT_EQ(Submit(members_[1], Offered("pass")), kDenied);
  EXPECT_EQ(Submit(stranger_, Offered("pass")), "OK");
}

TEST_F(Seats, OneWhoIsLeftWithBotsCannotRewindAGameThatCounts) {
  BeginCounted(40);
  for (int seat = 1; seat < 4; ++seat) {
    auto request = About<v1::ReplacePlayerRequest>();
    request.set_seat(seat);
    request.set_bot("random");
    Call(admin_, &SeatRpc::ReplacePlayer, request);
  }
  Settle();
  auto undo = About<v1::RequestUndoRequest>();
  undo.set_to_sequence(0);
  EXPECT_EQ(Try(members_[0], &SeatRpc::RequestUndo, undo), "FAILED_PRECONDITION UNDO_TOO_LATE");
}

TEST_F(Seats, OutsideASandboxNobodyHandsOnTheirOwnSeat) {
  BeginCounted(0);
  EXPECT_EQ(Replace(members_[1], 1, "Eve"), kDenied);
}

TEST_F(Seats, ADeletedAccountLeavesItsGamesWithoutItsName) {
  const ServiceProcess statistics({{STATISTICS_PROGRAM, "--database", test_database_.url()}});
  options_.statistics_address = statistics.address();
  Restart();
  BeginCounted(script_.size() - 1);
  Play();
  ASSERT_TRUE(Eventually([&] { return !HistoryAt(statistics.address()).empty(); }));
  const std::string finished = id_;
  Begin();
  PlayTurn();
  auto message = About<v1::PostMessageRequest>();
  message.set_text("Ben here");
  Call(members_[1], &SeatRpc::PostMessage, message);

  Delete(members_[1]);
  EXPECT_TRUE(ComesToWaitFor(2));
  EXPECT_TRUE(Game().players(1).resigned());
  std::string shown =
      Call(admin_, &SeatRpc::ListMessages, About<v1::ListMessagesRequest>()).DebugString();
  for (const std::string& game : {std::string(id_), finished}) {
    id_ = game;
    shown += Get(admin_).DebugString();
    for (const v1::LogEntry& entry : Log()) shown += entry.DebugString();
  }
  EXPECT_EQ(shown.find("Ben"), std::string::npos);
  EXPECT_FALSE(Game().players(1).resigned());
  EXPECT_TRUE(Eventually([&] {
    return HistoryAt(statistics.address())[0].placings(1).player() == Game().players(1).name();
  }));
}

}  // namespace
}  // namespace railhead::test
