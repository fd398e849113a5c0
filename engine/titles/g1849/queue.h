#pragma once

#include "engine/titles/g1849/config.h"

namespace railhead::g1849 {

// The queue of corporations to found, and AFG's need of a free slot.

// At the back, but ahead of an AFG that waits for a slot.
void JoinQueue(Context& game, const Config& config, CompanyId company);

FixedVector<StopRef, 5> FreeAfgHomes(const View& game, const Config& config);
// After a slot has been filled or freed, or AFG's stations have changed.
void ReviewAfg(Context& game, const Config& config);
// Anywhere but in a fixed home.
void NoteStationPlaced(Context& game, const Config& config);
bool IsHome(const View& game, const Config& config, CompanyId company, HexId hex);

// As a stock round begins, those that joined since the last one began can be founded.
void OpenQueue(Context& game, const Config& config);

}  // namespace railhead::g1849
