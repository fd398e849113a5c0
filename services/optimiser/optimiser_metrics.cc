#include "services/optimiser/optimiser_metrics.h"

#include <string>

namespace railhead::optimiser {
namespace {

using prometheus::Registry;

constexpr const char* kPrefix = "railhead_optimiser_";

auto& Counters(Registry& registry, const std::string& name, const std::string& help) {
  return prometheus::BuildCounter().Name(kPrefix + name).Help(help).Register(registry);
}

auto& Gauge(Registry& registry, const std::string& name, const std::string& help) {
  return prometheus::BuildGauge().Name(kPrefix + name).Help(help).Register(registry).Add({});
}

auto& Seconds(Registry& registry, const std::string& name, const std::string& help) {
  const prometheus::Histogram::BucketBoundaries buckets{
      0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10};
  auto& family = prometheus::BuildHistogram().Name(kPrefix + name).Help(help).Register(registry);
  return family.Add({}, buckets);
}

}  // namespace

OptimiserMetrics::OptimiserMetrics(Registry& registry)
    : solves(Counters(registry, "solves_total",
                      "Searches ended, by whether the routes were proved best.")),
      proved(solves.Add({{"outcome", "proved"}})),
      unproved(solves.Add({{"outcome", "unproved"}})),
      cancelled(solves.Add({{"outcome", "cancelled"}})),
      refusals(Counters(registry, "refusals_total", "Problems refused, by cause.")),
      malformed(refusals.Add({{"cause", "malformed"}})),
      queue_full(refusals.Add({{"cause", "queue_full"}})),
      cache_lookups(Counters(registry, "cache_lookups_total", "Problems looked up, by result.")),
      cache_hits(cache_lookups.Add({{"result", "hit"}})),
      cache_misses(cache_lookups.Add({{"result", "miss"}})),
      cache_bytes(Gauge(registry, "cache_bytes", "Memory that the cached answers take.")),
      threads(Gauge(registry, "threads", "Worker threads.")),
      running(Gauge(registry, "searches_running", "Searches under way.")),
      queued(Gauge(registry, "searches_queued", "Searches that wait for a worker.")),
      batches(Gauge(registry, "batches_open", "Open SolveBatch streams.")),
      wait_seconds(Seconds(registry, "queue_wait_seconds", "Time that a search waited to start.")),
      solve_seconds(Seconds(registry, "solve_duration_seconds",
                            "Time spent searching for one problem's routes.")) {}

}  // namespace railhead::optimiser
