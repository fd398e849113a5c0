#pragma once

#include <cstdint>
#include <vector>

#include "engine/flow/blueprint.h"
#include "engine/flow/title.h"

namespace railhead::v1 {
class ExperimentDesign;
class GameSummary;
}  // namespace railhead::v1

namespace railhead::simulator {

// Builds and plays the games of experiments. Safe to use from any thread.
class Workshop {
 public:
  Workshop(TitleRegistry titles, std::vector<Blueprint> blueprints)
      : titles_(std::move(titles)), blueprints_(std::move(blueprints)) {}

  const TitleRegistry& titles() const { return titles_; }

  // Throws std::invalid_argument for a player count, option, bot or override that the condition's
  // title cannot have, with those that it can.
  void Check(const v1::ExperimentDesign& design, int condition) const;

  // With the overrides, and the draws of this seed.
  TitleSpec Spec(const v1::ExperimentDesign& design, int condition, int seed) const;

  // It depends on nothing but its arguments.
  v1::GameSummary Play(const v1::ExperimentDesign& design, int seed, int condition,
                       int rotation) const;

 private:
  GameSetup Setup(const v1::ExperimentDesign& design, int condition, int seed) const;
  const Blueprint& BlueprintOf(const GameSetup& setup) const;

  TitleRegistry titles_;
  std::vector<Blueprint> blueprints_;
};

}  // namespace railhead::simulator
