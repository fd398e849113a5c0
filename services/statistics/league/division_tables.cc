#include "services/statistics/league/division_tables.h"

#include <algorithm>
#include <map>

#include "services/league/balance.h"
#include "services/statistics/league/rules.h"

namespace railhead::statistics {
namespace {

using Placing = FixtureResult::Placing;

// A seat's placing is its occupant's. A correction, or a change of player in a hosted game, may
// have put other names in the result: those stand for the missing players, in order.
struct Pairing {
  std::vector<const Placing*> by_seat;
  std::vector<const Placing*> strangers;
};

Pairing PairPlacings(const Fixture& fixture) {
  Pairing pairing{.by_seat = std::vector<const Placing*>(fixture.seats.size()), .strangers = {}};
  if (!fixture.result) return pairing;
  for (const Placing& placing : fixture.result->placings) {
    const auto seat = std::ranges::find(fixture.seats, placing.person.id,
                                        [](const FixtureSeat& one) { return one.occupant().id; });
    if (seat == fixture.seats.end()) {
      pairing.strangers.push_back(&placing);
    } else {
      pairing.by_seat[seat - fixture.seats.begin()] = &placing;
    }
  }
  for (std::size_t seat = 0; seat < fixture.seats.size() && !pairing.strangers.empty(); ++seat) {
    if (pairing.by_seat[seat] != nullptr || !fixture.seats[seat].is_taken()) continue;
    pairing.by_seat[seat] = pairing.strangers.front();
    pairing.strangers.erase(pairing.strangers.begin());
  }
  return pairing;
}

// The first entries are the seats'. All are guests, for the caller to name.
league::Game GameOf(const Fixture& fixture, const Pairing& pairing) {
  league::Game game{.table_size = static_cast<int>(fixture.seats.size()), .entries = {}};
  std::vector<const Placing*> guests = pairing.strangers;
  for (std::size_t index = 0; index < fixture.seats.size(); ++index) {
    const FixtureSeat& seat = fixture.seats[index];
    const Placing* placing = pairing.by_seat[index];
    if (placing == nullptr) {
      game.entries.push_back(
          {.place = 1, .forfeited = seat.forfeited || fixture.result.has_value()});
      continue;
    }
    game.entries.push_back(
        {.place = placing->place, .net_worth = placing->net_worth, .forfeited = seat.forfeited});
    if (seat.forfeited && seat.substitute) guests.push_back(placing);
  }
  for (const Placing* guest : guests) {
    game.entries.push_back({.place = guest->place, .net_worth = guest->net_worth});
  }
  if (fixture.result) {
    game.table_size = std::max(game.table_size, static_cast<int>(fixture.result->placings.size()));
  }
  return game;
}

DivisionTable TableOf(const Season& season, int division) {
  const std::vector<Member> roster = season.Roster(division);
  std::map<PlayerId, int> number_of;
  std::vector<double> adjustments;
  for (const Member& member : roster) {
    number_of[member.person.id] = static_cast<int>(adjustments.size());
    adjustments.push_back(member.adjustment);
  }
  std::vector<league::Game> games;
  std::vector<int> left(roster.size());
  for (const Fixture& fixture : season.fixtures) {
    if (fixture.division != division || fixture.cancelled) continue;
    if (fixture.is_decided()) games.push_back(GameOf(fixture, PairPlacings(fixture)));
    for (std::size_t seat = 0; seat < fixture.seats.size(); ++seat) {
      const auto player = number_of.find(fixture.seats[seat].player.id);
      if (player == number_of.end()) continue;
      if (fixture.is_decided()) {
        games.back().entries[seat].player = player->second;
      } else {
        ++left[player->second];
      }
    }
  }
  DivisionTable table;
  for (const league::Standing& standing : league::RankPlayers(
           adjustments, games, ScoringOf(season.rules), TieBreaksOf(season.rules))) {
    table.push_back({roster[standing.player], standing, left[standing.player]});
  }
  return table;
}

}  // namespace

std::vector<SeatOutcome> SeatOutcomes(const league::Scoring& scoring, const Fixture& fixture) {
  const Pairing pairing = PairPlacings(fixture);
  const league::Game game = GameOf(fixture, pairing);
  const std::vector<league::Score> scores = league::ScoreGame(scoring, game);
  std::vector<SeatOutcome> outcomes;
  for (std::size_t index = 0; index < fixture.seats.size(); ++index) {
    const FixtureSeat& seat = fixture.seats[index];
    const Placing* placing = pairing.by_seat[index];
    const Person& occupant = placing != nullptr ? placing->person : seat.occupant();
    outcomes.push_back({.substitute = occupant.id == seat.player.id ? "" : occupant.name,
                        .forfeited = game.entries[index].forfeited,
                        .net_worth = game.entries[index].net_worth});
    if (fixture.is_decided()) outcomes.back().score = scores[index];
  }
  return outcomes;
}

std::vector<DivisionTable> DivisionTables(const Season& season) {
  std::vector<DivisionTable> tables;
  tables.reserve(season.divisions.size());
  for (int division = 0; division < std::ssize(season.divisions); ++division) {
    tables.push_back(TableOf(season, division));
  }
  return tables;
}

NextDivisions PromoteFrom(const std::vector<DivisionTable>& tables, int promoted,
                          const PromotionTerms& terms) {
  const int tie_places = static_cast<int>(terms.tie_order.size()) + 1;
  std::vector<Member> members;
  std::vector<std::vector<league::Finish>> finishes;
  for (const DivisionTable& table : tables) {
    std::vector<league::Finish>& lines = finishes.emplace_back();
    for (const auto& [member, standing, games_left] : table) {
      // The replacement has the place in the division.
      if (member.replaced) continue;
      const auto tie =
          std::ranges::find(terms.tie_order, member.person.id) - terms.tie_order.begin();
      lines.push_back(
          {.player = static_cast<int>(members.size()),
           .rank = standing.rank * tie_places + static_cast<int>(tie),
           .leaves = member.withdrawn || std::ranges::count(terms.leavers, member.person.id) > 0});
      members.push_back(member);
    }
    std::ranges::stable_sort(lines, {}, &league::Finish::rank);
  }
  const auto named = [&](const std::vector<std::vector<int>>& groups) {
    std::vector<std::vector<Member>> all;
    for (const std::vector<int>& group : groups) {
      all.emplace_back();
      for (const int player : group) all.back().push_back(members[player]);
    }
    return all;
  };
  const league::Promotion promotion = league::Promote(finishes, promoted);
  return {.divisions = named(promotion.divisions), .ties = named(promotion.ties)};
}

std::string DescribeSchedule(const Season& season, int division) {
  std::map<PlayerId, int> number_of;
  std::vector<league::ScheduledTable> tables;
  for (const Fixture& fixture : season.fixtures) {
    if (fixture.division != division || fixture.round == 0) continue;
    tables.push_back({.round = fixture.round, .players = {}});
    for (const FixtureSeat& seat : fixture.seats) {
      tables.back().players.push_back(
          number_of.emplace(seat.player.id, static_cast<int>(number_of.size())).first->second);
    }
  }
  return number_of.size() < 2 ? "" : league::Describe(league::MeasureBalance(tables));
}

}  // namespace railhead::statistics
