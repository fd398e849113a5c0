#include "services/game/lobby/table_store.h"

#include <stdexcept>

#include "services/runtime/database.h"
#include "services/runtime/sql_time.h"

namespace railhead::game {
namespace {

using runtime::Row;
using runtime::Rows;
using runtime::Transaction;

// One row for each member, so that a table and its members are read at one moment.
std::string TablesWhere(const std::string& condition) {
  return R"(
    SELECT t.id, t.number, t.host_id, host.name, t.request, t.invitation_code, t.keep_seat_order,
           t.revision, t.started, extract(epoch FROM t.created_at), m.account_id, a.name, m.seated
    FROM (SELECT * FROM game.tables WHERE )" +
         condition + R"() t
    JOIN game.accounts host ON host.id = t.host_id
    JOIN game.table_members m ON m.table_id = t.id
    JOIN game.accounts a ON a.id = m.account_id
    ORDER BY t.number DESC, m.place)";
}

std::vector<StoredTable> TablesIn(const Rows& rows) {
  std::vector<StoredTable> tables;
  for (const Row& row : rows) {
    if (tables.empty() || tables.back().id != row.Text(0)) {
      tables.push_back({.id = row.Text(0),
                        .number = row.Int64(1),
                        .host = {.id = row.Text(2), .name = row.Text(3)},
                        .invitation_code = row.Text(5),
                        .keep_seat_order = row.Bool(6),
                        .revision = row.Int64(7),
                        .started = row.Bool(8),
                        .created_at = runtime::TimeAt(row, 9)});
      if (!tables.back().request.ParseFromString(row.Bytea(4))) {
        throw std::runtime_error("a stored table cannot be read");
      }
    }
    StoredTable& table = tables.back();
    (row.Bool(12) ? table.players : table.invited).push_back({row.Text(10), row.Text(11)});
  }
  return tables;
}

std::optional<StoredTable> TableIn(const Rows& rows) {
  if (rows.empty()) return std::nullopt;
  return TablesIn(rows).front();
}

void LockAccount(Transaction& transaction, const std::string& id) {
  const Rows found = transaction.Execute(
      "SELECT 1 FROM game.accounts WHERE id = $1 AND deleted_at IS NULL FOR NO KEY UPDATE", {id});
  if (found.empty()) RefuseAccountName("");
}

std::vector<std::string> IdsOf(const std::vector<AccountRef>& accounts) {
  std::vector<std::string> ids;
  for (const AccountRef& account : accounts) ids.push_back(account.id);
  return ids;
}

// Rows that stay are updated in place, which takes no lock on their accounts.
void WriteMembers(Transaction& transaction, const StoredTable& table) {
  transaction.Execute(R"(
    WITH gone AS (DELETE FROM game.table_members
                  WHERE table_id = $1 AND account_id <> ALL ($2::text[] || $3::text[]))
    INSERT INTO game.table_members (table_id, account_id, seated, place)
    SELECT $1, id, place <= cardinality($2::text[]), place
    FROM unnest($2::text[] || $3::text[]) WITH ORDINALITY AS m (id, place)
    ON CONFLICT (table_id, account_id) DO UPDATE SET seated = excluded.seated, place = excluded.place)",
                      {table.id, IdsOf(table.players), IdsOf(table.invited)});
}

}  // namespace

std::optional<StoredTable> TableStore::Find(const std::string& id) {
  return TableIn(database_.Query(TablesWhere("id = $1"), {id}));
}

std::vector<StoredTable> TableStore::List(const std::string& account_id, std::int64_t before_number,
                                          int limit) {
  return TablesIn(database_.Query(TablesWhere(R"(
      NOT started AND number < $2
      AND (NOT private OR id IN (SELECT table_id FROM game.table_members WHERE account_id = $1))
      ORDER BY number DESC LIMIT $3)"),
                                  {account_id, before_number, limit}));
}

std::optional<StoredTable> TableStore::Insert(const StoredTable& table) {
  std::optional<StoredTable> stored;
  database_.Transact([&](Transaction& transaction) {
    LockAccount(transaction, table.host.id);
    stored = TableIn(transaction.Execute(TablesWhere("host_id = $1 AND request_id = $2"),
                                         {table.host.id, table.request.request_id()}));
    if (stored) return;
    const Rows waiting = transaction.Execute(
        "SELECT 1 FROM game.tables WHERE host_id = $1 AND NOT started", {table.host.id});
    if (std::ssize(waiting) >= kMaxWaitingTables) return;
    transaction.Execute(R"(
      INSERT INTO game.tables (id, host_id, request_id, request, private, invitation_code, created_at)
      VALUES ($1, $2, $3, $4, $5, $6, $7))",
                        {table.id, table.host.id, table.request.request_id(),
                         runtime::Bytes{table.request.SerializeAsString()}, table.is_private(),
                         table.invitation_code, runtime::SqlTime(table.created_at)});
    WriteMembers(transaction, table);
    stored = table;
  });
  return stored;
}

std::optional<StoredTable> TableStore::Change(const std::string& id, const std::string& newcomer_id,
                                              const std::function<void(StoredTable&)>& change) {
  std::optional<StoredTable> table;
  database_.Transact([&](Transaction& transaction) {
    if (!newcomer_id.empty()) LockAccount(transaction, newcomer_id);
    // A statement of its own, so that the next one sees what the lock's last holder wrote.
    transaction.Execute("UPDATE game.tables SET revision = revision + 1 WHERE id = $1", {id});
    table = TableIn(transaction.Execute(TablesWhere("id = $1"), {id}));
    if (!table) return;
    change(*table);
    WriteMembers(transaction, *table);
    transaction.Execute(
        "UPDATE game.tables SET keep_seat_order = $2, invitation_code = $3 WHERE id = $1",
        {id, table->keep_seat_order, table->invitation_code});
  });
  return table;
}

bool TableStore::Remove(const std::string& id) {
  database_.Execute("DELETE FROM game.tables WHERE id = $1 AND NOT started", {id});
  return database_.Query("SELECT 1 FROM game.tables WHERE id = $1", {id}).empty();
}

bool TableStore::MarkStarted(Transaction& transaction, const StoredTable& table) {
  transaction.Execute(
      "SELECT 1 FROM game.accounts WHERE id = ANY ($1::text[]) ORDER BY id FOR SHARE",
      {IdsOf(table.players)});
  const Rows marked = transaction.Execute(
      "UPDATE game.tables SET started = true WHERE id = $1 AND revision = $2 AND NOT started "
      "RETURNING id",
      {table.id, table.revision});
  if (marked.empty()) return false;
  transaction.Execute("DELETE FROM game.table_members WHERE table_id = $1 AND NOT seated",
                      {table.id});
  return true;
}

void TableStore::RemoveAccount(Transaction& transaction, const std::string& account_id) {
  transaction.Execute("DELETE FROM game.tables WHERE host_id = $1 AND NOT started", {account_id});
  transaction.Execute(R"(
    WITH changed AS (
      UPDATE game.tables SET revision = revision + 1
      WHERE NOT started AND id IN (SELECT table_id FROM game.table_members WHERE account_id = $1)
      RETURNING id)
    DELETE FROM game.table_members WHERE account_id = $1 AND table_id IN (SELECT id FROM changed))",
                      {account_id});
}

}  // namespace railhead::game
