#include "services/cli/offline/results_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <set>
#include <stdexcept>

#include "railhead/v1/report.pb.h"
#include "services/cli/report_output.h"
#include "services/cli/table.h"
#include "services/report/sheet_builder.h"
#include "services/report/sheet_files.h"
#include "services/results/leaderboard.h"
#include "services/results/player_name.h"

namespace railhead::cli {
namespace {

using report::Column;
using report::Holds;
using results::Finisher;
using results::RatedPlayer;
using results::Result;

std::string Count(std::size_t count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

void KeepTitle(const std::string& title, std::vector<Result>& games) {
  std::set<std::string> others;
  std::erase_if(games, [&, key = results::NameKey(title)](const Result& game) {
    if (results::NameKey(game.title) == key) return false;
    if (!game.title.empty()) others.insert(game.title);
    return true;
  });
  if (!games.empty()) return;
  throw std::runtime_error(others.empty() ? "the file names no titles"
                                          : fmt::format("the file has no game of {}; it has: {}",
                                                        title, fmt::join(others, ", ")));
}

// A sheet of those columns that are wanted, filled from rows that have them all.
class ChosenColumns {
 public:
  ChosenColumns(v1::Report& report, const std::string& title, const std::vector<Column>& columns,
                const std::set<std::string>& unwanted)
      : wanted_(Wanted(columns, unwanted)), sheet_(report, "rows", title, Pick(columns)) {}

  void Note(const std::string& note) { sheet_.Note(note); }
  void AddRow(const std::vector<report::Value>& values) { sheet_.AddRow(Pick(values)); }

 private:
  static std::vector<std::size_t> Wanted(const std::vector<Column>& columns,
                                         const std::set<std::string>& unwanted) {
    std::vector<std::size_t> wanted;
    for (std::size_t index = 0; index < columns.size(); ++index) {
      if (!unwanted.contains(columns[index].id)) wanted.push_back(index);
    }
    return wanted;
  }

  template <typename Item>
  std::vector<Item> Pick(const std::vector<Item>& all) const {
    std::vector<Item> picked;
    picked.reserve(wanted_.size());
    for (const std::size_t index : wanted_) picked.push_back(all[index]);
    return picked;
  }

  std::vector<std::size_t> wanted_;
  report::SheetBuilder sheet_;
};

bool PlacesFollowScores(const Result& game) {
  if (!game.finishers.front().net_worth) return false;
  std::vector<int> scores;
  for (const Finisher& finisher : game.finishers) scores.push_back(finisher.net_worth.value_or(0));
  return std::ranges::equal(results::PlacesByScore(scores), game.finishers, {}, {},
                            &Finisher::place);
}

std::set<std::string> NeedlessColumns(const std::vector<Result>& games) {
  std::set<std::string> needless = {"date", "title", "seat", "net_worth", "place"};
  for (const Result& game : games) {
    if (game.date) needless.erase("date");
    if (!game.title.empty()) needless.erase("title");
    if (game.finishers.front().seat) needless.erase("seat");
    if (game.finishers.front().net_worth) needless.erase("net_worth");
    if (!PlacesFollowScores(game)) needless.erase("place");
  }
  return needless;
}

// An id that several tables share, each in its own round, must not join them in the clean file.
void MakeIdsUnique(std::vector<Result>& games) {
  std::set<std::string> taken;
  for (Result& game : games) {
    if (!taken.insert(game.id).second) game.id += fmt::format(" (line {})", game.line);
  }
}

std::string Summary(const results::ResultsFile& file) {
  std::set<std::string_view> players;
  for (const Result& game : file.games) {
    for (const Finisher& finisher : game.finishers) players.insert(finisher.player);
  }
  const std::optional<results::Day> first = file.games.front().date;
  const std::optional<results::Day> last = file.games.back().date;
  return fmt::format(
      "{} among {}{}. {}", Count(file.games.size(), "game"), Count(players.size(), "player"),
      first && last
          ? fmt::format(", from {} to {}", results::DayText(*first), results::DayText(*last))
          : "",
      file.layout);
}

}  // namespace

void RateFile(const RatingsOptions& options) {
  std::vector<Result> games = LoadResults(options.input).games;
  if (!options.title.empty()) KeepTitle(options.title, games);
  std::vector<RatedPlayer> players = results::Leaderboard(games);
  if (options.elo) std::ranges::stable_sort(players, std::greater(), &RatedPlayer::elo);

  std::set<std::string> unwanted;
  if (options.elo) unwanted = {"rating", "mu", "sigma"};
  if (options.json) unwanted.insert({"rank", "rating"});
  if (options.json && !options.elo) unwanted.insert("elo");
  v1::Report report;
  ChosenColumns sheet(report,
                      fmt::format("Ratings after {} of {}", Count(games.size(), "game"),
                                  options.title.empty() ? "any title" : games.front().title),
                      {{"rank", "Rank", Holds::kNumber},
                       {"player", "Player", Holds::kPlayer},
                       {"rating", "Rating", Holds::kNumber, 2},
                       {"mu", "Mu", Holds::kNumber, 2},
                       {"sigma", "Sigma", Holds::kNumber, 2},
                       {"elo", "Elo", Holds::kNumber},
                       {"games", "Games", Holds::kNumber}},
                      unwanted);
  if (!options.elo) sheet.Note("The rating is mu - 3 sigma: a skill that the player surely has.");
  const auto measure = [&](const RatedPlayer& player) {
    return options.elo ? player.elo : results::Ordinal(player.skill);
  };
  std::size_t rank = 1;
  for (std::size_t index = 0; index < players.size(); ++index) {
    const RatedPlayer& player = players[index];
    if (measure(player) != measure(players[rank - 1])) rank = index + 1;
    sheet.AddRow({rank, player.name, results::Ordinal(player.skill), player.skill.mu,
                  player.skill.sigma, player.elo, player.games});
  }
  PrintReport(report, {.json = options.json, .csv = options.csv, .sheet = "rows"}, std::cout);
}

void CleanFile(const CleanOptions& options) {
  ResultsInput input = options.input;
  input.reading.shows_dates = true;
  results::ResultsFile file = LoadResults(input);
  (options.check_only ? std::cout : std::cerr) << Printable(Summary(file)) << '\n';
  if (options.check_only) return;

  MakeIdsUnique(file.games);
  v1::Report report;
  ChosenColumns sheet(report, "Results",
                      {{"game", "Game"},
                       {"date", "Date", Holds::kDate},
                       {"title", "Title"},
                       {"seat", "Seat", Holds::kNumber},
                       {"player", "Player", Holds::kPlayer},
                       {"net_worth", "Net worth", Holds::kNumber},
                       {"place", "Place", Holds::kNumber}},
                      NeedlessColumns(file.games));
  for (const Result& game : file.games) {
    const std::string date = game.date ? results::DayText(*game.date) : "";
    for (const Finisher& finisher : game.finishers) {
      sheet.AddRow({game.id, date, game.title,
                    finisher.seat ? std::optional(*finisher.seat + 1) : std::nullopt,
                    finisher.player, finisher.net_worth, finisher.place});
    }
  }
  std::string text =
      options.json ? report::ToJson(report.sheets(0)) + '\n' : report::ToCsv(report.sheets(0));
  std::erase(text, '\r');  // for diff and its kin; no cell holds one
  std::cout << text;
}

}  // namespace railhead::cli
