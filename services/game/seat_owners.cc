#include "services/game/seat_owners.h"

#include <fmt/core.h>

#include "services/game/accounts/accounts.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

// More than any title has. Each name costs a query.
constexpr int kMaxSeats = 32;

}  // namespace

v1::CreateGameRequest WithSeatOwners(Accounts& accounts, const runtime::Caller& caller,
                                     v1::CreateGameRequest request) {
  if (!request.seat_accounts()) return request;
  runtime::RequireOperator(caller);
  if (request.players_size() > kMaxSeats) {
    throw runtime::StatusError(runtime::InvalidField("players", "No title has so many seats."));
  }
  for (int place = 0; place < request.players_size(); ++place) {
    v1::SeatHolder& player = *request.mutable_players(place);
    player.clear_account_id();
    if (player.played_by_server() || !player.bot().empty()) continue;
    const std::optional<AccountRef> account = accounts.FindByName(player.name());
    if (!account) RefuseAccountName(fmt::format("players[{}].name", place));
    player.set_name(account->name);
    player.set_account_id(account->id);
  }
  return request;
}

}  // namespace railhead::game
