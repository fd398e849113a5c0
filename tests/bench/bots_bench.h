#pragma once

#include <string>

#include "engine/flow/title.h"

namespace railhead::test {

// Four-player games of one title. `peer_ms` is what 18xx.games takes to replay a recorded game of
// it, or 0 without the reference material.
void RegisterBotBenchmarks(const std::string& title, double peer_ms, const TitleRegistry& titles);

}  // namespace railhead::test
