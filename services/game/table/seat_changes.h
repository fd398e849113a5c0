#pragma once

// Players who leave a game, and those who take their place.

#include <string>
#include <string_view>

#include "services/game/draft.h"
#include "services/runtime/caller.h"

namespace railhead::game {

inline constexpr char kCaretaker[] = "caretaker";

// Leaves the seat to the caretaker, and ends the game if it is then deserted.
void Resign(int seat, Draft& draft);
// Whether resignations have left no person, or one with nobody to play against.
bool IsDeserted(const v1::Game& game);

bool MayReplace(const runtime::Caller& caller, const v1::Game& game, int seat, runtime::Time now);
// These throw a StatusError to refuse.
void SeatAccount(int seat, const std::string& account_id, const std::string& name, Draft& draft);
void SeatBot(int seat, const std::string& kind, Draft& draft);

}  // namespace railhead::game
