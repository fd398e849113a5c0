#include "railhead/v1/lobby.grpc.pb.h"
#include "railhead/v1/statistics.pb.h"
#include "tests/services/table/club.h"
#include "tests/support/service_process.h"

namespace railhead::test {
namespace {

using std::chrono::hours;
using std::chrono::seconds;
using LobbyRpc = v1::LobbyService::Stub;

constexpr char kRated[] = "FAILED_PRECONDITION RATED_GAME";

class Rated : public Club {
 protected:
  Rated() {
    options_.statistics_address = statistics_.address();
    Restart();
  }

  // Ana hosts, and bots take the seats that the others leave of four.
  void BeginAtATable(bool rated, int people = 4) {
    v1::CreateTableRequest table;
    table.set_request_id("table-" + std::to_string(++requests_));
    table.set_title("18MEX");
    table.set_seats(4);
    table.mutable_settings()->set_rated(rated);
    const std::string table_id = Call(members_[0], &LobbyRpc::CreateTable, table).table().id();
    v1::JoinTableRequest join;
    join.set_table_id(table_id);
    for (int guest = 1; guest < people; ++guest) Call(members_[guest], &LobbyRpc::JoinTable, join);
    v1::StartTableRequest start;
    start.set_table_id(table_id);
    if (people < 4) start.set_bot("random");
    id_ = Call(members_[0], &LobbyRpc::StartTable, start).game().id();
    host_ = members_[0];
    if (people < 4) return;
    const v1::Game game = Game();
    const std::vector<Member> joined = members_;
    for (int seat = 0; seat < 4; ++seat) {
      members_[seat] = *std::ranges::find(joined, game.players(seat).name(), &Member::name);
    }
  }

  void PassAfter(seconds thought) {
    Wait(thought);
    ASSERT_EQ(Submit(members_[Waiting()], Offered("pass")), "OK");
  }

  std::string GiveToABot(const Member& who, int seat) {
    auto request = About<v1::ReplacePlayerRequest>();
    request.set_seat(seat);
    request.set_bot("random");
    return Try(who, &SeatRpc::ReplacePlayer, request);
  }

  // What the statistics service was told.
  v1::GameRecord Delivered() {
    runtime::Rows rows;
    EXPECT_TRUE(Eventually([&] {
      rows = database_.Query("SELECT record FROM statistics.records WHERE source_key = $1", {id_});
      return !rows.empty();
    }));
    v1::GameRecord record;
    EXPECT_TRUE(record.ParseFromString(rows.at(0).Bytea(0)));
    return record;
  }

  const ServiceProcess statistics_{{{STATISTICS_PROGRAM, "--database", test_database_.url()}}};
  Member host_;
};

TEST_F(Rated, IsRefusedForHotSeatsAndDroppedForATableWithBots) {
  v1::CreateGameRequest request = CreateRequest(script_);
  request.mutable_settings()->set_rated(true);
  for (const Member& who : {members_[0], admin_}) {
    EXPECT_EQ(Try(who, &GameRpc::CreateGame, request),
              "INVALID_ARGUMENT INVALID_FIELD settings.rated");
    EXPECT_THAT(last_status_.error_message(), testing::HasSubstr("hot-seat"));
  }
  BeginAtATable(true, 3);
  EXPECT_FALSE(Game().settings().rated());
}

TEST_F(Rated, AResignationCannotBeHandedOn) {
  BeginAtATable(true);
  PassAfter(seconds(1));
  ASSERT_EQ(Resign(3), "OK");
  for (const Member& who : {host_, admin_}) {
    EXPECT_EQ(Replace(who, 3, "Eve"), kRated);
    EXPECT_EQ(GiveToABot(who, 3), kRated);
  }
  EXPECT_EQ(Replace(host_, 3, members_[3].name), "OK") << "but it can be taken back";
  for (const int seat : {3, 2, 0}) ASSERT_EQ(Resign(seat), "OK");

  const v1::GameRecord record = Delivered();
  EXPECT_TRUE(record.rated());
  EXPECT_EQ(record.players(3).name(), members_[3].name);
  EXPECT_TRUE(record.players(3).resigned());
  EXPECT_FALSE(record.players(1).resigned());
}

TEST_F(Rated, AnAbsentPlayerForfeitsInPlaceOfBeingReplaced) {
  BeginAtATable(true);
  Wait(hours(48));
  EXPECT_EQ(Replace(host_, 0, "Eve"), kRated);
  ASSERT_EQ(GiveToABot(host_, 0), "OK");
  const v1::SeatHolder holder = Game().players(0);
  EXPECT_EQ(holder.name(), members_[0].name);
  EXPECT_TRUE(holder.resigned());
  EXPECT_EQ(holder.bot(), "");
  EXPECT_TRUE(ComesToWaitFor(1));
}

TEST_F(Rated, AnAdminBringsInASubstituteOnlyBeforeTheFirstMove) {
  BeginAtATable(true);
  EXPECT_EQ(Replace(admin_, 3, "Eve"), "OK");
  PassAfter(seconds(1));
  EXPECT_EQ(Replace(admin_, 3, members_[3].name), kRated);
}

TEST_F(Rated, OnlyTheOperatorImportsARatedGame) {
  v1::ImportGameRequest request;
  request.set_file(FileOf(script_, script_.size()));
  request.set_rated(true);
  EXPECT_EQ(Try(members_[0], &GameRpc::ImportGame, request),
            "INVALID_ARGUMENT INVALID_FIELD rated");
  id_ = Call(admin_, &GameRpc::ImportGame, request).game().id();
  const v1::GameRecord record = Delivered();
  EXPECT_TRUE(record.rated());
  EXPECT_FALSE(record.has_start_time());
  EXPECT_FALSE(record.players(0).has_seconds_taken());
}

TEST_F(Rated, TheRecordSaysHowLongTheGameWaitedForEachPlayer) {
  BeginAtATable(false);
  const v1::Game begun = Game();
  for (const int thought : {10, 200, 30, 4, 5}) PassAfter(seconds(thought));
  ASSERT_EQ(Waiting(), 1);
  Wait(seconds(7));
  for (const int seat : {3, 2, 0}) ASSERT_EQ(Resign(seat), "OK");

  const v1::GameRecord record = Delivered();
  EXPECT_FALSE(record.rated());
  EXPECT_EQ(record.start_time().seconds(), begun.create_time().seconds());
  EXPECT_EQ(record.players(1).seconds_taken(), 207);
  EXPECT_FALSE(record.players(0).has_seconds_taken()) << "the caretaker took over";
}

}  // namespace
}  // namespace railhead::test
