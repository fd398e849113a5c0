#include "services/game/accounts/names.h"

#include <fmt/core.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <stdexcept>

#include "services/runtime/status.h"

namespace railhead::game {
namespace {

using icu::UnicodeString;

constexpr std::size_t kMaxNameCharacters = 32;
constexpr std::size_t kMaxLabelCharacters = 64;
// Room for blank space that is dropped.
constexpr std::size_t kMaxTypedBytes = 512;
constexpr UChar32 kBrailleBlank = 0x2800;

[[noreturn]] void Refuse(std::string_view field, const std::string& why) {
  throw runtime::StatusError(runtime::InvalidField(field, why));
}

void Check(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(fmt::format("ICU: {}", u_errorName(status)));
}

std::string Utf8(const UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

// Those that break a line or turn the text around them count too.
bool HasControl(const UnicodeString& text) {
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 letter = text.char32At(at);
    if (u_iscntrl(letter) &&
        (u_charType(letter) != U_FORMAT_CHAR || u_hasBinaryProperty(letter, UCHAR_BIDI_CONTROL))) {
      return true;
    }
  }
  return false;
}

UnicodeString JoinWords(const UnicodeString& text, const UnicodeString& gap) {
  UnicodeString joined;
  bool after_blank = false;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 letter = text.char32At(at);
    const bool blank = u_isUWhiteSpace(letter) || letter == kBrailleBlank;
    if (!blank && after_blank && !joined.isEmpty()) joined.append(gap);
    if (!blank) joined.append(letter);
    after_blank = blank;
  }
  return joined;
}

// This also drops the characters that are not drawn.
UnicodeString Fold(const UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* folder = icu::Normalizer2::getNFKCCasefoldInstance(status);
  Check(status);
  const UnicodeString folded = folder->normalize(text, status);
  Check(status);
  return JoinWords(folded, u"");
}

UnicodeString Unconfuse(const UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  UnicodeString skeleton;
  uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, text, skeleton, &status);
  Check(status);
  return skeleton;
}

// Before folding too, since a capital I passes for an l and a small i does not.
std::string Skeleton(const UnicodeString& text) { return Utf8(Unconfuse(Fold(Unconfuse(text)))); }

// The server's are "Bot ..." and "Deleted ...".
bool PassesForTheServers(const UnicodeString& name) {
  const int space = name.indexOf(u' ');
  const std::string first_word = Skeleton(space < 0 ? name : name.tempSubString(0, space));
  const std::string folded = Utf8(Fold(name));
  const std::string without_number = folded.substr(0, folded.find_last_not_of("0123456789") + 1);
  return first_word == "bot" || Skeleton(UnicodeString::fromUTF8(without_number)) == "bot" ||
         Skeleton(name).starts_with("deleted");
}

}  // namespace

AccountName CheckAccountName(const std::string& name) {
  const std::string wrong_length =
      fmt::format("A name has 1 to {} characters.", kMaxNameCharacters);
  if (name.size() > kMaxTypedBytes) Refuse("name", wrong_length);
  const UnicodeString typed = UnicodeString::fromUTF8(name);
  if (HasControl(typed)) Refuse("name", "A name cannot hold a control character.");
  const UnicodeString shown = JoinWords(typed, u" ");
  AccountName checked{.shown = Utf8(shown), .folded = Utf8(Fold(shown))};
  if (checked.folded.empty() || CountCharacters(checked.shown) > kMaxNameCharacters) {
    Refuse("name", wrong_length);
  }
  if (PassesForTheServers(shown)) {
    Refuse("name", "Names that begin with \"Bot\" or \"Deleted\" are kept for the server.");
  }
  checked.skeleton = Skeleton(shown);
  return checked;
}

std::string FoldName(const std::string& name) {
  if (name.size() > kMaxTypedBytes) return {};
  const UnicodeString typed = UnicodeString::fromUTF8(name);
  return HasControl(typed) ? std::string() : Utf8(Fold(typed));
}

std::string AnonymousName(std::int64_t account_number) {
  return fmt::format("Deleted player {}", account_number);
}

void CheckTokenLabel(const std::string& label) {
  if (label.empty() || CountCharacters(label) > kMaxLabelCharacters ||
      HasControl(UnicodeString::fromUTF8(label))) {
    Refuse("label", fmt::format("A label has 1 to {} characters, none of them a control character.",
                                kMaxLabelCharacters));
  }
}

std::size_t CountCharacters(std::string_view text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80; });
}

}  // namespace railhead::game
