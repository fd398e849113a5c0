#include "services/results/result.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace railhead::results {

std::vector<int> PlacesByScore(std::span<const int> scores) {
  std::vector<int> places;
  for (const int score : scores) {
    const auto ahead = std::ranges::count_if(scores, [score](int other) { return other > score; });
    places.push_back(static_cast<int>(ahead) + 1);
  }
  return places;
}

std::string DayText(Day day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<Day> ParseDay(const std::string& text) {
  const auto fits = [](unsigned char letter, char pattern) {
    return pattern == '-' ? letter == '-' : std::isdigit(letter) != 0;
  };
  if (!std::ranges::equal(text, std::string_view("yyyy-mm-dd"), fits)) return std::nullopt;
  const auto date = std::chrono::year(std::stoi(text.substr(0, 4))) / std::stoi(text.substr(5, 2)) /
                    std::stoi(text.substr(8, 2));
  if (!date.ok()) return std::nullopt;
  return Day(date);
}

}  // namespace railhead::results
