#pragma once

#include <string>
#include <string_view>

#include "services/report/estimates.h"
#include "services/runtime/database.h"

namespace railhead::v1 {
class GetFiguresRequest;
}

namespace railhead::statistics {

// The games with a log that a request chooses, for queries to start from.
class Selection {
 public:
  // Throws a StatusError for a bad request. The transaction must outlive the selection.
  Selection(runtime::Transaction& transaction, const v1::GetFiguresRequest& request);

  // The same games, but only of this title.
  Selection OfTitle(const std::string& title) const;

  // Runs a SELECT that can read `games (record_id, title, seat)`. The seat is the chosen player's,
  // or NULL. In it, SAMPLE(x) stands for the three columns that SampleAt reads, and OWN(x) for
  // whether seat x is one to count, given the row `g` of `games`.
  runtime::Rows Query(std::string_view select) const;

  // As it is shown; empty if none was chosen.
  const std::string& player() const { return player_; }

 private:
  runtime::Transaction& transaction_;
  runtime::Parameters parameters_;
  std::string games_;
  std::string player_;
};

// The mean of the values that were not NULL.
report::Estimate SampleAt(const runtime::Row& row, int first_column);
// Of a sample that cannot be negative, with the interval cut there.
report::Estimate AmountAt(const runtime::Row& row, int first_column);
// Of a sample of ones and zeroes.
report::Estimate RateAt(const runtime::Row& row, int first_column);
// Of a sample of fractions, with the interval cut to what they can be.
report::Estimate ShareAt(const runtime::Row& row, int first_column);

}  // namespace railhead::statistics
