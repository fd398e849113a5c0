#include "services/runtime/database.h"

#include <gmock/gmock.h>

#include <atomic>
#include <future>
#include <limits>

#include "services/runtime/listener.h"
#include "tests/support/eventually.h"
#include "tests/support/test_database.h"

namespace railhead::runtime {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using test::Eventually;
using testing::HasSubstr;
using testing::Not;

std::optional<DatabaseFault> FaultOf(const std::function<void()>& work) {
  try {
    work();
  } catch (const DatabaseError& error) {
    return error.fault();
  }
  return std::nullopt;
}

class DatabaseTest : public testing::Test {
 protected:
  DatabaseTest() { database_.Execute("CREATE TABLE items (id int PRIMARY KEY)"); }

  int Items() { return database_.Query("SELECT count(*) FROM items").at(0).Int(0); }

  static constexpr char kInsert[] = "INSERT INTO items VALUES ($1)";
  static constexpr char kHangUp[] = "SELECT pg_terminate_backend(pg_backend_pid())";
  test::TestDatabase server_;
  Database database_{{.url = server_.url()}};
};

TEST_F(DatabaseTest, ValuesComeBackAsTheyWereSent) {
  const std::string text = "Ñ'); DROP TABLE items; --\\";
  const std::string bytes = "\0\xff\\x'\0"s;
  const std::int64_t large = std::numeric_limits<std::int64_t>::min();
  const Row row =
      database_
          .Query("SELECT $1::text, $2::bytea, $3::bigint, $4::bool, $5::float8, $6::int, $7::bytea",
                 {text, Bytes{bytes}, large, true, 0.1, std::optional<int>(), Bytes{}})
          .at(0);
  EXPECT_EQ(row.Text(0), text);
  EXPECT_EQ(row.Bytea(1), bytes);
  EXPECT_EQ(row.Int64(2), large);
  EXPECT_TRUE(row.Bool(3));
  EXPECT_EQ(row.Double(4), 0.1);
  EXPECT_TRUE(row.IsNull(5));
  EXPECT_EQ(row.Bytea(6), "");
  EXPECT_THROW(row.Int(2), DatabaseError);
}

TEST_F(DatabaseTest, ArraysKeepAwkwardElementsApart) {
  const std::vector<std::optional<std::string>> sent = {"a,b", "\"}\\", "NULL", std::nullopt, ""};
  std::vector<std::optional<std::string>> received;
  for (const Row& row : database_.Query("SELECT unnest($1::text[])", {sent})) {
    received.push_back(row.IsNull(0) ? std::nullopt : std::optional(row.Text(0)));
  }
  EXPECT_EQ(received, sent);
  EXPECT_TRUE(database_.Query("SELECT unnest($1::int[])", {std::vector<int>()}).empty());
}

TEST_F(DatabaseTest, NulInTextIsRefused) {
  EXPECT_EQ(FaultOf([&] { database_.Query("SELECT $1::text", {"a\0b"s}); }),
            DatabaseFault::kNulInText);
}

TEST_F(DatabaseTest, TellsADuplicateFromAMistake) {
  database_.Execute(kInsert, {1});
  EXPECT_EQ(FaultOf([&] { database_.Execute(kInsert, {1}); }), DatabaseFault::kUniqueViolation);
  EXPECT_EQ(FaultOf([&] { database_.Execute("SELEKT 1"); }), DatabaseFault::kOther);
  EXPECT_EQ(Items(), 1);
}

TEST_F(DatabaseTest, TransactionIsAllOrNothing) {
  const auto insert_both = [&](int first, int second) {
    database_.Transact([&](Transaction& transaction) {
      transaction.Execute(kInsert, {first});
      transaction.Execute(kInsert, {second});
    });
  };
  insert_both(1, 2);
  EXPECT_EQ(FaultOf([&] { insert_both(3, 1); }), DatabaseFault::kUniqueViolation);
  EXPECT_EQ(Items(), 2);
}

TEST_F(DatabaseTest, TransactionWhoseFailureWasSwallowedDoesNotPassForCommitted) {
  for (const char* failing : {"SELECT 1 / 0", kHangUp}) {
    const auto work = [&](Transaction& transaction) {
      transaction.Execute(kInsert, {1});
      EXPECT_THROW(transaction.Execute(failing), DatabaseError);
      EXPECT_THROW(transaction.Execute(kInsert, {2}), DatabaseError);
    };
    EXPECT_THROW(database_.Transact(work), DatabaseError);
    EXPECT_EQ(Items(), 0);
  }
}

TEST_F(DatabaseTest, OutcomeIsUnknownOnlyWhenACommitWasUnderWay) {
  EXPECT_EQ(FaultOf([&] { database_.Query(kHangUp); }), DatabaseFault::kUnavailable);
  EXPECT_EQ(FaultOf([&] { database_.Transact([](Transaction& work) { work.Execute(kHangUp); }); }),
            DatabaseFault::kUnavailable);
  EXPECT_EQ(FaultOf([&] { database_.Execute(kHangUp); }), DatabaseFault::kOutcomeUnknown);

  database_.Transact([](Transaction& work) {
    work.ExecuteScript(R"(
      CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); PERFORM pg_sleep(5); RETURN NULL; END';
      CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON items INITIALLY DEFERRED
        FOR EACH ROW EXECUTE FUNCTION hang_up())");
  });
  EXPECT_EQ(
      FaultOf([&] { database_.Transact([](Transaction& work) { work.Execute(kInsert, {1}); }); }),
      DatabaseFault::kOutcomeUnknown);
}

