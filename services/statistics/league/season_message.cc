#include "services/statistics/league/season_message.h"

#include "services/statistics/league/division_tables.h"
#include "services/statistics/league/rules.h"

namespace railhead::statistics {
namespace {

void WriteSeats(const league::Scoring& scoring, const Fixture& fixture, v1::Fixture& message) {
  const std::vector<SeatOutcome> outcomes = SeatOutcomes(scoring, fixture);
  for (std::size_t index = 0; index < outcomes.size(); ++index) {
    const SeatOutcome& outcome = outcomes[index];
    v1::Fixture::Seat& seat = *message.add_seats();
    seat.set_player(fixture.seats[index].player.name);
    seat.set_substitute(outcome.substitute);
    seat.set_forfeited(outcome.forfeited);
    if (outcome.net_worth) seat.set_net_worth(*outcome.net_worth);
    if (outcome.score) {
      seat.set_place(outcome.score->place);
      seat.set_points(outcome.score->points);
    }
  }
}

void WriteFixture(const Season& season, const Fixture& fixture, v1::Fixture& message) {
  message.set_number(fixture.number);
  message.set_division(season.divisions.at(fixture.division));
  message.set_round(fixture.round);
  message.set_title(fixture.result ? fixture.result->title : fixture.title);
  message.set_state(fixture.state());
  if (!fixture.is_open()) message.set_game_id(fixture.game_id);
  if (!fixture.result) return;
  message.set_source_key(fixture.result->source_key);
  message.set_date(fixture.result->date);
  message.set_linked(fixture.linked);
  message.set_corrected(fixture.result->corrected);
}

}  // namespace

v1::Season SeasonMessage(const Season& season) {
  v1::Season message;
  message.set_number(season.number);
  message.set_name(season.name);
  message.set_closed(season.closed);
  *message.mutable_rules() = season.rules;
  for (int index = 0; index < std::ssize(season.divisions); ++index) {
    v1::Division& division = *message.add_divisions();
    division.set_name(season.divisions[index]);
    division.set_balance(DescribeSchedule(season, index));
    for (const Member& member : season.Roster(index)) {
      division.add_players(member.person.name);
      if (member.withdrawn) division.add_withdrawn(member.person.name);
    }
  }
  const league::Scoring scoring = ScoringOf(season.rules);
  for (const Fixture& fixture : season.fixtures) {
    v1::Fixture& written = *message.add_fixtures();
    WriteFixture(season, fixture, written);
    WriteSeats(scoring, fixture, written);
  }
  return message;
}

}  // namespace railhead::statistics
