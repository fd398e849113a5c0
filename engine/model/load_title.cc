// Turns a TitleSpec into TitleData: resolves names, derives geometry and checks the whole.

#include <algorithm>
#include <string>

#include <bit>
#include "engine/model/notation.h"
#include "engine/model/title_data.h"

namespace railhead {
namespace {

template <typename Spec>
void CheckTable(const std::vector<Spec>& specs, std::size_t room, std::string_view table) {
  if (specs.size() > room) {
    RejectTitle("the title", "has more than " + std::to_string(room) + " " + std::string(table));
  }
  std::vector<std::string_view> names;
  names.reserve(specs.size());
  for (const Spec& spec : specs) names.push_back(spec.name);
  std::sort(names.begin(), names.end());
  const auto twin = std::adjacent_find(names.begin(), names.end());
  if (twin != names.end()) RejectTitle(*twin, "stands twice among the " + std::string(table));
}

// An empty name stands for "none".
template <typename IdType>
IdType Resolve(const TitleData& data, IdType (TitleData::*find)(std::string_view) const,
               std::string_view name, std::string_view owner) {
  if (name.empty()) return {};
  const IdType id = (data.*find)(name);
  if (!id) RejectTitle(owner, "refers to the unknown name", name);
  return id;
}

int DistinctRotations(const Face& face) {
  for (const int period : {1, 2, 3}) {
    const bool repeats = std::all_of(face.segments.begin(), face.segments.end(), [&](Segment old) {
      const Segment turned = old.Rotated(period);
      const unsigned same = face.segments_at[turned.a.code()] & face.segments_at[turned.b.code()];
      return same != 0 && face.segments[std::countr_zero(same)].gauge == old.gauge;
    });
    if (repeats) return period;
  }
  return kEdges;
}

void LoadTiles(const TitleSpec& spec, TitleData& data) {
  CheckTable(spec.tiles, kMaxTiles, "tiles");
  data.tiles.Reserve(spec.tiles.size());
  for (const TileSpec& tile : spec.tiles) {
    if (tile.copies < 1 || tile.copies > 255) RejectTitle(tile.name, "needs 1 to 255 copies");
    const Face face = ParseFace(tile.face, tile.name);
    data.tiles.Add({.name = tile.name,
                    .copies = tile.copies,
                    .face = face,
                    .label = tile.label,
                    .distinct_rotations = DistinctRotations(face)});
  }
  for (const TileId id : data.tiles.ids()) {
    const TileSpec& tile = spec.tiles[id.index()];
    data.tiles[id].partner = Resolve(data, &TitleData::FindTile, tile.partner, tile.name);
  }
}

HexId NeighbourOnGrid(const TitleData& data, const HexData& hex, int edge) {
  constexpr GridPoint kFlat[kEdges] = {{0, 2}, {-1, 1}, {-1, -1}, {0, -2}, {1, -1}, {1, 1}};
  constexpr GridPoint kPointed[kEdges] = {{-1, 1}, {-2, 0}, {-1, -1}, {1, -1}, {2, 0}, {1, 1}};
  const GridPoint step = data.pointed_hexes ? kPointed[edge] : kFlat[edge];
  return data.HexAt(hex.x + step.x, hex.y + step.y);
}

void JoinNeighbours(const TitleData& data, HexData& hex) {
  for (int edge = 0; edge < kEdges; ++edge) {
    const HexId id = NeighbourOnGrid(data, hex, edge);
    if (!id) continue;
    const HexData& other = data.hexes[id];
    const unsigned facing = 1U << OppositeEdge(edge);
    if ((hex.walls & (1U << edge)) != 0 || (other.walls & facing) != 0) continue;
    hex.neighbours[edge] = id;
    const bool takes_tiles = other.face.colour < Colour::kGray || other.TakesOwnColour();
    if (takes_tiles || (other.face.exits & facing) != 0) hex.open_edges |= 1U << edge;
  }
  if ((hex.face.exits & ~hex.open_edges) != 0) RejectTitle(hex.name, "has track to a closed edge");
}

// The first hex of the area, or none.
HexId FindArea(const TitleSpec& spec, std::string_view area) {
  const auto first = std::find_if(spec.hexes.begin(), spec.hexes.end(),
                                  [&](const HexSpec& hex) { return hex.area == area; });
  return first == spec.hexes.end() ? HexId() : HexId(static_cast<int>(first - spec.hexes.begin()));
}

void LoadMap(const TitleSpec& spec, TitleData& data) {
  CheckTable(spec.hexes, kMaxHexes, "hexes");
  data.hexes.Reserve(spec.hexes.size());
  for (const HexSpec& hex : spec.hexes) {
    const std::optional<GridPoint> point = ParseHexName(hex.name, spec.letter_is_column);
    if (!point) RejectTitle(hex.name, "is not a letter and a number");
    const auto phase = [&](std::string_view name) {
      return Resolve(data, &TitleData::FindPhase, name, hex.name);
    };
    const HexId id(data.hexes.size());
    data.grid[point->y + 1][point->x] =
        data.hexes.Add({.name = hex.name,
                        .place = hex.place,
                        .x = point->x,
                        .y = point->y,
                        .face = ParseFace(hex.face, hex.name),
                        .label = hex.label,
                        .late_label = hex.late_label,
                        .walls = ParseEdges(hex.walls, hex.name),
                        .area = hex.area.empty() ? id : FindArea(spec, hex.area),
                        .opening_phase = phase(hex.opens_in),
                        .last_city_phase = phase(hex.last_city_opens_in),
                        .stubs = ParseEdges(hex.stubs, hex.name),
                        .costly_edges = ParseEdges(hex.costly_edges, hex.name),
                        .edge_cost = hex.edge_cost,
                        .bonus = hex.bonus});
  }
  for (const HexId id : data.hexes.ids()) {
    HexData& hex = data.hexes[id];
    hex.partner = Resolve(data, &TitleData::FindHex, spec.hexes[id.index()].partner, hex.name);
    JoinNeighbours(data, hex);
    if (hex.label.empty()) continue;
    for (const TileData& tile : data.tiles) {
      if (hex.Takes(tile.label)) hex.labelled_colours |= 1U << static_cast<int>(tile.face.colour);
    }
    if (hex.labelled_colours == 0) RejectTitle(hex.name, "has a label of no tile:", hex.label);
  }
}

void LoadTrainsAndPhases(const TitleSpec& spec, TitleData& data) {
  CheckTable(spec.trains, kMaxTrainTypes, "trains");
  CheckTable(spec.phases, PhaseId::kCapacity, "phases");
  if (spec.phases.empty()) RejectTitle("the title", "has no phase");
  for (const PhaseSpec& phase : spec.phases) data.phases.Add({phase});
  for (const TrainSpec& train : spec.trains) {
    if (train.copies < 1 || train.copies > 255 || train.reach < 1 || train.price < 0) {
      RejectTitle(train.name, "needs 1 to 255 copies, a reach and a price that is not negative");
    }
    data.trains.Add({train, Resolve(data, &TitleData::FindPhase, train.rusts_in, train.name),
                     Resolve(data, &TitleData::FindPhase, train.obsolete_in, train.name),
                     Resolve(data, &TitleData::FindPhase, train.on_sale_from, train.name)});
  }
  for (const PhaseId id : data.phases.ids()) {
    PhaseData& phase = data.phases[id];
    phase.train_id = Resolve(data, &TitleData::FindTrain, phase.train, phase.name);
    if (phase.train_id && (phase.nth < 1 || phase.nth > data.trains[phase.train_id].copies)) {
      RejectTitle(phase.name, "starts with a copy that does not exist of train", phase.train);
    }
  }
}

void ResolveMarketPhases(TitleData& data) {
  for (std::vector<CellData>& row : data.market.rows) {
    for (CellData& cell : row) {
      cell.opening_phase = Resolve(data, &TitleData::FindPhase, cell.opens_in, "the market");
    }
  }
}

void ReserveHome(TitleData& data, CompanyId id) {
  CompanyData& company = data.companies[id];
  if (!company.home_hex) return;
  if (company.token_prices.empty()) RejectTitle(company.name, "needs a token");
  HexData& hex = data.hexes[company.home_hex];
  if (company.home_city == kAnyCity) {
    hex.homes.push_back(id);
    return;
  }
  int cities_before = company.home_city;
  for (int stop = 0; stop < hex.face.stops.size(); ++stop) {
    const int slots = hex.face.stops[stop].slots;
    if (slots == 0 || cities_before-- > 0) continue;
    const auto is_here = [&](CompanyId other) { return data.companies[other].home_stop == stop; };
    if (std::count_if(hex.homes.begin(), hex.homes.end(), is_here) >= slots) break;
    company.home_stop = stop;
    hex.homes.push_back(id);
    return;
  }
  RejectTitle(company.name, "has no room for its home on", hex.name);
}

void LoadCompanies(const TitleSpec& spec, TitleData& data) {
  CheckTable(spec.companies, kMaxCompanies, "companies");
  for (const CompanySpec& company : spec.companies) {
    const Percent total = company.certificates.percent(company.president_percent);
    if (total != 100 && (total != 0 || company.kind == CompanyKind::kMajor)) {
      RejectTitle(company.name, "has certificates for " + std::to_string(total) + "%");
    }
    if (!company.certificates.Includes(company.reserved)) {
      RejectTitle(company.name, "reserves certificates that it does not have");
    }
    CompanyData loaded{company};
    loaded.home_hex = Resolve(data, &TitleData::FindHex, company.home, company.name);
    loaded.own_train_id = Resolve(data, &TitleData::FindTrain, company.own_train, company.name);
    loaded.founded_from =
        Resolve(data, &TitleData::FindPhase, company.founded_from_phase, company.name);
    ReserveHome(data, data.companies.Add(loaded));
  }
}

void LoadPrivates(const TitleSpec& spec, TitleData& data) {
  CheckTable(spec.privates, kMaxPrivates, "privates");
  for (const PrivateSpec& lot : spec.privates) {
    const auto phase = [&](std::string_view name) {
      return Resolve(data, &TitleData::FindPhase, name, lot.name);
    };
    const auto company = [&](std::string_view name) {
      return Resolve(data, &TitleData::FindCompany, name, lot.name);
    };
    if (lot.face_value < 1 || lot.income < 0) RejectTitle(lot.name, "needs a value and an income");
    PrivateData loaded{lot};
    for (const PriceWindowSpec& window : lot.company_prices) {
      if (window.min < 1 || window.max < window.min) RejectTitle(lot.name, "has a bad price range");
      loaded.price_windows.push_back({phase(window.from_phase), window.min, window.max});
    }
    loaded.traded_from = phase(lot.traded_from_phase);
    loaded.minor_id = company(lot.minor);
    loaded.share_company = company(lot.share_of);
    loaded.presidency_company = company(lot.presidency_of);
    loaded.closing_company = company(lot.closes_with_first_train_of);
    loaded.power_tile = Resolve(data, &TitleData::FindTile, lot.tile_power.tile, lot.name);
    loaded.power_hex =
        Resolve(data, &TitleData::FindHex,
                loaded.power_tile ? lot.tile_power.hex : lot.free_station_hex, lot.name);
    if (loaded.power_tile) {
      if (!loaded.power_hex) RejectTitle(lot.name, "needs a hex for its tile");
      data.tiles[loaded.power_tile].needs_power = true;
    }
    if (!lot.bonus_place.empty()) {
      const HexId area = FindArea(spec, lot.bonus_place);
      loaded.bonus_area =
          area ? area : Resolve(data, &TitleData::FindHex, lot.bonus_place, lot.name);
    }
    data.privates.Add(loaded);
  }
}

void LoadPairBonus(const PairBonusSpec& bonus, TitleData& data) {
  const auto hex = [&](std::string_view name) {
    return Resolve(data, &TitleData::FindHex, name, "the pair bonus");
  };
  data.pair_bonus = {.hex = hex(bonus.hex), .value = bonus.value};
  for (const std::string_view partner : bonus.partners)
    data.pair_bonus.partners.push_back(hex(partner));
}

}  // namespace

TitleData LoadTitle(const TitleSpec& spec) {
  if (spec.players < 1 || spec.players > kMaxPlayers) {
    RejectTitle("the title", "needs 1 to " + std::to_string(kMaxPlayers) + " players");
  }
  if (spec.starting_cash < 0 || (spec.bank != 0 && spec.starting_cash > spec.bank / spec.players)) {
    RejectTitle("the bank", "cannot pay the starting cash");
  }
  TitleData data{.name = spec.name,
                 .currency = spec.currency,
                 .players = spec.players,
                 .bank = spec.bank,
                 .starting_cash = spec.starting_cash,
                 .certificate_limit = spec.certificate_limit,
                 .share_rules = spec.share_rules,
                 .obsolete_trains_count = spec.obsolete_trains_count,
                 .track_rules = spec.track_rules,
                 .route_rules = spec.route_rules,
                 .loan_rules = spec.loan_rules,
                 .letter_is_column = spec.letter_is_column,
                 .pointed_hexes = spec.pointed_hexes,
                 .score_rules = spec.score_rules,
                 .train_word = spec.train_word,
                 .market = ParseMarket(spec.market)};
  LoadTiles(spec, data);
  LoadTrainsAndPhases(spec, data);
  ResolveMarketPhases(data);
  LoadMap(spec, data);
  LoadPairBonus(spec.route_rules.pair_bonus, data);
  LoadCompanies(spec, data);
  LoadPrivates(spec, data);
  for (const RuleSection& entry : spec.sections) {
    data.sections[static_cast<int>(entry.rule)] = entry.section;
  }
  return data;
}

}  // namespace railhead