TEST_F(DatabaseTest, IsUnavailableDuringAnOutageAndRecoversAfterIt) {
  database_.Execute(kInsert, {1});
  {
    const test::DatabaseOutage outage;
    // More failures than the pool has connections, to show that none of them keeps its place.
    for (int attempt = 0; attempt < 10; ++attempt) {
      EXPECT_EQ(FaultOf([&] { database_.Execute(kInsert, {2}); }), DatabaseFault::kUnavailable);
    }
  }
  EXPECT_EQ(Items(), 1);
}

TEST_F(DatabaseTest, RestartWhileIdleCostsNoCall) {
  {
    const test::DatabaseOutage outage;
  }
  database_.Execute(kInsert, {1});
  EXPECT_EQ(Items(), 1);
}

TEST_F(DatabaseTest, SlowStatementIsCutOff) {
  Database impatient({.url = server_.url(), .statement_timeout = 200ms});
  EXPECT_EQ(FaultOf([&] { impatient.Execute("SELECT pg_sleep(30)"); }),
            DatabaseFault::kUnavailable);
}

TEST_F(DatabaseTest, PoolOpensNoMoreThanItsLimit) {
  Database pool({.url = server_.url(), .max_connections = 1, .connect_timeout = 2s});
  const auto backend = [&] { return pool.Query("SELECT pg_backend_pid()").at(0).Int(0); };
  const int only = backend();
  std::future<int> waiting;
  pool.Transact([&](Transaction&) {
    EXPECT_EQ(FaultOf(backend), DatabaseFault::kUnavailable);
    waiting = std::async(std::launch::async, backend);
  });
  EXPECT_EQ(waiting.get(), only);
}

TEST_F(DatabaseTest, ListenerHearsNotificationsBeforeAndAfterAnOutage) {
  std::atomic<int> connections = 0;
  std::atomic<int> sum = 0;
  const Listener listener(
      database_.options(), "moves",
      {.on_notification = [&](const std::string& payload) { sum += std::stoi(payload); },
       .on_listening = [&] { ++connections; }});
  ASSERT_TRUE(Eventually([&] { return connections == 1; }));
  database_.Notify("other", "100");
  database_.Notify("moves", "1");
  ASSERT_TRUE(Eventually([&] { return sum == 1; }));

  {
    const test::DatabaseOutage outage;
  }
  ASSERT_TRUE(Eventually([&] { return connections == 2; }));
  database_.Notify("moves", "10");
  EXPECT_TRUE(Eventually([&] { return sum == 11; }));
}

TEST(DatabaseUrl, MalformedOneIsRefusedWithoutShowingItsPassword) {
  Database database({.url = "postgresql://ana:hunter2@[oops"});
  EXPECT_THAT([&] { database.Query("SELECT 1"); },
              testing::ThrowsMessage<DatabaseError>(
                  testing::AllOf(HasSubstr("database URL"), Not(HasSubstr("hunter2")))));
}

}  // namespace
}  // namespace railhead::runtime
