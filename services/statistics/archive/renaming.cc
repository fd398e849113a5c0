#include "services/statistics/archive/renaming.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include <algorithm>

#include "railhead/v1/statistics.pb.h"
#include "services/results/player_name.h"
#include "services/statistics/archive/merges.h"
#include "services/statistics/archive/players.h"
#include "services/statistics/archive/recording.h"
#include "services/statistics/archive/revision.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

using runtime::Transaction;

constexpr std::string_view kDeleted = "Deleted player ";

// "Deleted player 7" sat as their account. "Deleted player 7 2" is a seat of their hot-seat or
// imported game, whose old name may be anybody's.
bool IsDeletedAccount(std::string_view name) {
  return name.size() > kDeleted.size() && name.starts_with(kDeleted) &&
         std::ranges::all_of(name.substr(kDeleted.size()), absl::ascii_isdigit);
}

// For PostgreSQL's regular expressions.
std::string WholeWords(const std::string& name) {
  std::string pattern = "(?<![[:alnum:]])";
  for (const char byte : results::TidyName(name)) {
    if (absl::ascii_ispunct(byte)) pattern += '\\';
    pattern += byte;
  }
  return pattern + "(?![[:alnum:]])";
}

// In the amendments of these results, and the merges of this player. Anybody can register under a
// common word, so the rest of the trail is left alone.
void RewordReasons(Transaction& transaction, const std::string& name,
                   const std::string& replacement, const std::vector<RecordId>& ids,
                   std::optional<PlayerId> player) {
  if (results::NameKey(name).empty()) return;
  transaction.Execute(
      R"(UPDATE statistics.amendments
         SET reason = regexp_replace(reason, $1, replace($2, '\', '\\'), 'gi')
         WHERE reason ~* $1 AND kind NOT IN ('erase', 'move')
           AND (record_id = ANY ($3::bigint[]) OR ARRAY[alias_id, into_id] &&
                ARRAY(SELECT id FROM statistics.players WHERE main_id = $4::bigint)))",
      {WholeWords(name), replacement, ids, player});
}

// The results may be a namesake's, who can then see what became of them.
void NoteErasure(Transaction& transaction, PlayerId name_id, const std::string& replacement,
                 std::size_t result_count) {
  transaction.Execute(
      R"(INSERT INTO statistics.amendments (kind, author, reason, alias_id)
         VALUES ('erase', 'the game service', $1, $2))",
      {fmt::format("A deleted account's name became {}, who has {} result{}.", replacement,
                   result_count, result_count == 1 ? "" : "s"),
       name_id});
}

void SaveRecord(Transaction& transaction, RecordId id, const v1::GameRecord& record) {
  transaction.Execute("UPDATE statistics.records SET record = $2 WHERE id = $1",
                      {id, runtime::Bytes{record.SerializeAsString()}});
}

// Names that give way to others, all at once.
struct Swap {
  std::vector<PlayerId> from;
  std::vector<PlayerId> to;

  void InVersions(Transaction& transaction, const std::vector<RecordId>& ids) const {
    transaction.Execute(
        R"(UPDATE statistics.versions SET name_ids = ARRAY(
             SELECT coalesce(($3::bigint[])[array_position($2::bigint[], id)], id)
             FROM unnest(name_ids) WITH ORDINALITY AS seats (id, seat) ORDER BY seat)
           WHERE record_id = ANY ($1::bigint[]) AND name_ids && $2::bigint[])",
        {ids, from, to});
  }

  void InOutcome(Outcome& outcome) const {
    for (PlayerId& id : outcome.says.name_ids) {
      const auto found = std::ranges::find(from, id);
      if (found != from.end()) id = to[found - from.begin()];
    }
  }

  void ForgetUnused(Transaction& transaction) const {
    transaction.Execute("SELECT statistics.forget_name(id) FROM unnest($1::bigint[]) AS id",
                        {from});
  }
};

void RenameInLog(Transaction& transaction, RecordId id, const std::string& key,
                 const std::string& replacement) {
  v1::GameRecord record = LoadRecord(transaction, id);
  for (v1::GameRecord::Player& player : *record.mutable_players()) {
    if (results::NameKey(player.name()) != key) continue;
    // The names in a log must differ, and blank space makes no other player.
    std::string name = replacement;
    while (std::ranges::count(record.players(), name, &v1::GameRecord::Player::name) > 0)
      name += ' ';
    player.set_name(name);
  }
  SaveRecord(transaction, id, record);
}

