#include "engine/titles/g1849/data.h"

#include <algorithm>
#include "engine/base/site_random.h"
#include "engine/titles/g1849/variants.h"

namespace railhead::g1849 {
namespace {

constexpr std::string_view kMarket[] = {
    "72 83 95 107 120 133 147 164 182 202 224 248 276 306@16 340@16 377e@16",
    "63 72 82 93 104 116 128 142 158 175 195 216p@10 240 266@16 295@16 328@16",
    "57 66 75 84 95 105 117 129 144p@6 159 177 196 218 242@16 269@16 298@16",
    "54 62 71 80 90 100p 111 123 137 152 169 187 208 230",
    "52 59 68p 77 86 95 106 117 130 145 160 178 198",
    "47 54 62 70 78 87 96 107 118 131 146 162",
    "41 47 54 61 68 75 84 93 103 114 127",
    "34 39 45 50 57 63 70 77 86 95",
    "27 31 36 40 45 50 56",
    "0x 24 27 31",
};

constexpr CompanySpec Corporation(std::string_view name, std::string_view full_name,
                                  std::string_view home, Money fee) {
  return {.name = name,
          .full_name = full_name,
          .home = home,
          .token_prices = {0, 0, 0},
          .certificates = {.president = 1, .shares = 6, .doubles = 1},
          .founding_fee = fee};
}

constexpr CompanySpec kCorporations[] = {
    Corporation("AFG", "Azienda Ferroviaria Garibaldi", "", 40),
    Corporation("ATA", "Azienda Trasporti Archimede", "M13", 30),
    Corporation("CTL", "Compagnia Trasporti Lilibeo", "E1", 40),
    Corporation("IFT", "Impresa Ferroviaria Trinacria", "H12", 90),
    Corporation("RCS", "Rete Centrale Sicula", "C5", 130),
    Corporation("SFA", "Società Ferroviaria Akragas", "J6", 40),
};

constexpr PrivateSpec Private(std::string_view name, std::string_view full_name, Money face_value,
                              Money income, std::string_view power) {
  return {.name = name,
          .full_name = full_name,
          .face_value = face_value,
          .income = income,
          .company_prices = {{"6", 1, 2 * face_value}},
          .power = power};
}

constexpr PrivateSpec kPrivates[] = {
    Private("SCE", "Società Corriere Etnee", 20, 5,
            "While a player owns it, Acireale (G13) takes no tile."),
    Private("SIGI", "Studio di Ingegneria Giuseppe Incorpora", 45, 10,
            "Its corporation pays half the terrain cost for standard gauge."),
    Private("CNM", "Compagnia Navale Mediterranea", 75, 15,
            "Its corporation may close it to make one port pay it L.20 more."),
    Private("SMS", "Società Marittima Siciliana", 110, 20,
            "Its corporation may close it to lay its tile and place its station in one coastal "
            "city, unconnected."),
    {.name = "RSA", .full_name = "Reale Società d'Affari", .face_value = 150, .income = 25},
};

// Name, train, nth, train limit, tiles, operating rounds, revenue tier.
constexpr PhaseSpec kPhases[] = {
    {"4", "", 1, 4, Colour::kYellow, 1, 0},    {"6", "6H", 1, 4, Colour::kGreen, 2, 0},
    {"8", "8H", 1, 3, Colour::kGreen, 2, 1},   {"10", "10H", 1, 2, Colour::kBrown, 3, 1},
    {"12", "12H", 1, 2, Colour::kBrown, 3, 2}, {"16", "16H", 1, 2, Colour::kBrown, 3, 2},
};

constexpr TrainSpec HexTrain(std::string_view name, int copies, Money price, int hex_edges,
                             std::string_view rusts_in = "") {
  return {.name = name,
          .copies = copies,
          .price = price,
          .reach = kAnyDistance,
          .rusts_in = rusts_in,
          .hex_edges = hex_edges};
}

std::vector<TrainSpec> Trains(bool has_six_corporations, bool has_electric) {
  const int extra = has_six_corporations ? 1 : 0;
  std::vector trains{HexTrain("4H", 4, 100, 4, "8"),
                     HexTrain("6H", 3 + extra, 200, 6, "10"),
                     HexTrain("8H", 2 + extra, 350, 8, "16"),
                     HexTrain("10H", 2, 550, 10),
                     HexTrain("12H", 1, 800, 12),
                     HexTrain("16H", 4 + extra, 1100, 16)};
  trains.push_back({.name = "R6H",
                    .copies = 2,
                    .price = 350,
                    .reach = kAnyDistance,
                    .on_sale_from = "16",
                    .gauge = Gauge::kNarrow,
                    .hex_edges = 6});
  if (has_electric) {
    trains.push_back({.name = "E",
                      .copies = 6,
                      .price = 550,
                      .reach = kAnyDistance,
                      .multiplier = 2,
                      .on_sale_from = "12",
                      .multiplies_only_labelled = true,
                      .needs_permit = true});
  }
  return trains;
}

std::vector<std::string> CorporationNames() {
  std::vector<std::string> names;
  for (const CompanySpec& corporation : kCorporations) names.emplace_back(corporation.name);
  return names;
}

std::vector<CompanySpec> Queue(const GameSetup& setup) {
  std::vector<CompanySpec> queue;
  queue.reserve(setup.draws.size());
  for (const std::string& name : setup.draws)
    queue.push_back(*std::ranges::find(kCorporations, name, &CompanySpec::name));
  const auto ift = std::ranges::find(queue, "IFT", &CompanySpec::name);
  const auto fourth = queue.begin() + 3;
  if (setup.HasOption(kDelayIft.name) && ift < fourth) {
    if (setup.HasSwitch(kDelayIftBySwap.name)) {
      std::iter_swap(ift, fourth);
    } else {
      std::rotate(ift, ift + 1, fourth + 1);
    }
  }
  if (setup.players == 3 || (setup.players == 4 && setup.HasOption(kFiveCorporations.name)))
    queue.pop_back();
  return queue;
}

int CertificateLimit(int players, bool has_six_corporations) {
  if (players == 3) return 12;
  return players == 4 && has_six_corporations ? 11 : 9;
}

}  // namespace

std::vector<std::string> DrawCorporations(const GameSetup& setup) {
  return SiteRandom(setup.seed).Shuffled(CorporationNames());
}

void CheckSetup(const GameSetup& setup) {
  if (!std::ranges::is_permutation(setup.draws, CorporationNames())) {
    throw InvalidSetup("the draws of 1849 must list each of its six corporations once");
  }
  if (setup.HasOption(kElectricDreams.name) &&
      !(setup.HasOption(kBonds.name) && setup.HasOption(kStationPurchase.name))) {
    throw InvalidSetup("the option electric_dreams needs both bonds and acquiring_station_tokens");
  }
}

TitleSpec MakeSpec(const GameSetup& setup) {
  constexpr Money kCashOfAllPlayers = 1500;
  std::vector<CompanySpec> queue = Queue(setup);
  const bool has_six = queue.size() == std::size(kCorporations);
  TitleSpec spec{
      .name = "1849",
      .currency = "L.",
      .players = setup.players,
      .bank = 7760,
      .starting_cash = kCashOfAllPlayers / setup.players,
      .certificate_limit = CertificateLimit(setup.players, has_six),
      .share_rules = {.handover_in_full_shares = true,
                      .incremental_capital = true,
                      .sale_needs_operation = true,
                      .pool_changes_double_share =
                          setup.HasSwitch(kHalfPresidencyThroughPool.name)},
      .track_rules = {.connection = Connection::kNewTrackOrValue,
                      .closed_homes_stay_reserved = true},
      .route_rules = {.marked_hex_bonus = 20},
      .loan_rules = {.player_loan = 500, .player_loan_penalty = 750},
      .score_rules = {.privates_count = setup.HasSwitch(kPrivatesCountInScore.name),
                      .stops_at_zero = !setup.HasSwitch(kScoresHaveNoFloor.name)},
      .market = ToVector(kMarket),
      .hexes = ToVector(MapHexes()),
      .tiles = ToVector(Tiles()),
      .companies = std::move(queue),
      .privates = ToVector(kPrivates),
      .trains = Trains(has_six, setup.HasOption(kElectricDreams.name)),
      .phases = ToVector(kPhases),
      .sections = ToVector(RulebookSections()),
  };
  PrivateSpec& rsa = spec.privates.back();
  rsa.presidency_of = rsa.closes_with_first_train_of = spec.companies[0].name;
  if (setup.HasOption(kBonds.name)) {
    spec.loan_rules.face_value = 500;
    spec.loan_rules.interest = 50;
    spec.loan_rules.share_penalty = 100;
  }
  for (TileSpec& tile : spec.tiles) {
    if (tile.label == "M" && setup.HasSwitch(kQuakeTileLeavesGame.name)) tile.copies = 2;
  }
  return spec;
}

}  // namespace railhead::g1849
