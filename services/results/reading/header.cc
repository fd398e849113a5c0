#include "services/results/reading/header.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>

#include "services/results/reading/faults.h"

namespace railhead::results {
namespace {

constexpr int kLastHeaderLine = 100;

std::vector<Heading> HeadingsOf(const CsvRow& row) {
  std::vector<Heading> headings;
  for (const std::string& cell : row.cells) headings.push_back(ReadHeading(cell));
  return headings;
}

bool Has(const std::vector<Heading>& headings, Role role) {
  return std::ranges::count(headings, role, &Heading::role) > 0;
}

bool HasResults(const std::vector<Heading>& headings) {
  return Has(headings, Role::kPlayer) &&
         (Has(headings, Role::kScore) || Has(headings, Role::kPlace) ||
          std::ranges::any_of(headings, &Heading::by_place));
}

int CountKnown(const std::vector<Heading>& headings) {
  return static_cast<int>(std::ssize(headings) -
                          std::ranges::count(headings, Role::kUnknown, &Heading::role));
}

// Excel's "sep=" line may name one that we would not try.
std::string Separators(std::string_view text) {
  const std::size_t start = text.starts_with('"') ? 1 : 0;
  const bool named = text.size() > start + 4 && (text.substr(start).starts_with("sep=") ||
                                                 text.substr(start).starts_with("SEP="));
  return (named ? std::string(1, text[start + 4]) : "") + ",;\t|";
}

[[noreturn]] void RefuseNearest(const std::optional<Header>& nearest) {
  if (!nearest || CountKnown(nearest->headings) < 2) {
    throw Unreadable(0, fmt::format("No header was found in the first {} lines. It must name the "
                                    "columns, as in game,date,title,player,net_worth or "
                                    "date,title,p1,s1,p2,s2.",
                                    kLastHeaderLine));
  }
  const int line = nearest->row.line;
  if (Has(nearest->headings, Role::kPlayer)) {
    throw Unreadable(line,
                     "The header has no column of scores or places. Head the final scores "
                     "net_worth (or s1, s2, ... beside p1, p2, ...), or the places place.");
  }
  if (Has(nearest->headings, Role::kTeam)) {
    throw Unreadable(line, "The file has teams in place of players. Each player needs a result.");
  }
  throw Unreadable(line, "The header has no column of players. Head it player, or p1, p2, ...");
}

}  // namespace

bool IsHeader(const CsvRow& row) { return HasResults(HeadingsOf(row)); }

Header FindHeader(std::string_view text) {
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
    throw Unreadable(0, "The file is empty.");
  }
  std::optional<Header> found;
  std::optional<Header> nearest;
  for (const char separator : Separators(text)) {
    CsvRows rows(text, separator);
    for (CsvRow row; rows.Next(row) && row.line <= (found ? found->row.line : kLastHeaderLine);) {
      std::vector<Heading> headings = HeadingsOf(row);
      const bool complete = HasResults(headings);
      std::optional<Header>& best = complete ? found : nearest;
      if (!best || CountKnown(headings) > CountKnown(best->headings) ||
          (complete && row.line < best->row.line)) {
        best = Header{.row = row, .headings = std::move(headings), .body = rows};
      }
      if (complete) break;
    }
  }
  if (!found) RefuseNearest(nearest);
  return *found;
}

}  // namespace railhead::results
