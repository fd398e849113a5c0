#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/flow/title.h"
#include "railhead/v1/game.pb.h"

namespace railhead::cli {

// A game that was played beforehand, so that a load costs its generator no thought. It stops short
// of its last move: a game that never ends reaches no history, figure or rating.
struct LoadScript {
  struct Move {
    std::int64_t expected_sequence = 0;
    v1::Action action;
    std::uint64_t digest = 0;  // afterwards
  };

  v1::CreateGameRequest creation;  // without a request id
  std::vector<Move> moves;
};

struct ScriptPlan {
  std::vector<std::string> titles;  // that take turns; all if empty
  int count = 0;                    // each with a seed of its own
  int most_moves = 0;               // in one
};

// Four random bots play each. Throws InvalidSetup for an unknown title.
std::vector<LoadScript> WriteScripts(const TitleRegistry& titles, const ScriptPlan& plan);

}  // namespace railhead::cli
