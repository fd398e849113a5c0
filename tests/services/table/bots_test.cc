#include "engine/titles/registry.h"
#include "tests/services/table/club.h"

namespace railhead::test {
namespace {

class Bots : public Club {
 protected:
  v1::CreateGameRequest AgainstBots(const std::string& title, int people, int bots) {
    v1::CreateGameRequest request;
    request.set_request_id("create-" + std::to_string(++requests_));
    request.set_title(title);
    request.set_seed(3);
    request.set_keep_seat_order(true);
    for (int seat = 0; seat < people + bots; ++seat) {
      v1::SeatHolder& holder = *request.add_players();
      holder.set_name("Player " + std::to_string(seat + 1));
      holder.set_bot(seat < bots ? "random" : "");
      holder.set_played_by_server(seat < bots);
    }
    return request;
  }

  void Start(const v1::CreateGameRequest& request) {
    id_ = Call(members_[0], &GameRpc::CreateGame, request).game().id();
  }
};

TEST_F(Bots, MoveUntilAPersonMustAndNobodyActsForThem) {
  Start(AgainstBots("18MEX", 1, 3));
  ASSERT_TRUE(ComesToWaitFor(3));
  EXPECT_EQ(Log().back().made_by(), "bot");
  EXPECT_THAT(Get(members_[0]).your_seats(), testing::ElementsAre(3));
  v1::Action pass = Offered("pass");
  pass.set_seat(0);
  EXPECT_EQ(Submit(members_[0], pass), "PERMISSION_DENIED NOT_ALLOWED");
  EXPECT_EQ(Submit(admin_, pass), "PERMISSION_DENIED NOT_ALLOWED");
}

TEST_F(Bots, OfEveryKindTakeSeats) {
  v1::CreateGameRequest request = AgainstBots("1849", 1, 3);
  request.mutable_players(0)->set_bot("greedy");
  request.mutable_players(1)->set_bot("search");
  request.mutable_players(2)->set_bot("search:50");
  Start(request);
  ASSERT_TRUE(ComesToWaitFor(3));
  std::vector<int> bidders;
  for (const v1::LogEntry& entry : Log()) {
    if (entry.action().has_bid()) bidders.push_back(entry.action().seat());
  }
  EXPECT_THAT(bidders, testing::IsSupersetOf({0, 1, 2}));
}

TEST_F(Bots, AnUndoTakesTheirAnswersBackToo) {
  Start(AgainstBots("18MEX", 1, 3));
  ASSERT_TRUE(ComesToWaitFor(3));
  const v1::GetGameResponse before = Get(admin_);
  ASSERT_EQ(Submit(members_[0], Offered("pass")), "OK");
  ASSERT_TRUE(ComesToWaitFor(3));
  auto undo = About<v1::RequestUndoRequest>();
  undo.set_seat(3);
  EXPECT_EQ(
      Call(members_[0], &SeatRpc::RequestUndo, undo).entry().table_event().rewound().to_sequence(),
      before.game().sequence());
  EXPECT_EQ(Get(admin_).state().DebugString(), before.state().DebugString());
}

TEST_F(Bots, PlayEveryTitleToItsEndOnTwoReplicasAcrossARestart) {
  const Replica other(options_);
  const TitleRegistry titles = AllTitles();
  for (const Title& title : titles.titles()) {
    Start(AgainstBots(std::string(title.name), 1, 3));
    auto request = About<v1::ReplacePlayerRequest>();
    request.set_seat(3);
    request.set_bot("caretaker");
    Call(members_[0], &SeatRpc::ReplacePlayer, request);
    Restart();
    Settle();
    EXPECT_EQ(Game().status(), v1::GAME_STATUS_FINISHED) << title.name;
    EXPECT_NE(Game().progress().end_reason(), "by_hand") << title.name;
  }
}

TEST_F(Bots, AGameThatWouldOutgrowItsLogIsEnded) {
  options_.max_actions = 30;
  Restart();
  Start(AgainstBots("18MEX", 1, 3));
  auto request = About<v1::ReplacePlayerRequest>();
  request.set_seat(3);
  request.set_bot("random");
  Call(members_[0], &SeatRpc::ReplacePlayer, request);
  Settle();
  EXPECT_EQ(Game().progress().end_reason(), "by_hand");
}

TEST_F(Bots, PlayOnWhileOtherGamesThatWaitForThemAreLocked) {
  // More than the steward has threads.
  for (int game = 0; game < 6; ++game) Start(AgainstBots("18MEX", 1, 3));
  Settle();
  service_.reset();
  database_.Execute("UPDATE game.seats SET bot = 'random', played_by_server = true");
  database_.Execute("UPDATE game.games SET server_seats = 15");
  database_.Transact([this](runtime::Transaction& holder) {
    holder.Execute("SELECT FROM game.games FOR UPDATE");
    options_.database.statement_timeout = std::chrono::hours(1);
    Restart();
    Start(AgainstBots("18MEX", 1, 3));
    EXPECT_TRUE(Eventually([this] { return Waiting() == 3; }, kPatience / 2));
  });
}

TEST_F(Bots, ANewGameNeedsAPerson) {
  EXPECT_EQ(Try(members_[0], &GameRpc::CreateGame, AgainstBots("18MEX", 0, 4)),
            "INVALID_ARGUMENT INVALID_FIELD players");
}

TEST_F(Bots, AnAccountCannotStartGamesWithoutEnd) {
  options_.new_games.burst = 2;
  Restart();
  Start(AgainstBots("18MEX", 4, 0));
  Start(AgainstBots("18MEX", 4, 0));
  EXPECT_EQ(Try(members_[0], &GameRpc::CreateGame, AgainstBots("18MEX", 4, 0)),
            "RESOURCE_EXHAUSTED RATE_LIMITED");
  EXPECT_EQ(Try(members_[1], &GameRpc::CreateGame, AgainstBots("18MEX", 4, 0)), "OK");
  Wait(std::chrono::minutes(1));
  EXPECT_EQ(Try(members_[0], &GameRpc::CreateGame, AgainstBots("18MEX", 4, 0)), "OK");
}

}  // namespace
}  // namespace railhead::test
