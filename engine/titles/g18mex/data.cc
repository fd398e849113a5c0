#include "engine/titles/g18mex/data.h"

#include <algorithm>

#include "engine/titles/g18mex/variants.h"

namespace railhead::g18mex {
namespace {

constexpr std::string_view kMarket[] = {
    "60 65 70 75 80p 90p 100 110 120 130 140 150 165 180 200e",
    "55 60 65 70p 75p 80 90 100 110 120 130 140 150 165 180",
    "50 55 60p 65 70 75 80 90 100 110 120 130 140 150",
    "45 50 55 60 65 70 75 80 90 100 110 120",
    "40y 45 50 55 60 65 70 75 80",
    "30y 40y 45y 50y 55y",
    "20y 30y 40y 45y 50y",
    "10y",
};

constexpr Certificates kTenShares{.president = 1, .shares = 8};

constexpr CompanySpec Minor(std::string_view name, std::string_view full_name,
                            std::string_view home) {
  return {.name = name,
          .full_name = full_name,
          .kind = CompanyKind::kMinor,
          .home = home,
          .token_prices = {0},
          .own_train = "2M"};
}

constexpr CompanySpec Major(std::string_view name, std::string_view full_name,
                            std::string_view home, FixedVector<Money, 8> token_prices,
                            Certificates reserved = {}) {
  return {name, full_name, CompanyKind::kMajor, home, token_prices, kTenShares, reserved};
}

constexpr CompanySpec kCompanies[] = {
    Minor("A", "Interoceanic Railroad", "M12"),
    Minor("B", "Sonora-Baja California Railway", "K6"),
    Minor("C", "Southeastern Railway", "S12"),
    Major("CHI", "Chihuahua Pacific Railway", "E6", {0, 40, 60, 80}),
    {.name = "NdM",
     .full_name = "National Railways of Mexico",
     .home = "O10",
     .token_prices = {0, 40, 60, 80},
     .certificates = {.president = 1, .shares = 7, .halves = 2},
     .reserved = {.shares = 1, .halves = 2},
     .starts_locked = true,
     .extra_trains = 1,
     .trades_trains_at_face_value = true},
    Major("MC", "Mexican Central Railway", "I8", {0, 40}),
    Major("PAC", "Pacific Railroad", "B3", {0, 40, 60, 80}),
    Major("TM", "Texas-Mexican Railway", "I12", {0, 40}),
    Major("MEX", "Mexican Railway", "P13", {0, 40, 60}),
    Major("SPM", "Southern Pacific Railroad of Mexico", "O8", {0, 40, 60}),
    Major("UdY", "United Railways of Yucatan", "Q14", {0, 40}, {.shares = 1}),
};

constexpr PrivateSpec kPrivates[] = {
    {"MCAR", "Mexico City-Acapulco Railroad", 20, 5, {{"3", 10, 30}}, "1"},
    {.name = "KCMO",
     .full_name = "Kansas City, Mexico & Orient Railroad",
     .face_value = 40,
     .income = 10,
     .company_prices = {{"3", 20, 60}},
     .traded_from_phase = "1",
     .tile_power = {.hex = "F5", .tile = "470", .cost = 60}},
    {.name = "A", .full_name = "Interoceanic Railroad", .face_value = 50, .minor = "A"},
    {.name = "B", .full_name = "Sonora-Baja California Railway", .face_value = 50, .minor = "B"},
    {.name = "C", .full_name = "Southeastern Railway", .face_value = 50, .minor = "C"},
    {.name = "MIR",
     .full_name = "Mexican International Railroad",
     .face_value = 100,
     .income = 20,
     .company_prices = {{"3", 50, 150}},
     .traded_from_phase = "1",
     .share_of = "CHI"},
    {.name = "MNR",
     .full_name = "Mexican National Railroad",
     .face_value = 140,
     .income = 20,
     .traded_from_phase = "1",
     .presidency_of = "NdM",
     .closes_with_first_train_of = "NdM"},
};

constexpr PrivateSpec kBoleo{.name = "CdB",
                             .full_name = "Compagnie du Boleo",
                             .face_value = 30,
                             .income = 5,
                             .company_prices = {{"1", 15, 30}},
                             .traded_from_phase = "1",
                             .free_station_hex = "H3"};

constexpr TrainSpec kTrains[] = {
    {.name = "2M", .copies = 3, .reach = 2},  // the minors' own, which leave with them
    {.name = "2", .copies = 6, .price = 100, .reach = 2, .rusts_in = "4"},
    {.name = "3", .copies = 6, .price = 180, .reach = 3, .rusts_in = "6"},
    {.name = "4", .copies = 3, .price = 300, .reach = 4, .obsolete_in = "6½"},
    {.name = "5", .copies = 2, .price = 450, .reach = 5},
    {.name = "6", .copies = 2, .price = 600, .reach = 6},
    {.name = "4D", .copies = 7, .price = 700, .reach = 4, .multiplier = 2},
};

// Name, train and which copy, train limit, best tile, operating rounds, revenue tier, one bank
// train.
// clang-format off
constexpr PhaseSpec kPhases[] = {
    {"1",  "",   1, 3, Colour::kYellow, 1, 0, true},
    {"2",  "2",  1, 3, Colour::kYellow, 1, 0, true},
    {"3",  "3",  1, 3, Colour::kGreen,  2, 0, true},
    {"3½", "3",  5, 3, Colour::kGreen,  2, 0, true},
    {"4",  "4",  1, 2, Colour::kGreen,  2, 0, false},
    {"5",  "5",  1, 2, Colour::kBrown,  3, 1, false},
    {"6",  "6",  1, 2, Colour::kBrown,  3, 1, false},
    {"6½", "6",  2, 2, Colour::kBrown,  3, 1, false},
    {"4D", "4D", 1, 2, Colour::kGray,   3, 1, false},
};
// clang-format on

constexpr int kFewestPlayers = 3;
constexpr Money kStartingCash[] = {625, 500, 450};
constexpr int kCertificateLimits[] = {19, 14, 11};

template <typename Spec>
auto Find(std::vector<Spec>& specs, std::string_view name) {
  return std::find_if(specs.begin(), specs.end(),
                      [&](const Spec& spec) { return spec.name == name; });
}

void ApplyOptions(const GameSetup& setup, TitleSpec& spec) {
  if (setup.HasOption(kEarlyKcmo.name)) {
    auto& prices = Find(spec.privates, "KCMO")->company_prices;
    prices = {{"1", 1, 40}, prices[0]};
  }
  if (setup.HasOption(kHardRust.name)) {
    TrainSpec& four = *Find(spec.trains, "4");
    std::swap(four.rusts_in, four.obsolete_in);
  }
  if (setup.HasOption(kBaja.name)) {
    spec.privates.insert(spec.privates.begin() + 1, kBoleo);
    for (const HexSpec& hex : BajaHexes()) {
      if (const auto old = Find(spec.hexes, hex.name); old != spec.hexes.end()) {
        *old = hex;
      } else {
        spec.hexes.push_back(hex);
      }
    }
  }
}

// On 18xx.games a player may buy just those privates that a company may buy. An option that lets
// companies buy early is the exception: until phase 3 it keeps all other privates off the market.
void NarrowPrivateTrade(const GameSetup& setup, TitleSpec& spec) {
  const bool has_early_private = setup.HasOption(kEarlyKcmo.name) || setup.HasOption(kBaja.name);
  for (PrivateSpec& lot : spec.privates) {
    if (lot.company_prices.empty()) {
      lot.traded_from_phase = {};
    } else if (has_early_private) {
      lot.traded_from_phase = lot.company_prices[0].from_phase;
    }
  }
}

void ApplySwitches(const GameSetup& setup, TitleSpec& spec) {
  const auto on = [&](const NamedRule& rule) { return setup.HasSwitch(rule.name); };
  spec.share_rules = {.half_share_price_rounds_up = on(kHalfSharePriceRoundsUp),
                      .half_shares_sell_singly = on(kHalfSharesSellSingly),
                      .swap_sale_any_size = on(kSwapSaleAnySize),
                      .swap_purchase_needs_room = on(kSwapPurchaseNeedsRoom),
                      .swap_purchase_from_offering = on(kSwapPurchaseFromOffering),
                      .handover_in_full_shares = on(kPresidentSwapLargestTwo)};
  spec.obsolete_trains_count = !on(kObsoleteTrainsOutsideLimit);
  Find(spec.privates, "KCMO")->tile_power.closes_private = on(kKcmoClosesOnUse);
  if (on(kPrivateTradeByBuyerOnly)) NarrowPrivateTrade(setup, spec);
}

}  // namespace

TitleSpec MakeSpec(const GameSetup& setup) {
  TitleSpec spec{.name = "18MEX",
                 .currency = "$",
                 .players = setup.players,
                 .bank = 9000,
                 .starting_cash = kStartingCash[setup.players - kFewestPlayers],
                 .certificate_limit = kCertificateLimits[setup.players - kFewestPlayers],
                 .market = ToVector(kMarket),
                 .hexes = ToVector(MapHexes()),
                 .tiles = ToVector(Tiles()),
                 .companies = ToVector(kCompanies),
                 .privates = ToVector(kPrivates),
                 .trains = ToVector(kTrains),
                 .phases = ToVector(kPhases),
                 .sections = ToVector(RulebookSections())};
  ApplyOptions(setup, spec);
  ApplySwitches(setup, spec);
  return spec;
}

}  // namespace railhead::g18mex
