#include "services/game/user_text.h"

#include <fmt/core.h>

namespace railhead::game {

std::optional<std::string> FindTextFault(std::string_view text, const TextRules& rules) {
  int characters = 0;
  unsigned char previous = 0;
  for (const unsigned char byte : text) {
    const bool is_control = byte < 0x20 || byte == 0x7F || (previous == 0xC2 && byte < 0xA0);
    if (is_control && !(byte == '\n' && rules.allows_line_breaks)) {
      return fmt::format("{} cannot hold a control character.", rules.subject);
    }
    characters += (byte & 0xC0U) != 0x80 ? 1 : 0;
    if (characters > rules.max_characters) break;
    previous = byte;
  }
  if (characters > rules.max_characters || text.find_first_not_of(" \n") == std::string::npos) {
    return fmt::format("{} has 1 to {} characters.", rules.subject, rules.max_characters);
  }
  return std::nullopt;
}

}  // namespace railhead::game
