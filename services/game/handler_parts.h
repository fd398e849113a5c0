#pragma once

#include <grpcpp/server_context.h>

#include "engine/flow/title.h"
#include "services/runtime/caller.h"
#include "services/runtime/guard.h"
#include "services/runtime/rate_limiter.h"

namespace railhead::game {

class Accounts;
class ChatStore;
class GameStore;
class LiveGames;
class MoveRelay;
class OrderStore;
class Referee;
class Registrar;
class RouteAdvisor;
class Scribe;
class Steward;
class WatchHub;

// All that the RPC handlers call on.
struct HandlerParts {
  const TitleRegistry& titles;
  runtime::WallClock clock;
  runtime::Authenticator& authenticator;
  Accounts& accounts;
  GameStore& store;
  OrderStore& orders;
  ChatStore& chat;
  LiveGames& games;
  Scribe& scribe;
  Registrar& registrar;
  Referee& referee;
  const RouteAdvisor& advisor;
  WatchHub& watchers;
  MoveRelay& relay;
  Steward& steward;
  // By account.
  runtime::RateLimiter& new_games;
  runtime::RateLimiter& table_talk;  // chat and undo

  // Runs a handler that takes the caller, and throws to refuse.
  template <typename Handler>
  grpc::Status Serve(const grpc::ServerContextBase& context, const Handler& handler) const {
    return runtime::Guard([&] {
      handler(authenticator.Identify(runtime::CredentialsOf(context)));
      return grpc::Status::OK;
    });
  }

  // Throws a StatusError unless the caller may store one more game.
  void AdmitNewGame(const runtime::Caller& caller) const {
    runtime::RequireSignedIn(caller);
    if (!caller.is_operator()) new_games.TakeOrRefuse(caller.account_id, "new games");
  }
};

// For a call that goes on to the optimiser. That has retries of its own, which a client's would
// only multiply.
inline void DiscourageRetries(grpc::ServerContext& context) {
  context.AddTrailingMetadata("grpc-retry-pushback-ms", "-1");
}

}  // namespace railhead::game
