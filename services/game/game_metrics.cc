#include "services/game/game_metrics.h"

#include <string>

namespace railhead::game {
namespace {

template <typename Builder>
auto& Declare(Builder builder, prometheus::Registry& registry, const std::string& name,
              const std::string& help) {
  return builder.Name("railhead_game_" + name).Help(help).Register(registry);
}

}  // namespace

using prometheus::BuildCounter;
using prometheus::BuildGauge;
using prometheus::BuildHistogram;

GameMetrics::GameMetrics(prometheus::Registry& registry)
    : moves(Declare(BuildCounter(), registry, "moves_total", "Actions accepted and committed.")),
      refusals(Declare(BuildCounter(), registry, "refusals_total", "Actions that broke a rule.")),
      commit_seconds(
          Declare(BuildHistogram(), registry, "commit_duration_seconds",
                  "Time to store one move for good.")
              .Add({}, prometheus::Histogram::BucketBoundaries{0.0005, 0.001, 0.0025, 0.005, 0.01,
                                                               0.025, 0.05, 0.1, 0.25, 1, 5})),
      cached_games(Declare(BuildGauge(), registry, "cached_games", "Games in memory.").Add({})),
      replayed_entries(Declare(BuildCounter(), registry, "replayed_entries_total",
                               "Log entries read back to bring a game in memory up to date.")
                           .Add({})),
      watchers(Declare(BuildGauge(), registry, "watchers", "Open WatchGame streams.").Add({})),
      outbox_backlog(Declare(BuildGauge(), registry, "outbox_backlog",
                             "Finished games that the statistics service has not confirmed.")
                         .Add({})),
      deliveries(Declare(BuildCounter(), registry, "outbox_deliveries_total",
                         "Attempts to hand a finished game to the statistics service.")) {}

}  // namespace railhead::game
