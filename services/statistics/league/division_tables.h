#pragma once

#include <optional>
#include <string>
#include <vector>

#include "services/league/promotion.h"
#include "services/league/standings.h"
#include "services/statistics/league/season.h"

// A season's fixtures in the terms of services/league.

namespace railhead::statistics {

// What became of a seat.
struct SeatOutcome {
  std::string substitute;  // also one who took the seat over in a hosted game
  bool forfeited = false;
  std::optional<int> net_worth = std::nullopt;
  std::optional<league::Score> score = std::nullopt;  // once the fixture is decided
};

// By seat.
std::vector<SeatOutcome> SeatOutcomes(const league::Scoring& scoring, const Fixture& fixture);

struct TableLine {
  Member member;
  league::Standing standing;
  int games_left = 0;
};
using DivisionTable = std::vector<TableLine>;  // best first

// From the top division down.
std::vector<DivisionTable> DivisionTables(const Season& season);

struct PromotionTerms {
  std::vector<PlayerId> leavers;    // besides those who have withdrawn
  std::vector<PlayerId> tie_order;  // best first, and ahead of any whom it does not name
};

// As league::Promotion.
struct NextDivisions {
  std::vector<std::vector<Member>> divisions;  // Each member has the division that it had.
  std::vector<std::vector<Member>> ties;
};

NextDivisions PromoteFrom(const std::vector<DivisionTable>& tables, int promoted,
                          const PromotionTerms& terms);

// Empty for a division without a schedule.
std::string DescribeSchedule(const Season& season, int division);

}  // namespace railhead::statistics
