#pragma once

#include <chrono>
#include <functional>

namespace railhead::runtime {

// As exact as PostgreSQL keeps it.
using Time = std::chrono::sys_time<std::chrono::microseconds>;

// What has deadlines takes one of these, so that a test can move time. Any thread may call it.
using WallClock = std::function<Time()>;

inline Time SystemTime() {
  return std::chrono::time_point_cast<std::chrono::microseconds>(std::chrono::system_clock::now());
}

}  // namespace railhead::runtime
