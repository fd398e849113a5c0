// The sheets that hold for any title.

#include <fmt/core.h>

#include "services/report/sheet_builder.h"
#include "services/statistics/play/sheets.h"

namespace railhead::statistics {
namespace {

using report::Holds;
using report::SheetBuilder;
using runtime::Row;

constexpr int kMostPlayers = 100;

// The caretaker played on for one who resigned.
std::string ByPlayer(std::string_view columns, std::string_view condition) {
  return fmt::format(R"(
    SELECT p.player, {}
    FROM games g JOIN statistics.seat_figures s USING (record_id)
    LEFT JOIN statistics.game_lengths l USING (record_id)
    JOIN statistics.placings p ON p.record_id = s.record_id AND p.seat = s.seat
    WHERE OWN(s.seat) AND NOT s.resigned AND {}
    GROUP BY p.player ORDER BY count(*) DESC, p.player LIMIT {})",
                     columns, condition, kMostPlayers + 1);
}

void SetNote(SheetBuilder& sheet, const std::string& note, runtime::Rows& players) {
  if (std::ssize(players) <= kMostPlayers) {
    sheet.Note(note);
    return;
  }
  players.pop_back();
  sheet.Note(
      fmt::format("{} These are the {} players with most games; choose a player to see "
                  "another.",
                  note, kMostPlayers));
}

}  // namespace

void AddRouteSheet(const Selection& games, v1::Report& report) {
  SheetBuilder sheet(report, "routes", "Route efficiency",
                     {{"player", "Player", Holds::kPlayer},
                      {"efficiency", "Of the best revenue", Holds::kRate, 1},
                      {"best_runs", "Best runs", Holds::kRate},
                      {"missed", "Missed a game", Holds::kMean}});
  sheet.BarChart("player", {"best_runs"});
  runtime::Rows players = games.Query(ByPlayer(
      "SAMPLE(s.ran::numeric / s.best), sum(s.best_runs), sum(s.runs), SAMPLE(s.best - s.ran)",
      "s.runs > 0"));
  SetNote(sheet,
          "Runs as president, beside the solver's best with the same track and trains. Best runs "
          "counts runs, the others games. Route help was open to players unless a table turned it "
          "off.",
          players);
  for (const Row& row : players) {
    sheet.AddRow({row.Text(0), ShareAt(row, 1), report::Rate(row.Double(4), row.Int64(5)),
                  AmountAt(row, 6)});
  }
}

void AddTimeSheet(const Selection& games, v1::Report& report) {
  SheetBuilder sheet(report, "time", "Time taken",
                     {{"player", "Player", Holds::kPlayer},
                      {"minutes", "Minutes a game", Holds::kMean, 1},
                      {"seconds_a_move", "Seconds a move", Holds::kMean, 1},
                      {"median_seconds_a_move", "In the median game", Holds::kNumber, 1},
                      {"share", "Of the game's length", Holds::kRate}});
  sheet.BarChart("player", {"share"});
  runtime::Rows players = games.Query(ByPlayer(
      R"(SAMPLE(s.seconds_taken / 60.0), SAMPLE(s.seconds_taken::numeric / s.moves),
         percentile_cont(0.5) WITHIN GROUP (ORDER BY s.seconds_taken::float8 / s.moves),
         SAMPLE(CASE WHEN l.seconds > 0 THEN least(s.seconds_taken::numeric / l.seconds, 1) END))",
      "s.seconds_taken IS NOT NULL AND s.moves > 0"));
  SetNote(
      sheet,
      "How long hosted games waited for each player, nights included. Where live and slow games "
      "mix, the share of the game's length compares best.",
      players);
  for (const Row& row : players) {
    sheet.AddRow({row.Text(0), AmountAt(row, 1), AmountAt(row, 4), row.Double(7), ShareAt(row, 8)});
  }
}

void AddGamesSheet(const Selection& games, v1::Report& report) {
  SheetBuilder sheet(report, "games", "Games with a log",
                     {{"title", "Title"},
                      {"games", "Games", Holds::kNumber},
                      {"moves", "Moves", Holds::kMean},
                      {"hours", "Hours", Holds::kMean, 1},
                      {"efficiency", "Of the best revenue", Holds::kRate, 1}});
  sheet.Note("Hosted games and 18xx.games exports have a log; results from a file have none.");
  for (const Row& row : games.Query(R"(
         SELECT g.title, count(*), SAMPLE(r.action_count), SAMPLE(l.seconds / 3600.0),
                SAMPLE(efficiency)
         FROM games g JOIN statistics.results r USING (record_id)
         LEFT JOIN statistics.game_lengths l USING (record_id),
         LATERAL (SELECT sum(s.ran) / nullif(sum(s.best), 0) AS efficiency
                  FROM statistics.seat_figures s
                  WHERE s.record_id = g.record_id AND OWN(s.seat) AND NOT s.resigned) runs
         GROUP BY g.title ORDER BY 2 DESC, 1)")) {
    sheet.AddRow({row.Text(0), row.Int64(1), AmountAt(row, 2), AmountAt(row, 5), ShareAt(row, 8)});
  }
}

}  // namespace railhead::statistics
