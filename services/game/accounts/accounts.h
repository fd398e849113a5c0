#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "services/runtime/caller.h"
#include "services/runtime/wall_clock.h"

namespace grpc {
class Service;
}

namespace railhead::runtime {
class Database;
class Transaction;
}  // namespace railhead::runtime

namespace railhead::game {

// Of Argon2id. The defaults are libsodium's for interactive use.
struct PasswordCost {
  int passes = 2;
  std::size_t memory_bytes = std::size_t{64} << 20U;
};
inline constexpr PasswordCost kLeastPasswordCost{.passes = 1, .memory_bytes = 8192};

struct AccountOptions {
  std::string service_key;  // If empty, a caller without a token is the operator.
  runtime::WallClock clock = runtime::SystemTime;
  PasswordCost password_cost;
  // For each account, and each address of callers without one. A burst is three seconds' worth.
  // It goes by `clock`, so a test that stops time needs a large figure.
  int calls_per_second = 200;
  int registrations_per_hour = 60;  // from one address
  std::string webhook_hosts;        // as WebhookHosts reads it
};

struct AccountRef {
  std::string id;
  std::string name;
};

// Runs inside the transaction that deletes an account, which has locked the account's row.
using DeletionHook = std::function<void(runtime::Transaction&, const std::string& account_id,
                                        const std::string& anonymous_name)>;

// A revocation or a change of role holds at once on its own replica, and this soon on the others.
inline constexpr std::chrono::seconds kRevocationDelay{2};

// The game service's accounts. Safe to use from any thread.
class Accounts : public runtime::Authenticator {
 public:
  // The database must outlive this, and have the schema `game` before the first call.
  Accounts(runtime::Database& database, const AccountOptions& options, DeletionHook on_deletion);
  ~Accounts() override;

  runtime::Caller Identify(const runtime::Credentials& credentials) override;

  // Whatever the case and blank space. It finds no deleted account.
  std::optional<AccountRef> FindByName(const std::string& name);

  grpc::Service* service();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Throws the StatusError for a request whose `field` names no account.
[[noreturn]] void RefuseAccountName(const std::string& field);

}  // namespace railhead::game
