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

namespace railhead::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string kFirst = Game("1", "2026-01-10", "18mex", "Ana 5000, Ben 4000, Cy 3000");
const std::string kSecond = Game("2", "2026-01-20", "1830", "ben 900, Dee 700, ANA 700");
const std::string kTwoGames = kHeader + kFirst + kSecond;

class Analysts : public ArchiveFixture {};

TEST_F(Analysts, ReadEveryViewAndNothingElse) {
  Import(kTwoGames);
  Record(Logged("hosted", {"Ana", "Ben", "Cy"}));
  Mark("csv:2", "VOID");
  Merge("Cy", "Cyril");
  sql_.Execute("CREATE ROLE reader LOGIN IN ROLE railhead_analyst");
  runtime::Database analyst({.url = database_.url() + "&user=reader"});
  const auto refusal = [&](const std::string& statement) -> std::string {
    try {
      analyst.Execute(statement);
      return "done: " + statement;
    } catch (const runtime::DatabaseError& error) {
      return error.what();
    }
  };

  EXPECT_EQ(analyst
                .Query(R"(SELECT string_agg(concat(seat, player, place), ' ' ORDER BY seat)
                             FROM analytics.placings JOIN analytics.games USING (game)
                             WHERE origin = 'reported')")
                .at(0)
                .Text(0),
            "1Ana1 2Ben2 3Cyril3");
  const std::string manual = FileContent("docs/statistics.md");
  const runtime::Rows views =
      sql_.Query("SELECT viewname FROM pg_views WHERE schemaname = 'analytics'");
  ASSERT_GE(views.size(), 10);
  for (const runtime::Row& view : views) {
    const std::string name = "analytics." + view.Text(0);
    EXPECT_THAT(refusal("SELECT * FROM " + name), testing::StartsWith("done"));
    EXPECT_THAT(refusal("DELETE FROM " + name), Not(testing::StartsWith("done")));
    EXPECT_FALSE(analyst.Query("SELECT has_table_privilege($1, 'INSERT, UPDATE, DELETE')", {name})
                     .at(0)
                     .Bool(0));
    EXPECT_THAT(manual, HasSubstr("| `" + view.Text(0) + "` |"));
  }
  for (const auto& [table, rows] : Dump()) {
    EXPECT_THAT(refusal("SELECT * FROM statistics." + table), HasSubstr("permission denied"));
  }
  EXPECT_THAT(refusal("SELECT statistics.forget_name(1)"), HasSubstr("permission denied"));
  EXPECT_THAT(refusal("CREATE TABLE analytics.mine ()"), HasSubstr("permission denied"));
}

TEST(PlainDatabaseUser, StartsWithoutTheRightToMakeSchemasOrRoles) {
  const TestDatabase database;
  runtime::Database owner({.url = database.url()});
  // The role belongs to the server, where other tests have made it.
  owner.Transact([](runtime::Transaction& transaction) {
    transaction.ExecuteScript(R"(
      CREATE ROLE plain LOGIN;
      CREATE SCHEMA statistics AUTHORIZATION plain;
      DO $$ BEGIN
        IF to_regrole('railhead_analyst') IS NOT NULL THEN
          ALTER ROLE railhead_analyst RENAME TO earlier_analyst;
        END IF;
      END $$)");
  });
  const auto warnings_at_start = [&] {
    ServiceProcess service({{STATISTICS_PROGRAM, "--database", database.url() + "&user=plain"}});
    EXPECT_EQ(RpcClient<v1::ArchiveService>(service.address()).Try(&ArchiveRpc::RebuildArchive),
              "OK");
    return service.process().errors();
  };
  EXPECT_THAT(warnings_at_start(), HasSubstr("views were not"));
  owner.Execute("CREATE SCHEMA analytics AUTHORIZATION plain");
  EXPECT_THAT(warnings_at_start(), HasSubstr("role was not"));
  owner.Execute("CREATE ROLE railhead_analyst");
  EXPECT_THAT(warnings_at_start(), Not(HasSubstr("analysts")));
  EXPECT_TRUE(
      owner.Query("SELECT has_table_privilege('railhead_analyst', 'analytics.games', 'SELECT')")
          .at(0)
          .Bool(0));
}

}  // namespace
}  // namespace railhead::test
