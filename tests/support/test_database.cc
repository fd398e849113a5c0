#include "tests/support/test_database.h"

#include <atomic>

#include "services/runtime/connection.h"
#include "tests/support/postgres_cluster.h"

namespace railhead::test {
namespace {

const PostgresCluster& SharedCluster() {
  static const PostgresCluster kCluster({"fsync=off"});
  return kCluster;
}

}  // namespace

TestDatabase::TestDatabase() {
  static std::atomic<int> count = 0;
  const std::string name = "test_" + std::to_string(++count);
  runtime::Connection({.url = SharedCluster().UrlOf("postgres")})
      .RunScript("CREATE DATABASE " + name, runtime::DatabaseFault::kUnavailable);
  url_ = SharedCluster().UrlOf(name);
}

DatabaseOutage::DatabaseOutage() { SharedCluster().Crash(); }

DatabaseOutage::~DatabaseOutage() { SharedCluster().Start(); }

}  // namespace railhead::test
