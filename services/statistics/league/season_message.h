#pragma once

#include "services/statistics/league/season.h"

namespace railhead::statistics {

v1::Season SeasonMessage(const Season& season);

}  // namespace railhead::statistics
