#include "services/statistics/archive/archive.h"

#include "services/runtime/migrations.h"
#include "services/runtime/status.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {

std::span<const runtime::Migration> Migrations();

Archive::Archive(runtime::Database& database) : database_(database) {
  runtime::Migrate(database, "statistics", Migrations());
}

void LockArchive(runtime::Transaction& transaction) {
  // The wait has a request's time limit, but the work may be the ratings of every game. Its tables
  // can grow a thousandfold before the planner's statistics learn of it, and a plan that reads a
  // whole table for each batch would make the time quadratic. So it goes by indexes alone.
  transaction.ExecuteScript(R"(
    SELECT FROM statistics.archive FOR UPDATE;
    SET LOCAL statement_timeout = 0;
    SET LOCAL jit = off;
    SET LOCAL enable_seqscan = off;
    SET LOCAL enable_hashjoin = off;
    SET LOCAL enable_mergejoin = off)");
  // In a rolling upgrade, what this release wrote would lack the newer one's derived rows. Asked
  // under the lock, so that any write which gets past comes before the newer release's rebuild.
  const int migrated_to =
      transaction.Execute("SELECT max(number) FROM statistics.migrations").at(0).Int(0);
  if (migrated_to > std::ssize(Migrations())) {
    throw runtime::StatusError(runtime::ErrorStatus(
        grpc::UNAVAILABLE, "REPLICA_OUTDATED",
        "A newer release has taken over the database, and nothing was changed. Try again."));
  }
}

std::optional<RecordId> FindResult(runtime::Transaction& transaction,
                                   const std::string& source_key) {
  const runtime::Rows rows =
      transaction.Execute("SELECT id FROM statistics.records WHERE source_key = $1", {source_key});
  if (rows.empty()) return std::nullopt;
  return rows.front().Int64(0);
}

std::vector<RecordId> PutInLeague(runtime::Transaction& transaction,
                                  const std::vector<RecordId>& ids, const std::string& league,
                                  int season) {
  return IdsOf(transaction.Execute(
      R"(INSERT INTO statistics.result_leagues (record_id, league, season)
         SELECT unnest($1::bigint[]), $2, nullif($3, 0)
         ON CONFLICT DO NOTHING RETURNING record_id)",
      {ids, league, season}));
}

}  // namespace railhead::statistics
