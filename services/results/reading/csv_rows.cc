#include "services/results/reading/csv_rows.h"

#include <fmt/core.h>

#include <algorithm>

#include "services/results/player_name.h"
#include "services/results/reading/faults.h"
#include "services/results/results_file.h"

namespace railhead::results {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

int CountLineEnds(std::string_view text) {
  return static_cast<int>(std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')));
}

std::string Unescape(std::string_view quoted) {
  std::string text;
  for (std::size_t at = 0; at < quoted.size(); at += quoted[at] == '"' ? 2 : 1) text += quoted[at];
  return text;
}

// Exports put an apostrophe before text that a spreadsheet would run.
std::string CellValue(std::string_view text) {
  std::string cell = TidyName(text);
  if (!cell.starts_with('\'')) return cell;
  const std::size_t next = cell.find_first_not_of(' ', 1);
  const bool guarded = next != kNone && std::string_view("=+-@").find(cell[next]) != kNone;
  return guarded ? cell.substr(next) : cell;
}

}  // namespace

bool CsvRows::Next(CsvRow& row) {
  if (at_ >= text_.size()) return false;
  if (line_ > kMaxFileLines) {
    throw Unreadable(0, fmt::format("The file has more than {} lines. Split it.", kMaxFileLines));
  }
  row.line = line_;
  row.cells.clear();
  row.open_quote = false;
  row.too_wide = false;
  for (bool more = true; more; ++at_) {
    std::string cell = ReadCell(row);
    if (std::ssize(row.cells) < kMaxColumns) {
      row.cells.push_back(std::move(cell));
    } else if (!cell.empty()) {
      row.too_wide = true;
    }
    more = at_ < text_.size() && text_[at_] == separator_;
  }
  if (at_ < text_.size() && text_[at_ - 1] == '\r' && text_[at_] == '\n') ++at_;
  ++line_;
  return true;
}

std::string CsvRows::ReadCell(CsvRow& row) {
  const std::size_t first = text_.find_first_not_of(' ', at_);
  if (first != kNone && text_[first] == '"') {
    const std::size_t closing = ClosingQuote(first);
    const std::string_view inside = text_.substr(first + 1, closing - first - 1);
    const std::size_t end = closing == kNone ? kNone : CellEnd(closing + 1);
    if (closing != kNone && TidyName(text_.substr(closing + 1, end - closing - 1)).empty()) {
      at_ = end;
      line_ += CountLineEnds(inside);
      return CellValue(Unescape(inside));
    }
    // Unless it is text such as "Doc" Holliday, it must not swallow the rows that follow.
    if (closing >= CellEnd(first)) row.open_quote = true;
  }
  const std::size_t start = at_;
  at_ = CellEnd(start);
  return CellValue(text_.substr(start, at_ - start));
}

std::size_t CsvRows::ClosingQuote(std::size_t opening) const {
  std::size_t quote = text_.find('"', opening + 1);
  while (quote != kNone && text_.substr(quote).starts_with("\"\"")) {
    quote = text_.find('"', quote + 2);
  }
  return quote;
}

std::size_t CsvRows::CellEnd(std::size_t from) const {
  const auto ends = [this](char byte) {
    return byte == separator_ || byte == '\n' || byte == '\r';
  };
  return std::find_if(text_.begin() + from, text_.end(), ends) - text_.begin();
}

}  // namespace railhead::results
