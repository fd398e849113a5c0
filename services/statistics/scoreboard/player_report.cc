#include <fmt/core.h>

#include <map>

#include "railhead/v1/result_filter.pb.h"
#include "services/results/openskill.h"
#include "services/statistics/archive/result_condition.h"
#include "services/statistics/archive/tallies.h"
#include "services/statistics/scoreboard/cells.h"
#include "services/statistics/scoreboard/reports.h"

namespace railhead::statistics {
namespace {

using report::Holds;
using report::SheetBuilder;
using runtime::Parameters;
using runtime::Row;

// So that the page takes no longer for a long career.
constexpr int kHistoryPoints = 60;
constexpr int kOpponents = 10;
constexpr int kLatestGames = 20;

// Some of a player's games, added up.
struct Record {
  int games = 0;
  int wins = 0;
  int with_bots = 0;
  double fair_wins = 0;  // if every seat were as likely to win
  report::Moments places;
  report::Moments worths;

  void Add(const Record& other) {
    const auto add = [](report::Moments& to, const report::Moments& more) {
      to = {to.count + more.count, to.sum + more.sum, to.sum_of_squares + more.sum_of_squares};
    };
    games += other.games;
    wins += other.wins;
    with_bots += other.with_bots;
    fair_wins += other.fair_wins;
    add(places, other.places);
    add(worths, other.worths);
  }

  std::vector<report::Value> Cells(const report::Value& label) const {
    return {label, games, wins, fair_wins, report::Rate(wins, games), report::Mean(places)};
  }
};

std::vector<report::Column> RecordColumns(report::Column label) {
  return {std::move(label),
          {"games", "Games", Holds::kNumber},
          {"wins", "Wins", Holds::kNumber},
          {"fair_wins", "Wins by chance", Holds::kNumber, 1},
          {"win_rate", "Won", Holds::kRate},
          {"mean_place", "Mean place", Holds::kMean, 2}};
}

class PlayerPage {
 public:
  PlayerPage(runtime::Transaction& transaction, const KnownPlayer& player,
             const v1::ResultFilter& filter, v1::Report& report)
      : transaction_(transaction), player_(player), filter_(filter), report_(report) {}

  void Fill() {
    SetTitle(report_, player_.name, filter_);
    LoadRecords();
    AddSummary();
    AddRatings();
    AddRatingHistory();
    AddTitles();
    AddRecords("player_counts", "By number of players", {"players", "Players", Holds::kNumber},
               by_size_);
    AddRecords("seats", "By seat", {"seat", "Seat", Holds::kNumber}, by_seat_)
        .Note("Only games whose seats are known. Seat 1 begins.");
    AddOpponents();
    AddLatestGames();
  }

 private:
  void LoadRecords() {
    Parameters parameters = {player_.id};
    const std::string sql = fmt::format(
        R"(SELECT title, player_count, seat, games, wins, games_with_bots, place_sum, place_squares,
                  scored_games, worth_sum, worth_squares
           FROM {} t WHERE player_id = $1 ORDER BY title, player_count, seat)",
        TallyOf(Tally::kPlayers, filter_, parameters));
    for (const Row& row : transaction_.Execute(sql, parameters)) {
      const Record record = {.games = row.Int(3),
                             .wins = row.Int(4),
                             .with_bots = row.Int(5),
                             .fair_wins = row.Double(3) / row.Int(1),
                             .places = {row.Int(3), row.Double(6), row.Double(7)},
                             .worths = {row.Int(8), row.Double(9), row.Double(10)}};
      overall_.Add(record);
      by_title_[row.Text(0)].Add(record);
      by_size_[row.Int(1)].Add(record);
      if (row.Int(2) >= 0) by_seat_[row.Int(2) + 1].Add(record);
    }
  }

