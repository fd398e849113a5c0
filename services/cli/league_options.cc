#include "services/cli/league_options.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <stdexcept>

namespace railhead::cli {

std::vector<std::vector<double>> ScoringOptions::PointLists() const {
  std::vector<std::vector<double>> lists;
  for (const std::string& text : points) {
    std::vector<double>& list = lists.emplace_back();
    for (const absl::string_view number : absl::StrSplit(text, ',')) {
      if (!absl::SimpleAtod(number, &list.emplace_back())) {
        throw std::invalid_argument("--points takes numbers such as 10,6,3,1, not \"" + text +
                                    "\"");
      }
    }
  }
  return lists;
}

std::vector<league::TieBreak> ScoringOptions::Chain() const {
  std::vector<league::TieBreak> chain;
  chain.reserve(tie_breaks.size());
  for (const std::string& name : tie_breaks) chain.push_back(league::TieBreakNamed(name));
  return chain;
}

}  // namespace railhead::cli
