#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <vector>

#include "railhead/v1/archive.grpc.pb.h"
#include "railhead/v1/scoreboard.grpc.pb.h"
#include "railhead/v1/statistics.grpc.pb.h"
#include "services/runtime/database.h"
#include "tests/support/rpc_client.h"
#include "tests/support/service_process.h"
#include "tests/support/test_database.h"

namespace railhead::test {

using ArchiveRpc = v1::ArchiveService::Stub;
using BoardRpc = v1::ScoreboardService::Stub;
using HistoryRpc = v1::StatisticsService::Stub;
using Lines = std::vector<std::string>;

inline constexpr char kHeader[] = "game,date,title,seat,player,net_worth\n";

// Rows for that header. The players are seated in the order given: "Ana 5000, Ben 4000".
std::string Game(const std::string& id, const std::string& date, const std::string& title,
                 const std::string& scores);

// A rated game that bots played for these people, which ends on that day of 2026.
v1::RecordGameRequest Logged(const std::string& key, const Lines& names, int day = 1,
                             const std::string& title = "18MEX", const Lines& options = {});

// These columns of each row, joined by blanks. Numbers have up to four digits, an estimate is
// followed by its count as in "0.5/4", and an empty cell is "-".
Lines Rows(const v1::Report& report, const std::string& sheet, const Lines& columns);
const v1::Cell& CellAt(const v1::Report& report, const std::string& sheet, int row,
                       const std::string& column);

// "Ana 5000 (1), Ben 4000 (2)".
std::string Scores(const v1::GameResult& result);

// The statistics service as a real process, on an empty database.
class ArchiveFixture : public testing::Test {
 protected:
  v1::ImportResultsResponse Import(const std::string& file,
                                   const std::string& options = "rated: true");
  v1::RecordGameResponse Record(const v1::RecordGameRequest& delivery);
  // These give "OK", or the refusal.
  std::string Mark(const std::string& key, const std::string& mark);
  std::string Correct(const std::string& key, const std::string& correction);
  std::string Merge(const std::string& alias, const std::string& into);
  std::string Unmerge(const std::string& alias);

  v1::GameResult Result(const std::string& key);
  Lines Keys(const std::string& request = "");
  v1::Report Leaderboard(const std::string& request = "");
  v1::Report Page(const std::string& player, const std::string& filter = "");
  Lines Trail(const Lines& columns, const std::string& request = "");

  // The sorted rows of every table of the service.
  std::map<std::string, std::string> Dump();
  // Empties every table but the sources first.
  void ExpectRebuildToChangeNothing();

  TestDatabase database_;
  runtime::Database sql_{{.url = database_.url()}};
  ServiceProcess service_{{{STATISTICS_PROGRAM, "--database", database_.url()}}};
  RpcClient<v1::ArchiveService> archive_{service_.address()};
  RpcClient<v1::ScoreboardService> board_{service_.address()};
  RpcClient<v1::StatisticsService> history_{service_.address()};
};

}  // namespace railhead::test