  void AddSummary() {
    std::vector<report::Column> columns = RecordColumns({"player", "Player", Holds::kPlayer});
    columns.push_back({"with_bots", "With bots", Holds::kNumber});
    SheetBuilder sheet(report_, "summary", "Record", columns);
    sheet.Note(
        "Rated or not. A tie for first is a win. Wins by chance are those that equal players "
        "would expect at these tables.");
    std::vector<report::Value> cells = overall_.Cells(player_.name);
    cells.emplace_back(overall_.with_bots);
    if (overall_.games > 0) sheet.AddRow(cells);
  }

  void AddRatings() {
    SheetBuilder sheet(report_, "ratings", "Ratings",
                       {{"title", "Title"},
                        {"rating", "Rating", Holds::kNumber, 2},
                        {"mu", "Skill (mu)", Holds::kMean, 1},
                        {"sigma", "Uncertainty (sigma)", Holds::kNumber, 2},
                        {"elo", "Elo", Holds::kNumber},
                        {"games", "Rated games", Holds::kNumber}});
    sheet.Note(
        "From all rated games, whatever the dates, league or options. The rating is mu - 3 "
        "sigma.");
    Parameters parameters = {player_.id};
    std::string sql = R"(SELECT pool, ordinal, mu, sigma, elo, games FROM statistics.ratings
                         WHERE player_id = $1)";
    if (!filter_.title().empty()) sql += " AND pool = " + Pool(parameters);
    for (const Row& row : transaction_.Execute(sql + " ORDER BY pool", parameters)) {
      sheet.AddRow({row.Text(0).empty() ? "All titles" : row.Text(0), row.Double(1),
                    SkillEstimate(row.Double(2), row.Double(3), row.Int(5)), row.Double(3),
                    row.Double(4), row.Int(5)});
    }
  }

