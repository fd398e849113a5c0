#pragma once

#include <cstdint>

namespace railhead {

using Money = std::int32_t;
using Percent = std::int32_t;

// For amounts that are not negative. Every division of money names its rounding.
constexpr Money DivideRoundingDown(Money amount, int divisor) { return amount / divisor; }
constexpr Money DivideRoundingUp(Money amount, int divisor) {
  return (amount + divisor - 1) / divisor;
}

}  // namespace railhead
