#pragma once

#include <ostream>

#include "railhead/v1/game.pb.h"

namespace railhead::cli {

enum class Detail { kNews, kEverything };

// With kNews, leaves out the events that only repeat the action or spell out a dividend.
void PrintEntry(std::ostream& out, const v1::LogEntry& entry, Detail detail);

}  // namespace railhead::cli
