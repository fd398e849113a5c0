#include "services/runtime/request_trace.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cctype>
#include <cstdint>
#include <random>
#include <utility>

namespace railhead::runtime {
namespace {

constexpr std::size_t kMaxTraceBytes = 64;

thread_local std::string current_trace;

bool IsPlain(unsigned char letter) {
  return std::isalnum(letter) != 0 || letter == '-' || letter == '_' || letter == '.';
}

}  // namespace

std::string TraceFrom(std::string_view header) {
  if (!header.empty() && header.size() <= kMaxTraceBytes && std::ranges::all_of(header, IsPlain)) {
    return std::string(header);
  }
  static std::atomic<std::uint64_t> count =
      std::uint64_t{std::random_device()()} << 32 | std::random_device()();
  // An odd factor keeps the ids apart, and neighbours from looking alike.
  return fmt::format("{:016x}", ++count * 0x9e3779b97f4a7c15);
}

const std::string& CurrentTrace() { return current_trace; }

void SetCurrentTrace(std::string trace) { current_trace = std::move(trace); }

TraceScope::TraceScope(std::string trace)
    : outer_(std::exchange(current_trace, std::move(trace))) {}

TraceScope::~TraceScope() { current_trace = std::move(outer_); }

}  // namespace railhead::runtime
