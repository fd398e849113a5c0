#include <grpcpp/impl/service_type.h>
#include <prometheus/registry.h>

#include "engine/titles/registry.h"
#include "services/runtime/service_main.h"
#include "services/statistics/accounts.h"
#include "services/statistics/statistics_service.h"

int main(int argc, char** argv) {
  namespace runtime = railhead::runtime;
  std::string game_address;
  const runtime::ServiceDescription description = {
      .name = "statistics",
      .summary = "Keeps the history of finished games, and players' records.",
      .uses_database = true,
      .text_flags = {{.name = "game",
                      .help = "HOST:PORT of the game service, for accounts and leagues' games",
                      .value = &game_address}}};
  return runtime::RunService(description, argc, argv, [&](const runtime::ServiceConfig& config) {
    const auto metrics = std::make_shared<prometheus::Registry>();
    runtime::Database database(config.database);
    railhead::statistics::Accounts accounts(
        {.service_key = config.service_key, .game_address = game_address});
    const auto service = railhead::statistics::MakeStatisticsService(
        railhead::AllTitles(), database, *metrics, config.service_key);
    const runtime::Server server(config.server, {service.get()}, metrics);
    runtime::WaitForStopSignal();
  });
}
