#include "services/game/table/order_store.h"

#include "services/game/stored_values.h"
#include "services/runtime/database.h"

namespace railhead::game {
namespace {

using runtime::Transaction;

// Each change takes the game's row first, so that its bits and the orders always agree.
void ChangeOrders(runtime::Database& database, const std::string& game_id,
                  const std::function<void(Transaction&, int seats_version)>& change) {
  database.Transact([&](Transaction& transaction) {
    const runtime::Rows locked = transaction.Execute(
        "SELECT seats_version FROM game.games WHERE id = $1 FOR NO KEY UPDATE", {game_id});
    change(transaction, locked.at(0).Int(0));
    transaction.Execute(R"(
      UPDATE game.games SET ordered_seats = (
        SELECT coalesce(bit_or(1 << seat), 0) FROM game.standing_orders
        WHERE game_id = $1 AND stopped_because = '')
      WHERE id = $1)",
                        {game_id});
  });
}

// The new version of the seats stops a commit that the steward has drafted under the old order.
void Delete(Transaction& transaction, const std::string& game_id, int seat) {
  transaction.Execute(R"(
    WITH gone AS (DELETE FROM game.standing_orders WHERE game_id = $1 AND seat = $2
                  RETURNING stopped_because)
    UPDATE game.games SET seats_version = seats_version + 1
    WHERE id = $1 AND EXISTS (SELECT FROM gone WHERE stopped_because = ''))",
                      {game_id, seat});
}

}  // namespace

bool OrderStore::Put(const std::string& game_id, int seats_version, const StoredOrder& order) {
  bool is_stored = false;
  ChangeOrders(database_, game_id, [&](Transaction& transaction, int version_now) {
    is_stored = version_now == seats_version;
    if (!is_stored) return;
    Delete(transaction, game_id, order.terms.seat());
    transaction.Execute(
        R"(
      INSERT INTO game.standing_orders (game_id, seat, terms, seen_seq, round)
      VALUES ($1, $2, $3, $4, $5))",
        {game_id, order.terms.seat(), runtime::Bytes{order.terms.SerializeAsString()},
         order.seen_sequence, order.round});
  });
  return is_stored;
}

void OrderStore::Cancel(const std::string& game_id, int seat) {
  ChangeOrders(database_, game_id, [&](Transaction& transaction, int /*seats_version*/) {
    Delete(transaction, game_id, seat);
  });
}

void OrderStore::Stop(const std::string& game_id, const StoredOrder& order,
                      const std::string& reason) {
  ChangeOrders(database_, game_id, [&](Transaction& transaction, int /*seats_version*/) {
    transaction.Execute(
        "UPDATE game.standing_orders SET stopped_because = $3 WHERE game_id = $1 AND number = $2",
        {game_id, order.number, reason});
  });
}

std::vector<StoredOrder> OrderStore::List(const std::string& game_id) {
  std::vector<StoredOrder> orders;
  for (const runtime::Row& row : database_.Query(R"(
           SELECT terms, seen_seq, round, number, stopped_because FROM game.standing_orders
           WHERE game_id = $1 ORDER BY seat)",
                                                 {game_id})) {
    orders.push_back({Parse<v1::StandingOrder>(row, 0), row.Int64(1), row.Text(2), row.Int64(3)});
    orders.back().terms.set_stopped_because(row.Text(4));
  }
  return orders;
}

}  // namespace railhead::game
