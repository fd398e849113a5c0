#include "services/results/reading/encoding.h"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>

#include "services/results/reading/faults.h"

namespace railhead::results {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

int LineAt(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return 1 + static_cast<int>(
                 std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r')));
}

struct Utf8Survey {
  std::size_t first_invalid = kNone;
  int invalid = 0;
  int valid_beyond_ascii = 0;
};

Utf8Survey SurveyUtf8(std::string_view bytes) {
  Utf8Survey survey;
  const auto size = static_cast<std::int32_t>(bytes.size());
  const char* const data = bytes.data();
  for (std::int32_t next = 0; next < size;) {
    const std::size_t start = next;
    UChar32 letter = 0;
    U8_NEXT(data, next, size, letter);
    if (letter < 0 && survey.invalid++ == 0) survey.first_invalid = start;
    if (letter >= 0x80) ++survey.valid_beyond_ascii;
  }
  return survey;
}

std::string Convert(std::string_view bytes, const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
  if (U_FAILURE(status)) {
    throw Unreadable(0, fmt::format("There is no encoding called {}.", Quoted(encoding)));
  }
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  const icu::UnicodeString text(bytes.data(), static_cast<std::int32_t>(bytes.size()),
                                converter.getAlias(), status);
  if (U_FAILURE(status)) throw Unreadable(0, fmt::format("The file is not valid {}.", encoding));
  std::string utf8;
  return text.toUTF8String(utf8);
}

// Western names have accents here and there. Whole words of such bytes are another script's.
void RefuseOtherScripts(std::string_view bytes) {
  constexpr int kWord = 4;
  int run = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const auto byte = static_cast<unsigned char>(bytes[at]);
    run = byte >= 0x80 && byte != 0xA0 && byte != 0x96 && byte != 0x97 ? run + 1 : 0;
    if (run == kWord) {
      throw Unreadable(LineAt(bytes, at),
                       "The text is neither Unicode nor Windows-1252. Save the file as UTF-8.");
    }
  }
}

void RefuseWorkbooks(std::string_view bytes) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw Unreadable(0, "This is a workbook or an archive, not text. Save the sheet as CSV.");
  }
}

}  // namespace

std::string DecodeText(std::string_view bytes, const std::string& encoding) {
  RefuseWorkbooks(bytes);
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t mark = 0;
  const char* signature = ucnv_detectUnicodeSignature(
      bytes.data(), static_cast<std::int32_t>(bytes.size()), &mark, &status);
  const std::string_view marked = signature == nullptr ? "" : signature;
  if (marked.starts_with("UTF-16") || marked.starts_with("UTF-32")) {
    return Convert(bytes.substr(mark), signature);
  }
  if (marked == "UTF-8") {
    bytes.remove_prefix(mark);
  } else if (!encoding.empty()) {
    return Convert(bytes, encoding);
  } else if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
    return Convert(bytes, bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE");
  }

  const Utf8Survey survey = SurveyUtf8(bytes);
  if (survey.invalid == 0) return std::string(bytes);
  if (marked != "UTF-8") RefuseOtherScripts(bytes);
  // Reading on would give one player two spellings.
  if (marked == "UTF-8" || survey.valid_beyond_ascii > 0) {
    throw Unreadable(LineAt(bytes, survey.first_invalid),
                     "The file mixes UTF-8 with another encoding. Save all of it as UTF-8.");
  }
  return Convert(bytes, "windows-1252");
}

}  // namespace railhead::results
