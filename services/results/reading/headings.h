#pragma once

#include <optional>
#include <string_view>

namespace railhead::results {

enum class Role {
  kUnknown,
  kId,
  kGame,  // an id or a title
  kDivision,
  kPool,
  kRound,
  kTable,
  kDate,
  kTitle,
  kPlayerCount,
  kTeam,
  kPlayer,
  kSeat,
  kScore,
  kPlace,
};

struct Heading {
  Role role = Role::kUnknown;
  int rank = 0;                            // of two columns with one role, the lower is meant
  bool vague = false;                      // "id" may number rows, and "points" may be a league's
  std::optional<int> slot = std::nullopt;  // the 2 of "Player 2" or "s2"
  bool by_place = false;                   // "2nd": the slot is where its player finished
};

// Case, spaces, punctuation and a unit in brackets do not matter.
Heading ReadHeading(std::string_view cell);

}  // namespace railhead::results
