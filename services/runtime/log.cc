#include "services/runtime/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "services/runtime/request_trace.h"

namespace railhead::runtime {
namespace {

std::string Quote(std::string_view text) {
  return nlohmann::json(text).dump(/*indent=*/-1, ' ', /*ensure_ascii=*/true,
                                   nlohmann::json::error_handler_t::replace);
}

std::shared_ptr<spdlog::logger> MakeLogger(std::string_view service) {
  auto logger = std::make_shared<spdlog::logger>(Quote(service),
                                                 std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger->set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","service":%n,%v})",
                      spdlog::pattern_time_type::utc);
  return logger;
}

std::shared_ptr<spdlog::logger>& Logger() {
  static std::shared_ptr<spdlog::logger> logger = MakeLogger("railhead");
  return logger;
}

void Write(spdlog::level::level_enum level, std::string_view message, LogFields fields) {
  std::string members = FormatLogMembers(message, fields);
  if (!CurrentTrace().empty()) members += ",\"request\":" + Quote(CurrentTrace());
  Logger()->log(level, spdlog::string_view_t(members));
}

}  // namespace

void LogInfo(std::string_view message, LogFields fields) {
  Write(spdlog::level::info, message, fields);
}

void LogWarning(std::string_view message, LogFields fields) {
  Write(spdlog::level::warn, message, fields);
}

void LogError(std::string_view message, LogFields fields) {
  Write(spdlog::level::err, message, fields);
}

void SetLogService(std::string_view service) { Logger() = MakeLogger(service); }

std::string FormatLogMembers(std::string_view message, LogFields fields) {
  std::string members = "\"message\":" + Quote(message);
  for (const LogField& field : fields) {
    const auto* number = std::get_if<std::int64_t>(&field.value);
    members += "," + Quote(field.key) + ":";
    members += number ? std::to_string(*number) : Quote(std::get<std::string_view>(field.value));
  }
  return members;
}

}  // namespace railhead::runtime
