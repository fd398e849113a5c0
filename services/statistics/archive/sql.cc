#include "services/statistics/archive/sql.h"

#include <fmt/core.h>

namespace railhead::statistics {

void RowBatch::Add(std::initializer_list<runtime::Parameter> row) {
  columns_.resize(row.size());
  auto column = columns_.begin();
  for (const runtime::Parameter& value : row) (column++)->push_back(value);
}

runtime::Rows RowBatch::Send(runtime::Transaction& transaction, std::string_view sql) const {
  if (columns_.empty()) return {};
  return transaction.Execute(sql, runtime::Parameters(columns_.begin(), columns_.end()));
}

std::string Bind(runtime::Parameters& parameters, runtime::Parameter value) {
  parameters.push_back(std::move(value));
  return fmt::format("${}", parameters.size());
}

std::vector<std::int64_t> IdsOf(const runtime::Rows& rows) {
  std::vector<std::int64_t> ids;
  ids.reserve(rows.size());
  for (const runtime::Row& row : rows) ids.push_back(row.Int64(0));
  return ids;
}

std::string TimeText(runtime::Time time) {
  const auto day = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day date(day);
  const std::chrono::hh_mm_ss clock(time - day);
  return fmt::format("{:04}-{:02}-{:02} {:02}:{:02}:{:02}.{:06}+00", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                     clock.subseconds().count());
}

runtime::Time ExactTimeAt(const runtime::Row& row, int column) {
  return runtime::Time(std::chrono::microseconds(row.Int64(column)));
}

void ReadSnapshot(runtime::Database& database,
                  const std::function<void(runtime::Transaction&)>& read) {
  database.Transact([&](runtime::Transaction& transaction) {
    // Compiling a query takes longer than any of ours runs.
    transaction.ExecuteScript(
        "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL jit = off");
    read(transaction);
  });
}

}  // namespace railhead::statistics
