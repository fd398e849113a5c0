#include "services/statistics/archive/tallies.h"

#include <fmt/format.h>

#include <map>

#include "railhead/v1/result_filter.pb.h"
#include "services/statistics/archive/result_condition.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

struct Column {
  std::string name;
  std::string value;  // for one row of the source
};

struct Definition {
  std::string table;
  std::string source;  // with `r` for results, and a WHERE clause
  std::vector<Column> keys;
  std::vector<Column> sums;  // every tally has `games`
  bool by_title_and_size = false;
};

const std::map<Tally, Definition>& Definitions() {
  static const std::string kSeats =
      "statistics.results r JOIN statistics.placings p ON p.record_id = r.record_id";
  static const Column kPlayer = {"player_id", "p.player_id"};
  static const Column kTitle = {"title", "r.title"};
  static const Column kSize = {"player_count", "r.player_count"};
  static const Column kGames = {"games", "1"};
  static const Column kWins = {"wins", "(p.place = 1)::int"};
  static const Column kWithBots = {"games_with_bots", "r.has_bots::int"};
  static const Column kPlaces = {"place_sum", "p.place"};
  static const Column kPlaceSquares = {"place_squares", "p.place * p.place"};
  static const std::map<Tally, Definition> kDefinitions = {
      {Tally::kPlayerTotals,
       {.table = "statistics.player_totals",
        .source = kSeats + " WHERE p.player_id IS NOT NULL",
        .keys = {kPlayer},
        .sums = {kGames, kWins, {"games_as_bot", "(p.bot IS NOT NULL)::int"}}}},
      {Tally::kPlayers,
       {.table = "statistics.player_tallies",
        .source = kSeats + " WHERE p.player_id IS NOT NULL",
        .keys =
            {kPlayer, kTitle, kSize, {"seat", "CASE WHEN r.seats_known THEN p.seat ELSE -1 END"}},
        .sums = {kGames,
                 kWins,
                 kWithBots,
                 kPlaces,
                 kPlaceSquares,
                 {"scored_games", "(NOT r.places_only)::int"},
                 {"worth_sum", "p.net_worth"},
                 {"worth_squares", "p.net_worth::bigint * p.net_worth"}},
        .by_title_and_size = true}},
      {Tally::kPairs,
       {.table = "statistics.pair_tallies",
        .source = kSeats + " JOIN statistics.placings o ON o.record_id = r.record_id"
                           " WHERE o.player_id <> p.player_id AND p.bot IS NULL AND o.bot IS NULL",
        .keys = {kPlayer, {"opponent_id", "o.player_id"}},
        .sums = {kGames,
                 {"ahead", "(p.place < o.place)::int"},
                 {"level", "(p.place = o.place)::int"}}}},
      {Tally::kTitles,
       {.table = "statistics.title_tallies",
        .source = "statistics.results r WHERE true",
        .keys = {kTitle, kSize},
        .sums = {kGames,
                 {"rated_games", "r.rated::int"},
                 {"logged_games", "(r.origin <> 'reported')::int"},
                 kWithBots,
                 {"scored_games", "(r.winning_worth IS NOT NULL)::int"},
                 {"worth_sum", "coalesce(r.winning_worth, 0)"},
                 {"worth_squares", "coalesce(r.winning_worth::bigint * r.winning_worth, 0)"}},
        .by_title_and_size = true}},
      {Tally::kSeats,
       {.table = "statistics.seat_tallies",
        .source = kSeats + " WHERE r.seats_known AND NOT r.has_bots",
        .keys = {kTitle, kSize, {"seat", "p.seat"}},
        .sums = {kGames,
                 {"win_shares", fmt::format(R"(CASE WHEN p.place > 1 THEN 0 ELSE {} /
                    (SELECT count(*) FROM statistics.placings w
                     WHERE w.record_id = r.record_id AND w.place = 1) END)",
                                            kWholeWin)},
                 kPlaces,
                 kPlaceSquares},
        .by_title_and_size = true}}};
  return kDefinitions;
}

