#pragma once

#include "engine/model/context.h"

namespace railhead {

// The player's score if the game ended now.
Money NetWorth(const View& game, Seat seat);

// 1 for the winner. Ties share a place.
int Place(const View& game, Seat seat);

// The player's part of a company's revenue if it is all paid out.
Percent StakeInRevenue(const View& game, Seat seat, CompanyId company);

void BeginRound(Context& game, Round round);

// Emits RoundEnded.
void EndRound(Context& game);

// Ends the game at once. A round in progress must be ended first.
void FinishGame(Context& game, EndReason reason);

}  // namespace railhead
