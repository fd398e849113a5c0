#include "engine/titles/g1861_1867/data.h"

#include <algorithm>

#include "engine/base/site_random.h"
#include "engine/titles/g1861_1867/variants.h"

namespace railhead::g1861_1867 {
namespace {

constexpr int kFewestPlayers = 2;
constexpr Money kStartingCash[] = {420, 420, 315, 252, 210};
constexpr int kCertificateLimits[] = {21, 21, 16, 13, 11};

std::vector<TrainSpec> Trains(const GameSetup& setup) {
  const auto copies = [&](int usual, int for_two) { return setup.players == 2 ? for_two : usual; };
  const int special = setup.HasOption(kFewSpecialTrains.name) ? 2 : kUnlimitedCopies;
  return {
      {.name = "2", .copies = copies(10, 7), .price = 100, .reach = 2, .rusts_in = "4"},
      {.name = "3", .copies = copies(7, 5), .price = 225, .reach = 3, .rusts_in = "6"},
      {.name = "4", .copies = copies(4, 3), .price = 350, .reach = 4, .rusts_in = "8"},
      {.name = "5", .copies = copies(4, 3), .price = 550, .reach = 5},
      {.name = "6", .copies = copies(2, 1), .price = 650, .reach = 6},
      {.name = "7", .copies = copies(2, 1), .price = 800, .reach = 7},
      {.name = "8", .copies = kUnlimitedCopies, .price = 1000, .reach = 8},
      {.name = "2+2",
       .copies = special,
       .price = 600,
       .reach = 2,
       .multiplier = 2,
       .on_sale_from = "8"},
      {.name = "5+5E",
       .copies = special,
       .price = 1500,
       .reach = 5,
       .multiplier = 2,
       .on_sale_from = "8",
       .skips_cities = true},
  };
}

constexpr PhaseSpec Phase(std::string_view name, int minor_limit, int major_limit,
                          Colour best_tile) {
  return {.name = name,
          .train = name == "2" ? "" : name,
          .train_limit = major_limit,
          .best_tile = best_tile,
          .operating_rounds = 2,
          .revenue_tier = static_cast<int>(best_tile) - static_cast<int>(Colour::kYellow),
          .minor_train_limit = minor_limit};
}

struct Components {
  std::span<const HexSpec> map;
  std::span<const TileSpec> own_tiles;
  std::span<const CompanySpec> companies;
  std::span<const PrivateSpec> privates;
  bool grid_market;
  Colour phase_6_tiles;
  PairBonusSpec pair_bonus;
};

TitleSpec MakeSpec(const GameSetup& setup, std::string_view name, std::string_view currency,
                   const Components& parts) {
  using enum Colour;
  TitleSpec spec{
      .name = name,
      .currency = currency,
      .players = setup.players,
      .bank = 15000,
      .starting_cash = kStartingCash[setup.players - kFewestPlayers],
      .certificate_limit = kCertificateLimits[setup.players - kFewestPlayers],
      .share_rules = {.holding_limit = setup.players == 2 ? 70 : 60,
                      .incremental_capital = true,
                      .top_row_rises_sideways = true,
                      .sale_needs_operation = true,
                      .only_president_moves_price = true},
      .track_rules = {.connection = Connection::kNewTrackOrValue,

                      .station_price_by_distance = true},
      .route_rules = {.towns_are_free = false,
                      .one_stop_per_hex = true,
                      .pair_bonus = parts.pair_bonus},
      .loan_rules = {.face_value = 50, .interest = 5},
      .letter_is_column = true,
      .market = ToVector(parts.grid_market ? GridMarket() : ColumnMarket()),
      .hexes = ToVector(parts.map),
      .tiles = ToVector(CommonTiles()),
      .companies = ToVector(parts.companies),
      .privates = ToVector(parts.privates),
      .trains = Trains(setup),
      .phases = {Phase("2", 2, 4, kYellow), Phase("3", 2, 4, kGreen), Phase("4", 1, 3, kGreen),
                 Phase("5", 1, 3, kBrown), Phase("6", 1, 2, parts.phase_6_tiles),
                 Phase("7", 1, 2, kGray), Phase("8", 1, 2, kGray)},
      .sections = ToVector(RulebookSections())};
  spec.tiles.insert(spec.tiles.end(), parts.own_tiles.begin(), parts.own_tiles.end());
  std::erase_if(spec.privates, [&](const PrivateSpec& lot) {
    return std::find(setup.draws.begin(), setup.draws.end(), lot.name) != setup.draws.end();
  });
  return spec;
}

}  // namespace

TitleSpec MakeSpec1861(const GameSetup& setup) {
  return MakeSpec(setup, "1861", "₽",
                  {Map1861(),
                   Tiles1861(),
                   Companies1861(),
                   Privates1861(),
                   !setup.HasOption(kColumnMarket.name),
                   Colour::kGray,
                   {"Q3", {"H8"}, 40}});
}

TitleSpec MakeSpec1867(const GameSetup& setup) {
  return MakeSpec(setup, "1867", "$",
                  {Map1867(),
                   Tiles1867(),
                   Companies1867(),
                   Privates1867(),
                   setup.HasOption(kGridMarket.name),
                   Colour::kBrown,
                   {"D2", {"F16", "L12", "O7"}, 40}});
}

std::vector<std::string> DrawRemovedPrivates(const GameSetup& setup,
                                             std::span<const PrivateSpec> privates) {
  if (setup.players != 2 || setup.HasOption(kStartingPackages.name)) return {};
  std::vector<std::string> names;
  for (const PrivateSpec& lot : privates) names.emplace_back(lot.name);
  names = SiteRandom(setup.seed).Shuffled(std::move(names));
  return {std::min(names[0], names[1]), std::max(names[0], names[1])};
}

}  // namespace railhead::g1861_1867
