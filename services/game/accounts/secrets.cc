#include "services/game/accounts/secrets.h"

#include <absl/strings/escaping.h>
#include <sodium.h>

#include <stdexcept>

namespace railhead::game {
namespace {

std::string RandomBytes(std::size_t count) {
  StartSodium();
  std::string bytes(count, '\0');
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

}  // namespace

std::string NewRandomId() { return absl::BytesToHexString(RandomBytes(10)); }

std::string NewSecret(std::string_view prefix) {
  return std::string(prefix) + absl::WebSafeBase64Escape(RandomBytes(32));
}

std::string HashOfSecret(std::string_view secret) {
  StartSodium();
  std::string hash(crypto_generichash_BYTES, '\0');
  crypto_generichash(reinterpret_cast<unsigned char*>(hash.data()), hash.size(),
                     reinterpret_cast<const unsigned char*>(secret.data()), secret.size(), nullptr,
                     0);
  return hash;
}

void StartSodium() {
  static const int kResult = sodium_init();
  if (kResult < 0) throw std::runtime_error("libsodium cannot start");
}

}  // namespace railhead::game
