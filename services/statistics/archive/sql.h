#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "services/runtime/database.h"
#include "services/runtime/wall_clock.h"

// How the archive passes many rows to PostgreSQL and back.

namespace railhead::statistics {

// How many results are in memory, and in one statement, at a time.
inline constexpr std::size_t kBatchSize = 2000;

template <typename Item, typename Work>
void InBatches(const std::vector<Item>& items, Work work) {
  for (std::size_t first = 0; first < items.size(); first += kBatchSize) {
    const auto batch = std::span(items).subspan(first, std::min(kBatchSize, items.size() - first));
    work(std::vector<Item>(batch.begin(), batch.end()));
  }
}

// Rows for `SELECT * FROM unnest($1::int[], $2::text[], ...)`.
class RowBatch {
 public:
  void Add(std::initializer_list<runtime::Parameter> row);
  // Runs nothing if there are no rows.
  runtime::Rows Send(runtime::Transaction& transaction, std::string_view sql) const;

 private:
  std::vector<runtime::Parameters> columns_;
};

// Appends a parameter, and gives its place, such as "$3".
std::string Bind(runtime::Parameters& parameters, runtime::Parameter value);

// The first column.
std::vector<std::int64_t> IdsOf(const runtime::Rows& rows);

// Exact in any year, unlike a double's seconds.
std::string TimeText(runtime::Time time);
// Reads a column that was selected as statistics.microseconds(...).
runtime::Time ExactTimeAt(const runtime::Row& row, int column);

// Of a game of which only the day is known: it stays that day in nearly every time zone.
inline runtime::Time NoonOf(std::chrono::sys_days day) { return day + std::chrono::hours(12); }

// Lets several queries see the archive as it was at one moment.
void ReadSnapshot(runtime::Database& database,
                  const std::function<void(runtime::Transaction&)>& read);

}  // namespace railhead::statistics
