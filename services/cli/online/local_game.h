#pragma once

#include <functional>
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
  // Gives a setup on which the game's log so far replays. With hidden draws it changes.
  using SetupSource = std::function<v1::Setup()>;

  // As the game began. The registry must outlive this.
  LocalGame(const TitleRegistry& titles, const v1::Game& game, SetupSource latest_setup);

  // Takes the entries in order. Throws if this program's rules disagree with the service's.
  void Follow(const v1::LogEntry& entry);

  // The seat that must act must be a bot's.
  v1::Action BotAction();

  // For the company that must act.
  v1::GetBestRoutesResponse SolveRun() const;

 private:
  // Plays the actions so far on the latest setup. False if one is refused.
  bool StartOver();

  const TitleRegistry& titles_;
  SetupSource latest_setup_;
  std::vector<v1::Action> actions_;
  std::shared_ptr<const Ruleset> rules_;
  State state_;
  std::vector<std::string> names_;
  std::vector<std::unique_ptr<Bot>> bots_;  // by seat; null for a person
};

}  // namespace railhead::cli
