#include <fmt/core.h>

#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/result_condition.h"
#include "services/statistics/scoreboard/cells.h"
#include "services/statistics/scoreboard/reports.h"

namespace railhead::statistics {
namespace {

using report::Holds;
using report::SheetBuilder;
using runtime::Row;

constexpr int kLatestGames = 50;

// `p` is the player's seat, and `o` the opponent's.
constexpr std::string_view kSharedGames = R"(
  statistics.placings p JOIN statistics.placings o USING (record_id)
  JOIN statistics.results r USING (record_id) WHERE p.player_id = $1 AND o.player_id = $2)";

std::vector<report::Column> ScoreColumns(std::vector<report::Column> labels) {
  labels.insert(labels.end(), {{"games", "Games", Holds::kNumber},
                               {"ahead", "Ahead", Holds::kNumber},
                               {"level", "Level", Holds::kNumber},
                               {"behind", "Behind", Holds::kNumber},
                               {"score", "Finished ahead", Holds::kRate}});
  return labels;
}

std::vector<report::Value> ScoreCells(std::vector<report::Value> labels, const Row& row) {
  const int games = row.Int(1);
  const int ahead = row.Int(2);
  const int level = row.Int(3);
  labels.insert(labels.end(),
                {games, ahead, level, games - ahead - level, ScoreAgainst(games, ahead, level)});
  return labels;
}

}  // namespace

void ReportHeadToHead(runtime::Transaction& transaction, const KnownPlayer& player,
                      const KnownPlayer& opponent, const v1::ResultFilter& filter,
                      v1::Report& report) {
  if (player.id == opponent.id) {
    RefuseField("opponent", fmt::format("Both names are {}'s.", player.name));
  }
  runtime::Parameters parameters = {player.id, opponent.id};
  const std::string shared =
      fmt::format("{} AND {}", kSharedGames, ResultCondition(filter, parameters));
  SetTitle(report, player.name + " against " + opponent.name, filter);

  SheetBuilder summary(report, "summary", "All their games",
                       ScoreColumns({{"player", "Player", Holds::kPlayer},
                                     {"opponent", "Opponent", Holds::kPlayer}}));
  summary.Note("How often the player finished ahead of the opponent. A tie counts half.");
  SheetBuilder titles(report, "titles", "By title", ScoreColumns({{"title", "Title"}}));
  titles.BarChart("title", {"score"}, 0.5);
  for (const Row& row : transaction.Execute(
           fmt::format(R"(SELECT r.title, count(*), count(*) FILTER (WHERE p.place < o.place),
                                 count(*) FILTER (WHERE p.place = o.place)
                          FROM {} GROUP BY ROLLUP (r.title) ORDER BY r.title)",
                       shared),
           parameters)) {
    if (row.IsNull(0)) {
      summary.AddRow(ScoreCells({player.name, opponent.name}, row));
    } else {
      titles.AddRow(ScoreCells({row.Text(0)}, row));
    }
  }

  SheetBuilder games(report, "games", "Latest games",
                     {{"date", "Date", Holds::kDate},
                      {"result", "Result", Holds::kResult},
                      {"title", "Title"},
                      {"place", "Place", Holds::kNumber},
                      {"opponent_place", "Opponent's place", Holds::kNumber},
                      {"lead", "Lead in net worth", Holds::kNumber}});
  for (const Row& row :
       transaction.Execute(fmt::format(R"(SELECT to_char(p.finished_at, 'YYYY-MM-DD'),
                            (SELECT source_key FROM statistics.records WHERE id = r.record_id),
                            r.title, p.place, o.place,
                            CASE WHEN NOT r.places_only THEN p.net_worth::bigint - o.net_worth END
                          FROM {} ORDER BY p.finished_at DESC, p.record_id DESC LIMIT {})",
                                       shared, kLatestGames),
                           parameters)) {
    games.AddRow({row.Text(0), row.Text(1), row.Text(2), row.Int(3), row.Int(4), NumberAt(row, 5)});
  }
}

}  // namespace railhead::statistics
