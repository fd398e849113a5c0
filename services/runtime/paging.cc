#include "services/runtime/paging.h"

#include <absl/strings/escaping.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "services/runtime/status.h"

namespace railhead::runtime {
namespace {

constexpr std::size_t kMaxTokenBytes = 1024;

// FNV-1a, which is the same in every replica and release. It catches mistakes; it is no secret.
std::uint32_t Checksum(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const unsigned char byte : text) hash = (hash ^ byte) * 16777619U;
  return hash;
}

}  // namespace

int PageSize(int requested) {
  if (requested < 0) {
    throw StatusError(InvalidField("page_size", "The page size cannot be negative."));
  }
  return requested == 0 ? kDefaultPageSize : std::min(requested, kMaxPageSize);
}

std::string EncodePageToken(const PagePosition& last, PageFilters filters) {
  const std::string position = fmt::format("{}:{}", last.number, last.text);
  std::string checked = position;
  for (const std::string_view filter : filters) {
    checked += fmt::format(":{}:{}", filter.size(), filter);
  }
  return absl::WebSafeBase64Escape(fmt::format("{:x}:{}", Checksum(checked), position));
}

std::optional<PagePosition> DecodePageToken(std::string_view token, PageFilters filters) {
  if (token.empty()) return std::nullopt;
  std::string plain;
  if (token.size() <= kMaxTokenBytes && absl::WebSafeBase64Unescape(std::string(token), &plain)) {
    const std::vector<std::string> parts = absl::StrSplit(plain, absl::MaxSplits(':', 2));
    PagePosition position{.text = parts.size() == 3 ? parts[2] : ""};
    if (parts.size() == 3 && absl::SimpleAtoi(parts[1], &position.number) &&
        EncodePageToken(position, filters) == token) {
      return position;
    }
  }
  throw StatusError(InvalidField(
      "page_token", "The page token is damaged, or came from a request with other filters."));
}

}  // namespace railhead::runtime
