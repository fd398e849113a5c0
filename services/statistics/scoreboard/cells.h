#pragma once

#include <optional>
#include <string>

#include "services/report/sheet_builder.h"
#include "services/runtime/sql_values.h"

// What the scoreboard's reports have in common.

namespace railhead::v1 {
class ResultFilter;
}

namespace railhead::statistics {

// The heading, followed by what the filter chose.
void SetTitle(v1::Report& report, const std::string& heading, const v1::ResultFilter& filter);

// SQL for the pool of ratings of this title, or of all titles if it is empty.
std::string PoolOf(const std::string& title, std::string_view field,
                   runtime::Parameters& parameters);

// Each takes the number of a column.
std::optional<double> NumberAt(const runtime::Row& row, int column);
report::Estimate MeanAt(const runtime::Row& row, int count, int sum, int sum_of_squares);

// Mu, within the interval that sigma gives it.
report::Estimate SkillEstimate(double mu, double sigma, int games);

// How often one player finished ahead of another. A tie counts half.
report::Estimate ScoreAgainst(int games, int ahead, int level);

}  // namespace railhead::statistics
