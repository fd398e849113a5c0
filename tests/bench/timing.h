#pragma once

#include <benchmark/benchmark.h>

#include <ctime>
#include <string>
#include <utility>

namespace railhead::test {

inline double CpuMs() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

template <typename Body>
benchmark::internal::Benchmark* Register(const std::string& name, Body body) {
  return benchmark::RegisterBenchmark(name.c_str(), std::move(body))->Unit(benchmark::kMillisecond);
}

// `times_faster` is the CPU time that the reference material gives for 18xx.games, over ours.
inline void ReportRatio(benchmark::State& timer, double peer_ms, double own_ms) {
  timer.counters["peer_ms"] = peer_ms;
  timer.counters["times_faster"] = peer_ms / own_ms;
}

template <typename Work>
void Compare(benchmark::State& timer, double peer_ms, Work work) {
  const double start = CpuMs();
  while (timer.KeepRunning()) work();
  ReportRatio(timer, peer_ms, (CpuMs() - start) / static_cast<double>(timer.iterations()));
}

}  // namespace railhead::test
