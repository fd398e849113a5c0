#include "services/statistics/league/input_limits.h"

#include <fmt/core.h>

#include <algorithm>

#include "services/results/player_name.h"
#include "services/statistics/archive/refusal.h"

namespace railhead::statistics {
namespace {

constexpr std::size_t kMaxIdBytes = 40;
constexpr std::size_t kMaxRequestIdBytes = 128;
constexpr int kMaxLabelCharacters = 80;

}  // namespace

void CheckLimit(std::string_view owner, std::size_t count, int limit, std::string_view things) {
  if (count > static_cast<std::size_t>(limit)) {
    RefuseChange("LEAGUE_LIMIT", fmt::format("{} has at most {} {}.", owner, limit, things));
  }
}

void CheckLeagueId(const std::string& id) {
  if (id.empty() || id.size() > kMaxIdBytes || id.front() == '-' ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
    RefuseField("league", fmt::format("A league's id is 1 to {} lower-case letters, digits and "
                                      "hyphens, such as \"winter-cup\".",
                                      kMaxIdBytes));
  }
}

void CheckRequestId(const std::string& request_id) {
  if (request_id.empty() || request_id.size() > kMaxRequestIdBytes) {
    RefuseField("request_id",
                fmt::format("A request id of 1 to {} bytes is required.", kMaxRequestIdBytes));
  }
}

std::string CheckedLabel(const std::string& label, std::string_view field) {
  const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  if (std::ranges::count_if(label, starts_character) > kMaxLabelCharacters) {
    RefuseField(field, fmt::format("A name has at most {} characters.", kMaxLabelCharacters));
  }
  if (const auto fault = results::NameFault(label)) {
    RefuseField(field, fmt::format("The name {}.", *fault));
  }
  return results::TidyName(label);
}

}  // namespace railhead::statistics
