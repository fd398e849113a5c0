#include <grpcpp/impl/service_type.h>
#include <prometheus/registry.h>

#include "engine/titles/registry.h"
#include "services/runtime/service_main.h"
#include "services/statistics/accounts.h"
#include "services/statistics/archive/analyst_views.h"
#include "services/statistics/archive/archive_service.h"
#include "services/statistics/archive/rebuild.h"
#include "services/statistics/balance/balance_service.h"
#include "services/statistics/league/league_service.h"
#include "services/statistics/play/figures_service.h"
#include "services/statistics/scoreboard/scoreboard_service.h"
#include "services/statistics/statistics_service.h"

int main(int argc, char** argv) {
  namespace runtime = railhead::runtime;
  namespace statistics = railhead::statistics;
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
    statistics::Accounts accounts(
        {.service_key = config.service_key, .game_address = game_address});
    const railhead::TitleRegistry titles = railhead::AllTitles();
    statistics::Archive archive(database);
    std::vector<std::unique_ptr<grpc::Service>> services;
    services.push_back(
        statistics::MakeStatisticsService(titles, archive, *metrics, config.service_key));
    services.push_back(statistics::MakeArchiveService(titles, archive, accounts));
    services.push_back(statistics::MakeScoreboardService(archive));
    services.push_back(statistics::MakeFiguresService(archive));
    services.push_back(statistics::MakeBalanceService(titles, archive, accounts));
    services.push_back(statistics::MakeLeagueService(titles, archive, accounts, *metrics));
    // Last, so that every dependant of the archive is attached.
    statistics::CatchUp(archive, titles);
    statistics::PublishAnalystViews(database);

    std::vector<grpc::Service*> served;
    served.reserve(services.size());
    for (const auto& service : services) served.push_back(service.get());
    const runtime::Server server(config.server, served, metrics);
    runtime::WaitForStopSignal();
  });
}
