#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace railhead {

// The generator of 18xx.games, so that a seed draws the same on both sides. It is easy to predict.
class SiteRandom {
 public:
  explicit SiteRandom(std::uint64_t seed) : state_(seed) {}

  std::vector<std::string> Shuffled(std::vector<std::string> items) {
    std::vector<std::pair<std::uint64_t, std::string>> drawn;
    drawn.reserve(items.size());
    for (std::string& item : items) {
      state_ = (1103515245 * state_ + 12345) % (std::uint64_t{1} << 31U);
      drawn.emplace_back(state_, std::move(item));
    }
    std::sort(drawn.begin(), drawn.end());
    items.clear();
    for (auto& [number, item] : drawn) items.push_back(std::move(item));
    return items;
  }

 private:
  std::uint64_t state_;
};

}  // namespace railhead
