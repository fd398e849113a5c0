#pragma once

#include <memory>
#include <vector>

#include "engine/flow/title.h"

namespace railhead::fuzz {

struct SampleGame {
  GameSetup setup;
  std::shared_ptr<const Ruleset> rules;
  std::vector<Action> actions;
};

const TitleRegistry& Titles();

// Random games of every title, by both sets of rules, and with each option that can stand alone.
const std::vector<SampleGame>& SampleGames();

}  // namespace railhead::fuzz
