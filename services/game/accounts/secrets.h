#pragma once

#include <string>
#include <string_view>

namespace railhead::game {

// 80 random bits, as hexadecimal digits.
std::string NewRandomId();

// The prefix and 256 random bits, fit for a URL or a header.
std::string NewSecret(std::string_view prefix);

// What is stored in place of a secret. It can be quick, since a secret cannot be guessed.
std::string HashOfSecret(std::string_view secret);

// Throws if libsodium cannot start. Harmless to repeat.
void StartSodium();

}  // namespace railhead::game
