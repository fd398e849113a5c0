#include "services/statistics/archive/recording.h"

#include <fmt/core.h>

#include "railhead/v1/statistics.pb.h"
#include "services/statistics/archive/players.h"
#include "services/statistics/archive/revision.h"
#include "services/statistics/history_writer.h"
#include "services/statistics/play/play_store.h"

namespace railhead::statistics {

Stored StoreRecorded(const Archive& archive, const v1::GameRecord& record,
                     const v1::GameHistory& history) {
  // With the finish time filled in, the record alone gives the same history again.
  v1::GameRecord dated = record;
  *dated.mutable_finish_time() = history.result().finish_time();
  const std::string bytes = dated.SerializeAsString();

  Stored stored = Stored::kBefore;
  archive.database().Transact([&](runtime::Transaction& transaction) {
    Revision revision(archive, transaction);
    const runtime::Rows inserted = transaction.Execute(
        R"(INSERT INTO statistics.records (source_key, record) VALUES ($1, $2)
           ON CONFLICT (source_key) DO NOTHING RETURNING id)",
        {history.result().source_key(), runtime::Bytes{bytes}});
    if (inserted.empty()) return;
    const RecordId id = inserted.front().Int64(0);
    std::vector<Outcome> outcomes = {WriteLoggedGame(transaction, id, dated, history)};
    revision.Add(outcomes);
    for (Dependant* dependant : archive.dependants()) {
      dependant->GameReplayed(transaction, id, dated, history);
    }
    revision.Announce({id});
    revision.Finish();
    stored = Stored::kNow;
  });
  return stored;
}

Outcome WriteLoggedGame(runtime::Transaction& transaction, RecordId id,
                        const v1::GameRecord& record, const v1::GameHistory& history) {
  WriteHistory(transaction, id, history);
  WritePlay(transaction, id, record, history);
  const v1::GameResult& result = history.result();
  const runtime::Time finished_at(std::chrono::seconds(result.finish_time().seconds()) +
                                  std::chrono::microseconds(result.finish_time().nanos() / 1000));
  Outcome outcome = {.id = id,
                     .says = {.title = ResolveTitle(transaction, result.title()),
                              .finished_at = finished_at,
                              .opted_in = record.rated()},
                     .has_log = true};
  std::vector<std::string> names;
  for (const v1::GameResult::Placing& placing : result.placings()) {
    names.push_back(placing.player());
    outcome.says.places.push_back(placing.place());
    outcome.says.net_worths.push_back(placing.net_worth());
    if (!placing.bot().empty()) outcome.has_bots = true;
  }
  for (const KnownPlayer& player : ResolvePlayers(transaction, names)) {
    outcome.says.name_ids.push_back(player.name_id);
  }
  return outcome;
}

v1::GameRecord LoadRecord(runtime::Transaction& transaction, RecordId id) {
  const runtime::Rows rows =
      transaction.Execute("SELECT record FROM statistics.records WHERE id = $1", {id});
  v1::GameRecord record;
  if (!record.ParseFromString(rows.at(0).Bytea(0))) {
    throw std::runtime_error(fmt::format("record {} is damaged", id));
  }
  return record;
}

}  // namespace railhead::statistics
