#include "services/runtime/migrations.h"

#include <gmock/gmock.h>

#include <future>

#include "services/runtime/database.h"
#include "tests/support/test_database.h"

namespace railhead::sample {

std::span<const runtime::Migration> Migrations();

namespace {

using runtime::Migration;
using testing::HasSubstr;
using testing::ThrowsMessage;

class MigrationsTest : public testing::Test {
 protected:
  int Migrate(std::span<const Migration> migrations) {
    return runtime::Migrate(database_, "sample", migrations);
  }

  test::TestDatabase server_;
  runtime::Database database_{{.url = server_.url()}};
};

TEST_F(MigrationsTest, AppliesOnlyWhatIsMissingAndKeepsTheData) {
  EXPECT_EQ(Migrate(Migrations().first(1)), 1);
  EXPECT_EQ(Migrate(Migrations()), 1);
  EXPECT_EQ(Migrate(Migrations()), 0);
  const runtime::Rows notes = database_.Query("SELECT body, stars FROM sample.notes");
  ASSERT_EQ(notes.size(), 1U);
  EXPECT_EQ(notes[0].Text(0), R"("a"; \n ${b} @c@ [d)");
  EXPECT_EQ(notes[0].Int(1), 3);
}

TEST_F(MigrationsTest, ReplicasThatStartTogetherApplyEachOnce) {
  std::vector<std::future<int>> replicas(6);
  for (auto& replica : replicas) {
    replica = std::async(std::launch::async, [this] { return Migrate(Migrations()); });
  }
  int applied = 0;
  for (auto& replica : replicas) applied += replica.get();
  EXPECT_EQ(applied, 2);
}

TEST_F(MigrationsTest, NewerDatabaseIsRefused) {
  Migrate(Migrations());
  EXPECT_THAT([&] { Migrate(Migrations().first(1)); },
              ThrowsMessage<std::runtime_error>(HasSubstr("newer than this program")));
}

TEST_F(MigrationsTest, FailureIsNamedAndLeavesNothingBehind) {
  const std::vector<Migration> faulty = {Migrations()[0], {2, "typo", "CREATE TABEL x ()"}};
  EXPECT_THAT([&] { Migrate(faulty); },
              ThrowsMessage<runtime::DatabaseError>(HasSubstr("migration 2 (typo)")));
  EXPECT_EQ(Migrate(Migrations()), 2);
}

TEST_F(MigrationsTest, GapInTheNumbersIsRefused) {
  EXPECT_THROW(Migrate(Migrations().last(1)), std::logic_error);
}

}  // namespace
}  // namespace railhead::sample
