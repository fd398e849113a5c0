#include "services/results/reading/calendar.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "services/results/reading/faults.h"

namespace railhead::results {

constexpr std::string_view kGiveOrder =
    "Say which (--day-first or --month-first), or write dates as 2025-12-31.";

Calendar::Calendar(const std::deque<Entry>& entries, const ReadOptions& options)
    : order_(options.date_order), order_given_(order_ != DateOrder::kFromFile) {
  for (const Entry& entry : entries) {
    const auto [cell, is_new] = cells_.try_emplace(entry.date);
    if (is_new && !entry.date.empty()) cell->second = ReadDateCell(entry.date);
  }
  if (!order_given_) SettleOrder(entries, options);
}

void Calendar::SettleOrder(const std::deque<Entry>& entries, const ReadOptions& options) {
  const Entry* day_first = nullptr;
  const Entry* month_first = nullptr;
  const Entry* open = nullptr;
  for (const Entry& entry : entries) {
    const DateCell& cell = cells_.at(entry.date);
    if (cell.day_first == cell.month_first || cell.year_unclear) continue;
    if (cell.day_first && cell.month_first && cell.dotted) continue;
    const Entry*& first = !cell.month_first ? day_first : (!cell.day_first ? month_first : open);
    if (first == nullptr) first = &entry;
  }
  if (day_first != nullptr && month_first != nullptr) {
    throw Unreadable(month_first->line,
                     fmt::format("The date {} has its month first, but {} on line {} its day. {}",
                                 Quoted(month_first->date), Quoted(day_first->date),
                                 day_first->line, kGiveOrder));
  }
  order_ = month_first != nullptr ? DateOrder::kMonthFirst : DateOrder::kDayFirst;
  if (open == nullptr || day_first != nullptr || month_first != nullptr) return;
  only_order_ = !options.needs_date && !options.shows_dates && SortsAlikeEitherWay();
  if (!only_order_) {
    throw Unreadable(open->line, fmt::format("The date {} could have its day or its month first, "
                                             "and no other date shows which. {}",
                                             Quoted(open->date), kGiveOrder));
  }
}

bool Calendar::SortsAlikeEitherWay() const {
  std::set<std::pair<Day, Day>> readings;
  for (const auto& [text, cell] : cells_) {
    if (cell.day_first && cell.month_first) readings.emplace(*cell.day_first, *cell.month_first);
  }
  const auto differ = [](const auto& earlier, const auto& later) {
    return earlier.first == later.first || earlier.second >= later.second;
  };
  return std::ranges::adjacent_find(readings, differ) == readings.end();
}

std::optional<Day> Calendar::Find(std::string_view cell) const {
  const DateCell& date = cells_.at(cell);
  if (date.year_unclear && !order_given_) return std::nullopt;
  return order_ == DateOrder::kMonthFirst ? date.month_first : date.day_first;
}

void Calendar::UnifyMoments(std::deque<Entry>& entries) const {
  constexpr std::chrono::minutes kLongestPause(1);
  constexpr int kRowsOfATable = 3;
  struct Moment {
    std::string_view text;
    int rows = 0;
  };
  std::map<std::chrono::sys_seconds, Moment> moments;
  std::unordered_map<std::string_view, Moment*> moment_of;
  for (const Entry& entry : entries) {
    const std::optional<Day> day = Find(entry.date);
    if (!day) continue;
    Moment*& moment = moment_of[entry.date];
    if (moment == nullptr) moment = &moments[*day + ReadTimeOfDay(entry.date)];
    if (moment->rows++ == 0) moment->text = entry.date;
  }
  const decltype(moments)::value_type* earlier = nullptr;
  for (auto& later : moments) {
    if (earlier != nullptr && later.first - earlier->first <= kLongestPause &&
        std::min(earlier->second.rows, later.second.rows) < kRowsOfATable) {
      later.second.text = earlier->second.text;
    }
    earlier = &later;
  }
  for (Entry& entry : entries) {
    const auto found = moment_of.find(entry.date);
    if (found != moment_of.end()) entry.date = found->second->text;
  }
}

std::string Calendar::WhyNoDate(std::string_view cell) const {
  const DateCell& date = cells_.at(cell);
  if (date.year_unclear && !order_given_) {
    return fmt::format("The date {} could begin or end with its year. {}", Quoted(cell),
                       kGiveOrder);
  }
  if (date.day_first || date.month_first) {
    return fmt::format("{} is no date with its {} first.", Quoted(cell),
                       order_ == DateOrder::kMonthFirst ? "month" : "day");
  }
  return fmt::format("{} is not a date. Write it as 2025-12-31.", Quoted(cell));
}

}  // namespace railhead::results
