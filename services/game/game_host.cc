#include "services/game/game_host.h"

#include "services/game/anonymise.h"
#include "services/game/game_metrics.h"
#include "services/game/game_service.h"
#include "services/game/game_store.h"
#include "services/game/hidden_draws.h"
#include "services/game/live_games.h"
#include "services/game/lobby/lobby.h"
#include "services/game/lobby/turn_notices.h"
#include "services/game/move_relay.h"
#include "services/game/outbox.h"
#include "services/game/referee.h"
#include "services/game/registrar.h"
#include "services/game/route_advisor.h"
#include "services/game/scribe.h"
#include "services/game/study/study_service.h"
#include "services/game/table/chat_store.h"
#include "services/game/table/order_store.h"
#include "services/game/table/seat_service.h"
#include "services/game/table/settings.h"
#include "services/game/table/steward.h"
#include "services/game/watch_hub.h"

namespace railhead::game {
namespace {

void Forget(runtime::Transaction& transaction, const std::string& account_id,
            const std::string& anonymous_name) {
  LeaveAllTables(transaction, account_id);
  AnonymiseInGames(transaction, account_id, anonymous_name);
}

LobbyGames GamesForTables(const HandlerParts& parts) {
  return {
      .new_id =
          [&parts](const runtime::Caller& caller) {
            parts.AdmitNewGame(caller);
            return NewGameId();
          },
      .check =
          [&parts](v1::CreateGameRequest request) {
            request.set_title(parts.registrar.NewSetup(request).title);
            *request.mutable_settings() = CheckedSettings(request.settings());
            return request;
          },
      .start =
          [&parts](const auto& id, const auto& host_id, const auto& request, const auto& claim) {
            return AsShown(parts.titles,
                           parts.registrar.Start(id, host_id, request,
                                                 {.key = "table\n" + id, .prepare = claim}));
          },
      .get = [&parts](const auto& id) { return AsShown(parts.titles, parts.store.Get(id)); }};
}

}  // namespace

struct GameHost::Parts {
  Parts(TitleRegistry all_titles, const GameHostOptions& options, prometheus::Registry& registry)
      : titles(std::move(all_titles)),
        metrics(registry),
        database(options.database),
        store(database),
        orders(database),
        chat(database),
        accounts(database, options.accounts, Forget),
        games(titles, store, metrics, options.max_cached_games),
        advisor(options.optimiser_address, options.accounts.service_key),
        outbox(database, store, metrics, options.statistics_address, options.accounts.service_key),
        watchers({.sources = {store, chat, accounts},
                  .metrics = metrics,
                  .read_roles =
                      [this, clock = options.accounts.clock](const auto& token_ids) {
                        return ReadTokenRoles(database, token_ids, clock());
                      },
                  .max_watchers = options.max_watchers,
                  .longest_wait = options.database.statement_timeout}),
        relay(database, store, watchers, options.watch_poll_period),
        scribe({.store = store,
                .games = games,
                .metrics = metrics,
                .clock = options.accounts.clock,
                .on_commit = [this](const Draft& draft, bool is_due) { Spread(draft, is_due); },
                .max_entries = options.max_actions,
                .automatic_run_time = options.automatic_run_time}),
        registrar({titles, store, games, scribe,
                   [this](const v1::Game& game) { Spread(game, /*is_due=*/true); }}),
        referee(scribe, advisor, metrics),
        steward(
            {store, orders, games, scribe, options.accounts.clock, options.steward_poll_period}),
        new_games(options.new_games, options.accounts.clock),
        table_talk(options.table_talk, options.accounts.clock),
        handlers{titles,    options.accounts.clock,
                 accounts,  accounts,
                 store,     orders,
                 chat,      games,
                 scribe,    registrar,
                 referee,   advisor,
                 watchers,  relay,
                 steward,   new_games,
                 table_talk},
        game_service(handlers),
        seat_service(MakeSeatService(handlers)),
        study_service(MakeStudyService(handlers)),
        lobby_service(
            MakeLobbyService(database, accounts, GamesForTables(handlers), options.accounts.clock)),
        notices(database, {.webhook_hosts = options.accounts.webhook_hosts,
                           .public_url = options.public_url,
                           .clock = options.accounts.clock}) {
    // A series that starts at 0 lets Prometheus count the first move too.
    for (const Title& title : titles.titles()) {
      metrics.moves.Add({{"title", std::string(title.name)}});
    }
  }

  void Spread(const Draft& draft, bool is_due) {
    // After a change of seats each stream must find out whether it may read on.
    if (draft.changed_seats().empty()) watchers.Hand(draft.summary(), draft.entries());
    Spread(draft.summary(), is_due);
  }

  void Spread(const v1::Game& moved, bool is_due) {
    if (is_due) steward.Wake();
    relay.Announce(moved.id(), moved.sequence());
    if (moved.status() == v1::GAME_STATUS_FINISHED) outbox.Wake();
  }

  const TitleRegistry titles;
  GameMetrics metrics;
  runtime::Database database;
  GameStore store;
  OrderStore orders;
  ChatStore chat;
  Accounts accounts;
  LiveGames games;
  RouteAdvisor advisor;
  Outbox outbox;
  WatchHub watchers;
  MoveRelay relay;
  Scribe scribe;
  Registrar registrar;
  Referee referee;
  Steward steward;
  runtime::RateLimiter new_games;
  runtime::RateLimiter table_talk;
  const HandlerParts handlers;
  GameService game_service;
  const std::unique_ptr<grpc::Service> seat_service;
  const std::unique_ptr<grpc::Service> study_service;
  const std::shared_ptr<grpc::Service> lobby_service;
  TurnNotices notices;
};

GameHost::GameHost(TitleRegistry titles, const GameHostOptions& options,
                   prometheus::Registry& metrics)
    : parts_(std::make_unique<Parts>(std::move(titles), options, metrics)) {}

GameHost::~GameHost() = default;

std::vector<grpc::Service*> GameHost::services() {
  return {&parts_->game_service, parts_->seat_service.get(), parts_->study_service.get(),
          parts_->accounts.service(), parts_->lobby_service.get()};
}

void GameHost::Drain() { parts_->watchers.Drain(); }

}  // namespace railhead::game
