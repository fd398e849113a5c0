#pragma once

// What the clients sent, were told and saw. Nothing in it comes from the database.

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace railhead::faults {

// A log entry, with a hash of all its fields.
struct Sighting {
  std::int64_t sequence = 0;
  std::size_t fingerprint = 0;

  bool operator==(const Sighting&) const = default;
};

template <typename LogEntry>
Sighting SightingOf(const LogEntry& entry) {
  return {entry.sequence(), std::hash<std::string>()(entry.SerializeAsString())};
}

// A request that was sent several times can have several.
struct Acknowledgement {
  std::string request_id;
  std::int64_t follows = 0;  // the last entry that the client knew when it chose the move
  std::string action;        // a v1::Action; empty for a resignation
  Sighting answer;
};

struct PlayedGame {
  std::string id;
  std::vector<Acknowledgement> acknowledgements;
  std::vector<std::vector<Sighting>> watchers;
};

// How often each mishap occurred, by its description.
using Mishaps = std::map<std::string, int>;
inline constexpr char kRetry[] = "Requests sent again after a failure";
inline constexpr char kAnswerLost[] = "Moves that were stored although the call failed";
inline constexpr char kRace[] = "Moves sent to both replicas at once";
inline constexpr char kLateRepeat[] = "Old moves sent again";
inline constexpr char kResumedWatch[] = "Watches resumed";
inline constexpr char kNoAdvice[] = "Best routes refused for want of an optimiser";

struct Journal {
  std::vector<PlayedGame> games;
  // Each is a refusal, or a wait without end, that made a client give up.
  std::vector<std::string> complaints;
  Mishaps mishaps;
};

}  // namespace railhead::faults
