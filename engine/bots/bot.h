#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "engine/flow/ruleset.h"

namespace railhead {

// Plays through the engine's offers, and knows no title. Equal seeds give equal play.
class Bot {
 public:
  virtual ~Bot() = default;

  // A legal action of the player who must act. The game must not be over.
  virtual Action Decide(const Ruleset& rules, const State& state) = 0;
};

inline constexpr std::string_view kBotKinds[] = {"random", "caretaker"};

// Null for an unknown kind.
std::unique_ptr<Bot> MakeBot(std::string_view kind, std::uint64_t seed);

}  // namespace railhead
