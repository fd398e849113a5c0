#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace railhead::results {

// Ends the reading of a file of which no part can be trusted. It never leaves the library.
class Unreadable : public std::runtime_error {
 public:
  Unreadable(int line, const std::string& cause) : std::runtime_error(cause), line_(line) {}

  int line() const { return line_; }

 private:
  int line_;
};

// A cell for a message: in quotes, cut short, and without control characters.
inline std::string Quoted(std::string_view text) {
  constexpr std::size_t kLongest = 48;
  std::string quoted = "\"";
  for (const unsigned char byte : text) {
    const bool starts_letter = (byte & 0xC0U) != 0x80;
    if (quoted.size() > kLongest && starts_letter) return quoted + "...\"";
    quoted += byte < ' ' || byte == 0x7F ? '?' : static_cast<char>(byte);
  }
  return quoted + '"';
}

}  // namespace railhead::results
