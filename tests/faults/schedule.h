#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace railhead::faults {

// Of each service.
inline constexpr int kReplicas = 2;

enum class Part { kGame, kStatistics, kOptimiser, kDatabase };

enum class Harm {
  kKill,
  kFreeze,          // of a service
  kRollingRestart,  // of both replicas of a service
  kImmediateStop,   // of the database
};

struct Fault {
  Part part;
  Harm harm;
  int replica = 0;

  bool operator==(const Fault&) const = default;
};

// "game: SIGKILL".
std::string Describe(const Fault& fault);

// Faults that strike together, each at another process, and are then mended.
struct Round {
  std::vector<Fault> faults;
  int moves_before = 0;
  // Whether they wait for a game to end, so as to meet its delivery to the statistics service.
  bool at_game_end = false;
  std::chrono::microseconds delay{};
  std::chrono::milliseconds length{};

  bool operator==(const Round&) const = default;
};

// Faults are dealt from shuffled decks of this size, each of which has every kind.
inline constexpr int kFaultsInDeck = 15;

std::vector<Round> DrawSchedule(int faults, std::uint64_t seed);

}  // namespace railhead::faults
