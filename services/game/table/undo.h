#pragma once

// Taking moves back. Both calls throw a StatusError to refuse.

#include <cstdint>
#include <optional>
#include <span>

#include "services/game/draft.h"
#include "services/runtime/caller.h"

namespace railhead::game {

class GameStore;

struct UndoWish {
  int seat = 0;
  std::optional<std::int64_t> to_sequence;  // if not set, before the caller's last move
  bool game_has_secrets = false;
};

// Rewinds, or asks the other people, as the game's policy says.
void RequestUndo(GameStore& store, const runtime::Caller& caller, const UndoWish& wish,
                 Draft& draft);

void AnswerUndo(GameStore& store, const runtime::Caller& caller, int seat, bool agree,
                Draft& draft);

}  // namespace railhead::game
