#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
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

// What MakeBot knows, for menus.
extern const std::span<const std::string_view> kBotKinds;

// Null for an unknown kind.
std::unique_ptr<Bot> MakeBot(std::string_view kind, std::uint64_t seed);

// The message for a kind that MakeBot does not know. It names those that it does.
std::string ExplainUnknownBot(std::string_view kind);

}  // namespace railhead
