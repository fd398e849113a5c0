#pragma once

#include <string>
#include <string_view>

namespace railhead::report {

// Text that stays text in an HTML or SVG element, or in a quoted attribute.
inline std::string Escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (std::string_view("<>&\"'").find(letter) == std::string_view::npos) {
      escaped += letter;
    } else {
      escaped += "&#" + std::to_string(letter) + ";";
    }
  }
  return escaped;
}

}  // namespace railhead::report