  void AddRatingHistory() {
    SheetBuilder sheet(report_, "rating_history", "Skill over time",
                       {{"games", "Rated games", Holds::kNumber},
                        {"date", "Date", Holds::kDate},
                        {"rating", "Rating", Holds::kNumber, 2},
                        {"mu", "Skill (mu)", Holds::kMean, 1},
                        {"sigma", "Uncertainty (sigma)", Holds::kNumber, 2},
                        {"elo", "Elo", Holds::kNumber}});
    sheet.LineChart("date", {"mu"})
        .Note(fmt::format("After each rated game or, in a longer career, after {} of them at even "
                          "steps.",
                          kHistoryPoints));
    Parameters parameters = {player_.id, kHistoryPoints};
    const std::string sql = fmt::format(
        R"(SELECT games, to_char(finished_at, 'YYYY-MM-DD'), mu, sigma, elo
           FROM statistics.rating_history
           WHERE player_id = $1 AND pool = {0} AND games = ANY (ARRAY(
             SELECT (1 + (t.games - 1)::bigint * step / ($2 - 1))::int
             FROM statistics.ratings t, generate_series(0, $2 - 1) AS step
             WHERE t.player_id = $1 AND t.pool = {0}))
           ORDER BY games)",
        Pool(parameters));
    for (const Row& row : transaction_.Execute(sql, parameters)) {
      const results::Skill skill = {row.Double(2), row.Double(3)};
      sheet.AddRow({row.Int(0), row.Text(1), results::Ordinal(skill),
                    SkillEstimate(skill.mu, skill.sigma, row.Int(0)), skill.sigma, row.Double(4)});
    }
  }

  void AddTitles() {
    std::vector<report::Column> columns = RecordColumns({"title", "Title"});
    columns.push_back({"mean_net_worth", "Mean net worth", Holds::kMean});
    SheetBuilder sheet(report_, "titles", "By title", columns);
    sheet.BarChart("title", {"win_rate"});
    for (const auto& [title, record] : by_title_) {
      std::vector<report::Value> cells = record.Cells(title);
      cells.emplace_back(report::Mean(record.worths));
      sheet.AddRow(cells);
    }
  }

  SheetBuilder AddRecords(const std::string& id, const std::string& title,
                          const report::Column& label, const std::map<int, Record>& records) {
    SheetBuilder sheet(report_, id, title, RecordColumns(label));
    sheet.BarChart(label.id, {"win_rate"});
    for (const auto& [number, record] : records) sheet.AddRow(record.Cells(number));
    return sheet;
  }

  void AddOpponents() {
    SheetBuilder sheet(report_, "opponents", "Most frequent opponents",
                       {{"opponent", "Opponent", Holds::kPlayer},
                        {"games", "Games", Holds::kNumber},
                        {"ahead", "Ahead", Holds::kNumber},
                        {"level", "Level", Holds::kNumber},
                        {"behind", "Behind", Holds::kNumber},
                        {"score", "Finished ahead", Holds::kRate}});
    sheet.BarChart("opponent", {"score"}, 0.5).Note("A tie counts half.");
    Parameters parameters = {player_.id, kOpponents};
    const std::string sql = fmt::format(
        R"(SELECT (SELECT name FROM statistics.players WHERE id = opponent_id), games, ahead, level
           FROM {} t WHERE player_id = $1 ORDER BY games DESC, opponent_id LIMIT $2)",
        TallyOf(Tally::kPairs, filter_, parameters));
    for (const Row& row : transaction_.Execute(sql, parameters)) {
      const int games = row.Int(1);
      const int ahead = row.Int(2);
      const int level = row.Int(3);
      sheet.AddRow({row.Text(0), games, ahead, level, games - ahead - level,
                    ScoreAgainst(games, ahead, level)});
    }
  }

  void AddLatestGames() {
    SheetBuilder sheet(report_, "games", "Latest games",
                       {{"date", "Date", Holds::kDate},
                        {"result", "Result", Holds::kResult},
                        {"title", "Title"},
                        {"players", "Players", Holds::kNumber},
                        {"place", "Place", Holds::kNumber},
                        {"net_worth", "Net worth", Holds::kNumber},
                        {"rated", "Rated"}});
    Parameters parameters = {player_.id, kLatestGames};
    const std::string sql = fmt::format(
        R"(SELECT to_char(p.finished_at, 'YYYY-MM-DD'),
                  (SELECT source_key FROM statistics.records WHERE id = r.record_id), r.title,
                  r.player_count, p.place, CASE WHEN NOT r.places_only THEN p.net_worth END, r.rated
           FROM statistics.placings p JOIN statistics.results r USING (record_id)
           WHERE p.player_id = $1 AND {} ORDER BY p.finished_at DESC, p.record_id DESC LIMIT $2)",
        ResultCondition(filter_, parameters));
    for (const Row& row : transaction_.Execute(sql, parameters)) {
      sheet.AddRow({row.Text(0), row.Text(1), row.Text(2), row.Int(3), row.Int(4), NumberAt(row, 5),
                    row.Bool(6) ? "yes" : "no"});
    }
  }

  std::string Pool(Parameters& parameters) const {
    return PoolOf(filter_.title(), "filter.title", parameters);
  }

  runtime::Transaction& transaction_;
  const KnownPlayer& player_;
  const v1::ResultFilter& filter_;
  v1::Report& report_;
  Record overall_;
  std::map<std::string, Record> by_title_;
  std::map<int, Record> by_size_;
  std::map<int, Record> by_seat_;
};

}  // namespace

void ReportPlayer(runtime::Transaction& transaction, const KnownPlayer& player,
                  const v1::ResultFilter& filter, v1::Report& report) {
  PlayerPage(transaction, player, filter, report).Fill();
}

std::vector<std::string> AliasesOf(runtime::Transaction& transaction, PlayerId player) {
  std::vector<std::string> aliases;
  for (const Row& row : transaction.Execute(
           R"(SELECT name FROM statistics.players
              WHERE main_id = $1 AND id <> $1 AND key IS NOT NULL ORDER BY key)",
           {player})) {
    aliases.push_back(row.Text(0));
  }
  return aliases;
}

}  // namespace railhead::statistics
