#include "services/results/reading/numbers.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <span>

#include "services/results/player_name.h"

namespace railhead::results {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::size_t kLongestNumber = 64;
constexpr std::string_view kDigits = "0123456789";

// The longer of two that overlap comes first.
constexpr std::string_view kUnits[] = {
    "us$", "ca$", "mx$", "c$",  "r$",  "$",      "€",   "£",   "¥",  "₽",  "₤",  "₹",  "usd",
    "eur", "gbp", "cad", "mxn", "chf", "points", "pts", "rub", "vp", "kr", "zł", "l.", "lire"};
constexpr std::string_view kMinusSigns[] = {"-", "−", "–"};
constexpr std::string_view kPlusSigns[] = {"+"};
constexpr std::string_view kStars[] = {"*"};
constexpr std::string_view kRankPrefixes[] = {"t-", "t", "=", "#"};
constexpr std::string_view kRankSuffixes[] = {"=", "t", "(tie)", "(t)"};
constexpr std::string_view kOrdinals[] = {"st", "nd", "rd", "th", "."};

bool TakePrefix(std::string_view& text, std::span<const std::string_view> prefixes) {
  const auto found =
      std::ranges::find_if(prefixes, [text](auto prefix) { return text.starts_with(prefix); });
  if (found == prefixes.end()) return false;
  text.remove_prefix(found->size());
  if (text.starts_with(' ')) text.remove_prefix(1);
  return true;
}

bool TakeSuffix(std::string_view& text, std::span<const std::string_view> suffixes) {
  const auto found =
      std::ranges::find_if(suffixes, [text](auto suffix) { return text.ends_with(suffix); });
  if (found == suffixes.end()) return false;
  text.remove_suffix(found->size());
  if (text.ends_with(' ')) text.remove_suffix(1);
  return true;
}

bool IsDigits(std::string_view text) {
  return !text.empty() && text.find_first_not_of(kDigits) == kNone;
}

std::optional<double> ReadPlain(std::string text) {
  if (text.empty() || !IsDigits(text.substr(0, 1))) return std::nullopt;
  std::ranges::replace(text, ',', '.');
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

// The digits of 1234 or 1,234,567, whichever one mark parts the thousands.
std::optional<std::string> Ungroup(std::string_view text) {
  if (IsDigits(text)) return std::string(text);
  const std::size_t first = text.find_first_of(",.' ");
  if (first == 0 || first > 3 || text[0] == '0' || (text.size() - first) % 4 != 0) {
    return std::nullopt;
  }
  std::string digits(text.substr(0, first));
  for (std::size_t mark = first; mark < text.size(); mark += 4) {
    if (text[mark] != text[first]) return std::nullopt;
    digits += text.substr(mark + 1, 3);
  }
  return IsDigits(digits) ? std::optional(digits) : std::nullopt;
}

std::optional<Number> ReadMagnitude(std::string_view text) {
  if (text.find('e') != kNone) {
    const std::optional<double> value = ReadPlain(std::string(text));
    return value ? std::optional(Number{.value = *value}) : std::nullopt;
  }
  const std::size_t last = text.find_last_of(",.");
  if (const std::optional<std::string> digits = Ungroup(text)) {
    const bool doubtful = last != kNone && last == text.find_first_of(",.");
    return Number{.value = ReadPlain(*digits).value_or(0),
                  .doubtful_mark = doubtful ? text[last] : '\0'};
  }
  if (last == kNone || text.find(text[last]) != last) return std::nullopt;
  const std::optional<std::string> whole = Ungroup(text.substr(0, last));
  const std::string_view fraction = text.substr(last + 1);
  if (!whole || !IsDigits(fraction)) return std::nullopt;
  return Number{.value = ReadPlain(*whole + '.' + std::string(fraction)).value_or(0),
                .decimal_mark = text[last]};
}

// Folding gives plain digits, spaces and lower case.
std::string Folded(std::string_view cell) {
  if (cell.size() > kLongestNumber) return {};
  std::string text = NameKey(cell);
  constexpr std::string_view kSwissMark = "’";
  for (std::size_t at = text.find(kSwissMark); at != kNone; at = text.find(kSwissMark)) {
    text.replace(at, kSwissMark.size(), "'");
  }
  return text;
}

}  // namespace

std::optional<Number> ReadAmount(std::string_view cell) {
  const std::string folded = Folded(cell);
  std::string_view text = folded;
  if (IsDigits(text)) return ReadMagnitude(text);

  const bool starred = TakeSuffix(text, kStars);
  bool has_unit = TakePrefix(text, kUnits) || TakeSuffix(text, kUnits);
  bool negative = text.starts_with('(') && text.ends_with(')');
  if (negative) {
    text = text.substr(1, text.size() - 2);
  } else if (text.ends_with(",-") || text.ends_with(".-")) {
    text.remove_suffix(2);  // "and no cents"
    negative = TakePrefix(text, kMinusSigns);
  } else if (!TakePrefix(text, kPlusSigns)) {
    negative = TakePrefix(text, kMinusSigns) || TakeSuffix(text, kMinusSigns);
  }
  if (!has_unit) has_unit = TakePrefix(text, kUnits);
  if (!has_unit) TakeSuffix(text, kUnits);

  std::optional<Number> number = ReadMagnitude(text);
  if (!number) return std::nullopt;
  number->starred = starred;
  if (negative) number->value = -number->value;
  return number;
}

std::optional<double> ReadRank(std::string_view cell) {
  const std::string folded = Folded(cell);
  std::string_view text = folded;
  TakePrefix(text, kRankPrefixes);
  if (!text.ends_with("st")) TakeSuffix(text, kRankSuffixes);
  TakeSuffix(text, kOrdinals);
  return ReadPlain(std::string(text));
}

std::string WithoutNumberFormat(std::string_view cell) {
  constexpr double kLargestExact = 1e15;
  const std::string text = Folded(cell);
  // 18E3 could be a name, but 1.8E+03 is a spreadsheet's work.
  const bool formatted = text.find_first_of(",.' +") != kNone;
  const std::optional<Number> number = formatted ? ReadMagnitude(text) : std::nullopt;
  if (!number || number->value != std::trunc(number->value) || number->value > kLargestExact) {
    return std::string(cell);
  }
  return std::to_string(static_cast<std::int64_t>(number->value));
}

}  // namespace railhead::results
