#pragma once

#include <string>
#include <vector>

#include "engine/flow/title.h"

namespace railhead::v1 {
class GameSummary;
}

namespace railhead::cli {

// People's finished games among the 18xx.games exports in these folders, oldest first. Each has its
// players' ratings from the games before it. What is left out is named on standard error.
std::vector<v1::GameSummary> ReadRecordedGames(const std::vector<std::string>& folders,
                                               const TitleRegistry& titles);

}  // namespace railhead::cli
