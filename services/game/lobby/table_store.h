#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "railhead/v1/lobby.pb.h"
#include "services/game/accounts/accounts.h"

namespace railhead::game {

// That one account hosts, and whose games have not begun.
inline constexpr int kMaxWaitingTables = 10;

struct StoredTable {
  std::string id;
  std::int64_t number = 0;
  AccountRef host;
  v1::CreateTableRequest request;
  std::string invitation_code;
  bool keep_seat_order = false;
  std::int64_t revision = 0;
  bool started = false;
  runtime::Time created_at;
  std::vector<AccountRef> players;
  std::vector<AccountRef> invited;

  bool is_private() const { return request.settings().visibility() == v1::VISIBILITY_PRIVATE; }
};

// The SQL of tables. Whatever changes one locks the rows of accounts first and the table's row
// second, as the deletion of an account does.
class TableStore {
 public:
  explicit TableStore(runtime::Database& database) : database_(database) {}

  std::optional<StoredTable> Find(const std::string& id);
  // Those that wait, and are open or have this account as a member. Newest first.
  std::vector<StoredTable> List(const std::string& account_id, std::int64_t before_number,
                                int limit);

  // Gives the table that the host's request id made, now or before. Empty if the host has too many.
  std::optional<StoredTable> Insert(const StoredTable& table);
  // Lets `change` edit the members and their order, while no other call can. It may throw.
  // `newcomer_id` is an account that it may add, or empty. Empty if there is no such table.
  std::optional<StoredTable> Change(const std::string& id, const std::string& newcomer_id,
                                    const std::function<void(StoredTable&)>& change);
  // False if its game has begun.
  bool Remove(const std::string& id);

  // Inside the transaction that stores its game. False if it has changed since it was read.
  static bool MarkStarted(runtime::Transaction& transaction, const StoredTable& table);
  // Removes the waiting tables that the account hosts, and takes it from the others.
  static void RemoveAccount(runtime::Transaction& transaction, const std::string& account_id);

 private:
  runtime::Database& database_;
};

}  // namespace railhead::game
