#include "services/runtime/migrations.h"

#include <fmt/core.h>

#include <stdexcept>

#include "services/runtime/database.h"
#include "services/runtime/log.h"

namespace railhead::runtime {
namespace {

void CheckNumbering(std::span<const Migration> migrations) {
  int expected = 1;
  for (const Migration& migration : migrations) {
    if (migration.number != expected) {
      throw std::logic_error(fmt::format("migration '{}' has number {} where {} is due",
                                         migration.name, migration.number, expected));
    }
    ++expected;
  }
}

// Asks first, since even CREATE SCHEMA IF NOT EXISTS needs a right that the role may lack.
void CreateLedger(Transaction& transaction, std::string_view schema) {
  if (transaction.Execute("SELECT 1 FROM pg_namespace WHERE nspname = $1", {schema}).empty()) {
    transaction.ExecuteScript(fmt::format("CREATE SCHEMA {}", schema));
  }
  transaction.ExecuteScript(
      fmt::format("CREATE TABLE IF NOT EXISTS {}.migrations (number integer PRIMARY KEY, "
                  "name text NOT NULL, applied_at timestamptz NOT NULL DEFAULT now())",
                  schema));
}

void Apply(Transaction& transaction, std::string_view schema, const Migration& migration) {
  try {
    transaction.ExecuteScript(migration.sql);
  } catch (const DatabaseError& error) {
    throw DatabaseError(error.fault(),
                        fmt::format("migration {} ({}) of schema {} failed: {}", migration.number,
                                    migration.name, schema, error.what()));
  }
  transaction.Execute(
      fmt::format("INSERT INTO {}.migrations (number, name) VALUES ($1, $2)", schema),
      {migration.number, migration.name});
}

}  // namespace

int Migrate(Database& database, std::string_view schema, std::span<const Migration> migrations) {
  CheckNumbering(migrations);
  const int known = static_cast<int>(migrations.size());
  int found = 0;
  database.Transact([&](Transaction& transaction) {
    // Rewriting a large table, or waiting for a replica that does, outlasts any request.
    transaction.ExecuteScript("SET LOCAL statement_timeout = 0");
    transaction.Execute("SELECT pg_advisory_xact_lock(hashtext('railhead'), hashtext($1))",
                        {schema});
    CreateLedger(transaction, schema);
    found = transaction
                .Execute(fmt::format("SELECT coalesce(max(number), 0) FROM {}.migrations", schema))
                .front()
                .Int(0);
    if (found > known) {
      throw std::runtime_error(
          fmt::format("the database is newer than this program: schema {} is at migration {}, and "
                      "this release knows only {}; run a newer release",
                      schema, found, known));
    }
    for (const Migration& migration : migrations.subspan(found)) {
      Apply(transaction, schema, migration);
    }
  });
  if (found < known) LogInfo("migrated", {{"schema", schema}, {"from", found}, {"to", known}});
  return known - found;
}

}  // namespace railhead::runtime
