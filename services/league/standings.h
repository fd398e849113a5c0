#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "services/league/scoring.h"

namespace railhead::league {

// As in league.proto, which describes them.
enum class TieBreak {
  kWins = 1,
  kHeadToHead,
  kShareOfWinner,
  kTotalWorth,
  kFewestForfeits,
  kBestPlaces,
  kFewestGames,
};

inline constexpr std::array kUsualTieBreaks = {TieBreak::kWins, TieBreak::kHeadToHead,
                                               TieBreak::kShareOfWinner};

// As typed on the command line: "head-to-head".
std::string_view NameOf(TieBreak tie_break);
// Throws std::invalid_argument, and lists the names, for one that is unknown.
TieBreak TieBreakNamed(std::string_view name);
std::string Describe(std::span<const TieBreak> chain);

struct Standing {
  int player = 0;
  int rank = 0;  // from 1; players whom nothing parts share one
  double points = 0;
  int games = 0;  // with the forfeits
  double wins = 0;
  int forfeits = 0;
  double mean_share = 0;
  std::int64_t total_worth = 0;
  // The last link that parted this player from others with the same points.
  std::optional<TieBreak> parted_by = std::nullopt;
};

// "tie-break: worth 21450". Empty if none was needed.
std::string TieBreakNote(const Standing& standing);

// Best first, and in order of number within a rank. There is an adjustment for each player. Figures
// that differ only by rounding are equal: three thirds tie with one whole.
std::vector<Standing> RankPlayers(std::span<const double> adjustments, std::span<const Game> games,
                                  const Scoring& scoring, std::span<const TieBreak> chain);

}  // namespace railhead::league
