#include "services/game/access.h"

#include <algorithm>

#include "services/runtime/status.h"

namespace railhead::game {
namespace {

using runtime::Caller;
using runtime::ErrorStatus;
using runtime::StatusError;

bool Is(const Caller& caller, const std::string& account_id) {
  return account_id.empty() ? caller.is_operator() : account_id == caller.account_id;
}

}  // namespace

bool IsHost(const Caller& caller, const v1::Game& game) {
  return Is(caller, game.host_account_id());
}

bool IsAtTable(const Caller& caller, const v1::Game& game) {
  return caller.is_admin() || IsHost(caller, game) ||
         std::ranges::any_of(game.players(), [&](const v1::SeatHolder& holder) {
           return Is(caller, holder.account_id());
         });
}

void RequireSight(const Caller& caller, const v1::Game& game) {
  if (game.settings().visibility() == v1::VISIBILITY_PRIVATE && !IsAtTable(caller, game)) {
    runtime::Deny(caller, "This game is private.");
  }
}

bool ActsFor(const Caller& caller, const v1::Game& game, int seat) {
  return seat >= 0 && seat < game.players_size() && !game.players(seat).played_by_server() &&
         Is(caller, game.players(seat).account_id());
}

void RequireSeat(const Caller& caller, const v1::Game& game, int seat) {
  RequireSight(caller, game);
  if (!ActsFor(caller, game, seat)) runtime::Deny(caller, "Only a seat's owner acts for it.");
}

std::vector<int> SeatsOf(const Caller& caller, const v1::Game& game) {
  std::vector<int> seats;
  for (int seat = 0; seat < game.players_size(); ++seat) {
    if (ActsFor(caller, game, seat)) seats.push_back(seat);
  }
  return seats;
}

std::vector<int> SeatsOfOthers(const Caller& caller, const v1::Game& game) {
  std::vector<int> seats;
  for (int seat = 0; seat < game.players_size(); ++seat) {
    if (!game.players(seat).played_by_server() && !ActsFor(caller, game, seat))
      seats.push_back(seat);
  }
  return seats;
}

void RequireRouteHelp(const v1::Game& game) {
  if (game.settings().route_help() == v1::ROUTE_HELP_OFF &&
      game.status() != v1::GAME_STATUS_FINISHED) {
    throw StatusError(ErrorStatus(grpc::FAILED_PRECONDITION, "ROUTE_HELP_OFF",
                                  "This game is played without route help."));
  }
}

void RequireRunning(const v1::Game& game) {
  if (game.status() == v1::GAME_STATUS_FINISHED) {
    throw StatusError(ErrorStatus(grpc::FAILED_PRECONDITION, "GAME_OVER", "The game is over."));
  }
}

}  // namespace railhead::game
