#pragma once

#include <memory>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "engine/flow/ruleset.h"
#include "engine/flow/setup.h"

namespace railhead {

struct NamedRule {
  std::string_view name;
  std::string_view description;
};

struct Title {
  std::string_view name;
  int min_players = 0;
  int max_players = 0;
  int rules_version = 0;
  std::span<const NamedRule> options;
  std::span<const NamedRule> site_switches;  // with all of them on, it plays as 18xx.games does
  Ruleset (*compose)(const GameSetup&) = nullptr;
  // Null if the title has no use for them.
  std::vector<std::string> (*draw)(const GameSetup&) = nullptr;  // from the seed alone
  void (*check)(const GameSetup&) = nullptr;  // throws InvalidSetup for options that clash
  bool hides_draws = false;  // players must see neither them nor the seed until the game is over
  // If it hides them: draws that agree with all that has come to light, and tell nothing more.
  std::vector<std::string> (*stand_in_draws)(const GameSetup&, const State&) = nullptr;
};

enum class RulesSource { kRulebook, kSite };

class InvalidSetup : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

// The titles that a program can play.
class TitleRegistry {
 public:
  void Add(const Title& title) { titles_.push_back(title); }
  std::span<const Title> titles() const { return titles_; }

  // The functions below throw InvalidSetup, with the cause and the values that are allowed.

  // Ignores case.
  const Title& Get(std::string_view name) const;

  // A checked setup for a new game, at the title's present rules version.
  GameSetup NewSetup(std::string_view title, int players, std::vector<std::string> options,
                     RulesSource source, std::uint64_t seed) const;

  // Draws again from the seed, for a setup whose switches have changed.
  void Draw(GameSetup& setup) const;

  // For a title that hides its draws: a setup without secrets, that plays alike up to this state.
  GameSetup StandIn(GameSetup setup, const State& state) const;
  // The seed plays no part beyond the draws, so games that differ only in it can share the result.
  std::shared_ptr<const Ruleset> Rules(const GameSetup& setup) const;

  // Whether the setup has every switch that makes it play as 18xx.games does.
  bool FollowsSite(const GameSetup& setup) const;

 private:
  std::vector<Title> titles_;
};

}  // namespace railhead
