#include "services/game/accounts/accounts.h"

#include "services/game/accounts/account_service.h"
#include "services/game/accounts/account_store.h"
#include "services/game/accounts/doorkeeper.h"
#include "services/runtime/status.h"

namespace railhead::game {

struct Accounts::Parts {
  Parts(runtime::Database& database, const AccountOptions& options, DeletionHook on_deletion)
      : store(database, options.clock, std::move(on_deletion)),
        doorkeeper(store, options),
        service(MakeAccountService(store, doorkeeper, options)) {}

  AccountStore store;
  Doorkeeper doorkeeper;
  std::shared_ptr<grpc::Service> service;
};

Accounts::Accounts(runtime::Database& database, const AccountOptions& options,
                   DeletionHook on_deletion)
    : parts_(std::make_unique<Parts>(database, options, std::move(on_deletion))) {}

Accounts::~Accounts() = default;

runtime::Caller Accounts::Identify(const runtime::Credentials& credentials) {
  return parts_->doorkeeper.Identify(credentials);
}

std::optional<AccountRef> Accounts::FindByName(const std::string& name) {
  const std::optional<StoredAccount> account = parts_->store.FindByName(name);
  if (!account) return std::nullopt;
  return AccountRef{.id = account->id, .name = account->name};
}

grpc::Service* Accounts::service() { return parts_->service.get(); }

void RefuseAccountName(const std::string& field) {
  throw runtime::StatusError(runtime::ErrorStatus(grpc::NOT_FOUND, "ACCOUNT_NOT_FOUND",
                                                  "No account has that name.", field));
}

}  // namespace railhead::game
