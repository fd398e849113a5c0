#pragma once

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

namespace railhead::optimiser {

// The series named railhead_optimiser_*. The registry must outlive this.
struct OptimiserMetrics {
  explicit OptimiserMetrics(prometheus::Registry& registry);

  prometheus::Family<prometheus::Counter>& solves;
  prometheus::Counter& proved;
  prometheus::Counter& unproved;
  prometheus::Counter& cancelled;
  prometheus::Family<prometheus::Counter>& refusals;
  prometheus::Counter& malformed;
  prometheus::Counter& queue_full;
  prometheus::Family<prometheus::Counter>& cache_lookups;
  prometheus::Counter& cache_hits;
  prometheus::Counter& cache_misses;
  prometheus::Gauge& cache_bytes;
  prometheus::Gauge& threads;
  prometheus::Gauge& running;
  prometheus::Gauge& queued;
  prometheus::Gauge& batches;
  prometheus::Histogram& wait_seconds;
  prometheus::Histogram& solve_seconds;
};

}  // namespace railhead::optimiser
