#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace railhead::game {

struct TextRules {
  std::string_view subject;  // "A player's name"
  int max_characters = 0;
  bool allows_line_breaks = false;
};

// What is wrong with a text that must not be blank. It must be valid UTF-8, as protobuf and the
// JSON parser both ensure.
std::optional<std::string> FindTextFault(std::string_view text, const TextRules& rules);

}  // namespace railhead::game
