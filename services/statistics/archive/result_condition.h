#pragma once

#include <string>
#include <string_view>

#include "services/runtime/sql_values.h"

namespace railhead::v1 {
class ResultFilter;
}

namespace railhead::statistics {

// SQL that holds for the rows of `statistics.results r` that match the filter and are not void. It
// appends its values to `parameters` and refers to them by number, so its text depends only on
// which fields are set. Throws a StatusError for a bad filter, which blames "filter.FIELD".
std::string ResultCondition(const v1::ResultFilter& filter, runtime::Parameters& parameters);

// SQL for the title as the archive spells it, which is NULL for one that it does not have.
std::string StoredTitle(const std::string& title, std::string_view field,
                        runtime::Parameters& parameters);

// Whether no field is set.
bool MatchesAll(const v1::ResultFilter& filter);

// For a sheet's note: "18MEX, 4 players, from 2026-01-01". Empty if no field is set.
std::string FilterText(const v1::ResultFilter& filter);

}  // namespace railhead::statistics
