#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace railhead::runtime {

inline constexpr int kDefaultPageSize = 50;
inline constexpr int kMaxPageSize = 500;

// The default for 0, and at most the maximum. Throws a StatusError for a negative size.
int PageSize(int requested);

// The sort key of a page's last row. A listing uses either part or both.
struct PagePosition {
  std::int64_t number = 0;
  std::string text;

  bool operator==(const PagePosition&) const = default;
};

// The listing's name and the request's filters, which must not change between pages.
using PageFilters = std::initializer_list<std::string_view>;

std::string EncodePageToken(const PagePosition& last, PageFilters filters);

// Empty for the empty token, which asks for the first page. Throws a StatusError for a token that
// is damaged or was given out for other filters.
std::optional<PagePosition> DecodePageToken(std::string_view token, PageFilters filters);

}  // namespace railhead::runtime
