#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <fmt/core.h>

#include <future>
#include <random>
#include <set>
#include <span>

#include "engine/titles/registry.h"
#include "services/results/import_limit.h"
#include "services/runtime/migrations.h"
#include "services/statistics/replay.h"
#include "tests/services/archive/archive_fixture.h"

namespace railhead::statistics {
std::span<const runtime::Migration> Migrations();
}

namespace railhead::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string kFirst = Game("1", "2026-01-10", "18mex", "Ana 5000, Ben 4000, Cy 3000");

class Rebuilding : public ArchiveFixture {};

TEST_F(Rebuilding, GivesWhatAnyRunOfChangesLeft) {
  constexpr int kSeed = 8;
  SCOPED_TRACE(kSeed);
  std::mt19937 random(kSeed);
  const auto any = [&](const Lines& choices) { return choices[random() % choices.size()]; };
  Lines names = {"Ana", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kim", "Lu"};
  const auto table = [&](int size) {
    std::ranges::shuffle(names, random);
    return Lines(names.begin(), names.begin() + size);
  };
  const auto day = [&] { return fmt::format("2026-01-{:02}", 1 + random() % 12); };
  const auto worth = [&] { return 100 * (1 + random() % 5); };
  Lines keys = {"1840", "1849", "1861", "1867", "18MEX"};
  for (const std::string& title : keys) Record(Logged(title, table(3), 1 + random() % 12, title));

  std::set<std::string> done;
  for (int step = 0; step < 150; ++step) {
    const std::string kind = any({"import", "import", "correct", "merge", "merge", "unmerge",
                                  "VOID", "RESTORE", "RATE", "UNRATE"});
    const Lines at = table(3);
    if (kind == "import") {
      const std::string id = std::to_string(step);
      const std::string scores = fmt::format("{} {}, {} {}", at[0], worth(), at[1], worth());
      if (Import(kHeader + Game(id, day(), any({"1830", "18MEX"}), scores)).stored())
        keys.push_back("csv:" + id);
    } else if (kind == "correct") {
      std::string correction = "date: '" + day() + "'";
      for (const std::string& name : at)
        correction += fmt::format(" finishers {{player: '{}' net_worth: {}}}", name, worth());
      EXPECT_NE(Correct(any(keys), correction), "INTERNAL");
    } else if (kind == "merge") {
      EXPECT_NE(Merge(at[0], at[1]), "INTERNAL");
    } else if (kind == "unmerge") {
      EXPECT_NE(Unmerge(at[0]), "INTERNAL");
    } else {
      EXPECT_NE(Mark(any(keys), kind), "INTERNAL");
    }
  }
  for (const std::string& change : Trail({"change"}, "page_size: 500")) done.insert(change);
  EXPECT_THAT(done,
              ElementsAre("correct", "merge", "rate", "restore", "unmerge", "unrate", "void"));
  // What hangs on results must be filled here, or the comparison would say nothing about it.
  const auto tables = Dump();
  for (const runtime::Row& row :
       sql_.Query(R"(SELECT relname FROM pg_constraint JOIN pg_class c ON c.oid = conrelid
                                               WHERE confrelid = 'statistics.results'::regclass)")) {
    EXPECT_THAT(tables.at(row.Text(0)), Not(IsEmpty())) << row.Text(0);
  }
  ExpectRebuildToChangeNothing();
}

TEST_F(Rebuilding, GivesWhatRacingWritersOfTwoReplicasLeft) {
  const ServiceProcess replica({{STATISTICS_PROGRAM, "--database", database_.url()}});
  const auto write = [](const std::string& address, int writer) {
    const RpcClient<v1::ArchiveService> archive(address);
    for (int game = 0; game < 8; ++game) {
      const std::string rows =
          Game(fmt::format("{}-{}", writer, game), fmt::format("2026-01-{}", 20 - game), "1830",
               fmt::format("Ana {}, Ben 45, Cy {}", 10 * game + 1, 20 * writer + 2));
      archive.Call(&ArchiveRpc::ImportResults,
                   "rated: true file: " + Quoted(kHeader + kFirst + rows));
    }
  };
  std::vector<std::future<void>> writers;
  writers.reserve(4);
  for (int writer = 0; writer < 4; ++writer) {
    writers.push_back(std::async(std::launch::async, write,
                                 writer % 2 == 0 ? service_.address() : replica.address(), writer));
  }
  for (auto& writer : writers) writer.get();
  EXPECT_THAT(Rows(Leaderboard(), "leaderboard", {"games"}), ElementsAre("33", "33", "33"));
  ExpectRebuildToChangeNothing();
}

TEST_F(Rebuilding, NamesALogThatCannotBeReplayedAndChangesNothing) {
  v1::RecordGameRequest delivery = Logged("cut", {"Ana", "Ben", "Cy"});
  Record(delivery);
  delivery.mutable_record()->mutable_actions()->RemoveLast();
  sql_.Execute("UPDATE statistics.records SET record = $1",
               {runtime::Bytes{delivery.record().SerializeAsString()}});
  const auto before = Dump();
  EXPECT_THAT(archive_.Send(&ArchiveRpc::RebuildArchive, "").error_message(),
              AllOf(HasSubstr("'cut'"), HasSubstr("not over")));
  EXPECT_EQ(Dump(), before);
}

TEST_F(Rebuilding, AtTheStartLeavesOutLogsThatCannotBeReplayed) {
  for (const char* key : {"cut", "damaged", "sound"}) Record(Logged(key, {"Ana", "Ben", "Cy"}));
  v1::GameRecord cut = Logged("cut", {"Ana", "Ben", "Cy"}).record();
  cut.mutable_actions()->RemoveLast();
  sql_.Execute("UPDATE statistics.records SET record = $1 WHERE source_key = 'cut'",
               {runtime::Bytes{cut.SerializeAsString()}});
  sql_.Execute(R"(UPDATE statistics.records SET record = '\xff' WHERE source_key = 'damaged')");
  sql_.Execute("UPDATE statistics.archive SET rebuild_due = true");

  ServiceProcess upgraded({{STATISTICS_PROGRAM, "--database", database_.url()}});
  EXPECT_EQ(RpcClient<v1::StatisticsService>(upgraded.address())
                .Call(&HistoryRpc::GetPlayerRecord, "player: 'Cy'")
                .overall()
                .games(),
            1);
  EXPECT_THAT(Keys(), ElementsAre("sound"));
  EXPECT_THAT(upgraded.process().errors(), AllOf(HasSubstr("\"cut\""), HasSubstr("\"damaged\"")));
  EXPECT_EQ(sql_.Query("SELECT FROM statistics.records").size(), 3);
}

TEST(Upgrading, GamesFromBeforeTheArchiveShowUpWhole) {
  const TestDatabase database;
  runtime::Database sql({.url = database.url()});
  runtime::Migrate(sql, "statistics", statistics::Migrations().first(3));
  v1::RecordGameRequest delivery = Logged("old", {"Ana", "Ben", "Cy"});
  delivery.mutable_record()->clear_rated();
  sql.Execute("INSERT INTO statistics.records (source_key, record) VALUES ('old', $1)",
              {runtime::Bytes{delivery.record().SerializeAsString()}});
  sql.Execute(
      "INSERT INTO statistics.results VALUES (1, NULL, '18MEX', 'hosted', now(), 'bank', 1, false, "
      "'')");
  sql.Execute("INSERT INTO statistics.placings VALUES (1, 0, 'Ana', NULL, 1, 100, now())");

  const ServiceProcess service({{STATISTICS_PROGRAM, "--database", database.url()}});
  const RpcClient<v1::StatisticsService> history(service.address());
  EXPECT_EQ(history.Call(&HistoryRpc::GetGameHistory, "source_key: 'old'").history().DebugString(),
            statistics::Replay(AllTitles(), delivery).DebugString());
  EXPECT_EQ(history.Call(&HistoryRpc::ListHistory, "player: 'ben' title: '18mex'").results_size(),
            1);
  EXPECT_EQ(history.Call(&HistoryRpc::GetPlayerRecord, "player: 'Cy'").overall().games(), 1);
  EXPECT_FALSE(sql.Query("SELECT rebuild_due FROM statistics.archive").at(0).Bool(0));
}

}  // namespace
}  // namespace railhead::test
