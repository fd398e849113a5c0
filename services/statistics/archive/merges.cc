#include "services/statistics/archive/merges.h"

#include <fmt/core.h>

#include "services/statistics/archive/players.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/revision.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

void CheckNeverMet(runtime::Transaction& transaction, const KnownPlayer& one,
                   const KnownPlayer& other) {
  const runtime::Rows shared = transaction.Execute(
      R"(SELECT d.source_key
         FROM statistics.placings p JOIN statistics.placings o USING (record_id)
         JOIN statistics.results r USING (record_id) JOIN statistics.records d ON d.id = record_id
         WHERE p.player_id = $1 AND o.player_id = $2 AND NOT r.voided
         ORDER BY p.finished_at, record_id LIMIT 1)",
      {one.id, other.id});
  if (shared.empty()) return;
  RefuseChange("PLAYERS_MET", fmt::format("{} and {} both sat in the game '{}', so they are two "
                                          "people. If that result is wrong, correct or void it.",
                                          one.name, other.name, shared.front().Text(0)));
}

void NoteInTrail(runtime::Transaction& transaction, std::string_view kind, PlayerId alias,
                 PlayerId into, const Signature& signature) {
  transaction.Execute(R"(INSERT INTO statistics.amendments (kind, author, reason, alias_id, into_id)
                         VALUES ($1, $2, $3, $4, $5))",
                      {kind, signature.author, signature.reason, alias, into});
}

}  // namespace

Regrouped MergePlayers(const Archive& archive, runtime::Transaction& transaction,
                       const std::string& alias, const std::string& into,
                       const Signature& signature) {
  CheckName(into, "into");
  Revision revision(archive, transaction);
  const KnownPlayer merged = RequirePlayer(transaction, alias, "alias");
  const KnownPlayer kept = ResolvePlayers(transaction, {into}).front();
  if (merged.id == kept.id) return {.player = kept.name};
  if (merged.name_id != merged.id) {
    RefuseChange("ALREADY_AN_ALIAS",
                 fmt::format("'{0}' is an alias of {1}. Unmerge it first, or merge {1}.", alias,
                             merged.name));
  }
  CheckNeverMet(transaction, merged, kept);
  NoteInTrail(transaction, "merge", merged.id, kept.id, signature);
  Regroup(archive, transaction, merged.id, kept.id);
  revision.Refresh(ResultsOf(transaction, merged.id));
  revision.Finish();
  return {.player = kept.name, .changed = true};
}

Regrouped UnmergePlayer(const Archive& archive, runtime::Transaction& transaction,
                        const std::string& alias, const Signature& signature) {
  Revision revision(archive, transaction);
  const KnownPlayer merged = RequirePlayer(transaction, alias, "alias");
  if (merged.name_id == merged.id) return {.player = merged.name};
  NoteInTrail(transaction, "unmerge", merged.name_id, merged.id, signature);
  Regroup(archive, transaction, merged.name_id, std::nullopt);
  revision.Refresh(ResultsOf(transaction, merged.id));
  revision.Finish();
  return {.player = RequirePlayer(transaction, alias, "alias").name, .changed = true};
}

void Regroup(const Archive& archive, runtime::Transaction& transaction, PlayerId name,
             std::optional<PlayerId> into) {
  transaction.Execute(
      R"(WITH RECURSIVE moved AS (
           SELECT id, main_id FROM statistics.players WHERE id = $1
           UNION SELECT n.id, n.main_id FROM moved
                 JOIN statistics.players n ON n.main_id = moved.main_id AND n.merged_into = moved.id)
         UPDATE statistics.players n
         SET main_id = coalesce($2::bigint, $1),
             merged_into = CASE WHEN n.id = $1 THEN $2::bigint ELSE merged_into END
         FROM moved WHERE n.id = moved.id)",
      {name, into});
  for (Dependant* dependant : archive.dependants()) {
    dependant->PlayersRegrouped(transaction, into.value_or(name));
  }
}

std::vector<RecordId> ResultsOf(runtime::Transaction& transaction, PlayerId player) {
  return IdsOf(transaction.Execute(
      "SELECT record_id FROM statistics.placings WHERE player_id = $1 ORDER BY 1", {player}));
}

}  // namespace railhead::statistics
