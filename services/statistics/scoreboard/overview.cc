// What has been played, and how the seats did.

#include <fmt/core.h>

#include "services/statistics/archive/tallies.h"
#include "services/statistics/scoreboard/cells.h"
#include "services/statistics/scoreboard/reports.h"

namespace railhead::statistics {

using report::Holds;
using report::SheetBuilder;
using runtime::Row;

void ReportOverview(runtime::Transaction& transaction, const v1::ResultFilter& filter,
                    v1::Report& report) {
  runtime::Parameters parameters;
  const std::string tallies = TallyOf(Tally::kTitles, filter, parameters);
  SetTitle(report, "Games played", filter);

  SheetBuilder titles(report, "titles", "By title",
                      {{"title", "Title"},
                       {"games", "Games", Holds::kNumber},
                       {"rated", "Rated", Holds::kNumber},
                       {"logged", "With a log", Holds::kNumber},
                       {"with_bots", "With bots", Holds::kNumber},
                       {"mean_players", "Players", Holds::kMean, 1}});
  titles.BarChart("title", {"games"});
  for (const Row& row : transaction.Execute(
           fmt::format(R"(SELECT title, sum(games), sum(rated_games), sum(logged_games),
                                 sum(games_with_bots), sum(games * player_count),
                                 sum(games * player_count * player_count)
                          FROM {} t GROUP BY title ORDER BY 2 DESC, title)",
                       tallies),
           parameters)) {
    titles.AddRow(
        {row.Text(0), row.Int(1), row.Int(2), row.Int(3), row.Int(4), MeanAt(row, 1, 5, 6)});
  }

  SheetBuilder sizes(report, "player_counts", "By title and number of players",
                     {{"title", "Title"},
                      {"players", "Players", Holds::kNumber},
                      {"games", "Games", Holds::kNumber},
                      {"winning_net_worth", "Winner's net worth", Holds::kMean}});
  sizes.Note("The winner's net worth is over the games without a bot whose scores are known.");
  for (const Row& row : transaction.Execute(
           fmt::format(R"(SELECT title, player_count, games, scored_games, worth_sum, worth_squares
                          FROM {} t ORDER BY title, player_count)",
                       tallies),
           parameters)) {
    sizes.AddRow({row.Text(0), row.Int(1), row.Int(2), MeanAt(row, 3, 4, 5)});
  }
}

void ReportSeatAdvantage(runtime::Transaction& transaction, const v1::ResultFilter& filter,
                         v1::Report& report) {
  runtime::Parameters parameters;
  const std::string sql = fmt::format(
      R"(SELECT player_count, seat, sum(games), sum(win_shares), sum(place_sum), sum(place_squares)
         FROM {} t GROUP BY player_count, seat ORDER BY player_count, seat)",
      TallyOf(Tally::kSeats, filter, parameters));
  SetTitle(report, "Seat advantage", filter);

  const std::vector<report::Column> columns = {{"seat", "Seat", Holds::kNumber},
                                               {"games", "Games", Holds::kNumber},
                                               {"win_rate", "Won", Holds::kRate, 1},
                                               {"mean_place", "Mean place", Holds::kMean, 2}};
  std::optional<SheetBuilder> sheet;
  for (const Row& row : transaction.Execute(sql, parameters)) {
    const int players = row.Int(0);
    if (!sheet || row.Int(1) == 0) {
      sheet.emplace(report, fmt::format("seats_of_{}", players), fmt::format("{} players", players),
                    columns);
      sheet->BarChart("seat", {"win_rate"}, 1.0 / players)
          .Note(fmt::format("A fair seat wins one game in {}. Tied winners share a win.", players));
    }
    sheet->AddRow({row.Int(1) + 1, row.Int(2), report::Rate(row.Double(3) / kWholeWin, row.Int(2)),
                   MeanAt(row, 2, 4, 5)});
  }
  if (!sheet) {
    SheetBuilder(report, "seats", "Seats", columns)
        .Note("Only games without a bot whose seats are known count here.");
  }
}

}  // namespace railhead::statistics
