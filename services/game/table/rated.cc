#include "services/game/table/rated.h"

#include <algorithm>
#include <set>

#include "services/game/table/seat_changes.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

using runtime::StatusError;

[[noreturn]] void RefuseChange(const std::string& message) {
  throw StatusError(runtime::ErrorStatus(grpc::FAILED_PRECONDITION, "RATED_GAME", message));
}

}  // namespace

void SettleRated(v1::Game& game) {
  if (!game.settings().rated()) return;
  const bool has_bot = std::ranges::any_of(
      game.players(), [](const v1::SeatHolder& player) { return !player.bot().empty(); });
  const bool is_a_tables = !game.sandbox() && !game.host_account_id().empty();
  if (has_bot && is_a_tables) {
    game.mutable_settings()->set_rated(false);
    return;
  }
  std::set<std::string> accounts;
  for (const v1::SeatHolder& player : game.players()) accounts.insert(player.account_id());
  accounts.erase("");
  if (!has_bot && !game.sandbox() && std::ssize(accounts) == game.players_size()) return;
  throw StatusError(runtime::InvalidField(
      "settings.rated", has_bot ? "A game with a bot cannot be rated."
                                : "A hot-seat game cannot be rated: each player needs an account "
                                  "of their own. Open a table in the lobby."));
}

void ForfeitRatedSeat(int seat, Draft& draft) {
  if (draft.summary().players(seat).resigned()) {
    RefuseChange("In a rated game the caretaker keeps the seat of a player who resigned.");
  }
  Resign(seat, draft);
}

void CheckRatedSuccessor(const v1::Game& game, int seat, const std::string& account_id) {
  if (!game.settings().rated() || game.players(seat).account_id() == account_id) return;
  RefuseChange(
      "In a rated game a seat stays its player's. To go on without them, give it to a bot: that "
      "counts as their resignation.");
}

}  // namespace railhead::game
