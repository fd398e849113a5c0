#include "tests/bench/heap_meter.h"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>
#include <thread>
#include <utility>

namespace railhead::test {
namespace {

struct Meter {
  bool running = false;
  std::int64_t held = 0;
  std::int64_t peak = 0;
  std::int64_t recent_peak = 0;

  void Count(void* block, int sign) {
    if (!running) return;
    held += sign * static_cast<std::int64_t>(malloc_usable_size(block));
    peak = std::max(peak, held);
    recent_peak = std::max(recent_peak, held);
  }
};

thread_local Meter meter;

}  // namespace

std::int64_t PeakHeapBytes(const std::function<void()>& work) {
  std::int64_t peak = 0;
  std::thread([&] {
    meter.running = true;
    work();
    peak = meter.peak;
  }).join();
  return peak;
}

std::int64_t RecentPeakHeapBytes() { return std::exchange(meter.recent_peak, meter.held); }

}  // namespace railhead::test

// The standard library's other forms call these.
[[gnu::noinline]] void* operator new(std::size_t size) {
  void* block = std::malloc(std::max<std::size_t>(size, 1));
  if (block == nullptr) throw std::bad_alloc();
  railhead::test::meter.Count(block, 1);
  return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  railhead::test::meter.Count(block, -1);
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }
