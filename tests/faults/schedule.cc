#include "tests/faults/schedule.h"

#include <algorithm>
#include <array>

#include "engine/base/random.h"

namespace railhead::faults {
namespace {

using enum Harm;
using enum Part;
using std::chrono::microseconds;
using std::chrono::milliseconds;

constexpr std::array<Fault, kFaultsInDeck> kDeck = {{{kGame, kKill},
                                                     {kGame, kKill},
                                                     {kGame, kKill},
                                                     {kGame, kFreeze},
                                                     {kGame, kFreeze},
                                                     {kGame, kRollingRestart},
                                                     {kStatistics, kKill},
                                                     {kStatistics, kKill},
                                                     {kStatistics, kFreeze},
                                                     {kStatistics, kRollingRestart},
                                                     {kOptimiser, kKill},
                                                     {kOptimiser, kFreeze},
                                                     {kOptimiser, kRollingRestart},
                                                     {kDatabase, kKill},
                                                     {kDatabase, kImmediateStop}}};

// Longer than an outbox lease, a statement and a channel's patience with a silent peer.
constexpr std::chrono::seconds kLongFreeze{17};

bool Clash(const Fault& one, const Fault& other) {
  return one.part == other.part && (one.part == kDatabase || one.replica == other.replica ||
                                    one.harm == kRollingRestart || other.harm == kRollingRestart);
}

bool CanJoin(const Round& round, const Fault& fault) {
  return std::ranges::none_of(round.faults,
                              [&](const Fault& other) { return Clash(fault, other); });
}

}  // namespace

std::string Describe(const Fault& fault) {
  constexpr std::array kParts = {"game", "statistics", "optimiser", "PostgreSQL"};
  constexpr std::array kHarms = {"SIGKILL", "SIGSTOP", "rolling restart", "immediate shutdown"};
  return std::string(kParts.at(static_cast<int>(fault.part))) + ": " +
         kHarms.at(static_cast<int>(fault.harm));
}

std::vector<Round> DrawSchedule(int faults, std::uint64_t seed) {
  Random random(seed);
  std::vector<Round> rounds;
  auto deck = kDeck;
  for (int dealt = 0; dealt < faults; ++dealt) {
    if (dealt % kFaultsInDeck == 0) random.Shuffle(deck);
    Fault fault = deck.at(dealt % kFaultsInDeck);
    fault.replica = random.Below(kReplicas);
    if (rounds.empty() || random.Below(3) != 0 || !CanJoin(rounds.back(), fault)) {
      rounds.push_back({.moves_before = 30 + random.Below(40),
                        .at_game_end = random.Below(3) == 0,
                        .delay = microseconds(random.Below(40'000)),
                        .length = milliseconds(random.Below(300))});
    }
    Round& round = rounds.back();
    round.faults.push_back(fault);
    if (fault.part == kStatistics) round.at_game_end = true;
    if (fault.harm == kFreeze) {
      const bool is_long = dealt >= kFaultsInDeck && random.Below(10) == 0;
      round.length += is_long ? kLongFreeze : milliseconds(600);
    }
  }
  return rounds;
}

}  // namespace railhead::faults
