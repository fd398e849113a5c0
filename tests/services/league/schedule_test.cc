#include "services/league/schedule.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "services/league/balance.h"
#include "services/league/table_sizes.h"

namespace railhead::league {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Counts = std::set<int>;

// The different counts that occur, found without the library's own measure.
struct Tally {
  Tally(int players, const std::vector<ScheduledTable>& tables) {
    std::map<std::pair<int, int>, int> met;
    std::map<std::pair<int, int>, int> sat;
    std::map<std::pair<int, int>, int> in_round;
    std::map<int, int> played;
    for (const auto& [round, table] : tables) {
      sizes.insert(static_cast<int>(table.size()));
      for (int seat = 0; seat < std::ssize(table); ++seat) {
        ++played[table[seat]];
        ++sat[{table[seat], seat}];
        tables_in_a_round.insert(++in_round[{table[seat], round}]);
        for (const int other : table) ++met[{table[seat], other}];
      }
    }
    for (int player = 0; player < players; ++player) {
      games.insert(played[player]);
      for (int seat = 0; seat < *sizes.begin(); ++seat) seats.insert(sat[{player, seat}]);
      for (int other = 0; other < player; ++other) meetings.insert(met[{player, other}]);
    }
  }

  Counts sizes, games, meetings, seats, tables_in_a_round;
};

int Range(const Counts& counts) { return *counts.rbegin() - *counts.begin(); }

TEST(Schedule, SevenPlayersAtSevenTablesOfFourMeetTwiceAndHaveEachSeatOnce) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const auto tables = MakeSchedule({.players = 7, .seed = seed});
    const Tally tally(7, tables);
    EXPECT_EQ(tables.size(), 7);
    EXPECT_EQ(tally.sizes, Counts{4});
    EXPECT_EQ(tally.meetings, Counts{2}) << "seed " << seed;
    EXPECT_EQ(tally.seats, Counts{1}) << "seed " << seed;
  }
}

TEST(Schedule, FindsTheKnownDesigns) {
  struct Design {
    int players, table_size, games_each, meetings, rounds;
  };
  for (const Design design :
       {Design{13, 4, 4, 1, 13}, Design{16, 4, 5, 1, 5}, Design{9, 3, 4, 1, 4},
        Design{7, 3, 3, 1, 7}, Design{8, 4, 7, 3, 7}, Design{11, 5, 5, 2, 11},
        Design{21, 5, 5, 1, 21}, Design{25, 5, 6, 1, 6}, Design{10, 2, 9, 1, 9}}) {
    for (const std::uint64_t seed : {1, 2}) {
      const auto tables = MakeSchedule({.players = design.players,
                                        .table_size = design.table_size,
                                        .games_each = design.games_each,
                                        .seed = seed});
      SCOPED_TRACE(testing::Message() << design.players << " players, seed " << seed);
      EXPECT_EQ(Tally(design.players, tables).meetings, Counts{design.meetings});
      EXPECT_EQ(tables.back().round, design.rounds);
    }
  }
}

TEST(Schedule, IsSoundAndNearlyEvenForAnyNumberOfPlayers) {
  for (int players = 2; players <= 26; ++players) {
    for (const bool full_rounds : {false, true}) {
      const ScheduleTerms terms{.players = players,
                                .table_size = 3 + players % 4,
                                .games_each = 1 + players * 5 % 7,
                                .full_rounds = full_rounds,
                                .seed = static_cast<std::uint64_t>(players)};
      SCOPED_TRACE(testing::Message() << players << " players, full rounds " << full_rounds);
      const auto tables = MakeSchedule(terms);
      const Tally tally(players, tables);
      EXPECT_EQ(tally.games, Counts{terms.games_each});
      EXPECT_EQ(tally.tables_in_a_round, Counts{1});
      EXPECT_TRUE(std::ranges::is_sorted(tables, {}, &ScheduledTable::round));
      EXPECT_LE(Range(tally.sizes), 1);
      EXPECT_LE(Range(tally.meetings), 3);
      EXPECT_LE(Range(tally.seats), tally.sizes.size());
      if (full_rounds) {
        EXPECT_EQ(tables.back().round, terms.games_each);
      }
      const Balance stated = MeasureBalance(tables);
      EXPECT_EQ(stated.meetings, (Spread{*tally.meetings.begin(), *tally.meetings.rbegin()}));
      EXPECT_EQ(stated.seats, (Spread{*tally.seats.begin(), *tally.seats.rbegin()}));
    }
  }
}

TEST(Schedule, LetsNobodyMeetTwiceInALargeField) {
  for (const int players : {21, 24, 50, 203}) {
    const auto tables = MakeSchedule({.players = players});
    EXPECT_EQ(Tally(players, tables).meetings, (Counts{0, 1})) << players;
    EXPECT_LE(tables.back().round, 5) << players;
  }
}

TEST(Schedule, SharesOutTheSmallTables) {
  std::map<int, int> turns;
  for (const auto& table : MakeSchedule({.players = 15, .games_each = 5, .full_rounds = true})) {
    if (table.players.size() == 4) continue;
    for (const int player : table.players) ++turns[player];
  }
  EXPECT_THAT(turns,
              testing::AllOf(testing::SizeIs(15), testing::Each(testing::Pair(testing::_, 1))));
}

TEST(Schedule, DependsOnlyOnItsTerms) {
  EXPECT_EQ(MakeSchedule({.players = 9, .seed = 5}), MakeSchedule({.players = 9, .seed = 5}));
  EXPECT_NE(MakeSchedule({.players = 9, .seed = 5}), MakeSchedule({.players = 9, .seed = 6}));
}

TEST(TableSizes, AreSmallerWhereTheNumbersDoNotDivideButSeldomTwo) {
  EXPECT_THAT(TableSizes({.players = 10, .games_each = 1}), ElementsAre(4, 3, 3));
  EXPECT_THAT(TableSizes({.players = 3, .games_each = 2}), ElementsAre(3, 3));
  EXPECT_THAT(TableSizes({.players = 5, .games_each = 1}), ElementsAre(5));
  EXPECT_THAT(TableSizes({.players = 5, .games_each = 1, .largest_table = 4}), ElementsAre(3, 2));
  EXPECT_THAT(TableSizes({.players = 7, .games_each = 2, .full_rounds = true}),
              ElementsAre(4, 3, 4, 3));
}

TEST(Schedule, RefusesWhatCannotBeSeated) {
  const auto refusal = [](ScheduleTerms terms, const char* words) {
    EXPECT_THAT([&] { MakeSchedule(terms); },
                ThrowsMessage<std::invalid_argument>(HasSubstr(words)));
  };
  refusal({.players = 1}, "2 to 500 players, not 1");
  refusal({.players = 501}, "not 501");
  refusal({.players = 8, .table_size = 1}, "at a table");
  refusal({.players = 8, .games_each = 0}, "games each");
  refusal({.players = 5, .games_each = 1, .smallest_table = 3, .largest_table = 4},
          "5 seats do not divide into tables of 3 to 4");
}

TEST(Balance, IsStatedInWords) {
  EXPECT_EQ(Describe(MeasureBalance({{1, {0, 1, 2}}, {1, {3, 4}}, {2, {1, 0, 3}}})),
            "3 tables of 2 or 3 in 2 rounds. Each player has 1 or 2 games, meets each other player "
            "at most twice, and has each of the first 2 seats at most once.");
}

}  // namespace
}  // namespace railhead::league
