#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>

namespace railhead::runtime {

struct LogField {
  LogField(std::string_view name, std::string_view text) : key(name), value(text) {}
  template <std::integral Integer>
  LogField(std::string_view name, Integer number)
      : key(name), value(static_cast<std::int64_t>(number)) {}

  std::string_view key;
  std::variant<std::string_view, std::int64_t> value;
};
using LogFields = std::initializer_list<LogField>;

// Each writes one line of JSON to standard error. Safe to call from any thread.
//   LogInfo("game created", {{"game", id}, {"players", 4}});
void LogInfo(std::string_view message, LogFields fields = {});
void LogWarning(std::string_view message, LogFields fields = {});
void LogError(std::string_view message, LogFields fields = {});

// Names the process in every later line. Call it before other threads start.
void SetLogService(std::string_view service);

// A line's JSON members after time, level and service. All of it is printable ASCII, so a user's
// text can neither start a new line nor drive a terminal.
std::string FormatLogMembers(std::string_view message, LogFields fields);

}  // namespace railhead::runtime
