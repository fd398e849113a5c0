#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// All text here is valid UTF-8: protobuf sees to that.

namespace railhead::game {

// No two accounts have the same `folded` or the same `skeleton`.
struct AccountName {
  std::string shown;  // with single spaces, and none at the ends
  std::string folded;
  std::string skeleton;  // the same for letters that look alike, by Unicode's list
};

// Throws a StatusError unless a person may have this name.
AccountName CheckAccountName(const std::string& name);

// Without case and blank space. Empty for text that is too long to be a name, or holds a control
// character.
std::string FoldName(const std::string& name);

// What a deleted account is called. Nobody can register it.
std::string AnonymousName(std::int64_t account_number);

// Throws a StatusError unless an API token may have this label.
void CheckTokenLabel(const std::string& label);

std::size_t CountCharacters(std::string_view text);

}  // namespace railhead::game
