#pragma once

#include <condition_variable>
#include <mutex>
#include <string>

#include "services/game/accounts/accounts.h"

namespace railhead::game {

// Throws a StatusError that names `field` unless an account may have this password.
void CheckNewPassword(const std::string& password, const std::string& field);

// Hashes with Argon2id. That takes much memory, so only a few hashes run at once; when too many
// wait as well, a call throws a StatusError with RESOURCE_EXHAUSTED. Safe to use from any thread.
class PasswordHasher {
 public:
  explicit PasswordHasher(PasswordCost cost);

  std::string Hash(const std::string& password);
  // With an empty hash it is false, after the same work: its time does not show who has an account.
  bool Matches(const std::string& password, const std::string& hash);

 private:
  class Turn;

  const PasswordCost cost_;
  std::mutex mutex_;
  std::condition_variable turn_ended_;
  int running_ = 0;
  int waiting_ = 0;
};

}  // namespace railhead::game
