#include "services/results/reading/finishing_order.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <string>

#include "services/results/reading/faults.h"
#include "services/results/reading/numbers.h"

namespace railhead::results {
namespace {

struct Showing {
  const Entry* entry = nullptr;
  std::optional<int> score = std::nullopt;
  bool starred = false;
  std::optional<double> place = std::nullopt;  // from 1
};
using Table = std::vector<Showing>;

std::optional<std::string> ReadScore(const OrderRules& rules, Showing& showing) {
  const Entry& entry = *showing.entry;
  const auto fault = [&](std::string_view what) {
    return fmt::format("The score of {}, {}, {}", Quoted(entry.player), Quoted(entry.score), what);
  };
  std::optional<Number> number = ReadAmount(entry.score);
  if (!number) {
    return fault(rules.in_one_row ? "is not a number. Is a cell or a separator missing?"
                                  : "is not a number.");
  }
  if (rules.decimal_marks.find(number->doubtful_mark) != std::string_view::npos) {
    number->value /= 1000;
  }
  if (number->value != std::trunc(number->value)) return fault("is not a whole number.");
  if (std::abs(number->value) > kMaxNetWorth) {
    return fault(fmt::format("is past the limit of {}.", kMaxNetWorth));
  }
  showing.score = static_cast<int>(number->value);
  showing.starred = number->starred;
  return std::nullopt;
}

std::optional<std::string> ReadCells(const OrderRules& rules, Showing& showing) {
  const Entry& entry = *showing.entry;
  if (!entry.score.empty()) {
    if (std::optional<std::string> fault = ReadScore(rules, showing)) return fault;
  }
  if (entry.place.empty()) return std::nullopt;
  const std::optional<double> place = ReadRank(entry.place);
  if (!place) {
    return fmt::format("The place of {}, {}, is not a number.", Quoted(entry.player),
                       Quoted(entry.place));
  }
  showing.place = *place - rules.first_place + 1;
  return std::nullopt;
}

bool HasScore(const Showing& showing) { return showing.score.has_value(); }
bool HasPlace(const Showing& showing) { return showing.place.has_value(); }

std::vector<Fault> FindMissing(const Table& table, const OrderRules& rules) {
  const int line = table.front().entry->line;
  const bool scored = std::ranges::any_of(table, HasScore);
  if (!scored && std::ranges::none_of(table, HasPlace)) {
    return {{line, "Players are named, but there are no scores or places."}};
  }
  std::vector<Fault> faults;
  for (const Showing& showing : table) {
    if (scored ? HasScore(showing) : HasPlace(showing)) continue;
    faults.push_back(
        {showing.entry->line,
         fmt::format("{} has no {}.{}", Quoted(showing.entry->player), scored ? "score" : "place",
                     rules.in_one_row ? " Is a cell or a separator missing?" : "")});
  }
  if (std::ranges::all_of(table, [](const Showing& showing) { return showing.score == 0; })) {
    faults.push_back({line, "Every score is 0."});
  }
  return faults;
}

// A tie may be written 1, 2, 2, 4 or 1, 2, 2, 3 or 1, 2.5, 2.5, 4 or 1, 3, 3, 4.
std::optional<Fault> CheckPlaces(const Table& table, const OrderRules& rules) {
  std::multiset<double> places;
  for (const Showing& showing : table) places.insert(showing.place.value_or(0));
  std::string written;
  for (const double place : places) {
    written += fmt::format("{}{}", written.empty() ? "" : ", ", place + rules.first_place - 1);
  }
  const int line = table.front().entry->line;
  int ahead = 0;
  int lowest = 1;
  for (auto next = places.begin(); next != places.end(); next = places.upper_bound(*next)) {
    const int tied = static_cast<int>(places.count(*next));
    if (*next < lowest || *next > ahead + tied) {
      return Fault{line, fmt::format("The places {} are no order of {} players. Is a row missing?",
                                     written, table.size())};
    }
    if (rules.may_be_two_games && places.count(1) > 1 && *next == 2) {
      return Fault{line, fmt::format("The places {} may be two games'. Give each game its own id.",
                                     written)};
    }
    ahead += tied;
    ++lowest;
  }
  return std::nullopt;
}

std::optional<Fault> CheckAgreement(const Table& table) {
  for (const Showing& richer : table) {
    for (const Showing& poorer : table) {
      if (richer.score > poorer.score && richer.place && poorer.place &&
          richer.place >= poorer.place) {
        return Fault{richer.entry->line,
                     fmt::format("{} has a higher score than {} but no better place.",
                                 Quoted(richer.entry->player), Quoted(poorer.entry->player))};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

void ReadFinishingOrder(std::span<const Entry* const> entries, const OrderRules& rules,
                        std::span<Finisher> finishers, std::vector<Fault>& faults) {
  const std::size_t known_faults = faults.size();
  Table table;
  for (const Entry* entry : entries) {
    table.push_back({.entry = entry});
    if (std::optional<std::string> cause = ReadCells(rules, table.back())) {
      faults.push_back({entry->line, std::move(*cause)});
      if (rules.in_one_row) return;  // The rest of a shifted row would say the same.
    }
  }
  if (faults.size() > known_faults) return;
  for (Fault& fault : FindMissing(table, rules)) faults.push_back(std::move(fault));
  if (faults.size() > known_faults || !rules.is_one_table) return;

  const bool placed = std::ranges::all_of(table, HasPlace);
  std::optional<Fault> fault = CheckAgreement(table);
  if (!fault && placed) fault = CheckPlaces(table, rules);
  if (fault) return faults.push_back(std::move(*fault));

  // Written places agree with the scores, and may break their ties.
  const auto is_ahead = [placed](const Showing& one, const Showing& other) {
    if (placed && one.place != other.place) return one.place < other.place;
    return std::pair(one.score, one.starred) > std::pair(other.score, other.starred);
  };
  for (std::size_t index = 0; index < table.size(); ++index) {
    const auto ahead = std::ranges::count_if(
        table, [&](const Showing& other) { return is_ahead(other, table[index]); });
    finishers[index].place = static_cast<int>(ahead) + 1;
    finishers[index].net_worth = table[index].score;
  }
}

}  // namespace railhead::results
