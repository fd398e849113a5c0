#include "engine/flow/setup.h"

#include <algorithm>
#include <numeric>

#include "engine/base/random.h"

namespace railhead {

bool GameSetup::HasOption(std::string_view option) const {
  return std::find(options.begin(), options.end(), option) != options.end();
}

bool GameSetup::HasSwitch(std::string_view name) const {
  return std::find(switches.begin(), switches.end(), name) != switches.end();
}

std::vector<int> DrawSeats(int players, std::uint64_t seed) {
  std::vector<int> order(players);
  std::iota(order.begin(), order.end(), 0);
  Random(seed).Shuffle(order);
  return order;
}

}  // namespace railhead
