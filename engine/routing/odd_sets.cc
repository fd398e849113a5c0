#include "engine/routing/odd_sets.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <tuple>
#include <utility>

namespace railhead::routing {
namespace {

using Mask = std::uint64_t;
constexpr int kMaskBits = 64;
constexpr int kLargestSet = 9;
constexpr int kMostSetsPerBit = 3;
constexpr int kWhole = 1 << 12;  // amounts are in such parts of a route

// Some bits of track taken together. If they are odd in number, the shares overuse them by half
// of what their waste lacks of a whole.
struct Bundle {
  Mask members = 0;     // by place among the busy bits
  Mask odd_shares = 0;  // those that hold an odd number of them
  int unused = 0;       // summed over the members
};

class Separator {
 public:
  Separator(std::span<const Share> shares, int bits) {
    std::vector<Bundle> all(bits, {.unused = kWhole});
    for (int index = 0; index < std::min<int>(kMaskBits, std::ssize(shares)); ++index) {
      amounts_[index] = static_cast<int>(std::lround(shares[index].amount * kWhole));
      for (const int bit : shares[index].route.bits) {
        all[bit].odd_shares |= Mask{1} << index;
        all[bit].unused = std::max(0, all[bit].unused - amounts_[index]);
      }
    }
    for (int bit = 0; bit < bits; ++bit) {
      if (all[bit].unused < kMostWaste && std::popcount(all[bit].odd_shares) > 1) {
        bits_.push_back(static_cast<std::uint16_t>(bit));
      }
    }
    std::ranges::sort(
        bits_, {}, [&](int bit) { return std::tuple(all[bit].unused, all[bit].odd_shares, bit); });
    const auto twins = std::ranges::unique(bits_, {}, [&](int bit) { return all[bit].odd_shares; });
    bits_.resize(std::min<std::size_t>(bits_.size() - twins.size(), kMaskBits));
    for (const int bit : bits_) {
      all[bit].members = Mask{1} << singles_.size();
      singles_.push_back(all[bit]);
    }
  }

  void TryTriples() {
    for (std::size_t a = 0; a < singles_.size(); ++a) {
      for (std::size_t b = a + 1; b < singles_.size(); ++b) {
        if ((singles_[a].odd_shares & singles_[b].odd_shares) == 0) continue;
        const Bundle pair = Join(singles_[a], singles_[b]);
        for (std::size_t c = b + 1; c < singles_.size(); ++c) Try(Join(pair, singles_[c]));
      }
    }
  }

  // Gaussian elimination modulo 2, which makes the largest shares even first.
  void TryElimination() {
    std::vector<Bundle> rows = singles_;
    for (int share = 0; share < kMaskBits; ++share) {
      const auto is_odd = [&](const Bundle& row) { return (row.odd_shares >> share & 1) != 0; };
      const auto found = std::ranges::min_element(rows, {}, [&](const Bundle& row) {
        return std::tuple(!is_odd(row), row.unused, std::popcount(row.members));
      });
      if (found == rows.end() || !is_odd(*found)) continue;
      const Bundle pivot = *found;
      rows.erase(found);
      for (Bundle& row : rows) {
        if (!is_odd(row)) continue;
        row = Join(row, pivot);
        const int size = std::popcount(row.members);
        if (size % 2 == 1 && size <= kLargestSet) Try(row);
      }
    }
  }

  // The most overused, spread over the board.
  std::vector<OddSet> Best(int count) {
    std::ranges::sort(overused_);
    overused_.erase(std::unique(overused_.begin(), overused_.end()), overused_.end());
    std::vector<OddSet> sets;
    std::array<int, kMaskBits> times_chosen{};
    for (const auto& [rank, members] : overused_) {
      if (std::ssize(sets) == count) break;
      bool fresh = true;
      for (Mask rest = members; rest != 0; rest &= rest - 1) {
        fresh = fresh && times_chosen[std::countr_zero(rest)] < kMostSetsPerBit;
      }
      if (!fresh) continue;
      OddSet& set = sets.emplace_back();
      for (Mask rest = members; rest != 0; rest &= rest - 1) {
        ++times_chosen[std::countr_zero(rest)];
        set.push_back(bits_[std::countr_zero(rest)]);
      }
    }
    return sets;
  }

 private:
  static constexpr int kMostWaste = kWhole * 9 / 10;

  // A member of both drops out, and so `unused` may be too high.
  static Bundle Join(const Bundle& a, const Bundle& b) {
    return {a.members ^ b.members, a.odd_shares ^ b.odd_shares, a.unused + b.unused};
  }

  void Try(const Bundle& bundle) {
    int waste = bundle.unused;
    for (Mask rest = bundle.odd_shares; rest != 0 && waste < kMostWaste; rest &= rest - 1) {
      waste += amounts_[std::countr_zero(rest)];
    }
    if (waste >= kMostWaste) return;
    overused_.emplace_back(waste + std::popcount(bundle.members) * kWhole / 20, bundle.members);
  }

  std::array<int, kMaskBits> amounts_{};  // by share
  std::vector<std::uint16_t> bits_;       // the busy ones
  std::vector<Bundle> singles_;
  std::vector<std::pair<int, Mask>> overused_;  // the lower, the better; and the members
};

}  // namespace

std::vector<OddSet> FindOverusedSets(std::span<const Share> shares, int bits, int count) {
  Separator separator(shares, bits);
  separator.TryTriples();
  separator.TryElimination();
  return separator.Best(count);
}

}  // namespace railhead::routing
