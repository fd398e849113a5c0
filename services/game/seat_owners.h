#pragma once

#include "railhead/v1/game.pb.h"
#include "services/runtime/caller.h"

namespace railhead::game {

class Accounts;

// If the request has `seat_accounts`, each person in it gets the id and spelling of the account of
// that name. Throws a StatusError for a name without one, and unless the caller is the operator.
v1::CreateGameRequest WithSeatOwners(Accounts& accounts, const runtime::Caller& caller,
                                     v1::CreateGameRequest request);

}  // namespace railhead::game
