#pragma once

// Turns that go clockwise until all pass in a row. Priority is kept left of the last player who
// acted, so together with the passes since then it says whose turn it is.

#include "engine/model/context.h"

namespace railhead {

inline Seat SeatToMove(const View& game) {
  const Calendar& calendar = game.state().calendar;
  return Seat((calendar.priority.index() + calendar.passes_in_a_row) % game.data().players);
}

inline bool AllHavePassed(const View& game) {
  return game.state().calendar.passes_in_a_row >= game.data().players;
}

inline void NoteActed(Context& game, Seat seat) {
  game.edit().calendar.priority = game.data().LeftOf(seat);
  game.edit().calendar.passes_in_a_row = 0;
}

inline void NotePassed(Context& game, Seat seat) {
  ++game.edit().calendar.passes_in_a_row;
  game.Emit(PlayerPassed{seat});
}

}  // namespace railhead
