#pragma once

#include "engine/titles/g1840/config.h"

namespace railhead::g1840 {

// Adds the next lines of the deck to those on offer, unless no company can take another.
void DrawLines(Context& game, const Config& config);
bool HasRoomForLine(const View& game, CompanyId company);
// Of the companies in this company round.
bool AnyHasRoomForLine(const View& game);

// The auctions of one company round. Each winner at once has a turn with trams.
StepId AddLineAuction(const Assembly& assembly);

}  // namespace railhead::g1840
