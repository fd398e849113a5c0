#pragma once

#include <prometheus/counter.h>
#include <prometheus/family.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

namespace railhead::game {

// The registry must outlive this.
struct GameMetrics {
  explicit GameMetrics(prometheus::Registry& registry);

  prometheus::Family<prometheus::Counter>& moves;     // by title
  prometheus::Family<prometheus::Counter>& refusals;  // by rule
  prometheus::Histogram& commit_seconds;
  prometheus::Gauge& cached_games;
  prometheus::Counter& replayed_entries;
  prometheus::Gauge& watchers;
  prometheus::Gauge& outbox_backlog;
  prometheus::Family<prometheus::Counter>& deliveries;  // by status code
};

}  // namespace railhead::game
