#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "railhead/v1/statistics.pb.h"
#include "services/runtime/database.h"
#include "services/runtime/paging.h"
#include "services/statistics/archive/ids.h"

namespace railhead::statistics {

struct ResultQuery {
  std::string title;   // Empty for any.
  std::string player;  // Empty for any.
  std::optional<runtime::PagePosition> after;
  int limit = 0;
};

struct ResultPage {
  std::vector<v1::GameResult> results;
  std::optional<runtime::PagePosition> more_after;  // Empty on the last page.
};

// Reads the games of the archive. One statement reads a result, and what comes from a log never
// changes, so no read needs a transaction. Safe to use from any thread.
class HistoryReader {
 public:
  explicit HistoryReader(runtime::Database& database) : database_(database) {}

  std::optional<RecordId> FindBySourceKey(const std::string& source_key) const;
  std::optional<RecordId> FindByGameId(const std::string& game_id) const;

  v1::GameResult Result(RecordId id) const;
  v1::GameHistory History(RecordId id) const;
  // The latest to finish first, without those that are void.
  ResultPage List(const ResultQuery& query) const;
  // Empty for a name that is in no game.
  std::optional<v1::GetPlayerRecordResponse> PlayerRecord(const std::string& player) const;

 private:
  std::vector<v1::GameResult> Results(const std::vector<RecordId>& ids) const;
  void ReadRounds(RecordId id, v1::GameHistory& history) const;
  void ReadCompanies(RecordId id, v1::GameHistory& history) const;
  void ReadTrains(RecordId id, v1::GameHistory& history) const;
  void ReadExports(RecordId id, v1::GameHistory& history) const;
  void ReadDividends(RecordId id, v1::GameHistory& history) const;
  void ReadRuns(RecordId id, v1::GameHistory& history) const;

  runtime::Database& database_;
};

}  // namespace railhead::statistics