// The pattern for each column, with {0} for its name and {1} for its value.
std::string Each(const std::vector<Column>& columns, std::string_view pattern,
                 std::string_view separator = ", ") {
  std::vector<std::string> parts;
  parts.reserve(columns.size());
  for (const Column& column : columns) {
    parts.push_back(fmt::format(fmt::runtime(pattern), column.name, column.value));
  }
  return fmt::format("{}", fmt::join(parts, separator));
}

std::string Select(const Definition& tally, std::string_view condition) {
  return fmt::format("SELECT {}, {} FROM {} AND {} GROUP BY {}", Each(tally.keys, "{1} AS {0}"),
                     Each(tally.sums, "sum({1}) AS {0}"), tally.source, condition,
                     Each(tally.keys, "{1}"));
}

// Of the results with these ids. OFFSET makes the planner go game by game, whatever it believes of
// tables that have just grown.
std::string SelectEach(const Definition& tally, std::string_view ids = "unnest($1::bigint[])") {
  return fmt::format(R"(SELECT {0}, {1} FROM {5} AS chosen (id),
                          LATERAL (SELECT {2}, {3} FROM {4} AND r.record_id = chosen.id
                                   AND NOT r.voided OFFSET 0) game
                        GROUP BY {0} ORDER BY {0})",
                     Each(tally.keys, "{0}"), Each(tally.sums, "sum({0}) AS {0}"),
                     Each(tally.keys, "{1} AS {0}"), Each(tally.sums, "{1} AS {0}"), tally.source,
                     ids);
}

}  // namespace

void AddToTallies(runtime::Transaction& transaction, const std::vector<RecordId>& ids) {
  for (const auto& [kind, tally] : Definitions()) {
    transaction.Execute(
        fmt::format("INSERT INTO {0} AS t ({1}, {2}) {3} ON CONFLICT ({1}) DO UPDATE SET {4}",
                    tally.table, Each(tally.keys, "{0}"), Each(tally.sums, "{0}"),
                    SelectEach(tally), Each(tally.sums, "{0} = t.{0} + excluded.{0}")),
        {ids});
  }
}

void TakeFromTallies(runtime::Transaction& transaction, const std::vector<RecordId>& ids) {
  for (const auto& [kind, tally] : Definitions()) {
    transaction.Execute(
        fmt::format(R"(WITH taken AS MATERIALIZED ({1}),
                       emptied AS (DELETE FROM {0} t USING taken WHERE {2} AND t.games = taken.games)
                       UPDATE {0} t SET {3} FROM taken WHERE {2} AND t.games <> taken.games)",
                    tally.table, SelectEach(tally), Each(tally.keys, "t.{0} = taken.{0}", " AND "),
                    Each(tally.sums, "{0} = t.{0} - taken.{0}")),
        {ids});
  }
}

void TallyAll(runtime::Transaction& transaction) {
  for (const auto& [kind, tally] : Definitions()) {
    transaction.Execute("DELETE FROM " + tally.table);
    transaction.Execute(fmt::format(
        "INSERT INTO {0} ({1}, {2}) {3}", tally.table, Each(tally.keys, "{0}"),
        Each(tally.sums, "{0}"), SelectEach(tally, "(SELECT record_id FROM statistics.results)")));
  }
}

std::string TallyOf(Tally tally, const v1::ResultFilter& filter, runtime::Parameters& parameters) {
  const Definition& definition = Definitions().at(tally);
  if (MatchesAll(filter)) return definition.table;
  v1::ResultFilter rest = filter;
  rest.clear_title();
  rest.clear_players();
  // Such a tally has the columns that the condition then asks about, and nothing void.
  const bool is_kept = definition.by_title_and_size && MatchesAll(rest);
  const std::string condition = ResultCondition(filter, parameters);
  if (is_kept) {
    return fmt::format("(SELECT * FROM (SELECT *, false AS voided FROM {}) r WHERE {})",
                       definition.table, condition);
  }
  return fmt::format("({})", Select(definition, condition));
}

}  // namespace railhead::statistics
