#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "services/runtime/database_error.h"
#include "services/runtime/sql_values.h"

namespace railhead::runtime {

class Connection;

struct DatabaseOptions {
  std::string url;  // Any connection string that libpq reads.
  std::string application = "railhead";
  int max_connections = 8;
  // Also the longest wait for a free connection of the pool.
  std::chrono::seconds connect_timeout{5};
  std::chrono::milliseconds statement_timeout{15'000};
};

// Statements that are committed together or not at all. After one fails, the rest fail too.
class Transaction {
 public:
  Rows Execute(std::string_view sql, const Parameters& parameters = {});
  // Any number of statements, without parameters.
  void ExecuteScript(std::string_view sql);

 private:
  friend class Database;
  explicit Transaction(Connection& connection) : connection_(connection) {}

  Connection& connection_;
};

// A bounded pool of PostgreSQL connections, opened on demand and replaced when they break. Safe to
// use from any thread. Every failure is a DatabaseError.
//
// Each connection prepares a statement the first time that it sees its text, and keeps it. So `sql`
// is a constant, and everything that varies is a parameter.
class Database {
 public:
  explicit Database(DatabaseOptions options);
  ~Database();

  // One statement that only reads, and so never ends in kOutcomeUnknown.
  Rows Query(std::string_view sql, const Parameters& parameters = {});
  // One statement as its own transaction, in one round trip. Returns after the commit.
  Rows Execute(std::string_view sql, const Parameters& parameters = {});
  // Commits when `work` returns, and rolls back if it throws.
  void Transact(const std::function<void(Transaction&)>& work);
  // Wakes every Listener on the channel, in any process.
  void Notify(std::string_view channel, std::string_view payload);

  const DatabaseOptions& options() const { return options_; }

 private:
  class Lease;
  std::unique_ptr<Connection> Acquire();
  void Release(std::unique_ptr<Connection> connection);

  const DatabaseOptions options_;
  std::mutex mutex_;
  std::condition_variable released_;
  std::vector<std::unique_ptr<Connection>> idle_;
  int leased_ = 0;
};

}  // namespace railhead::runtime
