#pragma once

#include <cstdint>
#include <functional>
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
  int seats_version = 0;

  const TitleData& data() const { return rules->data(); }
  View view() const { return {rules->data(), state}; }
};

// Brings the summary up to the state.
void Summarise(LiveGame& game, std::int64_t sequence, const google::protobuf::Timestamp& time);

// Of a log from entry 0: the moves that lead to its last entry, without those taken back.
std::vector<v1::LogEntry> StandingMoves(std::span<const v1::LogEntry> log);

// Shown each move of a replay, with the state before it and what it brought about.
using MoveVisitor =
    std::function<void(const v1::LogEntry&, const Action&, const State& before, const Events&)>;

// Plays stored entries: from entry 0, or from the game's next if none of them is an undo. Throws a
// StatusError with DATA_LOSS unless each move that stands is legal and leads to its digest.
void Replay(LiveGame& game, std::span<const v1::LogEntry> entries, const MoveVisitor& visit = {});

}  // namespace railhead::game
