#include "services/statistics/archive/rebuild.h"

#include <fmt/core.h>

#include <algorithm>

#include "services/runtime/log.h"
#include "services/runtime/status.h"
#include "services/statistics/archive/players.h"
#include "services/statistics/archive/recording.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/revision.h"
#include "services/statistics/archive/sql.h"
#include "services/statistics/archive/tallies.h"
#include "services/statistics/replay.h"

namespace railhead::statistics {
namespace {

using runtime::Transaction;

enum class BadLogs { kRefuse, kSkip };

// Loads the delivery's record too. Gives nothing for a log that is skipped.
std::optional<v1::GameHistory> ReplayStored(const TitleRegistry& titles, Transaction& transaction,
                                            RecordId id, BadLogs bad_logs,
                                            v1::RecordGameRequest& delivery) {
  try {
    *delivery.mutable_record() = LoadRecord(transaction, id);
    return Replay(titles, delivery);
  } catch (const runtime::DatabaseError&) {
    throw;
  } catch (const std::exception& error) {
    if (bad_logs == BadLogs::kRefuse) {
      RefuseChange(
          "LOG_NOT_REPLAYABLE",
          fmt::format("Nothing was rebuilt, because the log of '{}' cannot be replayed. {}",
                      delivery.source_key(), error.what()));
    }
    runtime::LogError("a game was left out, because its log cannot be replayed",
                      {{"source_key", delivery.source_key()}, {"cause", error.what()}});
    return std::nullopt;
  }
}

// `amended` is null for a game that never was. False if the game is left out.
bool RebuildLogged(const Archive& archive, const TitleRegistry& titles, Transaction& transaction,
                   RecordId id, const std::string& source_key, const Version* amended,
                   BadLogs bad_logs) {
  v1::RecordGameRequest delivery;
  delivery.set_source_key(source_key);
  const std::optional<v1::GameHistory> replayed =
      ReplayStored(titles, transaction, id, bad_logs, delivery);
  if (!replayed) return false;
  const v1::GameHistory& history = *replayed;
  std::vector<Outcome> outcomes = {WriteLoggedGame(transaction, id, delivery.record(), history)};
  Version& says = outcomes.front().says;
  if (amended != nullptr) {
    if (amended->corrected) says = *amended;
    says.opted_in = amended->opted_in;
    says.voided = amended->voided;
  }
  WriteOutcomes(transaction, outcomes);
  for (Dependant* dependant : archive.dependants()) {
    dependant->GameReplayed(transaction, id, delivery.record(), history);
  }
  return true;
}

// The rows hold each record's id, source key and whether it has a log. One log is in memory at a
// time.
void RebuildBatch(const Archive& archive, const TitleRegistry& titles, Transaction& transaction,
                  const runtime::Rows& records, BadLogs bad_logs, Rebuilt& rebuilt) {
  const std::vector<Outcome> versions = LoadLastVersions(transaction, IdsOf(records));
  std::vector<Outcome> reported;
  for (const runtime::Row& record : records) {
    const RecordId id = record.Int64(0);
    const auto last = std::ranges::lower_bound(versions, id, {}, &Outcome::id);
    const bool versioned = last != versions.end() && last->id == id;
    if (record.Bool(2)) {
      if (RebuildLogged(archive, titles, transaction, id, record.Text(1),
                        versioned ? &last->says : nullptr, bad_logs)) {
        ++rebuilt.recorded_games;
      }
    } else if (versioned) {
      reported.push_back(*last);
      ++rebuilt.reported_games;
    }
  }
  WriteOutcomes(transaction, reported);
}

Rebuilt RebuildLocked(const Archive& archive, const TitleRegistry& titles, Transaction& transaction,
                      BadLogs bad_logs) {
  // Unlike TRUNCATE, this leaves readers the old rows until the commit.
  transaction.Execute("DELETE FROM statistics.results");
  Rebuilt rebuilt;
  for (RecordId after = 0;;) {
    const runtime::Rows records = transaction.Execute(
        R"(SELECT id, source_key, record IS NOT NULL FROM statistics.records
           WHERE id > $1 ORDER BY id LIMIT $2)",
        {after, kBatchSize});
    if (records.empty()) break;
    RebuildBatch(archive, titles, transaction, records, bad_logs, rebuilt);
    after = records.back().Int64(0);
  }
  TallyAll(transaction);
  RateFromScratch(transaction);
  RefreshPlanner(transaction);
  // What follows may well read whole tables.
  transaction.ExecuteScript(R"(SET LOCAL enable_seqscan = on;
                               SET LOCAL enable_hashjoin = on;
                               SET LOCAL enable_mergejoin = on)");
  for (Dependant* dependant : archive.dependants()) dependant->Rebuild(transaction);
  transaction.Execute("UPDATE statistics.archive SET rebuild_due = false");
  runtime::LogInfo("archive rebuilt", {{"recorded_games", rebuilt.recorded_games},
                                       {"reported_games", rebuilt.reported_games}});
  return rebuilt;
}

bool IsRebuildDue(Transaction& transaction) {
  return transaction.Execute("SELECT rebuild_due FROM statistics.archive").at(0).Bool(0);
}

}  // namespace

Rebuilt Rebuild(const Archive& archive, const TitleRegistry& titles) {
  Rebuilt rebuilt;
  archive.database().Transact([&](Transaction& transaction) {
    LockArchive(transaction);
    rebuilt = RebuildLocked(archive, titles, transaction, BadLogs::kRefuse);
  });
  return rebuilt;
}

void CatchUp(const Archive& archive, const TitleRegistry& titles) {
  archive.database().Transact([&](Transaction& transaction) {
    for (const Title& title : titles.titles()) ResolveTitle(transaction, std::string(title.name));
  });
  archive.database().Transact([&](Transaction& transaction) {
    if (!IsRebuildDue(transaction)) return;
    // Another replica may be at it, for longer than any request.
    transaction.ExecuteScript("SET LOCAL statement_timeout = 0");
    LockArchive(transaction);
    if (IsRebuildDue(transaction)) RebuildLocked(archive, titles, transaction, BadLogs::kSkip);
  });
}

}  // namespace railhead::statistics
