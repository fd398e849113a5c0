#pragma once

#include <memory>

#include "services/game/accounts/accounts.h"

namespace railhead::game {

class AccountStore;
class Doorkeeper;

// railhead.v1.AccountService. The store and the doorkeeper must outlive it.
std::shared_ptr<grpc::Service> MakeAccountService(AccountStore& store, Doorkeeper& doorkeeper,
                                                  const AccountOptions& options);

}  // namespace railhead::game
