#pragma once

// The arithmetic of a game's clocks. Without a live clock a table has no banks.

#include "railhead/v1/table.pb.h"
#include "services/runtime/wall_clock.h"

namespace railhead::game {

// Throws a StatusError that names the field at fault.
void CheckClock(const v1::ClockSettings& clock);

// Gives the seat the bank that a game starts with. A new table's seats come in order.
void FillBank(const v1::ClockSettings& clock, int seat, v1::TableState& table);
void StartTurn(const v1::ClockSettings& clock, int seat, runtime::Time now, v1::TableState& table);
void ChargeTurn(int seat, runtime::Time now, v1::TableState& table);
void AddIncrement(const v1::ClockSettings& clock, int seat, v1::TableState& table);
// For an undo into an earlier turn of the seat's. No bank is left fuller than it was then.
void TakeBackIncrements(const v1::ClockSettings& clock, int seat, const v1::TableState& earlier,
                        v1::TableState& table);

}  // namespace railhead::game
