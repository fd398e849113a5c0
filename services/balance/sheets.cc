#include "services/balance/sheets.h"

#include <cctype>

namespace railhead::balance {

report::Value Shown(const Figure& figure, double confidence) {
  if (const auto estimate = EstimateOf(figure, confidence)) return *estimate;
  return kNotEnough;
}

std::string HeadingWithUnit(const Measure& measure) {
  return std::string(measure.heading) + (measure.is_percentage() ? " (%)" : "");
}

std::string ColumnId(const Tally& tally) {
  std::string id;
  for (const unsigned char letter : tally.title) {
    id += std::isalnum(letter) != 0 ? static_cast<char>(std::tolower(letter)) : '_';
  }
  return tally.of_people() ? id + "_" + std::to_string(tally.players) + "p" : id;
}

std::string CorrectionNote(int comparisons) {
  if (comparisons == 0) return "There are not enough games to test anything.";
  return "The tested intervals are widened for " + std::to_string(comparisons) +
         " comparisons, so that the chance of any false finding in this table is at most 5%.";
}

}  // namespace railhead::balance
