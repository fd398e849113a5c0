#include "services/game/table/steward.h"

#include "services/game/game_store.h"
#include "services/game/live_games.h"
#include "services/game/scribe.h"
#include "services/game/table/server_moves.h"

namespace railhead::game {

Steward::Steward(Parts parts)
    : parts_(std::move(parts)),
      rota_({.due = [this](const std::vector<std::string>& except,
                           int limit) { return parts_.store.Due(parts_.clock(), except, limit); },
             .attend = [this](const std::string& game_id) { return Attend(game_id); },
             .poll_period = parts_.poll_period}) {}

bool Steward::Attend(const std::string& game_id) {
  // The game first: if an order is withdrawn after that, the commit fails.
  Draft draft = parts_.scribe.NewDraft(*parts_.games.Latest(game_id));
  std::vector<StoredOrder> orders = parts_.orders.List(game_id);
  for (const StoredOrder& order : orders) {
    if (order.seen_sequence > draft.summary().sequence()) return true;
  }
  const std::vector<StoredOrder> stopped =
      MakeServerMoves(parts_.store, parts_.scribe, std::move(orders), draft);
  // A lost race is progress too: somebody has moved.
  if (!draft.entries().empty() && !parts_.scribe.Commit(draft, std::nullopt)) {
    parts_.games.Forget(game_id);
    return true;
  }
  for (const StoredOrder& order : stopped) {
    parts_.orders.Stop(game_id, order, order.terms.stopped_because());
  }
  return !draft.entries().empty() || !stopped.empty();
}

}  // namespace railhead::game
