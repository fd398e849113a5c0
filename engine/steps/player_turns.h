#pragma once

// Turns that go round until all pass in a row. Priority is kept just after the last player who
// acted, so together with the passes since then it says whose turn it is.

#include <algorithm>

#include "engine/model/context.h"

namespace railhead {

// Even one who has left the game.
inline Seat NextInOrder(const View& game, Seat seat) {
  const auto& order = game.state().calendar.playing_order;
  if (order.empty()) return game.data().LeftOf(seat);
  const Seat* const next = std::find(order.begin(), order.end(), seat) + 1;
  return next == order.end() ? order[0] : *next;
}

inline Seat FirstInGame(const View& game, Seat seat) {
  while (game.state().players[seat].bankrupt) seat = NextInOrder(game, seat);
  return seat;
}

inline int PlayersInGame(const View& game) {
  int count = 0;
  for (const Seat seat : game.data().seats()) count += game.state().players[seat].bankrupt ? 0 : 1;
  return count;
}

inline Seat SeatToMove(const View& game) {
  const Calendar& calendar = game.state().calendar;
  Seat seat = FirstInGame(game, calendar.priority);
  for (int passes = 0; passes < calendar.passes_in_a_row; ++passes)
    seat = FirstInGame(game, NextInOrder(game, seat));
  return seat;
}

inline bool AllHavePassed(const View& game) {
  return game.state().calendar.passes_in_a_row >= PlayersInGame(game);
}

inline void NoteActed(Context& game, Seat seat) {
  game.edit().calendar.priority = FirstInGame(game, NextInOrder(game, seat));
  game.edit().calendar.passes_in_a_row = 0;
}

inline void NotePassed(Context& game, Seat seat) {
  ++game.edit().calendar.passes_in_a_row;
  game.Emit(PlayerPassed{seat});
}

}  // namespace railhead
