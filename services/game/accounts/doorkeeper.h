#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "services/game/accounts/account_store.h"
#include "services/runtime/rate_limiter.h"

namespace railhead::game {

// Finds who makes a call, and limits how often each may call. Safe to use from any thread.
class Doorkeeper {
 public:
  Doorkeeper(AccountStore& store, const AccountOptions& options);

  // As Authenticator::Identify.
  runtime::Caller Identify(const runtime::Credentials& credentials);
  // The operator or nobody, for calls that must work while a client still sends a dead token.
  runtime::Caller IdentifyWithoutAccount(const runtime::Credentials& credentials);

  // What limits by address count under: an IPv4 address, or an IPv6 network of 64 bits.
  std::string AddressOf(const runtime::Credentials& credentials) const;

 private:
  struct Known {
    runtime::Caller caller;
    runtime::Time checked_at;
    runtime::Time good_until;
    std::uint64_t revision = 0;
  };

  std::optional<runtime::Caller> Recall(const std::string& secret_hash);
  runtime::Caller LookUp(const std::string& secret_hash, const std::string& address);

  AccountStore& store_;
  const std::string service_key_;
  const runtime::WallClock clock_;
  runtime::RateLimiter calls_;
  std::mutex mutex_;
  std::unordered_map<std::string, Known> known_;  // by the hash of the token
};

}  // namespace railhead::game
