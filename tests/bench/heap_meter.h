#pragma once

#include <cstdint>
#include <functional>

namespace railhead::test {

// The most heap that `work` holds at one time. It runs on a new thread, so that workspaces which a
// thread keeps are counted too.
std::int64_t PeakHeapBytes(const std::function<void()>& work);

}  // namespace railhead::test
