#include "services/statistics/league/season_trail.h"

#include "services/runtime/status.h"

namespace railhead::statistics {
namespace {

using runtime::Bytes;
using runtime::Row;
using runtime::Transaction;

SeasonChange ChangeAt(const Row& row) {
  return {
      .season = row.Int(0), .author = row.Text(1), .summary = row.Text(2), .reason = row.Text(3)};
}

}  // namespace

std::optional<SeasonChange> FindChange(Transaction& transaction, const std::string& league_id,
                                       const RequestMark& request) {
  const runtime::Rows rows = transaction.Execute(
      R"(SELECT season, author, summary, reason, request_hash = sha256($3)
         FROM statistics.season_changes WHERE league = $1 AND request_id = $2)",
      {league_id, request.id, Bytes{request.bytes}});
  if (rows.empty()) return std::nullopt;
  if (!rows.front().Bool(4)) {
    throw runtime::StatusError(runtime::ErrorStatus(
        grpc::ALREADY_EXISTS, "REQUEST_ID_REUSED",
        "That request id was already used for another request. Use a new one.", "request_id"));
  }
  return ChangeAt(rows.front());
}

void NoteChange(Transaction& transaction, const std::string& league_id, const SeasonChange& change,
                const RequestMark& request) {
  transaction.Execute(
      R"(INSERT INTO statistics.season_changes (league, season, author, summary, reason, request_id,
                                                request_hash)
         VALUES ($1, $2, $3, $4, $5, nullif($6, ''), sha256($7)))",
      {league_id, change.season, change.author, change.summary, change.reason, request.id,
       Bytes{request.bytes}});
}

std::vector<SeasonChange> LoadChanges(Transaction& transaction, const std::string& league_id,
                                      int season, int limit) {
  std::vector<SeasonChange> changes;
  for (const Row& row : transaction.Execute(
           R"(SELECT season, author, summary, reason,
                     to_char(made_at AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI')
              FROM statistics.season_changes WHERE league = $1 AND season = $2
              ORDER BY id DESC LIMIT $3)",
           {league_id, season, limit})) {
    changes.emplace_back(ChangeAt(row)).time = row.Text(4);
  }
  return changes;
}

void EraseNameFromChanges(Transaction& transaction, const std::string& name,
                          const std::string& replacement) {
  transaction.Execute(R"sql(
    UPDATE statistics.season_changes
    SET author = CASE WHEN author = $1 THEN $2 ELSE author END,
        summary = regexp_replace(summary, pattern, literal, 'gi'),
        reason = regexp_replace(reason, pattern, literal, 'gi')
    FROM (SELECT '(?<![[:alnum:]])' || regexp_replace($1, '[!-/:-@\[-`{-~]', '\\\&', 'g') ||
                 '(?![[:alnum:]])' AS pattern, replace($2, '\', '\\') AS literal) words
    WHERE (author = $1 OR summary ~* pattern OR reason ~* pattern)
      -- Elsewhere it is just a word. The player already has the new name.
      AND league IN (
        SELECT league FROM statistics.season_changes WHERE author = $1
        UNION SELECT league
        FROM (SELECT league, name_id FROM statistics.season_members
              UNION SELECT league, substitute_id FROM statistics.fixture_seats) named
        JOIN statistics.players alias ON alias.id = name_id
        JOIN statistics.players erased USING (main_id) WHERE erased.name = $2))sql",
                      {name, replacement});
}

}  // namespace railhead::statistics
