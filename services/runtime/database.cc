#include "services/runtime/database.h"

#include "services/runtime/connection.h"

namespace railhead::runtime {

class Database::Lease {
 public:
  explicit Lease(Database& pool) : pool_(pool), connection_(pool.Acquire()) {}
  ~Lease() { pool_.Release(std::move(connection_)); }

  Connection& connection() { return *connection_; }

 private:
  Database& pool_;
  std::unique_ptr<Connection> connection_;
};

Rows Transaction::Execute(std::string_view sql, const Parameters& parameters) {
  return connection_.Run(sql, parameters, DatabaseFault::kUnavailable);
}

void Transaction::ExecuteScript(std::string_view sql) {
  connection_.RunScript(sql, DatabaseFault::kUnavailable);
}

Database::Database(DatabaseOptions options) : options_(std::move(options)) {}

Database::~Database() = default;

Rows Database::Query(std::string_view sql, const Parameters& parameters) {
  return Lease(*this).connection().Run(sql, parameters, DatabaseFault::kUnavailable);
}

Rows Database::Execute(std::string_view sql, const Parameters& parameters) {
  return Lease(*this).connection().Run(sql, parameters, DatabaseFault::kOutcomeUnknown);
}

void Database::Transact(const std::function<void(Transaction&)>& work) {
  Lease lease(*this);
  Connection& connection = lease.connection();
  Transaction transaction(connection);
  connection.Begin();
  try {
    work(transaction);
    connection.Commit();
  } catch (...) {
    connection.RollBack();
    throw;
  }
}

void Database::Notify(std::string_view channel, std::string_view payload) {
  Execute("SELECT pg_notify($1, $2)", {channel, payload});
}

std::unique_ptr<Connection> Database::Acquire() {
  std::unique_lock lock(mutex_);
  if (!released_.wait_for(lock, options_.connect_timeout,
                          [this] { return leased_ < options_.max_connections; })) {
    throw DatabaseError(DatabaseFault::kUnavailable, "every connection of the pool is busy");
  }
  ++leased_;
  while (!idle_.empty()) {
    std::unique_ptr<Connection> connection = std::move(idle_.back());
    idle_.pop_back();
    if (connection->IsUsable()) return connection;
  }
  lock.unlock();
  try {
    return std::make_unique<Connection>(options_);
  } catch (...) {
    Release(nullptr);
    throw;
  }
}

void Database::Release(std::unique_ptr<Connection> connection) {
  const std::lock_guard lock(mutex_);
  if (connection != nullptr && connection->met_silence()) {
    // The others would take as long to fail, and a new one fails sooner.
    idle_.clear();
  } else if (connection != nullptr) {
    idle_.push_back(std::move(connection));
  }
  --leased_;
  released_.notify_one();
}

}  // namespace railhead::runtime
