#pragma once

// What a title writes down about itself, in printed names. LoadTitle checks it and resolves the
// names. All text must outlive the title, as string literals do.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/base/fixed_vector.h"
#include "engine/base/money.h"
#include "engine/base/refusal.h"
#include "engine/model/certificates.h"
#include "engine/model/limits.h"

namespace railhead {

// Tiles upgrade in this order, up to gray. White is bare land.
enum class Colour : std::uint8_t { kWhite, kYellow, kGreen, kBrown, kGray, kRed, kPurple, kBlue };
enum class StopKind : std::uint8_t { kCity, kTown, kOffboard };
enum class Terrain : std::uint8_t { kPlain, kMountain, kDesert, kWater, kSwamp, kRough, kHill };

// A set of kinds of track. Dual is both standard and narrow; dotted track is a municipal railway's.
enum class Gauge : std::uint8_t { kNone, kStandard, kNarrow, kDual, kDotted };

constexpr Gauge operator&(Gauge a, Gauge b) {
  return static_cast<Gauge>(static_cast<unsigned>(a) & static_cast<unsigned>(b));
}
constexpr bool Fits(Gauge a, Gauge b) { return (a & b) != Gauge::kNone; }

// The extra action for laying the first tile on a hex.
enum class BuildBonus : std::uint8_t {
  kNone,
  kYellowTile,
  kGreenTile,
  kRedTile,
  kPurpleTile,
  kStation
};

struct StopSpec {
  StopKind kind = StopKind::kCity;
  int slots = 0;
  FixedVector<Money, 4> revenue;  // by the phase's revenue tier; the last value lasts
  bool ends_route = false;
  bool makes_route = true;  // it counts towards the two stops that a route needs
};

constexpr StopSpec City(FixedVector<Money, 4> revenue, int slots = 1) {
  return {.kind = StopKind::kCity, .slots = slots, .revenue = revenue};
}
constexpr StopSpec Town(Money revenue) { return {.kind = StopKind::kTown, .revenue = {revenue}}; }
constexpr StopSpec TownByPhase(FixedVector<Money, 4> revenue) {
  return {.kind = StopKind::kTown, .revenue = revenue};
}
constexpr StopSpec Offboard(FixedVector<Money, 4> revenue) {
  return {.kind = StopKind::kOffboard, .revenue = revenue, .ends_route = true};
}
constexpr StopSpec Port(Money revenue) {
  return {
      .kind = StopKind::kOffboard, .revenue = {revenue}, .ends_route = true, .makes_route = false};
}
// An off-board area that takes a station.
constexpr StopSpec EndCity(FixedVector<Money, 4> revenue, int slots = 1) {
  return {.kind = StopKind::kCity, .slots = slots, .revenue = revenue, .ends_route = true};
}

// What a tile or a hex of the printed map shows.
struct FaceSpec {
  Colour colour = Colour::kWhite;
  FixedVector<StopSpec, kMaxStopsPerHex> stops;
  // Segments such as "0-3 1-a a-b". Digits are edges, clockwise; letters are the
  // stops in order. "5.1" and "5.2" are two lanes side by side at edge 5. Segments that end in *
  // merge before they reach their stop, so they share track. Track is standard gauge unless ":n"
  // (narrow), ":d" (dual) or ":o" (dotted) follows.
  std::string_view track;
  Terrain terrain = Terrain::kPlain;
  Money cost = 0;  // of the next tile laid here
};

// Of a tile or a train: more than any game can use.
inline constexpr int kUnlimitedCopies = 99;

struct TileSpec {
  std::string_view name;
  int copies = 0;
  FaceSpec face;
  std::string_view label;    // it goes only on hexes with this label
  std::string_view partner;  // the other half of a double tile
};

struct HexSpec {
  std::string_view name;  // a letter and a number; row "a" lies above row "A"
  std::string_view place;
  FaceSpec face;
  // Where a tile of the next colour has this label, no other fits. A red or purple hex with a label
  // takes one tile of its own colour, which need not keep the track to an off-board stop.
  std::string_view label;
  std::string_view walls;         // impassable edges, as digits
  std::string_view partner;       // the other hex under a double tile
  std::string_view late_label;    // a second label, for a colour that the first has no tile of
  std::string_view area;          // the hexes of one area are one stop of a route
  std::string_view opens_in;      // it takes no tile before this phase
  std::string_view stubs;         // edges that its first tile must have track to
  std::string_view costly_edges;  // the tile that completes track across one pays `edge_cost`
  Money edge_cost = 0;
  std::string_view last_city_opens_in;  // before this phase its last city takes no station
  BuildBonus bonus = BuildBonus::kNone;
};

// A line belongs to a major, and builds and runs for it. A municipal railway has shares but no
// president, keeps to dotted track, and is never blocked.
enum class CompanyKind : std::uint8_t { kMajor, kMinor, kNational, kLine, kMunicipal };

// For CompanySpec::home_city: a slot is kept in the hex, and the company picks the city.
inline constexpr int kAnyCity = -1;

struct CompanySpec {
  std::string_view name;
  std::string_view full_name;
  CompanyKind kind = CompanyKind::kMajor;
  std::string_view home;               // a hex; empty if the company chooses
  FixedVector<Money, 8> token_prices;  // the home's first; later tokens cost the last price
  Certificates certificates;           // all of them, the reserved ones included
  Certificates reserved;
  Percent president_percent = 20;
  bool starts_locked = false;  // its shares are not on sale until an event says so
  int extra_trains = 0;        // on top of the phase's limit
  bool trades_trains_at_face_value = false;
  std::string_view own_train;           // one that it has from the start
  int home_city = 0;                    // among the cities of the home hex
  Percent share_percent = kShare;       // the part of it that the market price is for
  std::string_view founded_from_phase;  // empty: from the start
  int loan_limit = 0;
  Money founding_fee = 0;  // for its tokens
};

// What a company may pay a player for a private, from a phase on.
struct PriceWindowSpec {
  std::string_view from_phase;
  Money min = 0;
  Money max = 0;
};

// A tile that the owning company may lay once, unconnected and beside its normal lays.
struct TilePowerSpec {
  std::string_view hex;
  std::string_view tile;
  Money cost = 0;
  bool closes_private = false;
};

struct PrivateSpec {
  std::string_view name;
  std::string_view full_name;
  Money face_value = 0;
  Money income = 0;
  FixedVector<PriceWindowSpec, 2> company_prices;  // none: no company may buy it
  std::string_view traded_from_phase;              // between players; empty: never
  std::string_view minor;                          // it stands for this minor
  std::string_view share_of;                       // its first buyer gets a share of this company
  std::string_view presidency_of;                  // ... or this presidency, and sets the par
  std::string_view closes_with_first_train_of;
  TilePowerSpec tile_power;
  std::string_view free_station_hex;  // once, unconnected and beside the normal station
  Money opening_bid = 0;              // 0: its face value
  std::string_view bonus_place;  // a hex or an area, worth more to each train of the owning company
  Money bonus = 0;
  std::string_view power;  // in words, where a step of the title carries it out
};

inline constexpr int kAnyDistance = 999;

struct TrainSpec {
  std::string_view name;
  int copies = 0;
  Money price = 0;                // 0: the bank never sells it
  int reach = 0;                  // the stops that it counts
  int multiplier = 1;             // of the stops that use up its reach
  std::string_view rusts_in;      // a phase
  std::string_view obsolete_in;   // a phase, from which it has one last run
  std::string_view on_sale_from;  // a phase; empty: when the trains before it are sold
  bool skips_cities = false;
  // With a limit in hex edges, a leg of another gauge counts double. Without one it is barred.
  Gauge gauge = Gauge::kStandard;
  int hex_edges = 0;
  bool multiplies_only_labelled = false;  // the stops of hexes with a label
  bool needs_permit = false;
  FixedVector<Money, 6> round_prices;  // by company round, where prices change; 0: not on sale
  FixedVector<Money, 6> adjustments;   // to each run, by the newest type that the bank has sold
};

struct PhaseSpec {
  std::string_view name;
  std::string_view train;  // it starts when the bank sells the `nth` new train of this type
  int nth = 1;
  int train_limit = 0;
  Colour best_tile = Colour::kYellow;
  int operating_rounds = 1;
  int revenue_tier = 0;
  bool one_bank_train = false;  // in a turn
  int minor_train_limit = 1;
};

struct ShareRules {
  Percent holding_limit = 60;
  Percent pool_limit = 50;
  Percent float_percent = 50;
  bool half_share_price_rounds_up = false;  // else a sale rounds up and a purchase down
  bool half_shares_sell_singly = false;
  bool swap_sale_any_size = false;           // else only for a player without a 5% certificate
  bool swap_purchase_needs_room = false;     // even if the company's shares count nothing
  bool swap_purchase_from_offering = false;  // accepted, though never offered
  bool handover_in_full_shares = false;      // else the new president may pay with 5% certificates
  // The offering is the company's treasury: it sells at the market price, and is paid for its
  // shares and their dividends. Else the company gets all its capital when it floats.
  bool incremental_capital = false;
  bool top_row_rises_sideways = false;  // one down and one right; else it stays
  bool sale_needs_operation = false;
  bool only_president_moves_price = false;  // by one step; else each share sold drops it a row
  bool offering_at_market_price = false;    // though the bank is paid
  bool presidency_is_fixed = false;
  // Half a president's certificate may be sold for a 20% certificate, if the pool has the change.
  bool pool_changes_double_share = false;
};

// What a company must reach on a tile that it lays.
enum class Connection : std::uint8_t { kNewTrackOrCity, kNewTrackOrValue, kAnyTrack };

struct TrackRules {
  Connection connection = Connection::kNewTrackOrCity;
  bool brown_city_needs_most_exits = false;
  bool station_price_by_distance = false;  // times the hexes from the company's nearest station
  bool tiles_add_towns = false;
  bool closed_homes_stay_reserved = false;
};

// Earned by a route that counts `hex` and any one of `partners`, times the train's multiplier.
struct PairBonusSpec {
  std::string_view hex;
  FixedVector<std::string_view, 3> partners;
  Money value = 0;
};

struct RouteRules {
  bool towns_are_free = true;  // else a town is either skipped, or counted like a city
  bool one_stop_per_hex = false;
  PairBonusSpec pair_bonus;
  bool cities_pay_own_stations_only = false;
  Money marked_hex_bonus = 0;  // for the company that marked it
};

struct LoanRules {
  Money face_value = 0;
  Money interest = 0;  // each operating round; the first is deducted from a loan taken at need
  // At the end, off each share for each loan. 0: each loan moves the price left.
  Money share_penalty = 0;
  Money player_loan = 0;
  Money player_loan_penalty = 0;  // at the end
};

struct ScoreRules {
  bool privates_count = true;
  bool stops_at_zero = false;  // both a score and the value of a share
};

struct RuleSection {
  Rule rule;
  std::string_view section;
};

// For filling a TitleSpec from constant tables.
template <typename List>
auto ToVector(const List& list) {
  return std::vector(std::begin(list), std::end(list));
}

struct TitleSpec {
  std::string_view name;
  std::string_view currency;
  int players = 0;
  Money bank = 0;  // the players' starting cash included; 0: it has no limit
  Money starting_cash = 0;
  int certificate_limit = 0;
  ShareRules share_rules;
  bool obsolete_trains_count = true;  // towards the train limit
  TrackRules track_rules;
  RouteRules route_rules;
  LoanRules loan_rules;
  bool letter_is_column = false;  // in a hex's name; else it is the row
  bool pointed_hexes = false;     // edge 0 is then south-west; else they are flat, and it is south
  ScoreRules score_rules;
  std::string_view train_word = "train";
  // Rows from the top, such as "- 60 70p 200e", where "-" is a gap. Marks after a price: p par,
  // m par for minors, c a minor may convert, h a minor goes no further right, y outside the
  // certificate limit, e ends the game, x closes the company. "@" and a phase say from when a par
  // cell is a par, or another cell can be entered. In a market of one row, up is right and down is
  // left.
  std::vector<std::string_view> market;
  std::vector<HexSpec> hexes;
  std::vector<TileSpec> tiles;
  std::vector<CompanySpec> companies;
  std::vector<PrivateSpec> privates;  // in the order of sale
  std::vector<TrainSpec> trains;      // in the order of sale
  std::vector<PhaseSpec> phases;
  std::vector<RuleSection> sections;  // of the rulebook, for refusals
};

}  // namespace railhead
