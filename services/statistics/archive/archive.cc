#include "services/statistics/archive/archive.h"

#include "services/runtime/migrations.h"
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
