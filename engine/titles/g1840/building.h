#pragma once

#include "engine/mechanics/reach.h"
#include "engine/titles/g1840/config.h"

namespace railhead::g1840 {

// The rules of a line's tiles and stations, whichever step they come in.

// The first tile on a framed hex.
bool IsFramedLay(const View& game, HexId hex);
// Under the rules of an ordinary lay, or of a bonus. The turn's allowance is the caller's to check.
Verdict CheckLay(const View& game, const Config& config, CompanyId line, const Reach& reach,
                 const LayTile& lay, BuildBonus bonus);
void ListLays(const View& game, const Config& config, CompanyId line, const Reach& reach,
              BuildBonus bonus, OfferSink& sink);
// The next framed hexes of each Stadtbahn.
void ListFramedLays(const View& game, const Config& config, CompanyId line, OfferSink& sink);
// Raises a choice of circle for each marker that the tile lifts.
void Lay(Context& game, const Config& config, CompanyId line, const LayTile& lay);

// Only the bonus station, which is free, can replace a marker in one action.
Verdict CheckStation(const View& game, const Config& config, CompanyId line, const Reach& reach,
                     const PlaceStation& station, bool is_bonus);
void ListStations(const View& game, const Config& config, CompanyId line, const Reach& reach,
                  bool is_bonus, OfferSink& sink);
void Place(Context& game, CompanyId line, const PlaceStation& station, bool is_bonus);

Verdict CheckRemoval(const View& game, const Config& config, CompanyId line, StopRef city);
void ListRemovals(const View& game, const Config& config, CompanyId line, OfferSink& sink);
void Remove(Context& game, CompanyId line, StopRef city);

// The locals of Config::Steps::choose_circle.
struct PendingMarker {
  CompanyId owner;
  HexId hex;
};

}  // namespace railhead::g1840
