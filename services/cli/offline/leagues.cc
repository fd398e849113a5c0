#include "services/cli/offline/leagues.h"

#include <absl/strings/numbers.h>
#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <stdexcept>

#include "railhead/v1/report.pb.h"
#include "services/league/balance.h"
#include "services/report/sheet_builder.h"
#include "services/results/player_name.h"

namespace railhead::cli {
namespace {

using report::Holds;
using report::SheetBuilder;

league::Scoring ScoringOf(const ScoringOptions& options) {
  league::Scoring scoring{.best_games = options.best_games.value_or(0)};
  if (options.share) scoring.kind = league::Scoring::Kind::kShareOfWinner;
  if (!options.points.empty()) scoring.place_points = options.PointLists();
  league::CheckScoring(scoring);
  return scoring;
}

// In alphabetical order, which is that of players whom nothing parts.
std::vector<std::string> NamesIn(const std::vector<results::Result>& games) {
  std::set<std::string> names;
  for (const results::Result& game : games) {
    for (const results::Finisher& finisher : game.finishers) names.insert(finisher.player);
  }
  std::multimap<std::string, std::string> by_key;
  for (const std::string& name : names) by_key.emplace(results::NameKey(name), name);
  std::vector<std::string> sorted;
  sorted.reserve(by_key.size());
  for (const auto& [key, name] : by_key) sorted.push_back(name);
  return sorted;
}

std::vector<league::Game> GamesOf(const std::vector<results::Result>& results,
                                  const std::vector<std::string>& names) {
  std::map<std::string_view, int> number_of;
  for (const std::string& name : names) number_of.emplace(name, static_cast<int>(number_of.size()));
  std::vector<league::Game> games;
  games.reserve(results.size());
  for (const results::Result& result : results) {
    league::Game& game = games.emplace_back();
    game.table_size = static_cast<int>(result.finishers.size());
    for (const results::Finisher& finisher : result.finishers) {
      game.entries.push_back({number_of.at(finisher.player), finisher.place, finisher.net_worth});
    }
  }
  return games;
}

// These are documented, but nobody should have to find them out from a table.
std::string Caveats(const league::Scoring& scoring, const std::vector<league::Game>& games) {
  if (scoring.kind == league::Scoring::Kind::kShareOfWinner) {
    const auto count = std::ranges::count_if(
        games, [](const league::Game& game) { return !game.entries.front().net_worth; });
    return count == 0
               ? ""
               : fmt::format(" Games without net worths, scored evenly by place: {}.", count);
  }
  std::ptrdiff_t places = 0;
  for (const auto& list : scoring.place_points) places = std::max(places, std::ssize(list));
  const auto count = std::ranges::count_if(
      games, [&](const league::Game& game) { return game.table_size > places; });
  return count == 0 ? ""
                    : fmt::format(" Games of more than {} players, where later places score 0: {}.",
                                  places, count);
}

std::vector<std::string> PlayersOf(const std::vector<std::string>& given) {
  std::vector<std::string> names;
  if (int count = 0; given.size() == 1 && absl::SimpleAtoi(given.front(), &count)) {
    if (count < 2 || count > league::kMaxScheduledPlayers) {
      throw std::invalid_argument(
          fmt::format("a schedule is for 2 to {} players", league::kMaxScheduledPlayers));
    }
    for (int number = 1; number <= count; ++number) names.push_back(fmt::format("P{}", number));
    return names;
  }
  std::set<std::string> keys;
  for (const std::string& name : given) {
    if (const auto fault = results::NameFault(name))
      throw std::invalid_argument("a name " + *fault);
    if (!keys.insert(results::NameKey(name)).second) {
      throw std::invalid_argument(name + " is named twice");
    }
    names.push_back(results::TidyName(name));
  }
  return names;
}

void PrintOnlySheet(const v1::Report& report, OutputOptions output) {
  if (output.sheet.empty()) output.sheet = report.sheets(0).id();
  PrintReport(report, output, std::cout);
}

}  // namespace

void PrintFileStandings(const LeagueOptions& options) {
  const league::Scoring scoring = ScoringOf(options.rules.scoring);
  std::vector<league::TieBreak> chain = options.rules.scoring.Chain();
  if (chain.empty()) chain.assign(league::kUsualTieBreaks.begin(), league::kUsualTieBreaks.end());
  const std::vector<results::Result> results = LoadResults(options.input).games;
  const std::vector<std::string> names = NamesIn(results);
  const std::vector<league::Game> games = GamesOf(results, names);
  const std::vector<league::Standing> table =
      league::RankPlayers(std::vector<double>(names.size()), games, scoring, chain);

  const report::Column player = {"player", "Player", Holds::kPlayer};
  const report::Column points = {"points", "Points", Holds::kNumber, 2};
  const report::Column played = {"games", "Games", Holds::kNumber};
  v1::Report report;
  if (options.output.json) {
    SheetBuilder sheet(report, "standings", "Standings", {player, points, played});
    for (const league::Standing& line : table) {
      sheet.AddRow({names[line.player], line.points, line.games});
    }
  } else {
    SheetBuilder sheet(report, "standings", "Standings",
                       {{"rank", "Rank", Holds::kNumber},
                        player,
                        points,
                        played,
                        {"wins", "Wins", Holds::kNumber, 1},
                        {"note", "Note"}});
    sheet.Note(league::Describe(scoring) + " " + league::Describe(chain) + Caveats(scoring, games));
    for (const league::Standing& line : table) {
      sheet.AddRow({line.rank, names[line.player], line.points, line.games, line.wins,
                    league::TieBreakNote(line)});
    }
  }
  PrintOnlySheet(report, options.output);
}

void PrintSchedule(const LeagueOptions& options) {
  const std::vector<std::string> names = PlayersOf(options.names);
  const TableOptions& given = options.rules.tables;
  league::ScheduleTerms terms{.players = static_cast<int>(names.size())};
  terms.table_size = given.size.value_or(terms.table_size);
  terms.games_each = given.games_each.value_or(terms.table_size);
  terms.full_rounds = given.full_rounds.value_or(false);
  terms.seed = options.seed.value_or(terms.seed);
  const std::vector<league::ScheduledTable> tables = league::MakeSchedule(terms);
  const league::Balance balance = league::MeasureBalance(tables);

  std::vector<report::Column> columns = {{"table", "Table", Holds::kNumber},
                                         {"round", "Round", Holds::kNumber}};
  for (int seat = 1; seat <= balance.table_size.most; ++seat) {
    columns.push_back({fmt::format("seat_{}", seat), fmt::format("Seat {}", seat), Holds::kPlayer});
  }
  v1::Report report;
  SheetBuilder sheet(report, "schedule", "Schedule", columns);
  sheet.Note(league::Describe(balance));
  int number = 0;
  for (const league::ScheduledTable& table : tables) {
    std::vector<report::Value> row = {++number, table.round};
    for (const int player : table.players) row.emplace_back(names[player]);
    row.resize(columns.size(), std::nullopt);
    sheet.AddRow(row);
  }
  PrintOnlySheet(report, options.output);
}

}  // namespace railhead::cli
