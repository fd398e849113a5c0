#include "services/game/game_host.h"

#include "services/game/game_metrics.h"
#include "services/game/game_service.h"
#include "services/game/game_store.h"
#include "services/game/live_games.h"
#include "services/game/move_relay.h"
#include "services/game/outbox.h"
#include "services/game/referee.h"
#include "services/game/registrar.h"
#include "services/game/route_advisor.h"
#include "services/game/watch_hub.h"

namespace railhead::game {

struct GameHost::Parts {
  Parts(TitleRegistry all_titles, const GameHostOptions& options, prometheus::Registry& registry)
      : titles(std::move(all_titles)),
        metrics(registry),
        database(options.database),
        store(database),
        games(titles, store, metrics, options.max_cached_games),
        advisor(options.optimiser_address),
        outbox(database, store, metrics, options.statistics_address),
        watchers(store, metrics, options.max_watchers),
        relay(database, store, watchers, options.watch_poll_period),
        registrar(titles, store, games, options.automatic_run_time),
        referee({.store = store,
                 .games = games,
                 .advisor = advisor,
                 .metrics = metrics,
                 .on_commit = [this](const v1::Game& game) { Spread(game); },
                 .max_actions = options.max_actions,
                 .automatic_run_time = options.automatic_run_time}),
        service({titles, store, games, registrar, referee, advisor, watchers, outbox}) {
    // A series that starts at 0 lets Prometheus count the first move too.
    for (const Title& title : titles.titles()) {
      metrics.moves.Add({{"title", std::string(title.name)}});
    }
  }

  void Spread(const v1::Game& moved) {
    relay.Announce(moved.id(), moved.sequence());
    if (moved.status() == v1::GAME_STATUS_FINISHED) outbox.Wake();
  }

  const TitleRegistry titles;
  GameMetrics metrics;
  runtime::Database database;
  GameStore store;
  LiveGames games;
  RouteAdvisor advisor;
  Outbox outbox;
  WatchHub watchers;
  MoveRelay relay;
  Registrar registrar;
  Referee referee;
  GameService service;
};

GameHost::GameHost(TitleRegistry titles, const GameHostOptions& options,
                   prometheus::Registry& metrics)
    : parts_(std::make_unique<Parts>(std::move(titles), options, metrics)) {}

GameHost::~GameHost() = default;

grpc::Service* GameHost::service() { return &parts_->service; }

void GameHost::Drain() { parts_->watchers.Drain(); }

}  // namespace railhead::game
