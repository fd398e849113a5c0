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

constexpr Dialect kDialects[] = {g18mex::kDialect, g1861_1867::k1861, g1861_1867::k1867};
constexpr Dialect kPlain;

}  // namespace

const Dialect& DialectOf(std::string_view title) {
  for (const Dialect& dialect : kDialects) {
    if (dialect.title == title) return dialect;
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
    case EndReason::kNone:
      break;
  }
  return {};
}

}  // namespace railhead::interchange
