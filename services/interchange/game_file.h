#pragma once

// Reads and writes games in the export format of 18xx.games.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/flow/title.h"

namespace railhead::interchange {

inline constexpr std::size_t kMaxFileBytes = std::size_t{8} << 20U;
inline constexpr std::size_t kMaxFileActions = 50'000;

struct FilePlayer {
  std::string id;  // as a key of the file's `result`
  std::string name;
};

struct GameRecord {
  GameSetup setup;
  std::vector<FilePlayer> players;  // by seat
  std::vector<Action> actions;
  std::string id;                           // the file's own; may be empty
  std::optional<std::int64_t> finished_at;  // Unix seconds, where the file says
};

// What is wrong with a file. The text starts with "action N: " where an action is at fault.
class FileError : public std::runtime_error {
 public:
  explicit FileError(const std::string& cause, std::optional<std::int64_t> action = {},
                     Verdict refusal = {})
      : std::runtime_error(action ? "action " + std::to_string(*action) + ": " + cause : cause),
        action_(action),
        refusal_(refusal) {}

  std::optional<std::int64_t> action() const { return action_; }
  Verdict refusal() const { return refusal_; }

 private:
  std::optional<std::int64_t> action_;
  Verdict refusal_;
};

// Throws FileError past kMaxFileBytes.
inline void CheckFileSize(std::size_t bytes) {
  if (bytes <= kMaxFileBytes) return;
  throw FileError("the file is larger than the limit of " + std::to_string(kMaxFileBytes >> 20U) +
                  " MiB");
}

// Plays the whole file, so every action of the result is legal. Throws FileError.
GameRecord Import(std::string_view json, const TitleRegistry& titles);

struct ExportedGame {
  std::string json;
  std::string warning;  // why 18xx.games will not play it; empty if it follows that site's rules
};

// Import reads the result back, whatever rules the game follows. Players without an id are numbered
// from 1. Throws FileError if an action is illegal.
ExportedGame Export(const GameRecord& game, const TitleRegistry& titles);

}  // namespace railhead::interchange
