#pragma once

// A hosted game for a person at a terminal.

#include <ostream>

#include "railhead/v1/game.pb.h"

namespace railhead::cli {

// Players, companies, privates and trains. The response must include the components.
void PrintState(std::ostream& out, const v1::GetGameResponse& game);

// By place.
void PrintStandings(std::ostream& out, const v1::Game& game);

enum class Detail { kNews, kEverything };

// With kNews, leaves out the events that only repeat the action or spell out a dividend.
void PrintEntry(std::ostream& out, const v1::LogEntry& entry, Detail detail);

}  // namespace railhead::cli
