#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "services/interchange/game_file.h"

namespace railhead::test {

// A game that was played in this process, for a test to play again through a service.
struct GameScript : interchange::GameRecord {
  std::shared_ptr<const Ruleset> rules;
  std::vector<Money> scores;  // after the last action

  int size() const { return static_cast<int>(actions.size()); }
  // The place in `actions` of the first run that earns something.
  int FirstPayingRun() const;
  // The place of the last tile lay that is followed at once by a run.
  int LastLayBeforeARun() const;
  // Whether the game service makes the move at this place itself.
  bool IsAutomatic(int place) const;
  int FirstAutomaticMove() const;
  State StateAfter(int action_count) const;
};

// Four random bots play 18MEX to its end.
GameScript BotScript(std::uint64_t seed, RulesSource source = RulesSource::kRulebook);

// Up to four play any title, by its rulebook.
GameScript BotScript(std::string_view title, int players, std::uint64_t seed,
                     std::vector<std::string> options = {});

GameScript ScriptOfFile(const std::string& json);

// The script's first actions, as an export.
std::string FileOf(const GameScript& script, int action_count);

}  // namespace railhead::test
