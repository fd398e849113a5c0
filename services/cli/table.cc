#include "services/cli/table.h"

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cwchar>

namespace railhead::cli {
namespace {

// In a terminal's columns: 2 for a Chinese character, 0 for a combining accent.
std::size_t Width(const std::string& text) {
  static const locale_t kUtf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t usual = uselocale(kUtf8);
  std::wstring characters(text.size(), L'\0');
  const std::size_t count = std::mbstowcs(characters.data(), text.c_str(), characters.size());
  const int width = count > text.size() ? -1 : wcswidth(characters.data(), count);
  uselocale(usual);
  return width < 0 ? text.size() : width;
}

bool IsNumeric(std::string_view text) {
  // A currency: an abbreviation with its stop, or a sign outside ASCII.
  if (text.size() > 2 && text[1] == '.') text.remove_prefix(2);
  while (text.size() > 1 && static_cast<unsigned char>(text[0]) >= 0x80U) text.remove_prefix(1);
  return text.find_first_not_of("0123456789$%+-.") == std::string_view::npos;
}

// The bytes of the control character that the text starts with, or 0.
std::size_t ControlLength(std::string_view text) {
  const auto byte = [text](std::size_t at) {
    return at < text.size() ? static_cast<unsigned char>(text[at]) : 0U;
  };
  if (byte(0) < 0x20U || byte(0) == 0x7FU) return 1;
  if (byte(0) == 0xC2U && (byte(1) & 0xE0U) == 0x80U) return 2;  // U+0080 to U+009F
  // U+2028 to U+202E and U+2066 to U+2069 break a line or turn the rest of it around.
  const bool reorders = (byte(1) == 0x80U && byte(2) >= 0xA8U && byte(2) <= 0xAEU) ||
                        (byte(1) == 0x81U && byte(2) >= 0xA6U && byte(2) <= 0xA9U);
  return byte(0) == 0xE2U && reorders ? 3 : 0;
}

}  // namespace

std::string Printable(std::string_view text) {
  std::string printable;
  while (!text.empty()) {
    const std::size_t control = ControlLength(text);
    printable += control > 0 ? '?' : text.front();
    text.remove_prefix(std::max<std::size_t>(control, 1));
  }
  return printable;
}

void Table::AddRow(std::vector<std::string> cells) {
  if (!rows_.empty()) cells.resize(rows_[0].size());
  for (std::string& cell : cells) cell = Printable(cell);
  rows_.push_back(std::move(cells));
}

void Table::DropIfEmpty(std::initializer_list<std::string_view> headings) {
  for (const std::string_view heading : headings) {
    const auto column = std::ranges::find(rows_[0], heading) - rows_[0].begin();
    const auto is_filled = [column](const auto& row) { return !row[column].empty(); };
    if (column == std::ssize(rows_[0]) || std::any_of(rows_.begin() + 1, rows_.end(), is_filled))
      continue;
    for (std::vector<std::string>& row : rows_) row.erase(row.begin() + column);
  }
}

void Table::Print(std::ostream& out) const {
  std::vector<std::string> lines(rows_.size());
  for (std::size_t column = 0; column < rows_[0].size(); ++column) {
    std::size_t width = 0;
    bool numeric = true;
    for (const std::vector<std::string>& row : rows_) {
      width = std::max(width, Width(row[column]));
      numeric = numeric && (&row == rows_.data() || IsNumeric(row[column]));
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const std::string& cell = rows_[row][column];
      const std::string padding(width - Width(cell), ' ');
      lines[row] += (numeric ? padding + cell : cell + padding) + "  ";
    }
  }
  for (const std::string& line : lines)
    out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
}

}  // namespace railhead::cli
