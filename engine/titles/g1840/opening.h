#pragma once

#include "engine/titles/g1840/config.h"

namespace railhead::g1840 {

// The auction of the privates, the choice of the playing order, and each player's company.
void AddOpeningSteps(const Assembly& assembly);

inline constexpr Money kVoucher = 350;

void SetPlayingOrder(Context& game, const FixedVector<Seat, kMaxPlayers>& order);
// Ties keep the playing order.
FixedVector<Seat, kMaxPlayers> SeatsByCash(const View& game, bool richest_first);

}  // namespace railhead::g1840
