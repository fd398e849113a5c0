#include "services/game/accounts/passwords.h"

#include <fmt/core.h>
#include <sodium.h>

#include <array>
#include <stdexcept>

#include "services/game/accounts/names.h"
#include "services/game/accounts/secrets.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

constexpr int kMinCharacters = 8;
constexpr int kMaxCharacters = 256;
constexpr int kMaxRunning = 2;
constexpr int kMaxWaiting = 32;

}  // namespace

void CheckNewPassword(const std::string& password, const std::string& field) {
  const std::size_t characters = CountCharacters(password);
  if (characters < kMinCharacters || characters > kMaxCharacters) {
    throw runtime::StatusError(runtime::InvalidField(
        field, fmt::format("A password has {} to {} characters.", kMinCharacters, kMaxCharacters)));
  }
}

class PasswordHasher::Turn {
 public:
  explicit Turn(PasswordHasher& hasher) : hasher_(hasher) {
    std::unique_lock lock(hasher_.mutex_);
    if (hasher_.waiting_ >= kMaxWaiting) {
      throw runtime::StatusError(runtime::ErrorStatus(
          grpc::RESOURCE_EXHAUSTED, "TOO_MANY_SIGN_INS",
          "Too many people are signing in at once. Try again in a few seconds."));
    }
    ++hasher_.waiting_;
    hasher_.turn_ended_.wait(lock, [this] { return hasher_.running_ < kMaxRunning; });
    --hasher_.waiting_;
    ++hasher_.running_;
  }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;

  ~Turn() {
    const std::lock_guard lock(hasher_.mutex_);
    --hasher_.running_;
    hasher_.turn_ended_.notify_one();
  }

 private:
  PasswordHasher& hasher_;
};

PasswordHasher::PasswordHasher(PasswordCost cost) : cost_(cost) { StartSodium(); }

std::string PasswordHasher::Hash(const std::string& password) {
  const Turn turn(*this);
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), cost_.passes,
                            cost_.memory_bytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::runtime_error("there is not enough memory to hash a password");
  }
  return hash.data();
}

bool PasswordHasher::Matches(const std::string& password, const std::string& hash) {
  if (CountCharacters(password) > kMaxCharacters) return false;
  if (hash.empty()) {
    Hash(password);
    return false;
  }
  const Turn turn(*this);
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

}  // namespace railhead::game
