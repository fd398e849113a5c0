// Two replicas of the statistics service on one database.

#include <csignal>
#include <future>

#include "railhead/v1/balance.grpc.pb.h"
#include "tests/services/archive/archive_fixture.h"

namespace railhead::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Replicas : public ArchiveFixture {
 protected:
  v1::RecordGameResponse RecordAtOther(const v1::RecordGameRequest& delivery) const {
    return RpcClient<v1::StatisticsService>(other_.address())
        .Call(&HistoryRpc::RecordGame, delivery.ShortDebugString());
  }

  ServiceProcess other_{{{STATISTICS_PROGRAM, "--database", database_.url()}}};
};

TEST(StartingReplicas, SetUpAnEmptyDatabaseTogether) {
  const TestDatabase database;
  const auto start_and_stop = [&] {
    ServiceProcess service({{STATISTICS_PROGRAM, "--database", database.url()}});
    return service.process().errors();
  };
  auto rival = std::async(std::launch::async, start_and_stop);
  std::string logs = start_and_stop();
  logs += rival.get();
  EXPECT_NE(logs.find("migrated"), std::string::npos);
  EXPECT_EQ(logs.find("migrated"), logs.rfind("migrated"));
  EXPECT_THAT(logs, testing::Not(testing::HasSubstr("analysts")));
}

TEST_F(Replicas, CountAndRateOnceTheGamesThatBothAreGiven) {
  for (const int day : {3, 1, 2}) {
    const auto delivery = Logged("day " + std::to_string(day), {"Ana", "Ben", "Cy"}, day);
    auto rival = std::async(std::launch::async, [&] { return RecordAtOther(delivery); });
    const bool was_known = Record(delivery).already_recorded();
    EXPECT_NE(rival.get().already_recorded(), was_known);
  }
  EXPECT_THAT(Rows(Leaderboard(), "leaderboard", {"games"}), ElementsAre("3", "3", "3"));
  ExpectRebuildToChangeNothing();
}

TEST_F(Replicas, KeepNoReportThatTheOtherHasOutdated) {
  const auto report_at = [](const ServiceProcess& replica) {
    return RpcClient<v1::BalanceService>(replica.address())
        .Call(&v1::BalanceService::Stub::GetBalanceReport)
        .DebugString();
  };
  Record(Logged("first", {"Ana", "Ben", "Cy"}));
  const std::string of_one = report_at(other_);
  Record(Logged("second", {"Ana", "Ben", "Cy"}, 2));
  EXPECT_NE(report_at(other_), of_one);
  EXPECT_EQ(report_at(other_), report_at(service_));
  Mark("second", "VOID");
  EXPECT_EQ(report_at(other_), of_one);
}

TEST_F(Replicas, DoNotBringBackADeletedNameFromALateDelivery) {
  Record(Logged("game", {"Ana", "Deleted player 2", "Cy"}));
  EXPECT_TRUE(RecordAtOther(Logged("game", {"Ana", "Ben", "Deleted player 3"})).already_recorded());
  Lines names;
  const v1::GameResult result = Result("game");
  for (const auto& placing : result.placings()) names.push_back(placing.player());
  EXPECT_THAT(names, ElementsAre("Ana", "Deleted player 2", "Deleted player 3"));
  ExpectRebuildToChangeNothing();
}

TEST_F(Replicas, OnlyReadOnceANewerReleaseHasMigrated) {
  Record(Logged("old", {"Ana", "Ben", "Cy"}));
  sql_.Execute(
      "INSERT INTO statistics.migrations SELECT max(number) + 1, 'newer' FROM "
      "statistics.migrations");
  const auto before = Dump();
  EXPECT_EQ(
      history_.Try(&HistoryRpc::RecordGame, Logged("new", {"Ana", "Ben", "Cy"}).ShortDebugString()),
      "REPLICA_OUTDATED");
  EXPECT_EQ(archive_.Try(&ArchiveRpc::RebuildArchive), "REPLICA_OUTDATED");
  EXPECT_THAT(Keys(), ElementsAre("old"));
  EXPECT_EQ(Dump(), before);
}

TEST_F(Replicas, GoOnWhenOneDiesInTheMiddleOfAWrite) {
  const auto delivery = Logged("game", {"Ana", "Ben", "Cy"});
  std::future<v1::RecordGameResponse> cut_short;
  sql_.Transact([&](runtime::Transaction& obstacle) {
    obstacle.Execute("LOCK statistics.ratings IN EXCLUSIVE MODE");
    cut_short = std::async(std::launch::async, [&] { return RecordAtOther(delivery); });
    EXPECT_TRUE(Eventually([&] {
      return !sql_.Query(R"(SELECT FROM pg_locks
                            WHERE relation = 'statistics.ratings'::regclass AND NOT granted)")
                  .empty();
    }));
    EXPECT_THAT(Keys(), IsEmpty());
    other_.Stop(SIGKILL);
  });
  EXPECT_THROW(cut_short.get(), std::runtime_error);
  EXPECT_FALSE(Record(delivery).already_recorded());
  EXPECT_THAT(Rows(Leaderboard(), "leaderboard", {"games"}), ElementsAre("1", "1", "1"));
}

}  // namespace
}  // namespace railhead::test
