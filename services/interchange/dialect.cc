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

constexpr Dialect kDialects[] = {g18mex::kDialect};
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
    case EndReason::kNone:
      break;
  }
  return {};
}

}  // namespace railhead::interchange
