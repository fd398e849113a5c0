#pragma once

// What the database holds, read with none of the services' code.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tests/faults/journal.h"

namespace railhead::faults {

struct StoredEntry {
  Sighting shown;  // as a client should get it
  std::string request_id;
  std::string action;  // a v1::Action; empty for the start and for a table event
  std::string made_by;
  std::uint64_t digest = 0;
};

struct StoredGame {
  std::string title;
  std::string setup;  // a v1::Setup
  std::int64_t head = 0;
  bool finished = false;
  bool rated = false;
  int deliveries = 0;                // attempts to hand it to the statistics service
  std::vector<std::string> players;  // by seat
  std::vector<StoredEntry> log;
};

struct StoredResult {
  int action_count = 0;
  std::vector<int> net_worths;  // by seat
};

// Numbers of games, by title or by player.
using GameCounts = std::map<std::string, int>;

struct Stored {
  std::map<std::string, StoredGame> games;           // by id
  std::multimap<std::string, StoredResult> results;  // by game id
  GameCounts title_tallies;
  GameCounts player_tallies;
  GameCounts ratings;
};

// Returns once the outbox is empty, or has stayed full for far longer than any lease.
void AwaitDeliveries(const std::string& database_url);

Stored ReadStored(const std::string& database_url);

}  // namespace railhead::faults
