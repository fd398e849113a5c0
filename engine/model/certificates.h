#pragma once

#include <cstdint>

#include "engine/base/money.h"

namespace railhead {

inline constexpr Percent kShare = 10;
inline constexpr Percent kHalfShare = 5;
inline constexpr Percent kDoubleShare = 20;

// Some certificates of one company. Certificates of a size are alike, so they are only counted.
struct Certificates {
  std::int8_t president = 0;
  std::int8_t shares = 0;
  std::int8_t halves = 0;
  std::int8_t doubles = 0;  // of 20%, without the presidency

  static constexpr Certificates President() { return {.president = 1}; }
  static constexpr Certificates Double() { return {.doubles = 1}; }
  static constexpr Certificates Ordinary(int shares, int halves = 0) {
    return {.shares = static_cast<std::int8_t>(shares), .halves = static_cast<std::int8_t>(halves)};
  }

  constexpr bool empty() const { return *this == Certificates{}; }
  constexpr bool Includes(Certificates part) const {
    return president >= part.president && shares >= part.shares && halves >= part.halves &&
           doubles >= part.doubles;
  }
  constexpr Percent percent(Percent president_percent) const {
    return president * president_percent + shares * kShare + halves * kHalfShare +
           doubles * kDoubleShare;
  }

  constexpr Certificates& operator+=(Certificates other) { return Add(other, 1); }
  constexpr Certificates& operator-=(Certificates other) { return Add(other, -1); }
  constexpr bool operator==(const Certificates&) const = default;

 private:
  constexpr Certificates& Add(Certificates other, int sign) {
    president = static_cast<std::int8_t>(president + sign * other.president);
    shares = static_cast<std::int8_t>(shares + sign * other.shares);
    halves = static_cast<std::int8_t>(halves + sign * other.halves);
    doubles = static_cast<std::int8_t>(doubles + sign * other.doubles);
    return *this;
  }
};

}  // namespace railhead
