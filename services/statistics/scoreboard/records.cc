#include <fmt/core.h>

#include "railhead/v1/result_filter.pb.h"
#include "services/statistics/archive/result_condition.h"
#include "services/statistics/archive/tallies.h"
#include "services/statistics/scoreboard/cells.h"
#include "services/statistics/scoreboard/reports.h"

namespace railhead::statistics {
namespace {

using report::Holds;
using runtime::Row;

constexpr int kListed = 10;

// The condition and order match an index of results.
struct BestWins {
  std::string id;
  std::string title;
  std::string_view condition;
  std::string_view order;
};

// Net worths of different titles do not compare, so each title has its own records.
void AddBestWins(runtime::Transaction& transaction, const v1::ResultFilter& filter,
                 const BestWins& best, v1::Report& report) {
  report::SheetBuilder sheet(report, best.id, best.title,
                             {{"title", "Title"},
                              {"player", "Winner", Holds::kPlayer},
                              {"net_worth", "Net worth", Holds::kNumber},
                              {"margin", "Lead", Holds::kNumber},
                              {"players", "Players", Holds::kNumber},
                              {"date", "Date", Holds::kDate},
                              {"result", "Result", Holds::kResult}});
  const bool one_title = !filter.title().empty();
  sheet.Note(one_title ? "Of games without a bot."
                       : "Of games without a bot. Choose a title to see its best ten.");
  runtime::Parameters parameters = {one_title ? kListed : 1};
  const std::string titles = TallyOf(Tally::kTitles, filter, parameters);
  const std::string sql = fmt::format(
      R"(SELECT r.title,
           (SELECT player FROM statistics.placings WHERE record_id = r.record_id
            ORDER BY place, seat LIMIT 1),
           r.winning_worth, r.winning_margin, r.player_count, to_char(r.finished_at, 'YYYY-MM-DD'),
           (SELECT source_key FROM statistics.records WHERE id = r.record_id)
         FROM (SELECT DISTINCT title FROM {0} t) played,
           LATERAL (SELECT * FROM statistics.results r WHERE r.title = played.title AND {1} AND {2}
                    ORDER BY {3} LIMIT $1) r
         ORDER BY r.title, {3})",
      titles, ResultCondition(filter, parameters), best.condition, best.order);
  for (const Row& row : transaction.Execute(sql, parameters)) {
    sheet.AddRow(
        {row.Text(0), row.Text(1), row.Int(2), row.Int64(3), row.Int(4), row.Text(5), row.Text(6)});
  }
}

// `count` is a column of player_totals.
void AddBusiest(runtime::Transaction& transaction, const v1::ResultFilter& filter,
                const std::string& count, v1::Report& report) {
  report::SheetBuilder sheet(report, "most_" + count, "Most " + count,
                             {{"player", "Player", Holds::kPlayer},
                              {"games", "Games", Holds::kNumber},
                              {"wins", "Wins", Holds::kNumber},
                              {"win_rate", "Won", Holds::kRate}});
  sheet.BarChart("player", {count});
  runtime::Parameters parameters = {kListed};
  const std::string sql = fmt::format(
      R"(SELECT (SELECT name FROM statistics.players WHERE id = player_id), games, wins
         FROM {0} t WHERE games > games_as_bot AND {1} > 0 ORDER BY {1} DESC, player_id LIMIT $1)",
      TallyOf(Tally::kPlayerTotals, filter, parameters), count);
  for (const Row& row : transaction.Execute(sql, parameters)) {
    sheet.AddRow({row.Text(0), row.Int(1), row.Int(2), report::Rate(row.Int(2), row.Int(1))});
  }
}

}  // namespace

void ReportRecords(runtime::Transaction& transaction, const v1::ResultFilter& filter,
                   v1::Report& report) {
  SetTitle(report, "Records", filter);
  for (const BestWins& best :
       {BestWins{"highest_scores", "Highest winning scores", "winning_worth IS NOT NULL",
                 "winning_worth DESC, record_id"},
        BestWins{"widest_wins", "Widest wins", "winning_margin > 0",
                 "winning_margin DESC, record_id DESC"},
        BestWins{"narrowest_wins", "Narrowest wins", "winning_margin > 0",
                 "winning_margin, record_id"}}) {
    AddBestWins(transaction, filter, best, report);
  }
  AddBusiest(transaction, filter, "games", report);
  AddBusiest(transaction, filter, "wins", report);
}

}  // namespace railhead::statistics
