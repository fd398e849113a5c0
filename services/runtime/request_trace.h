#pragma once

#include <string>
#include <string_view>

// One id follows a request from the gateway through every service, and stands in each log line
// that it causes. It has nothing to do with the `request_id` field that makes a retry harmless.
namespace railhead::runtime {

inline constexpr char kTraceHeader[] = "x-request-id";

// The caller's own id if that is 1 to 64 letters, digits, dots, hyphens or underscores, and else a
// new one.
std::string TraceFrom(std::string_view header);

// Of the request that this thread works on, or empty.
const std::string& CurrentTrace();
void SetCurrentTrace(std::string trace);

// For work outside a blocking handler, where the server sets the id itself.
class TraceScope {
 public:
  explicit TraceScope(std::string trace);
  TraceScope(const TraceScope&) = delete;
  TraceScope& operator=(const TraceScope&) = delete;
  ~TraceScope();

 private:
  std::string outer_;
};

}  // namespace railhead::runtime
