#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/routing/stop_signal.h"

namespace railhead::routing {

// A linear programme that takes shares of columns, each of which uses a unit of each row that it
// names, for the highest total value. Columns may be added between solves.
//
// It is a primal simplex method that keeps the inverse of the basis, but only those of its columns
// that are not unit vectors. The search uses its answers only as advice, so an error of rounding
// can cost time but not the proof.
class PackingProgram {
 public:
  // Removes all columns.
  void Reset(std::span<const int> capacities);
  void AddColumn(double value, std::span<const std::uint16_t> rows);

  void Solve(StopSignal& stop);

  std::span<const std::uint16_t> RowsOf(int column) const;
  double total() const { return total_; }
  double PriceOf(int row) const { return prices_[row]; }
  // What one unit of the column would add at the present prices.
  double Gain(int column) const;

  // Calls visit(column, share) for each column that is taken.
  template <class Visit>
  void ForEachShare(Visit visit) const {
    for (int place = 0; place < rows_; ++place) {
      if (basis_[place] >= rows_ && amounts_[place] > kLeastShare) {
        visit(basis_[place] - rows_, amounts_[place]);
      }
    }
  }

 private:
  static constexpr double kLeastShare = 1e-3;
  static constexpr int kNone = -1;

  // Variables are the rows' slacks, and then the columns.
  struct Choice {
    int variable;
    double gain;
  };

  double* InverseOf(int row) { return inverse_.data() + std::size_t{1} * slot_of_[row] * rows_; }
  Choice ChooseEntering() const;
  void FindDirection(int variable);
  int ChooseLeaving() const;
  void Pivot(const Choice& entering, int place);

  int rows_ = 0;
  double total_ = 0;
  std::vector<double> values_;  // by column
  std::vector<int> first_entry_;
  std::vector<std::uint16_t> entries_;

  std::vector<int> basis_;       // by place: a variable
  std::vector<double> amounts_;  // by place
  std::vector<double> direction_;
  std::vector<double> prices_;   // by row
  std::vector<int> place_of_;    // by row: of its slack, or kNone if the row is tight
  std::vector<int> tight_;       // by slot: a row
  std::vector<int> slot_of_;     // by tight row
  std::vector<double> inverse_;  // by slot, then by place
};

}  // namespace railhead::routing
