#include "services/results/reading/date_cell.h"

#include <unicode/dtfmtsym.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include "services/results/player_name.h"

namespace railhead::results {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::size_t kLongestDate = 96;
constexpr std::string_view kDigits = "0123456789";
constexpr int kFirstYear = 1950;
constexpr int kLastYear = 2149;
constexpr int kNoMonth = 0;

using Words = std::map<std::string, int, std::less<>>;

std::string WordKey(const icu::UnicodeString& word) {
  std::string utf8;
  std::string key = NameKey(word.toUTF8String(utf8));
  std::erase(key, '.');
  return key;
}

// Months by their numbers, and weekdays as kNoMonth. "Mar" is a month, not a Tuesday in Spain.
Words LoadCalendarWords() {
  Words words;
  for (const char* language : {"en", "en_GB", "de", "de_AT", "fr", "es", "it", "nl", "pt"}) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::DateFormatSymbols symbols(icu::Locale(language), status);
    if (U_FAILURE(status)) continue;
    using Symbols = icu::DateFormatSymbols;
    for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
      for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED}) {
        std::int32_t count = 0;
        const icu::UnicodeString* names = symbols.getMonths(count, context, width);
        for (int month = 0; month < count; ++month) words[WordKey(names[month])] = month + 1;
        names = symbols.getWeekdays(count, context, width);
        for (int day = 0; day < count; ++day) words.emplace(WordKey(names[day]), kNoMonth);
      }
    }
  }
  words["mrz"] = 3;  // German Excel's
  return words;
}

std::optional<int> MonthNamed(std::string_view word) {
  static constexpr std::string_view kFillers[] = {"t",  "st", "nd", "rd", "th", "of",
                                                  "at", "de", "er", "um", "à",  "年",
                                                  "月", "日", "년", "월", "일"};
  if (std::ranges::count(kFillers, word) > 0) return kNoMonth;
  static const Words kWords = LoadCalendarWords();
  const auto found = kWords.find(word);
  return found == kWords.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Day> MakeDay(int year, int month, int day) {
  if (year < kFirstYear || year > kLastYear || month > 12 || day > 31) return std::nullopt;
  const auto date = std::chrono::year(year) / month / day;
  return date.ok() ? std::optional(Day(date)) : std::nullopt;
}

DateCell Certain(std::optional<Day> day) { return {.day_first = day, .month_first = day}; }

int Year(const std::string& digits) {
  constexpr int kFirstOfLastCentury = 70;
  const int year = std::stoi(digits);
  if (digits.size() != 2) return year;
  return year + (year < kFirstOfLastCentury ? 2000 : 1900);
}

// A spreadsheet's count of days, whose fraction is the time.
std::optional<Day> SerialDay(std::string text) {
  if (text.find_first_of(",. ") == 2 && text.size() == 6) text.erase(2, 1);
  const bool has_time = text.size() > 6 && (text[5] == '.' || text[5] == ',') &&
                        text.find_first_not_of(kDigits, 6) == kNone;
  if (has_time) text.resize(5);
  if (text.size() != 5 || text.find_first_not_of(kDigits) != kNone) return std::nullopt;
  constexpr int kFirstSerial = 25'569;  // 1970: smaller numbers are more likely something else
  constexpr int kLastSerial = 73'050;
  const int serial = std::stoi(text);
  if (serial < kFirstSerial || serial > kLastSerial) return std::nullopt;
  return Day(std::chrono::days(serial - kFirstSerial));
}

std::string_view WithoutTime(std::string_view text) {
  std::size_t end = text.find(':');
  if (end == kNone && (text.ends_with("am") || text.ends_with("pm"))) {
    end = text.find_last_of(kDigits) + 1;
  }
  if (end == kNone || end == 0) return text;
  return text.substr(0, text.find_last_not_of(kDigits, end - 1) + 1);
}

struct Parts {
  std::vector<std::string> numbers;
  int month = kNoMonth;  // if it is named
};

std::optional<Parts> Split(std::string_view text) {
  constexpr std::string_view kGaps = " ,./-'";
  constexpr std::size_t kLongestNumber = 8;
  Parts parts;
  for (std::size_t at = text.find_first_not_of(kGaps); at != kNone;) {
    const bool numeric = kDigits.find(text[at]) != kNone;
    const std::size_t end =
        numeric ? text.find_first_not_of(kDigits, at) : text.find_first_of(" ,./-'0123456789", at);
    const std::string_view part = text.substr(at, end - at);
    if (numeric) {
      if (part.size() > kLongestNumber) return std::nullopt;
      parts.numbers.emplace_back(part);
    } else if (const std::optional<int> month = MonthNamed(part)) {
      if (*month != kNoMonth) parts.month = *month;
    } else {
      return std::nullopt;
    }
    at = text.find_first_not_of(kGaps, end);
  }
  return parts;
}

}  // namespace

DateCell ReadDateCell(std::string_view cell) {
  if (cell.size() > kLongestDate) return {};
  const std::string folded = NameKey(cell);
  if (const std::optional<Day> day = SerialDay(folded)) return Certain(day);
  const std::string_view text = WithoutTime(folded);
  const std::optional<Parts> parts = Split(text);
  if (!parts) return {};

  const std::vector<std::string>& numbers = parts->numbers;
  const auto number = [&](int index) { return std::stoi(numbers[index]); };
  if (parts->month != kNoMonth) {
    if (numbers.size() != 2) return {};
    const int year = numbers[0].size() == 4 ? 0 : 1;
    return Certain(MakeDay(Year(numbers[year]), parts->month, number(1 - year)));
  }
  if (numbers.size() == 1 && numbers[0].size() == 8) {
    return Certain(MakeDay(number(0) / 10'000, number(0) / 100 % 100, number(0) % 100));
  }
  if (numbers.size() != 3) return {};
  if (numbers[0].size() == 4) return Certain(MakeDay(number(0), number(1), number(2)));
  return {.day_first = MakeDay(Year(numbers[2]), number(1), number(0)),
          .month_first = MakeDay(Year(numbers[2]), number(0), number(1)),
          .dotted = text.find_first_of("/-") == kNone && text.find('.') != kNone,
          .year_unclear = numbers[2].size() == 2 && text.find('-') != kNone};
}

std::chrono::seconds ReadTimeOfDay(std::string_view cell) {
  using std::chrono::seconds;
  const std::string folded = NameKey(cell);
  if (SerialDay(folded)) {
    constexpr std::size_t kFraction = 6;
    if (folded.size() <= kFraction) return {};
    const std::chrono::duration<double, std::chrono::days::period> part(
        std::strtod(("0." + folded.substr(kFraction)).c_str(), nullptr));
    return std::chrono::round<seconds>(part);
  }
  const std::string_view time = std::string_view(folded).substr(WithoutTime(folded).size());
  std::array<std::uint8_t, 3> parts{};
  const char* const end = time.data() + time.size();
  const char* at = time.data();
  for (std::uint8_t& part : parts) {
    at = std::from_chars(at, end, part).ptr;
    if (at == end || *at != ':') break;
    ++at;
  }
  int hour = parts[0];
  if (time.find("am") != kNone) hour %= 12;
  if (time.find("pm") != kNone) hour = hour % 12 + 12;
  return std::chrono::hours(hour) + std::chrono::minutes(parts[1]) + seconds(parts[2]);
}

}  // namespace railhead::results
