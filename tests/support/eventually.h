#pragma once

#include <chrono>
#include <thread>

namespace railhead::test {

// Only a failing test waits this long, so it can allow for a very busy machine.
inline constexpr std::chrono::seconds kPatience{60};

// Whether `condition` comes to hold within the limit.
template <typename Condition>
[[nodiscard]] bool Eventually(Condition condition, std::chrono::seconds limit = kPatience) {
  const auto deadline = std::chrono::steady_clock::now() + limit;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return true;
}

}  // namespace railhead::test
