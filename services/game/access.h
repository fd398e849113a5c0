#pragma once

// Who may see a game and act in it. What starts with Require throws a StatusError.

#include <vector>

#include "railhead/v1/game.pb.h"
#include "services/runtime/caller.h"

namespace railhead::game {

bool IsHost(const runtime::Caller& caller, const v1::Game& game);
// Its host, an admin, or one who has a seat or resigned from one.
bool IsAtTable(const runtime::Caller& caller, const v1::Game& game);
void RequireSight(const runtime::Caller& caller, const v1::Game& game);

// The operator owns the seats that no account does. False for a seat that the game lacks.
bool ActsFor(const runtime::Caller& caller, const v1::Game& game, int seat);
void RequireSeat(const runtime::Caller& caller, const v1::Game& game, int seat);
std::vector<int> SeatsOf(const runtime::Caller& caller, const v1::Game& game);
// The seats that other people act for.
std::vector<int> SeatsOfOthers(const runtime::Caller& caller, const v1::Game& game);

void RequireRouteHelp(const v1::Game& game);
void RequireRunning(const v1::Game& game);

}  // namespace railhead::game
