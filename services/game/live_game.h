#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/flow/ruleset.h"
#include "railhead/v1/game.pb.h"

namespace railhead::game {

// A game after the entry `summary.sequence()`. A copy is a sandbox.
struct LiveGame {
  v1::Game summary;
  std::shared_ptr<const Ruleset> rules;
  State state;

  const TitleData& data() const { return rules->data(); }
  View view() const { return {rules->data(), state}; }
};

// The present time, as exactly as the database keeps it.
google::protobuf::Timestamp Now();

// Starts the game, and gives entry 0.
v1::LogEntry Begin(LiveGame& game, const google::protobuf::Timestamp& time);

// Plays the action and fills in its entry. A refusal changes nothing.
[[nodiscard]] Verdict Play(LiveGame& game, const Action& action,
                           const google::protobuf::Timestamp& time, v1::LogEntry& entry);

// Plays stored entries: from entry 0, or from the game's next. Throws a StatusError with DATA_LOSS
// unless each is legal and leads to its digest.
void Replay(LiveGame& game, std::span<const v1::LogEntry> entries);

std::vector<std::string> NamesOf(const v1::Game& game);

// Entries are made and stored with placeholders for the players, so that a name is kept in one
// place only. This puts the names in.
void FillInNames(std::span<const std::string> names, v1::LogEntry& entry);

}  // namespace railhead::game
