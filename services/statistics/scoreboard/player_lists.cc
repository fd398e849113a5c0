// The leaderboard, and the search for players.

#include <fmt/core.h>

#include <sstream>

#include "railhead/v1/report.pb.h"
#include "services/results/player_name.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/sql.h"
#include "services/statistics/scoreboard/cells.h"
#include "services/statistics/scoreboard/reports.h"

namespace railhead::statistics {
namespace {

using report::Holds;
using runtime::Row;

template <typename... Numbers>
void ReadPosition(const runtime::PagePosition& position, Numbers&... numbers) {
  std::istringstream text(position.text);
  if (!(text >> ... >> numbers)) RefuseField("page_token", "The page token is damaged.");
}

// The last row that was listed.
struct Listed {
  PlayerId player = 0;
  double rating = 0;
  int rank = 0;  // which equal ratings share
  int rows = 0;
};

}  // namespace

MoreAfter ReportLeaderboard(runtime::Transaction& transaction, const std::string& title,
                            int min_games, const Page& page, v1::Report& report) {
  if (min_games < 0) RefuseField("min_games", "A number of games is not negative.");
  runtime::Parameters parameters = {min_games, page.size + 1};
  std::string condition = "pool = " + PoolOf(title, "title", parameters);
  Listed last;
  if (page.after) {
    last.player = page.after->number;
    ReadPosition(*page.after, last.rating, last.rank, last.rows);
    condition += " AND (ordinal, player_id) < (" + Bind(parameters, last.rating);
    condition += ", " + Bind(parameters, last.player) + ")";
  }
  runtime::Rows rows = transaction.Execute(
      fmt::format(R"(SELECT player_id, (SELECT name FROM statistics.players WHERE id = player_id),
                            ordinal, mu, sigma, elo, games, to_char(finished_at, 'YYYY-MM-DD')
                     FROM statistics.ratings WHERE games >= $1 AND {}
                     ORDER BY ordinal DESC, player_id DESC LIMIT $2)",
                  condition),
      parameters);
  const bool has_more = std::ssize(rows) > page.size;
  if (has_more) rows.pop_back();

  report.set_title(title.empty() ? "Leaderboard" : "Leaderboard (" + title + ")");
  report::SheetBuilder sheet(report, "leaderboard", "Ratings",
                             {{"rank", "Rank", Holds::kNumber},
                              {"player", "Player", Holds::kPlayer},
                              {"rating", "Rating", Holds::kNumber, 2},
                              {"mu", "Skill (mu)", Holds::kMean, 1},
                              {"sigma", "Uncertainty (sigma)", Holds::kNumber, 2},
                              {"elo", "Elo", Holds::kNumber},
                              {"games", "Games", Holds::kNumber},
                              {"last_game", "Last game", Holds::kDate}});
  sheet.BarChart("player", {"mu"})
      .Note(
          "Only rated games count. The rating is mu - 3 sigma: a skill that the player almost "
          "surely has. A new player starts at mu = 25 and a rating of 0.");
  for (const Row& row : rows) {
    const bool ties = last.rows > 0 && row.Double(2) == last.rating;
    last = {row.Int64(0), row.Double(2), ties ? last.rank : last.rows + 1, last.rows + 1};
    sheet.AddRow({last.rank, row.Text(1), last.rating,
                  SkillEstimate(row.Double(3), row.Double(4), row.Int(6)), row.Double(4),
                  row.Double(5), row.Int(6), row.Text(7)});
  }
  if (!has_more) return std::nullopt;
  return {{last.player, fmt::format("{} {} {}", last.rating, last.rank, last.rows)}};
}

MoreAfter ReportSearch(runtime::Transaction& transaction, const std::string& query,
                       const Page& page, v1::Report& report) {
  if (query.size() > results::kMaxNameBytes) {
    RefuseField("query", fmt::format("No name has more than {} bytes.", results::kMaxNameBytes));
  }
  std::optional<int> games;
  if (page.after) ReadPosition(*page.after, games.emplace());
  runtime::Rows rows = transaction.Execute(
      R"(SELECT t.player_id, m.name, t.games, t.wins,
           (SELECT ordinal FROM statistics.ratings WHERE player_id = m.id AND pool = ''),
           (SELECT coalesce(string_agg(name, ', ' ORDER BY key), '') FROM statistics.players
            WHERE main_id = m.id AND id <> m.id AND key IS NOT NULL)
         FROM (SELECT * FROM statistics.player_totals
               WHERE games > games_as_bot
                 AND player_id IN (SELECT main_id FROM statistics.players WHERE strpos(key, $1) > 0)
                 AND ($2::int IS NULL OR games < $2 OR (games = $2 AND player_id > $3))
               ORDER BY games DESC, player_id LIMIT $4) t
         JOIN statistics.players m ON m.id = t.player_id ORDER BY t.games DESC, t.player_id)",
      {results::NameKey(query), games, page.after ? page.after->number : 0, page.size + 1});
  const bool has_more = std::ssize(rows) > page.size;
  if (has_more) rows.pop_back();

  report.set_title("Players");
  report::SheetBuilder sheet(report, "players", "Players, by games played",
                             {{"player", "Player", Holds::kPlayer},
                              {"aliases", "Also known as"},
                              {"games", "Games", Holds::kNumber},
                              {"win_rate", "Won", Holds::kRate},
                              {"rating", "Rating", Holds::kNumber, 2}});
  for (const Row& row : rows) {
    sheet.AddRow({row.Text(1), row.Text(5), row.Int(2), report::Rate(row.Int(3), row.Int(2)),
                  NumberAt(row, 4)});
  }
  if (!has_more) return std::nullopt;
  return {{rows.back().Int64(0), rows.back().Text(2)}};
}

}  // namespace railhead::statistics
