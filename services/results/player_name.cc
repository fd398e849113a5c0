#include "services/results/player_name.h"

#include <fmt/core.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <stdexcept>

namespace railhead::results {
namespace {

using icu::UnicodeString;

UnicodeString Unicode(std::string_view text) {
  return UnicodeString::fromUTF8({text.data(), static_cast<int>(text.size())});
}

std::string Utf8(const UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

// Most names are, and need none of ICU's work.
bool IsTidyAscii(std::string_view name) {
  return std::ranges::all_of(name, [](char letter) { return letter >= ' ' && letter <= '~'; }) &&
         !name.starts_with(' ') && !name.ends_with(' ') &&
         name.find("  ") == std::string_view::npos;
}

// Text that is pasted from a page brings along the two that have no width.
bool IsBlank(UChar32 letter) { return u_isUWhiteSpace(letter) != 0; }
bool IsStray(UChar32 letter) { return letter == u'\u200B' || letter == u'\uFEFF'; }

// Those that turn the text around them count too.
bool IsControl(UChar32 letter) {
  return u_charType(letter) == U_CONTROL_CHAR || u_hasBinaryProperty(letter, UCHAR_BIDI_CONTROL);
}

UnicodeString JoinWords(const UnicodeString& text) {
  UnicodeString joined;
  bool after_blank = false;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 letter = text.char32At(at);
    if (IsStray(letter)) continue;
    const bool blank = IsBlank(letter);
    if (!blank && after_blank && !joined.isEmpty()) joined.append(u' ');
    if (!blank) joined.append(letter);
    after_blank = blank;
  }
  return joined;
}

}  // namespace

std::string TidyName(std::string_view name) {
  return IsTidyAscii(name) ? std::string(name) : Utf8(JoinWords(Unicode(name)));
}

std::string NameKey(std::string_view name) {
  if (IsTidyAscii(name)) {
    std::string key(name);
    for (char& letter : key) {
      if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return key;
  }
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* folder = icu::Normalizer2::getNFKCCasefoldInstance(status);
  UnicodeString folded;
  if (U_SUCCESS(status)) folded = folder->normalize(Unicode(name), status);
  if (U_FAILURE(status)) throw std::runtime_error(fmt::format("ICU: {}", u_errorName(status)));
  return Utf8(JoinWords(folded));
}

std::optional<std::string> NameFault(std::string_view name) {
  if (name.size() > kMaxNameBytes) return fmt::format("is longer than {} bytes", kMaxNameBytes);
  if (!IsTidyAscii(name)) {
    const UnicodeString text = Unicode(name);
    if (Utf8(text) != name) return "is not valid UTF-8";
    for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
      if (IsControl(text.char32At(at))) return "holds a control character";
    }
  }
  if (NameKey(name).empty()) return "is empty";
  return std::nullopt;
}

}  // namespace railhead::results
