#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "services/results/reading/date_cell.h"
#include "services/results/reading/entries.h"
#include "services/results/results_file.h"

namespace railhead::results {

// The dates of one file, all read in one order of day and month.
class Calendar {
 public:
  // Throws Unreadable if the order is open and matters. The entries must outlive the calendar.
  Calendar(const std::deque<Entry>& entries, const ReadOptions& options);

  // Takes the date of one of the entries.
  std::optional<Day> Find(std::string_view cell) const;
  std::string WhyNoDate(std::string_view cell) const;
  // Gives one text to dates that differ only in spelling, or as the stamps of one game's rows do.
  void UnifyMoments(std::deque<Entry>& entries) const;
  // The days put the games in their true order, but may have day and month swapped.
  bool GivesOnlyOrder() const { return only_order_; }

 private:
  void SettleOrder(const std::deque<Entry>& entries, const ReadOptions& options);
  bool SortsAlikeEitherWay() const;

  std::unordered_map<std::string_view, DateCell> cells_;
  DateOrder order_;
  bool order_given_;
  bool only_order_ = false;
};

}  // namespace railhead::results
