#pragma once

#include <vector>

#include "services/game/draft.h"
#include "services/game/table/order_store.h"

namespace railhead::game {

class GameStore;
class Scribe;

// Adds what bots, standing orders and the clock do, until a person must act or the draft is long
// enough for one commit. Gives the orders that stopped, with their reasons.
std::vector<StoredOrder> MakeServerMoves(GameStore& store, const Scribe& scribe,
                                         std::vector<StoredOrder> orders, Draft& draft);

}  // namespace railhead::game
