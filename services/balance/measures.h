#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace railhead::v1 {
class GameSummary;
}

namespace railhead::balance {

// One number about a whole game.
struct Measure {
  enum class Scale {
    kCount,
    kMoney,     // cannot be compared between titles
    kFraction,  // shown as a percentage
    kChance,    // likewise, but of something that either happens or not
  };

  std::string_view id;
  std::string_view heading;
  Scale scale = Scale::kCount;
  // None where the game gives no answer.
  std::optional<double> (*of)(const v1::GameSummary&) = nullptr;

  bool is_percentage() const { return scale == Scale::kFraction || scale == Scale::kChance; }
};

std::span<const Measure> Measures();

// False for a game that was ended by hand or stopped.
bool IsPlayedOut(const v1::GameSummary& game);

// By seat. Those who tie share the win.
std::vector<double> Wins(const v1::GameSummary& game);

// By seat, as multiples of the table's mean. A debt counts as nothing, which keeps them bounded.
std::vector<double> RelativeWorths(const v1::GameSummary& game);

// The win of whoever led when this many tenths of the operating rounds were over.
std::optional<double> LeaderWins(const v1::GameSummary& game, int tenths);

}  // namespace railhead::balance
