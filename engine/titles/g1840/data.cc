#include "engine/titles/g1840/data.h"

#include <algorithm>
#include "engine/titles/g1840/variants.h"

namespace railhead::g1840 {
namespace {

constexpr std::string_view kMarket[] = {
    "100 105 110 115 121 128 136 145 155 167 180 195 210 230 250 275 300 330 360 400",
    "90 95 100p 105 111 118 126 135 145 157 170 185 200 220 240 265 290 320 350 380",
    "80 85 90p 95 101 108 116 125 135 147 160 175 190 210 230",
    "70 75 80p 85 91 98 106 115 125 137",
    "60 65 70p 75 81",
};

constexpr CompanySpec Line(std::string_view name, std::string_view full_name, std::string_view home,
                           int home_city = 0) {
  return {.name = name,
          .full_name = full_name,
          .kind = CompanyKind::kLine,
          .home = home,
          .token_prices = {0, 20, 40, 60, 80, 100},
          .home_city = home_city};
}

constexpr CompanySpec kLines[] = {
    Line("1", "Linie 1", "D18", kAnyCity),
    Line("2", "Linie 2", "D18", kAnyCity),
    Line("3", "Linie 3", "E17", kAnyCity),
    Line("4", "Linie 4", "H28"),
    Line("5", "Linie 5", "G15"),
    Line("6", "Linie 6", "K27"),
    Line("7", "Linie 7", "F18"),
    Line("8", "Linie 8", "J10"),
    Line("9", "Linie 9", "C7"),
    Line("10", "Linie 10", "D4"),
    Line("11", "Linie 11", "B12"),
    Line("12", "Linie 12", "E11"),
    Line("13", "Linie 13", "G3"),
    Line("14", "Linie 14", "E3"),
    Line("15", "Linie 15", "J16"),
    Line("16", "Linie 16", "D26"),
    Line("17", "Linie 17", "A29"),
    Line("18", "Linie 18", "I21"),
};

constexpr CompanySpec TramCompany(std::string_view name, std::string_view full_name) {
  return {.name = name,
          .full_name = full_name,
          .certificates = {.president = 1, .shares = 5},
          .president_percent = 50};
}

constexpr CompanySpec kTramCompanies[] = {
    TramCompany("WT", "Wiener Tramway Gesellschaft"),
    TramCompany("DT K&C", "Dampftramway Krauss & Comp."),
    TramCompany("SJE", "Schaeck-Jaquet & Comp."),
    TramCompany("BBG", "Bau- und Betriebsgesellschaft für städtische Straßenbahnen in Wien"),
    TramCompany("WKB", "Wien-Kagraner Bahn"),
    TramCompany("GWStStB", "Gemeinde Wien - Städtische Straßenbahnen"),
};

constexpr StadtbahnSpec kW{
    "W",
    "Wiental-Linie",
    1,
    {{"F24", 1}, {"I1"}, {"I9"}, {"I15"}},
    {"G23", "G21", "G19", "G17", "H16", "I15", "I13", "I9", "I7", "I5", "I3"}};
constexpr StadtbahnSpec kV{"V",
                           "Vororte-Linie",
                           2,
                           {{"A17", 1}, {"G3"}, {"A13"}, {"B10"}, {"C7"}, {"F6"}},
                           {"B10", "C9", "D6", "E7", "F6", "G5"}};
constexpr StadtbahnSpec kG{"G",
                           "Gürtel-Linie",
                           3,
                           {{"A17"}, {"I11"}, {"D12"}},
                           {"B16", "B14", "C13", "D12", "E13", "F12", "H12"}};
constexpr StadtbahnSpec kD{"D",
                           "Donaukanal-Linie",
                           4,
                           {{"A17", 2}, {"F24", 2}, {"D22"}, {"E23"}},
                           {"B20", "C21", "D22", "E23"}};
constexpr StadtbahnSpec kShortW{kW.name,
                                kW.full_name,
                                kW.market_row,
                                {{"F24", 1}, {"I11", 1}, {"I15"}},
                                {"G23", "G21", "G19", "G17", "H16", "I15", "I13"}};
constexpr StadtbahnSpec kLongG{kG.name,
                               kG.full_name,
                               kG.market_row,
                               kG.markers,
                               {"B16", "B14", "C13", "D12", "E13", "F12", "G11", "H12"}};

constexpr StadtbahnSpec kFullStadtbahn[] = {kW, kV, kG, kD};
constexpr StadtbahnSpec kSmallStadtbahn[] = {kW, kG, kD};
constexpr StadtbahnSpec kTwoPlayerStadtbahn[] = {kShortW, kLongG, kD};

constexpr PrivateSpec Landmark(std::string_view name, std::string_view full_name, Money face_value,
                               std::string_view hex) {
  return {.name = name,
          .full_name = full_name,
          .face_value = face_value,
          .income = face_value / 2,
          .company_prices = {{"2", 1, face_value}},
          .bonus_place = hex,
          .bonus = 20,
          .power = "Its owner may return it for its face value."};
}

constexpr PrivateSpec kPrivates[] = {
    Landmark("PR", "Prater", 10, "D28"),
    Landmark("KK", "Karlskirche", 20, "E21"),
    Landmark("SB", "Schloss Belvedere", 30, "H22"),
    Landmark("HB", "Hofburg", 40, "E19"),
    Landmark("SD", "Stephansdom", 50, "D20"),
    Landmark("SSB", "Schloss Schönbrunn", 60, "K7"),
};

// Name, train, nth, train limit, tiles, line rounds, revenue tier.
constexpr PhaseSpec kPhases[] = {
    {"1", "", 1, 3, Colour::kYellow, 2, 0},
    {"2", "", 1, 3, Colour::kGreen, 2, 1},
    {"3", "", 1, 3, Colour::kBrown, 2, 2},
    {"4", "", 1, 3, Colour::kGray, 3, 3},
};

TrainSpec Tram(std::string_view name, int copies, FixedVector<Money, 6> prices,
               FixedVector<Money, 6> adjustments) {
  return {.name = name,
          .copies = copies,
          .price = *std::ranges::max_element(prices),
          .reach = kAnyDistance,
          .round_prices = prices,
          .adjustments = adjustments};
}

std::vector<TrainSpec> Trams(int players, Map map) {
  return {
      Tram("yellow", 2 * players - 2, {100, 50}, {0, 0, -50, -200, -400}),
      Tram("orange", players + 1, {300, 200, 100}, {0, 0, 0, -100, -300}),
      Tram("red", players + 1, {0, 500, 400, 300}, {0, 0, 0, -50, -100}),
      Tram("pink", players + 1, {0, 0, 600, 500, 400}, {}),
      Tram("purple", players + 1, {0, 0, 0, 800, 600}, {0, 0, 0, 0, 200}),
      {.name = "Stadtbahn",
       .copies = static_cast<int>(Stadtbahn(map).size()),
       .reach = kAnyDistance,
       .gauge = Gauge::kDotted},
  };
}

bool HasHex(const std::vector<HexSpec>& hexes, std::string_view name) {
  return std::ranges::find(hexes, name, &HexSpec::name) != hexes.end();
}

void AddCompanies(const GameSetup& setup, TitleSpec& spec) {
  for (const CompanySpec& line : kLines) {
    if (HasHex(spec.hexes, line.home)) spec.companies.push_back(line);
  }
  for (const CompanySpec& company : kTramCompanies) {
    const bool was_drawn = std::ranges::count(setup.draws, company.name) > 0;
    if (was_drawn || !setup.HasSwitch(kRandomCompanies.name)) spec.companies.push_back(company);
  }
  for (const StadtbahnSpec& railway : Stadtbahn(MapOf(setup))) {
    CompanySpec company{.name = railway.name,
                        .full_name = railway.full_name,
                        .kind = CompanyKind::kMunicipal,
                        .certificates = {.shares = 10},
                        .own_train = "Stadtbahn"};
    while (company.token_prices.size() < railway.markers.size()) company.token_prices.push_back(0);
    spec.companies.push_back(company);
  }
}

}  // namespace

Map MapOf(const GameSetup& setup) {
  if (setup.players == 2) return Map::kTwoPlayer;
  return setup.players == 3 && setup.HasOption(kSmallMap.name) ? Map::kSmall : Map::kFull;
}

std::span<const StadtbahnSpec> Stadtbahn(Map map) {
  if (map == Map::kFull) return kFullStadtbahn;
  return map == Map::kSmall ? kSmallStadtbahn : kTwoPlayerStadtbahn;
}

std::vector<std::string> TramCompanyNames() {
  std::vector<std::string> names;
  for (const CompanySpec& company : kTramCompanies) names.emplace_back(company.name);
  return names;
}

std::vector<std::string> LineNames(Map map) {
  const std::vector<HexSpec> hexes = MapHexes(map);
  std::vector<std::string> names;
  for (const CompanySpec& line : kLines) {
    if (HasHex(hexes, line.home)) names.emplace_back(line.name);
  }
  return names;
}

TitleSpec MakeSpec(const GameSetup& setup) {
  constexpr Money kStartingCash[] = {350, 300, 260, 230, 200};
  constexpr int kCertificateLimits[] = {18, 16, 14, 13, 12};
  TitleSpec spec{
      .name = "1840",
      .currency = "ƒ",
      .players = setup.players,
      .starting_cash = kStartingCash[setup.players - 2],
      .certificate_limit = kCertificateLimits[setup.players - 2],
      .share_rules = {.pool_limit = 100,
                      .offering_at_market_price = true,
                      .presidency_is_fixed = true},
      .track_rules = {.connection = Connection::kAnyTrack, .tiles_add_towns = true},
      .route_rules = {.cities_pay_own_stations_only = true},
      .loan_rules = {.player_loan = 100, .player_loan_penalty = 200},
      .pointed_hexes = true,
      .train_word = "tram",
      .market = ToVector(kMarket),
      .hexes = MapHexes(MapOf(setup)),
      .tiles = ToVector(Tiles()),
      .trains = Trams(setup.players, MapOf(setup)),
      .phases = ToVector(kPhases),
      .sections = ToVector(RulebookSections()),
  };
  AddCompanies(setup, spec);
  for (const PrivateSpec& landmark : kPrivates) {
    if (HasHex(spec.hexes, landmark.bonus_place)) spec.privates.push_back(landmark);
  }
  if (setup.HasSwitch(kOneTileL16.name))
    std::ranges::find(spec.tiles, "L16", &TileSpec::name)->copies = 1;
  if (setup.HasSwitch(kBarePurpleHexIsStop.name)) {
    for (HexSpec& hex : spec.hexes) {
      if (hex.face.colour == Colour::kPurple) hex.face.stops[0].makes_route = true;
    }
  }
  return spec;
}

}  // namespace railhead::g1840
