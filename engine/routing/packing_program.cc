#include "engine/routing/packing_program.h"

#include <algorithm>
#include <numeric>

#include "engine/base/random.h"

namespace railhead::routing {
namespace {

constexpr double kLeastGain = 1e-4;
constexpr double kLeastPivot = 1e-6;
constexpr int kMostPivotsPerRow = 50;

// Fours that cannot overlap let the compiler use the vectors that every processor has.
void AddMultiple(double* __restrict sum, const double* __restrict added, double factor, int count) {
  int i = 0;
  for (; i + 4 <= count; i += 4) {
    sum[i] += factor * added[i];
    sum[i + 1] += factor * added[i + 1];
    sum[i + 2] += factor * added[i + 2];
    sum[i + 3] += factor * added[i + 3];
  }
  for (; i < count; ++i) sum[i] += factor * added[i];
}

}  // namespace

void PackingProgram::Reset(std::span<const int> capacities) {
  rows_ = static_cast<int>(capacities.size());
  total_ = 0;
  values_.clear();
  entries_.clear();
  first_entry_.assign(1, 0);
  basis_.resize(rows_);
  std::iota(basis_.begin(), basis_.end(), 0);
  place_of_ = basis_;
  // Slightly unequal capacities keep the method from going round in circles.
  Random random;
  amounts_.clear();
  for (const int capacity : capacities) amounts_.push_back(capacity + 1e-9 * random.Below(10'000));
  prices_.assign(rows_, 0);
  direction_.resize(rows_);
  slot_of_.resize(rows_);
  tight_.clear();
  inverse_.clear();
}

void PackingProgram::AddColumn(double value, std::span<const std::uint16_t> rows) {
  values_.push_back(value);
  entries_.insert(entries_.end(), rows.begin(), rows.end());
  first_entry_.push_back(static_cast<int>(entries_.size()));
}

std::span<const std::uint16_t> PackingProgram::RowsOf(int column) const {
  return {entries_.data() + first_entry_[column], entries_.data() + first_entry_[column + 1]};
}

double PackingProgram::Gain(int column) const {
  double gain = values_[column];
  for (const int row : RowsOf(column)) gain -= prices_[row];
  return gain;
}

void PackingProgram::Solve(StopSignal& stop) {
  for (int pivots = 0; pivots < kMostPivotsPerRow * rows_; ++pivots) {
    const Choice entering = ChooseEntering();
    if (entering.variable == kNone) return;
    FindDirection(entering.variable);
    const int place = ChooseLeaving();
    if (place == kNone) return;
    Pivot(entering, place);
    if (stop.After(1 + (std::ssize(entries_) + std::ssize(inverse_)) / 128)) return;
  }
}

PackingProgram::Choice PackingProgram::ChooseEntering() const {
  Choice best{kNone, kLeastGain};
  for (const int row : tight_) {
    if (-prices_[row] > best.gain) best = {row, -prices_[row]};
  }
  for (int column = 0; column < std::ssize(values_); ++column) {
    const double gain = Gain(column);
    if (gain > best.gain) best = {rows_ + column, gain};
  }
  return best;
}

// How much each variable of the basis must give up for a unit of this one.
void PackingProgram::FindDirection(int variable) {
  if (variable < rows_) {
    std::copy_n(InverseOf(variable), rows_, direction_.begin());
    return;
  }
  std::ranges::fill(direction_, 0);
  for (const int row : RowsOf(variable - rows_)) {
    if (place_of_[row] == kNone) {
      AddMultiple(direction_.data(), InverseOf(row), 1, rows_);
    } else {
      direction_[place_of_[row]] += 1;
    }
  }
}

int PackingProgram::ChooseLeaving() const {
  int leaving = kNone;
  for (int place = 0; place < rows_; ++place) {
    if (!(direction_[place] > kLeastPivot)) continue;
    if (leaving == kNone ||
        amounts_[place] * direction_[leaving] < amounts_[leaving] * direction_[place]) {
      leaving = place;
    }
  }
  return leaving;
}

void PackingProgram::Pivot(const Choice& entering, int place) {
  if (const int row = entering.variable; row < rows_) {
    const int last = tight_.back();
    if (last != row) std::copy_n(InverseOf(last), rows_, InverseOf(row));
    tight_[slot_of_[row]] = last;
    slot_of_[last] = slot_of_[row];
    tight_.pop_back();
    inverse_.resize(tight_.size() * rows_);
    place_of_[row] = place;
    prices_[row] = 0;
  }
  if (const int row = basis_[place]; row < rows_) {
    slot_of_[row] = static_cast<int>(tight_.size());
    tight_.push_back(row);
    inverse_.resize(tight_.size() * rows_);
    InverseOf(row)[place] = 1;
    place_of_[row] = kNone;
  }
  basis_[place] = entering.variable;

  const auto eliminate = [&](double* column) {
    const double factor = column[place] / direction_[place];
    if (factor != 0) AddMultiple(column, direction_.data(), -factor, rows_);
    column[place] = factor;
    return factor;
  };
  total_ += entering.gain * eliminate(amounts_.data());
  for (const int row : tight_) prices_[row] += entering.gain * eliminate(InverseOf(row));
}

}  // namespace railhead::routing
