#include "services/cli/table.h"

#include <algorithm>

namespace railhead::cli {
namespace {

bool IsContinuationByte(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

std::size_t Width(std::string_view text) {
  return text.size() - std::count_if(text.begin(), text.end(), IsContinuationByte);
}

bool IsNumeric(std::string_view text) {
  return text.find_first_not_of("0123456789$%+-.") == std::string_view::npos;
}

}  // namespace

std::string Printable(std::string_view text) {
  std::string printable;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    // U+0080 to U+009F are control characters too.
    const bool is_c1 = byte == 0xC2U && at + 1 < text.size() &&
                       (static_cast<unsigned char>(text[at + 1]) & 0xE0U) == 0x80U;
    printable += byte < 0x20U || byte == 0x7FU || is_c1 ? '?' : text[at];
    if (is_c1) ++at;
  }
  return printable;
}

void Table::AddRow(std::vector<std::string> cells) {
  if (!rows_.empty()) cells.resize(rows_[0].size());
  for (std::string& cell : cells) cell = Printable(cell);
  rows_.push_back(std::move(cells));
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
