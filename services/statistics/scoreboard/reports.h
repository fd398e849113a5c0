#pragma once

#include <optional>
#include <string>
#include <vector>

#include "services/runtime/database.h"
#include "services/runtime/paging.h"
#include "services/statistics/archive/players.h"

// Each fills a report, from a transaction that sees one moment of the archive, and throws a
// StatusError for a bad filter. Those with pages give the last row's position if there are more.

namespace railhead::v1 {
class Report;
class ResultFilter;
}  // namespace railhead::v1

namespace railhead::statistics {

struct Page {
  std::optional<runtime::PagePosition> after;
  int size = 0;
};
using MoreAfter = std::optional<runtime::PagePosition>;

MoreAfter ReportLeaderboard(runtime::Transaction& transaction, const std::string& title,
                            int min_games, const Page& page, v1::Report& report);
MoreAfter ReportSearch(runtime::Transaction& transaction, const std::string& query,
                       const Page& page, v1::Report& report);

void ReportPlayer(runtime::Transaction& transaction, const KnownPlayer& player,
                  const v1::ResultFilter& filter, v1::Report& report);
std::vector<std::string> AliasesOf(runtime::Transaction& transaction, PlayerId player);
void ReportHeadToHead(runtime::Transaction& transaction, const KnownPlayer& player,
                      const KnownPlayer& opponent, const v1::ResultFilter& filter,
                      v1::Report& report);

void ReportPredictions(runtime::Transaction& transaction, const v1::ResultFilter& filter,
                       v1::Report& report);
void ReportRecords(runtime::Transaction& transaction, const v1::ResultFilter& filter,
                   v1::Report& report);
void ReportOverview(runtime::Transaction& transaction, const v1::ResultFilter& filter,
                    v1::Report& report);
void ReportSeatAdvantage(runtime::Transaction& transaction, const v1::ResultFilter& filter,
                         v1::Report& report);

}  // namespace railhead::statistics
