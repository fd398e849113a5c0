#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/bots/bot.h"
#include "engine/flow/title.h"
#include "railhead/v1/game.pb.h"

namespace railhead::cli {

// A copy of a hosted game in this process, on which its bots think.
class LocalGame {
 public:
  // As the game began.
  LocalGame(const TitleRegistry& titles, const v1::Game& game);

  // Takes the entries in order. Throws if this program's rules disagree with the service's.
  void Follow(const v1::LogEntry& entry);

  // The seat that must act must be a bot's.
  v1::Action BotAction();

  // For the company that must act.
  v1::GetBestRoutesResponse SolveRun() const;

 private:
  std::shared_ptr<const Ruleset> rules_;
  State state_;
  std::vector<std::string> names_;
  std::vector<std::unique_ptr<Bot>> bots_;  // by seat; null for a person
};

}  // namespace railhead::cli
