#include <prometheus/registry.h>

#include <memory>

#include "engine/titles/registry.h"
#include "services/game/game_host.h"
#include "services/runtime/service_main.h"

int main(int argc, char** argv) {
  namespace runtime = railhead::runtime;
  railhead::game::GameHostOptions options;
  const runtime::ServiceDescription description{
      .name = "game",
      .summary = "Hosts games: checks every action, and stores it before answering.",
      .uses_database = true,
      .peers = {"optimiser", "statistics"},
      .flags = {{.name = "max-cached-games",
                 .help = "Games kept in memory; the others are replayed when needed",
                 .value = &options.max_cached_games},
                {.name = "max-watchers",
                 .help = "Most WatchGame streams open at once",
                 .value = &options.max_watchers},
                {.name = "calls-per-second",
                 .help = "For each account, and each address of callers without one",
                 .value = &options.accounts.calls_per_second},
                {.name = "registrations-per-hour",
                 .help = "New accounts from one address",
                 .value = &options.accounts.registrations_per_hour}},
      .text_flags = {{.name = "webhook-hosts",
                      .help = "Where turn notices may go, as in hooks.slack.com,discord.com",
                      .value = &options.accounts.webhook_hosts},
                     {.name = "public-url",
                      .help = "Of the browser client, for the links in turn notices",
                      .value = &options.public_url}}};
  return runtime::RunService(description, argc, argv, [&](const runtime::ServiceConfig& config) {
    options.database = config.database;
    options.accounts.service_key = config.service_key;
    options.optimiser_address = config.peers.at("optimiser");
    options.statistics_address = config.peers.at("statistics");
    const auto metrics = std::make_shared<prometheus::Registry>();
    railhead::game::GameHost host(railhead::AllTitles(), options, *metrics);
    const runtime::Server server(config.server, host.services(), metrics);
    runtime::WaitForStopSignal();
    host.Drain();
  });
}
