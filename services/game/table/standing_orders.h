#pragma once

// What a standing order does, and when it stops.

#include <optional>
#include <span>
#include <string>
#include <variant>

#include "services/game/live_game.h"
#include "services/game/table/order_store.h"

namespace railhead::game {

// Throws a StatusError unless the order can be given now.
void CheckOrder(const LiveGame& game, const v1::StandingOrder& order);

// The reasons below have placeholders for names. `since` is the log after the entry that the player
// had seen.
std::optional<std::string> WhyOrderStops(const LiveGame& game, const StoredOrder& order,
                                         std::span<const v1::LogEntry> since);

// For the seat that must act: its move, or why the order stops.
std::variant<Action, std::string> FollowOrder(const LiveGame& game, const StoredOrder& order,
                                              std::span<const v1::LogEntry> since);

}  // namespace railhead::game
