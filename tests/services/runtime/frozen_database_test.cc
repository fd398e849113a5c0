// Without the limits that they test, these would hang.

#include <gmock/gmock.h>

#include "services/runtime/database.h"
#include "tests/support/eventually.h"
#include "tests/support/frozen_process.h"
#include "tests/support/test_database.h"

namespace railhead::runtime {
namespace {

using namespace std::chrono_literals;
using test::Eventually;
using test::FrozenProcess;

constexpr char kLiftLimit[] = "SET LOCAL statement_timeout = 0";
constexpr char kBackend[] = "SELECT pg_backend_pid()";

auto FailsWith(DatabaseFault fault) {
  return testing::Throws<DatabaseError>(testing::Property(&DatabaseError::fault, fault));
}

class Freezes : public testing::Test {
 protected:
  test::TestDatabase server_;
  Database patient_{{.url = server_.url()}};
  Database database_{{.url = server_.url(), .connect_timeout = 2s, .statement_timeout = 1s}};
};

TEST_F(Freezes, AWriteToAFrozenBackendHasAnUnknownOutcomeAndThePoolRecovers) {
  const FrozenProcess backend(database_.Query(kBackend).at(0).Int(0));
  EXPECT_THAT([&] { database_.Execute("SELECT 1"); }, FailsWith(DatabaseFault::kOutcomeUnknown));
  EXPECT_EQ(database_.Query("SELECT 2").at(0).Int(0), 2);
}

TEST_F(Freezes, AStatementWithoutALimitGoesOnWhileTheServerLives) {
  EXPECT_NO_THROW(database_.Transact([](Transaction& work) {
    work.ExecuteScript(kLiftLimit);
    work.Execute("SELECT pg_sleep(3.6)");
  }));
}

TEST_F(Freezes, AStatementWithoutALimitEndsWhenTheWholeServerIsFrozen) {
  const int postmaster =
      patient_.Query("SELECT split_part(pg_read_file('postmaster.pid'), E'\\n', 1)").at(0).Int(0);
  const auto work = [&](Transaction& transaction) {
    transaction.ExecuteScript(kLiftLimit);
    const FrozenProcess backend(transaction.Execute(kBackend).at(0).Int(0));
    const FrozenProcess server(postmaster);
    transaction.Execute("SELECT 1");
  };
  EXPECT_THAT([&] { database_.Transact(work); },
              testing::ThrowsMessage<DatabaseError>(testing::HasSubstr("stopped answering")));
}

TEST_F(Freezes, AClientThatStopsInATransactionLosesItsLocks) {
  constexpr char kTake[] = "SELECT pg_try_advisory_xact_lock(1)";
  bool was_freed = false;
  const auto work = [&](Transaction& holder) {
    ASSERT_TRUE(holder.Execute(kTake).at(0).Bool(0));
    was_freed = Eventually([&] { return patient_.Query(kTake).at(0).Bool(0); }, 30s);
  };
  EXPECT_THROW(database_.Transact(work), DatabaseError);
  EXPECT_TRUE(was_freed);
}

}  // namespace
}  // namespace railhead::runtime
