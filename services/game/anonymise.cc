#include "services/game/anonymise.h"

#include "services/runtime/database.h"

namespace railhead::game {
namespace {

// The games' rows come first, as in every other change of seats.
constexpr std::string_view kGames = R"(
  UPDATE game.games g
  SET seats_version = seats_version + 1, server_seats = server_seats | own.seats
  FROM (SELECT game_id, bit_or(1 << seat) AS seats FROM game.seats
        WHERE account_id = $1 AND account_id <> '' GROUP BY game_id) own
  WHERE g.id = own.game_id)";

// A hot-seat game has several seats of one account, and their names must differ.
constexpr std::string_view kSeats = R"(
  UPDATE game.seats s
  SET name = $2::text || CASE WHEN g.sandbox THEN ' ' || (seat + 1) ELSE '' END, file_id = '',
      resigned = resigned OR g.finished_at IS NULL,
      played_by_server = played_by_server OR g.finished_at IS NULL
  FROM game.games g WHERE g.id = s.game_id AND s.account_id = $1 AND s.account_id <> '')";

// The count only rises, so that a replica with the old names in hand cannot confirm a later lease.
constexpr std::string_view kDeliverAgain = R"(
  UPDATE game.outbox SET delivered_at = NULL, attempts = attempts + 1, next_attempt_at = now()
  WHERE game_id IN (SELECT game_id FROM game.seats WHERE account_id = $1 AND account_id <> ''))";

}  // namespace

void AnonymiseInGames(runtime::Transaction& transaction, const std::string& account_id,
                      const std::string& anonymous_name) {
  transaction.Execute(kGames, {account_id});
  transaction.Execute(kSeats, {account_id, anonymous_name});
  transaction.Execute(kDeliverAgain, {account_id});
  transaction.Execute("UPDATE game.messages SET author = $2, text = '' WHERE account_id = $1",
                      {account_id, anonymous_name});
}

}  // namespace railhead::game
