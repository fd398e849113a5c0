#pragma once

#include "engine/model/context.h"

namespace railhead {

// The player's score if the game ended now.
Money NetWorth(const View& game, Seat seat);

// 1 for the winner. Ties share a place.
int Place(const View& game, Seat seat);

void BeginRound(Context& game, Round round);

// Emits RoundEnded.
void EndRound(Context& game);

// Ends the game at once. A round in progress must be ended first.
void FinishGame(Context& game, EndReason reason);

}  // namespace railhead
