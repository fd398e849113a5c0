#pragma once

#include <string>
#include <string_view>

namespace railhead {

// For error messages: keeps a user's text from filling or garbling them.
inline std::string Quoted(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string quoted = "'";
  for (const char c : text.substr(0, kLongest)) quoted += c >= ' ' && c <= '~' ? c : '?';
  return quoted + (text.size() > kLongest ? "...'" : "'");
}

}  // namespace railhead
