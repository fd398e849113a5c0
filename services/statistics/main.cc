#include <grpcpp/impl/service_type.h>
#include <prometheus/registry.h>

#include "engine/titles/registry.h"
#include "services/runtime/service_main.h"
#include "services/statistics/statistics_service.h"

int main(int argc, char** argv) {
  namespace runtime = railhead::runtime;
  const runtime::ServiceDescription description = {
      .name = "statistics",
      .summary = "Keeps the history of finished games, and players' records.",
      .uses_database = true};
  return runtime::RunService(description, argc, argv, [](const runtime::ServiceConfig& config) {
    const auto metrics = std::make_shared<prometheus::Registry>();
    runtime::Database database(config.database);
    const auto service = railhead::statistics::MakeStatisticsService(
        railhead::AllTitles(), database, *metrics, config.service_key);
    const runtime::Server server(config.server, {service.get()}, metrics);
    runtime::WaitForStopSignal();
  });
}
