#pragma once

// A checkpoint file holds the state of 18xx.games after the set-up and after each action: one JSON
// object a line, each with a merge patch of what changed.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "services/interchange/replay.h"

namespace railhead::interchange {

// The game in the shape and words of a checkpoint, whole, as JSON.
std::string DescribeState(const SiteTable& table);

struct Difference {
  std::int64_t action = 0;  // 0 for the set-up
  std::string path;         // such as "companies.CHI.cash"
  std::string expected;     // JSON, or "nothing"
  std::string actual;
};

// Plays a new replay up to its end or the first difference. Throws FileError.
std::optional<Difference> CompareWithCheckpoints(Replay& replay, std::string_view checkpoints);

}  // namespace railhead::interchange
