#include "services/game/accounts/doorkeeper.h"

#include <absl/strings/str_replace.h>

#include <algorithm>

#include "services/game/accounts/secrets.h"
#include "services/runtime/network.h"
#include "services/runtime/service_key.h"

namespace railhead::game {
namespace {

using runtime::Caller;
using runtime::Credentials;

constexpr std::size_t kMaxKnownTokens = 50'000;
constexpr int kBurstSeconds = 3;

// gRPC writes "ipv4:127.0.0.1:5000" and "ipv6:%5B::1%5D:5000".
std::string HostOfPeer(const std::string& peer) {
  const std::size_t start = peer.find(':') + 1;
  return absl::StrReplaceAll(peer.substr(start, peer.rfind(':') - start),
                             {{"%5B", ""}, {"%5D", ""}, {"[", ""}, {"]", ""}});
}

}  // namespace

Doorkeeper::Doorkeeper(AccountStore& store, const AccountOptions& options)
    : store_(store),
      service_key_(options.service_key),
      clock_(options.clock),
      calls_({.burst = kBurstSeconds * options.calls_per_second,
              .one_more_every = std::chrono::microseconds(1'000'000 / options.calls_per_second)},
             options.clock) {}

Caller Doorkeeper::Identify(const Credentials& credentials) {
  if (credentials.token.empty() || runtime::IsServiceKey(credentials.token, service_key_)) {
    return IdentifyWithoutAccount(credentials);
  }
  const std::string secret_hash = HashOfSecret(credentials.token);
  std::optional<Caller> caller = Recall(secret_hash);
  if (!caller) caller = LookUp(secret_hash, AddressOf(credentials));
  calls_.TakeOrRefuse("account " + caller->account_id, "calls");
  return *std::move(caller);
}

Caller Doorkeeper::IdentifyWithoutAccount(const Credentials& credentials) {
  if (runtime::IsServiceKey(credentials.token, service_key_)) {
    return {.role = Caller::Role::kOperator};
  }
  calls_.TakeOrRefuse("address " + AddressOf(credentials), "calls");
  return {};
}

std::string Doorkeeper::AddressOf(const Credentials& credentials) const {
  const bool forwarded = !credentials.forwarded_for.empty() &&
                         runtime::IsServiceKey(credentials.gateway_key, service_key_);
  return runtime::NetworkOf(forwarded ? credentials.forwarded_for : HostOfPeer(credentials.peer));
}

std::optional<Caller> Doorkeeper::Recall(const std::string& secret_hash) {
  const runtime::Time now = clock_();
  const std::lock_guard lock(mutex_);
  const auto found = known_.find(secret_hash);
  if (found == known_.end()) return std::nullopt;
  const Known& known = found->second;
  if (known.revision != store_.revision() || now < known.checked_at || now >= known.good_until) {
    return std::nullopt;
  }
  return known.caller;
}

Caller Doorkeeper::LookUp(const std::string& secret_hash, const std::string& address) {
  // Only tokens that fail count, and apart from the address's other calls.
  const std::string failures = "bad tokens " + address;
  calls_.TakeOrRefuse(failures, "calls with a token that does not work");
  // Both before the query, so that a revocation which overtakes it is not missed.
  Known known{.checked_at = clock_(), .revision = store_.revision()};
  const std::optional<TokenHolder> holder = store_.FindHolder(secret_hash);
  if (!holder) RefuseToken();
  calls_.Refund(failures);

  known.caller = holder->caller;
  known.good_until = std::min<runtime::Time>(known.checked_at + kRevocationDelay,
                                             holder->expires_at.value_or(runtime::Time::max()));
  const std::lock_guard lock(mutex_);
  if (known_.size() >= kMaxKnownTokens) known_.clear();
  known_[secret_hash] = known;
  return known.caller;
}

}  // namespace railhead::game
