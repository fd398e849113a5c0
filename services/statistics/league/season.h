#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "railhead/v1/league.pb.h"
#include "services/statistics/archive/ids.h"

// A season in memory. It is small enough to be read whole for every call.

namespace railhead::statistics {

struct Person {
  PlayerId id = 0;       // the same for all of a player's aliases
  std::string name;      // to show
  PlayerId name_id = 0;  // of the name that was given, which an unmerge would part from the others

  bool operator==(const Person&) const = default;
};

struct Member {
  Person person;
  int division = 0;  // from 0 at the top
  bool withdrawn = false;
  bool replaced = false;
  double adjustment = 0;

  bool operator==(const Member&) const = default;
};

struct FixtureSeat {
  Person player;
  std::optional<Person> substitute = std::nullopt;
  bool forfeited = false;

  const Person& occupant() const { return substitute ? *substitute : player; }
  bool is_taken() const { return substitute || !forfeited; }
  bool operator==(const FixtureSeat&) const = default;
};

// As the archive has it now.
struct FixtureResult {
  struct Placing {
    Person person;
    int place = 0;
    std::optional<int> net_worth;

    bool operator==(const Placing&) const = default;
  };

  std::string source_key;
  std::string date;
  std::string title;
  bool corrected = false;
  std::vector<Placing> placings;  // by seat

  std::vector<PlayerId> players() const;
  bool operator==(const FixtureResult&) const = default;
};

struct Fixture {
  int number = 0;
  int division = 0;
  int round = 0;
  std::string title;
  std::vector<FixtureSeat> seats;
  bool cancelled = false;
  // Makes a repeated request for its hosted game give the same game.
  std::int64_t ticket = NewTicket();
  std::string game_id = {};
  std::optional<RecordId> record = std::nullopt;
  bool linked = false;
  std::optional<FixtureResult> result = std::nullopt;  // none if the record is void

  static std::int64_t NewTicket();

  v1::FixtureState state() const;
  bool is_decided() const;
  bool is_open() const { return state() == v1::FIXTURE_STATE_SCHEDULED; }
  // Whether a game of these players can be this fixture. Who has forfeited may be among them.
  bool Fits(const std::vector<PlayerId>& players) const;
  bool Seats(PlayerId player) const;  // as a player or a substitute
  std::string OccupantNames() const;
  bool operator==(const Fixture&) const = default;
};

// What finds something throws a StatusError if it is not there.
struct Season {
  std::string league;
  int number = 0;
  std::string name;
  bool closed = false;
  v1::SeasonRules rules;
  std::vector<std::string> divisions;
  std::vector<Member> members;    // by division, then by name
  std::vector<Fixture> fixtures;  // by number

  int FindDivision(const std::string& division_name) const;
  Fixture& FindFixture(int fixture_number);
  // Null for one who is no member.
  const Member* MemberOrNull(PlayerId player) const;
  // Each player once, even if two members have since been merged.
  std::vector<Member> Roster(int division) const;

  // These throw a StatusError past the limits, and for a player who is a member already.
  void AddMember(const Person& person, int division);
  Fixture& AddFixture(int division, int round, const std::string& title,
                      const std::vector<Person>& players);
};

}  // namespace railhead::statistics
