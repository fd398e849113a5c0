#pragma once

#include "engine/model/context.h"

namespace railhead {

using StationList = FixedVector<StopRef, 16>;

StationList StationsOf(const View& game, CompanyId company);
StopRef HomeOf(const View& game, CompanyId company);

bool HasStationIn(const View& game, CompanyId company, HexId hex);
bool HasStationAt(const View& game, CompanyId company, StopRef city);
int EmptySlots(const View& game, StopRef city);
// The municipal railway with a marker in the city, or none.
CompanyId MarkerAt(const View& game, StopRef city);

// Whether the company's routes can only start or end there.
bool Blocks(const View& game, CompanyId company, StopRef stop);

// As printed on the charter.
Money NextStationPrice(const View& game, CompanyId company);
Money StationCost(const View& game, CompanyId company, HexId hex);

// All but the connection and the price.
Verdict CheckStationSlot(const View& game, CompanyId company, StopRef city);

// Takes a token from the charter, without moving along the scale of prices.
void AddStation(Context& game, CompanyId company, StopRef city);

// Takes the next token on the charter's scale of prices.
void BuildStation(Context& game, CompanyId company, StopRef city, Money cost);

// Does nothing if the home station has been placed before, or is not fixed.
void PlaceHome(Context& game, CompanyId company);

// The token goes back to the charter.
void RemoveStation(Context& game, CompanyId company, StopRef city);
// The token leaves the game.
void DestroyStation(Context& game, CompanyId company, StopRef city);

}  // namespace railhead
