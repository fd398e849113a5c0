#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "railhead/v1/game.pb.h"
#include "services/runtime/caller.h"
#include "services/runtime/wall_clock.h"

namespace railhead::runtime {
class Database;
class Transaction;
}  // namespace railhead::runtime

namespace railhead::game {

class CommitQueue;
class Draft;
class LockWaits;

// Where a new game comes from.
struct Origin {
  // Of two games with the same key, only the first is stored.
  std::string key;
  std::string content;
  std::vector<std::string> file_ids;  // by seat, for an import
  // Runs first in the transaction that stores the game, and may throw.
  std::function<void(runtime::Transaction&)> prepare;
};

struct Insertion {
  enum class Outcome { kStored, kRepeated, kKeyTaken };  // the last: by other content

  Outcome outcome = Outcome::kStored;
  std::string game_id;
};

struct Appended {
  bool waits_for_server = false;
};

// How far a game has come.
struct GameHead {
  std::string game_id;
  std::int64_t sequence = 0;
  std::int64_t messages = 0;
};

// An empty filter matches every game that the viewer may see.
struct GameFilter {
  runtime::Caller viewer;
  std::string title;
  v1::GameStatus status = v1::GAME_STATUS_UNSPECIFIED;
  std::string player;
  bool viewer_plays = false;
  bool viewer_must_act = false;
};

struct GamePage {
  std::vector<v1::Game> games;
  std::optional<std::int64_t> more_before;  // empty on the last page
};

// Entries with only what a replay needs: no events, progress or wording, and the table's state only
// in the last.
struct BareLog {
  std::vector<v1::LogEntry> entries;
  int seats_version = 0;  // at the same moment
};

// The games and their logs in PostgreSQL. Safe to use from any thread. What writes returns after
// the commit, and a game that ends is put in the outbox by the same commit. Throws DatabaseError.
class GameStore {
 public:
  // Brings the schema up to date.
  explicit GameStore(runtime::Database& database);
  ~GameStore();

  // The draft starts with entry 0.
  Insertion Insert(const Draft& game, const Origin& origin);
  // Empty, with nothing stored, if the first sequence number or the request id is taken, or if
  // the seats are not those that the draft began with. Without a request id, as for the server's
  // own moves, it throws kConflict in place of waiting for a game that is locked.
  std::optional<Appended> Append(const Draft& draft, const std::optional<std::string>& request_id);

  // Throws a StatusError with NOT_FOUND.
  v1::Game Get(const std::string& game_id);
  std::optional<v1::Game> Find(const std::string& game_id);
  GamePage List(const GameFilter& filter, std::optional<std::int64_t> before, int page_size);
  std::vector<std::string> FileIds(const std::string& game_id);
  std::vector<GameHead> Heads(const std::vector<std::string>& game_ids);
  // Games that wait for a move of the server's, or whose time has run out; the idlest first.
  std::vector<std::string> Due(runtime::Time now, const std::vector<std::string>& except,
                               int limit);

  std::optional<v1::LogEntry> FindEntry(const std::string& game_id, const std::string& request_id);
  std::vector<v1::LogEntry> ReadEntries(const std::string& game_id, std::int64_t from, int limit);
  BareLog ReadActions(const std::string& game_id, std::int64_t from,
                      std::int64_t through = std::numeric_limits<std::int64_t>::max());

  std::int64_t LastClientMove(const std::string& game_id);

 private:
  runtime::Database& database_;
  const std::unique_ptr<CommitQueue> commits_;
  const std::unique_ptr<LockWaits> lock_waits_;
};

}  // namespace railhead::game
