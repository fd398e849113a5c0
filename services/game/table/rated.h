#pragma once

// A rated game is between the people who began it, each with an account of their own. So nobody is
// rated on another's moves, and nobody who is losing gets out by giving the seat away.

#include <string>

#include "services/game/draft.h"

namespace railhead::game {

// For a new game with its players seated. A table that bots fill plays unrated; a hot-seat game
// that asks to be rated gets a StatusError.
void SettleRated(v1::Game& game);

// Where an unrated game would seat a bot: the player resigns, and the caretaker plays on.
void ForfeitRatedSeat(int seat, Draft& draft);

// Throws a StatusError unless the game is unrated, or the account is coming back to its seat.
void CheckRatedSuccessor(const v1::Game& game, int seat, const std::string& account_id);

}  // namespace railhead::game
