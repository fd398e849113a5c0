#include "services/interchange/dialect.h"

namespace railhead::interchange {
namespace {

namespace g18mex {
constexpr Alias kCompanies[] = {{"PAC", "FCP"}};
constexpr Alias kPhases[] = {{"1", "2"}};
constexpr TrainNumbers kTrains[] = {{"2M", "2", 0, 3}, {"2", "2", 3, 6}, {"3", "3", 0, 4},
                                    {"3", "3'", 0, 2}, {"6", "6", 0, 1}, {"6", "6'", 0, 1}};
constexpr CertificateOrder kCertificates[] = {{"NdM", "psssssshhs"}};
constexpr PrintNumber kPrints[] = {{"I10", 1}, {"M10", 1}};
constexpr std::string_view kMissingOptions[] = {"tournament_tie_break"};
constexpr Dialect kDialect{"18MEX",       kCompanies, kPhases,         kTrains,
                           kCertificates, kPrints,    kMissingOptions, true};
}  // namespace g18mex

namespace g1861_1867 {
constexpr PrintNumber kPrints1861[] = {{"D20", 1}, {"H18", 1}, {"I13", 2}, {"I19", 3}, {"K17", 4},
                                       {"L12", 5}, {"M7", 1},  {"M19", 2}, {"N10", 3}, {"P8", 6}};
constexpr PrintNumber kPrints1867[] = {{"C17", 4}, {"D16", 1}, {"E13", 2}, {"E15", 3},
                                       {"F8", 1},  {"I15", 5}, {"N12", 6}, {"O7", 2}};
constexpr std::string_view kMissingOptions[] = {
    "few_special_trains", "no_price_floor",    "long_game",  "left_of_auctioneer",
    "exporting_rsr",      "starting_packages", "simple_rsr", "short_ending"};
constexpr std::string_view kIgnoredOptions[] = {"boring_major_tokens"};
constexpr Dialect k1861{.title = "1861",
                        .prints = kPrints1861,
                        .missing_options = kMissingOptions,
                        .exchanges_take_last = true};
constexpr Dialect k1867{.title = "1867",
                        .prints = kPrints1867,
                        .missing_options = kMissingOptions,
                        .exchanges_take_last = true,
                        .ignored_options = kIgnoredOptions};
}  // namespace g1861_1867

namespace g1849 {

constexpr Alias kPhases[] = {{"4", "4H"},   {"6", "6H"},   {"8", "8H"},
                             {"10", "10H"}, {"12", "12H"}, {"16", "16H"}};
constexpr StopNumbers kStops[] = {
    {"B14", "1"}, {"C1", "1"}, {"C5", "1"}, {"H12", "1"}, {"M13", "1"}};

constexpr Dialect kDialect{.title = "1849",
                           .phases = kPhases,
                           .stops = kStops,
                           .assigning_private = "CNM",
                           .certificates_are_interchangeable = true};

}  // namespace g1849

namespace g1840 {

constexpr TrainNumbers kTrains[] = {{"yellow", "Y1"}, {"orange", "O1"},  {"red", "R1"},
                                    {"pink", "Pi1"},  {"purple", "Pu1"}, {"Stadtbahn", "City"}};
constexpr PriceStep kPriceSteps[] = {{"Y1", 50, "Y2"},    {"O1", 200, "O2"},  {"O1", 100, "O3"},
                                     {"R1", 400, "R2"},   {"R1", 300, "R3"},  {"Pi1", 500, "Pi2"},
                                     {"Pi1", 400, "Pi3"}, {"Pu1", 600, "Pu2"}};
constexpr StopNumbers kStops[] = {{"F8", "03"}, {"F10", "03"}};
constexpr PrintNumber kFullPrints[] = {
    {"C15", 1},  {"D4", 2},   {"D18", 1},  {"D24", 3},  {"D26", 4},  {"E3", 5},
    {"E11", 6},  {"E15", 7},  {"E17", 2},  {"F14", 8},  {"F18", 9},  {"F20", 10},
    {"F22", 11}, {"F28", 12}, {"G15", 13}, {"G25", 14}, {"H20", 15}, {"H28", 16},
    {"I21", 17}, {"J10", 18}, {"J16", 19}, {"J26", 20}, {"J28", 21}};
constexpr PrintNumber kSmallPrints[] = {
    {"C15", 1},  {"D18", 1},  {"D24", 2},  {"E11", 3},  {"E15", 4},  {"E17", 2},  {"F14", 5},
    {"F18", 6},  {"F20", 7},  {"F22", 8},  {"F28", 9},  {"G15", 10}, {"G25", 11}, {"H20", 12},
    {"H28", 13}, {"I21", 14}, {"J10", 15}, {"J16", 16}, {"J26", 17}, {"J28", 18}};
constexpr PrintNumber kTwoPlayerPrints[] = {{"D24", 1},  {"E15", 2},  {"E17", 1},  {"F14", 3},
                                            {"F18", 4},  {"F20", 5},  {"F22", 6},  {"F28", 7},
                                            {"G15", 8},  {"G25", 9},  {"H20", 10}, {"H28", 11},
                                            {"I21", 12}, {"J16", 13}, {"J26", 14}, {"J28", 15}};

constexpr Dialect OnMap(std::span<const PrintNumber> prints, int players = 0,
                        std::string_view option = {}) {
  return {.title = "1840",
          .trains = kTrains,
          .prints = prints,
          .stops = kStops,
          .price_steps = kPriceSteps,
          .merge_opens_auction = true,
          .only_players = players,
          .only_option = option};
}

}  // namespace g1840

constexpr Dialect kDialects[] = {g18mex::kDialect,
                                 g1861_1867::k1861,
                                 g1861_1867::k1867,
                                 g1849::kDialect,
                                 g1840::OnMap(g1840::kTwoPlayerPrints, 2),
                                 g1840::OnMap(g1840::kSmallPrints, 3, "three_player_small"),
                                 g1840::OnMap(g1840::kFullPrints)};
constexpr Dialect kPlain;

}  // namespace

const Dialect& DialectOf(const GameSetup& setup) {
  for (const Dialect& dialect : kDialects) {
    if (dialect.title == setup.title &&
        (dialect.only_players == 0 || dialect.only_players == setup.players) &&
        (dialect.only_option.empty() || setup.HasOption(dialect.only_option)))
      return dialect;
  }
  return kPlain;
}

std::string_view Theirs(std::span<const Alias> aliases, std::string_view ours) {
  for (const Alias& alias : aliases) {
    if (alias.ours == ours) return alias.theirs;
  }
  return ours;
}

std::string_view Ours(std::span<const Alias> aliases, std::string_view theirs) {
  for (const Alias& alias : aliases) {
    if (alias.theirs == theirs) return alias.ours;
  }
  return theirs;
}

std::string SiteRoundName(const Calendar& calendar) {
  constexpr std::string_view kCompanyRoundParts[] = {" income", " trains", " lines"};
  if (calendar.round.kind == RoundKind::kAuction && calendar.part > 0) return "Order";
  std::string name = RoundName(calendar.round);
  if (calendar.round.kind == RoundKind::kCompany) name += kCompanyRoundParts[calendar.part];
  return name;
}

std::string_view SiteEndReason(EndReason reason) {
  switch (reason) {
    case EndReason::kBankBroken:
      return "bank";
    case EndReason::kTopPrice:
      return "stock_market";
    case EndReason::kBankruptcy:
      return "bankrupt";
    case EndReason::kByHand:
      return "manually_ended";
    case EndReason::kFinalPhase:
      return "final_phase";
    case EndReason::kStalemate:
      return "dnf";
    case EndReason::kLastRound:
      return "fixed_round";
    case EndReason::kNone:
      break;
  }
  return {};
}

}  // namespace railhead::interchange