// The player's row takes the new name, and so keeps its ratings, aliases and leagues.
void EraseName(const Archive& archive, Transaction& transaction, Revision& revision,
               const std::string& name, const std::string& replacement) {
  const std::optional<KnownPlayer> erased = FindPlayer(transaction, name);
  if (!erased) return;
  // A game that ended after the deletion may have brought the new name first.
  const std::optional<KnownPlayer> early = FindPlayer(transaction, replacement);
  const std::vector<RecordId> ids = IdsOf(transaction.Execute(
      R"(SELECT record_id FROM statistics.placings WHERE player_id IN ($1, $2)
         UNION SELECT record_id FROM statistics.versions WHERE name_ids && ARRAY[$3, $4]::bigint[]
         ORDER BY 1)",
      {erased->id, early.value_or(*erased).id, erased->name_id, early.value_or(*erased).name_id}));

  Swap swap;
  if (early) {
    swap = {.from = {early->name_id}, .to = {erased->name_id}};
    transaction.Execute("UPDATE statistics.players SET key = NULL WHERE id = $1", {early->name_id});
    if (early->id != erased->id) Regroup(archive, transaction, early->id, erased->id);
  }
  transaction.Execute("UPDATE statistics.players SET key = $2, name = $3 WHERE id = $1",
                      {erased->name_id, results::NameKey(replacement), replacement});
  for (const RecordId id : IdsOf(transaction.Execute(
           "SELECT id FROM statistics.records WHERE id = ANY ($1::bigint[]) AND record IS NOT NULL",
           {ids}))) {
    RenameInLog(transaction, id, results::NameKey(name), replacement);
  }
  swap.InVersions(transaction, ids);
  revision.Refresh(ids, [&](Outcome& outcome) { swap.InOutcome(outcome); });
  swap.ForgetUnused(transaction);

  RewordReasons(transaction, name, replacement, ids, erased->id);
  NoteErasure(transaction, erased->name_id, replacement, ids.size());
  transaction.Execute("UPDATE statistics.amendments SET author = $2 WHERE author = $1",
                      {name, replacement});
  for (Dependant* dependant : archive.dependants()) {
    dependant->NameErased(transaction, name, replacement);
  }
}

std::vector<std::string> NamesIn(const v1::GameRecord& record) {
  std::vector<std::string> names;
  for (const v1::GameRecord::Player& player : record.players()) names.push_back(player.name());
  return names;
}

std::vector<PlayerId> NameIds(Transaction& transaction, const std::vector<std::string>& names) {
  std::vector<PlayerId> ids;
  for (const KnownPlayer& player : ResolvePlayers(transaction, names))
    ids.push_back(player.name_id);
  return ids;
}

void RenameSeats(Transaction& transaction, Revision& revision, RecordId id,
                 const std::vector<std::string>& names) {
  v1::GameRecord record = LoadRecord(transaction, id);
  const std::vector<std::string> before = NamesIn(record);
  if (before == names) return;
  for (int seat = 0; seat < record.players_size(); ++seat) {
    if (before[seat] != names[seat]) {
      RewordReasons(transaction, before[seat], names[seat], {id}, std::nullopt);
    }
    record.mutable_players(seat)->set_name(names[seat]);
  }
  SaveRecord(transaction, id, record);
  const Swap swap = {.from = NameIds(transaction, before), .to = NameIds(transaction, names)};
  swap.InVersions(transaction, {id});
  revision.Refresh({id}, [&](Outcome& outcome) {
    // After a correction, the names need not be in the log's seats.
    if (outcome.says.corrected) {
      swap.InOutcome(outcome);
    } else {
      outcome.says.name_ids = swap.to;
    }
  });
  swap.ForgetUnused(transaction);
}

// Between replicas, a delivery from before a deletion can arrive after the one that reports it.
std::vector<std::string> KeepErased(const std::vector<std::string>& stored,
                                    std::vector<std::string> delivered) {
  for (std::size_t seat = 0; seat < stored.size(); ++seat) {
    if (stored[seat].starts_with(kDeleted) && !delivered.at(seat).starts_with(kDeleted) &&
        std::ranges::count(delivered, stored[seat]) == 0) {
      delivered[seat] = stored[seat];
    }
  }
  return delivered;
}

}  // namespace

void RenamePlayers(const Archive& archive, RecordId id, const v1::GameRecord& later) {
  archive.database().Transact([&](Transaction& transaction) {
    Revision revision(archive, transaction);
    const std::vector<std::string> before = NamesIn(LoadRecord(transaction, id));
    const std::vector<std::string> names = KeepErased(before, NamesIn(later));
    if (before == names) return;
    for (std::size_t seat = 0; seat < before.size(); ++seat) {
      if (IsDeletedAccount(names.at(seat)) && !IsDeletedAccount(before[seat]) &&
          results::NameKey(before[seat]) != results::NameKey(names[seat])) {
        EraseName(archive, transaction, revision, before[seat], names[seat]);
      }
    }
    RenameSeats(transaction, revision, id, names);
    revision.Finish();
  });
}

}  // namespace railhead::statistics
