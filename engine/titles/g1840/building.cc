#include "engine/titles/g1840/building.h"

#include <algorithm>
#include "engine/mechanics/cash.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/tiles.h"

namespace railhead::g1840 {
namespace {

constexpr Money kRemovalCost = 40;
constexpr std::string_view kHomes[] = {"A17", "F24", "I1", "I11"};
constexpr std::string_view kPenzing = "G3";

// Each pair is the two sides of one tile.
constexpr std::pair<std::string_view, std::string_view> kReverses[] = {
    {"L30a", "L30b"}, {"L30b", "L30a"}, {"L31a", "L31b"}, {"L31b", "L31a"}};

bool IsReverseLaid(const View& game, TileId tile) {
  return std::ranges::any_of(kReverses, [&](const auto& sides) {
    return sides.first == game.data().tiles[tile].name &&
           game.state().tiles_left[game.data().FindTile(sides.second)] == 0;
  });
}

// The first unbuilt hex from each end of each route.
FixedVector<HexId, 8> NextFramedHexes(const View& game, const Config& config) {
  FixedVector<HexId, 8> hexes;
  const auto is_bare = [&](HexId hex) { return !game.hex(hex).tile; };
  for (const std::vector<HexId>& route : config.dotted_routes) {
    const auto first = std::find_if(route.begin(), route.end(), is_bare);
    if (first == route.end()) continue;
    hexes.push_back(*first);
    if (const HexId last = *std::find_if(route.rbegin(), route.rend(), is_bare); last != *first)
      hexes.push_back(last);
  }
  return hexes;
}

Colour ColourOf(BuildBonus bonus) {
  if (bonus == BuildBonus::kYellowTile) return Colour::kYellow;
  if (bonus == BuildBonus::kGreenTile) return Colour::kGreen;
  return bonus == BuildBonus::kRedTile ? Colour::kRed : Colour::kPurple;
}

Verdict CheckKind(const View& game, const Config& config, const LayTile& lay, BuildBonus bonus) {
  const Colour colour = game.data().tiles[lay.tile].face.colour;
  if (lay.power) return Refusal{Rule::kPowerUnavailable};
  if (bonus != BuildBonus::kNone) {
    if (colour != ColourOf(bonus) || IsFramedLay(game, lay.hex)) return Refusal{Rule::kWrongBonus};
  } else if (colour > Colour::kGray) {
    return Refusal{Rule::kTileNeedsBonus};
  } else if (IsFramedLay(game, lay.hex) && !NextFramedHexes(game, config).contains(lay.hex)) {
    return Refusal{Rule::kBuildOrder};
  }
  if (colour == Colour::kPurple && !config.special_purple_tiles_separate &&
      IsReverseLaid(game, lay.tile))
    return Refusal{Rule::kTileSupply};
  return kAllowed;
}

// For lays that fit, and connect if they must.
void OfferLays(const View& game, const Config& config, CompanyId line,
               const std::vector<LayTile>& lays, BuildBonus bonus, OfferSink& sink) {
  for (const LayTile& lay : lays) {
    const Money cost = TerrainCost(game, lay.hex);
    if (!CheckKind(game, config, lay, bonus) && !CheckAffordable(game.Cash(game.Purse(line)), cost))
      sink.Add(lay, cost);
  }
}

Money StationPrice(const View& game, CompanyId line, const PlaceStation& station, bool is_bonus) {
  return (is_bonus ? 0 : NextStationPrice(game, line)) +
         (station.replaces_marker ? kRemovalCost : 0);
}

}  // namespace

bool IsFramedLay(const View& game, HexId hex) {
  return !game.hex(hex).tile && game.data().hexes[hex].label == kFramed;
}

Verdict CheckLay(const View& game, const Config& config, CompanyId line, const Reach& reach,
                 const LayTile& lay, BuildBonus bonus) {
  if (const Verdict refused = CheckKind(game, config, lay, bonus)) return refused;
  if (const Verdict refused = CheckTileFits(game, lay)) return refused;
  if (!IsFramedLay(game, lay.hex)) {
    if (const Verdict refused = CheckTileConnected(game, reach, lay)) return refused;
  }
  return CheckAffordable(game.Cash(game.Purse(line)), TerrainCost(game, lay.hex));
}

void ListLays(const View& game, const Config& config, CompanyId line, const Reach& reach,
              BuildBonus bonus, OfferSink& sink) {
  HexList hexes;
  for (const HexId hex : game.data().hexes.ids()) {
    if (reach.Touches(hex) && !IsFramedLay(game, hex)) hexes.push_back(hex);
  }
  OfferLays(game, config, line, config.tiles.Connected(game, reach, hexes), bonus, sink);
}

void ListFramedLays(const View& game, const Config& config, CompanyId line, OfferSink& sink) {
  OfferLays(game, config, line, config.tiles.Fitting(game, NextFramedHexes(game, config)),
            BuildBonus::kNone, sink);
}

void Lay(Context& game, const Config& config, CompanyId line, const LayTile& lay) {
  game.Pay(game.Purse(line), kBank, TerrainCost(game, lay.hex), CashReason::kTrack);
  // No track tells the two circles of a bare hex apart.
  if (!IsUpgrade(game, lay.hex) && game.FaceOn(lay.hex).stops.size() > 1) {
    const HexState before = game.hex(lay.hex);
    for (const Station station : before.stations) {
      RemoveStation(game, station.company, {lay.hex, station.stop});
      game.Raise(config.steps.choose_circle, line).locals.As<PendingMarker>() = {station.company,
                                                                                 lay.hex};
    }
  }
  PutTile(game, line, lay);
}

Verdict CheckStation(const View& game, const Config& config, CompanyId line, const Reach& reach,
                     const PlaceStation& station, bool is_bonus) {
  if (station.power) return Refusal{Rule::kPowerUnavailable};
  Verdict refused = CheckStationSlot(game, line, station.city);
  if (station.replaces_marker) {
    if (!is_bonus) return Refusal{Rule::kWrongStep};
    const bool lacks_only_a_slot =
        refused && (refused->rule == Rule::kCityFull || refused->rule == Rule::kSlotReserved);
    if (!refused || lacks_only_a_slot) refused = CheckRemoval(game, config, line, station.city);
  }
  if (refused) return refused;
  if (!reach.Reaches(station.city)) return Refusal{Rule::kStationNotConnected};
  return CheckAffordable(game.Cash(game.Purse(line)), StationPrice(game, line, station, is_bonus));
}

void ListStations(const View& game, const Config& config, CompanyId line, const Reach& reach,
                  bool is_bonus, OfferSink& sink) {
  for (const HexId hex : game.data().hexes.ids()) {
    for (int stop = 0; reach.Touches(hex) && stop < game.FaceOn(hex).stops.size(); ++stop) {
      for (const bool replaces : {false, true}) {
        const PlaceStation station{.city = {hex, stop}, .replaces_marker = replaces};
        if (!CheckStation(game, config, line, reach, station, is_bonus))
          sink.Add(station, StationPrice(game, line, station, is_bonus));
      }
    }
  }
}

void Place(Context& game, CompanyId line, const PlaceStation& station, bool is_bonus) {
  if (station.replaces_marker) Remove(game, line, station.city);
  BuildStation(game, line, station.city, is_bonus ? 0 : NextStationPrice(game, line));
}

Verdict CheckRemoval(const View& game, const Config& config, CompanyId line, StopRef city) {
  const std::string_view hex = game.data().hexes[city.hex].name;
  if (!MarkerAt(game, city) || std::ranges::count(kHomes, hex) > 0 ||
      (hex == kPenzing && !config.penzing_marker_removable)) {
    return Refusal{Rule::kMarkerFixed};
  }
  return CheckAffordable(game.Cash(game.Purse(line)), kRemovalCost);
}

void ListRemovals(const View& game, const Config& config, CompanyId line, OfferSink& sink) {
  for (const HexId hex : game.data().hexes.ids()) {
    for (const Station station : game.hex(hex).stations) {
      const StopRef city{hex, station.stop};
      if (game.KindOf(station.company) == CompanyKind::kMunicipal &&
          !CheckRemoval(game, config, line, city))
        sink.Add(RemoveMarker{city}, kRemovalCost);
    }
  }
}

void Remove(Context& game, CompanyId line, StopRef city) {
  game.Pay(game.Purse(line), kBank, kRemovalCost, CashReason::kStation);
  DestroyStation(game, MarkerAt(game, city), city);
}

}  // namespace railhead::g1840
