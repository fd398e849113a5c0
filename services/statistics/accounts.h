#pragma once

#include <functional>
#include <memory>
#include <string>

#include "services/runtime/caller.h"

namespace grpc {
class Channel;
class Status;
}  // namespace grpc

namespace railhead::statistics {

// Knows the service key, and asks the game service about any other token. It remembers nothing, so
// a revocation holds here as soon as it does there. Safe to use from any thread.
class Accounts : public runtime::Authenticator {
 public:
  struct Options {
    std::string service_key;   // If empty, a caller without a token is the operator.
    std::string game_address;  // If empty, no account can be identified.
  };

  struct Account {
    std::string id;
    std::string name;
  };

  explicit Accounts(Options options);

  // For an account's token it also throws UNAVAILABLE while the game service is down, and
  // FAILED_PRECONDITION if there is none.
  runtime::Caller Identify(const runtime::Credentials& credentials) override;

  // Shows `visit` each account until it returns false. Throws a StatusError.
  void ForEachAccount(const std::function<bool(const Account&)>& visit) const;

  // To the game service, as the operator. Throws a StatusError if there is none.
  const std::shared_ptr<grpc::Channel>& game_channel() const;

 private:
  const std::string service_key_;
  const std::shared_ptr<grpc::Channel> game_;
};

// For a public read: nobody, where Identify would throw.
runtime::Caller IdentifyIfPossible(runtime::Authenticator& authenticator,
                                   const runtime::Credentials& credentials);

// Throws a StatusError unless a call to the game service went well: the service's own refusal, or
// UNAVAILABLE if it gave none.
void CheckGameServiceAnswer(const grpc::Status& status);

}  // namespace railhead::statistics
