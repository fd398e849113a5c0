#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "railhead/v1/game.pb.h"

namespace railhead::runtime {
class Database;
}

namespace railhead::game {

struct NewGame {
  // Of two games with the same key, only the first is stored.
  std::string origin_key;
  std::string origin_content;
  v1::Game summary;
  std::vector<std::string> file_ids;  // by seat
  std::vector<v1::LogEntry> log;
};

struct Insertion {
  enum class Outcome { kStored, kRepeated, kKeyTaken };  // the last: by other content

  Outcome outcome = Outcome::kStored;
  std::string game_id;
};

// An empty filter matches every game.
struct GameFilter {
  std::string title;
  v1::GameStatus status = v1::GAME_STATUS_UNSPECIFIED;
  std::string player;
};

struct GamePage {
  std::vector<v1::Game> games;
  std::optional<std::int64_t> more_before;  // empty on the last page
};

// The games and their logs in PostgreSQL. Safe to use from any thread. What writes returns after
// the commit, and a game that ends is put in the outbox by the same commit. Throws DatabaseError.
class GameStore {
 public:
  // Brings the schema up to date.
  explicit GameStore(runtime::Database& database);

  Insertion Insert(const NewGame& game);
  // The request's own entry, and any that the service added to it. False, with nothing stored, if
  // the first sequence number or the request id is taken.
  bool Append(const std::string& game_id, const std::string& request_id,
              std::span<const v1::LogEntry> entries);

  // Throws a StatusError with NOT_FOUND.
  v1::Game Get(const std::string& game_id);
  std::optional<v1::Game> Find(const std::string& game_id);
  GamePage List(const GameFilter& filter, std::optional<std::int64_t> before, int page_size);
  std::vector<std::string> FileIds(const std::string& game_id);
  // Each game's sequence number.
  std::vector<std::pair<std::string, std::int64_t>> Heads(const std::vector<std::string>& game_ids);

  std::optional<v1::LogEntry> FindEntry(const std::string& game_id, const std::string& request_id);
  std::vector<v1::LogEntry> ReadEntries(const std::string& game_id, std::int64_t from, int limit);
  // To the end of the log, with only what a replay needs: sequence, action, digest and time.
  std::vector<v1::LogEntry> ReadActions(const std::string& game_id, std::int64_t from);

 private:
  runtime::Database& database_;
};

}  // namespace railhead::game
