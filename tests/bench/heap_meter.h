#pragma once

#include <cstdint>
#include <functional>

namespace railhead::test {

// The most heap that `work` holds at one time. It runs on a new thread, so that workspaces which a
// thread keeps are counted too.
std::int64_t PeakHeapBytes(const std::function<void()>& work);

// Within such work: the most held since the last call.
std::int64_t RecentPeakHeapBytes();

}  // namespace railhead::test
