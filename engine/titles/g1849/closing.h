#pragma once

#include "engine/titles/g1849/config.h"

namespace railhead::g1849 {

// The corporation leaves the map and joins the queue. Returns what it still owes the bank.
Money Close(Context& game, const Config& config, CompanyId company);

// Closes those whose markers are in the Closed cell. Their presidents answer for their bonds.
void CloseFallen(Context& game, const Config& config, const Frame& frame);

void Earthquake(Context& game, const Config& config, const Frame& frame);

}  // namespace railhead::g1849
