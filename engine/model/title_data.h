#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "engine/base/id.h"
#include "engine/model/face.h"
#include "engine/model/spec.h"

namespace railhead {

struct TileData {
  std::string_view name;
  int copies = 0;
  Face face;
  std::string_view label;
  TileId partner;
  int distinct_rotations = kEdges;  // further ones repeat these
  bool needs_power = false;
};

struct HexData {
  std::string_view name;
  std::string_view place;
  int x = 0;  // doubled coordinates, rightwards
  int y = 0;  // downwards
  Face face;
  std::string_view label;
  std::string_view late_label;
  std::uint8_t labelled_colours = 0;  // a bit for each colour in which a tile has its label
  HexId partner;
  std::array<HexId, kEdges> neighbours;  // none across a wall or off the map
  std::uint8_t walls = 0;
  std::uint8_t open_edges = 0;  // those that a tile may have track to
  FixedVector<CompanyId, kMaxStationsPerHex> homes;
  HexId area;  // the first hex of its area, or itself
  PhaseId opening_phase;
  PhaseId last_city_phase;
  std::uint8_t stubs = 0;
  std::uint8_t costly_edges = 0;
  Money edge_cost = 0;
  BuildBonus bonus = BuildBonus::kNone;

  bool TakesOwnColour() const { return face.colour > Colour::kGray && !label.empty(); }
  bool Takes(std::string_view tile_label) const {
    return !tile_label.empty() && (tile_label == label || tile_label == late_label);
  }
};

struct CompanyData : CompanySpec {
  HexId home_hex;     // none if it chooses
  int home_stop = 0;  // on the printed map
  TrainId own_train_id;
  PhaseId founded_from;
};

struct PriceWindow {
  PhaseId from;
  Money min = 0;
  Money max = 0;
};

struct PrivateData : PrivateSpec {
  FixedVector<PriceWindow, 2> price_windows;
  PhaseId traded_from;
  CompanyId minor_id;
  CompanyId share_company;
  CompanyId presidency_company;
  CompanyId closing_company;
  HexId power_hex;  // of its tile or its station
  TileId power_tile;
  HexId bonus_area;
};

struct TrainData : TrainSpec {
  PhaseId rust_phase;
  PhaseId obsolete_phase;
  PhaseId sale_phase;
};

struct PhaseData : PhaseSpec {
  TrainId train_id;
};

struct Cell {
  std::int8_t row = 0;  // from the top
  std::int8_t column = 0;

  bool operator==(const Cell&) const = default;
};

struct CellData {
  Money price = 0;  // 0 for a gap, or where a company closes
  bool par = false;
  bool minor_par = false;
  bool conversion = false;
  bool minor_ceiling = false;
  bool outside_certificate_limit = false;
  bool ends_game = false;
  bool closes_company = false;
  std::string_view opens_in;  // as a par if it is one, else at all
  PhaseId opening_phase;
};

struct MarketData {
  std::vector<std::vector<CellData>> rows;
  std::vector<Cell> par_cells;        // by rising price
  std::vector<Cell> minor_par_cells;  // likewise

  bool Contains(int row, int column) const {
    return row >= 0 && row < static_cast<int>(rows.size()) && column >= 0 &&
           column < static_cast<int>(rows[row].size()) &&
           (rows[row][column].price > 0 || rows[row][column].closes_company);
  }
  const CellData& operator[](Cell cell) const { return rows[cell.row][cell.column]; }
};

struct PairBonus {
  HexId hex;  // none if the title has no such bonus
  FixedVector<HexId, 3> partners;
  Money value = 0;
};

// All that never changes in a game, for one title, player count and set of options.
struct TitleData {
  std::string_view name;
  std::string_view currency;
  int players = 0;
  Money bank = 0;
  Money starting_cash = 0;
  int certificate_limit = 0;
  ShareRules share_rules;
  bool obsolete_trains_count = true;
  TrackRules track_rules;
  RouteRules route_rules;
  LoanRules loan_rules;
  bool letter_is_column = false;
  bool pointed_hexes = false;
  ScoreRules score_rules;
  std::string_view train_word;
  MarketData market;
  PairBonus pair_bonus;
  IdVector<HexId, HexData> hexes;
  IdVector<TileId, TileData> tiles;
  IdVector<CompanyId, CompanyData> companies;
  IdVector<PrivateId, PrivateData> privates;
  IdVector<TrainId, TrainData> trains;
  IdVector<PhaseId, PhaseData> phases;
  std::array<std::string_view, kRuleCount> sections;  // empty where no section applies

  static constexpr int kGridSize = 32;
  std::array<std::array<HexId, kGridSize>, kGridSize> grid;  // by y + 1, then x

  IdRange<Seat> seats() const { return IdRange<Seat>(players); }
  HexId HexAt(int x, int y) const {
    return x >= 0 && y >= -1 && x < kGridSize && y + 1 < kGridSize ? grid[y + 1][x] : HexId();
  }
  bool Contains(Seat seat) const { return seat && seat.index() < players; }
  Seat LeftOf(Seat seat) const { return Seat((seat.index() + 1) % players); }

  // By printed name. Each gives "none" for a name that the title lacks.
  HexId FindHex(std::string_view hex) const;
  TileId FindTile(std::string_view tile) const;
  CompanyId FindCompany(std::string_view company) const;
  PrivateId FindPrivate(std::string_view private_company) const;
  TrainId FindTrain(std::string_view train) const;
  PhaseId FindPhase(std::string_view phase) const;
};

class InvalidTitle : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

// Throws InvalidTitle, naming the first fault.
TitleData LoadTitle(const TitleSpec& spec);

}  // namespace railhead
