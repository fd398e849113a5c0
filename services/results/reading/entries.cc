#include "services/results/reading/entries.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "services/results/player_name.h"
#include "services/results/reading/date_cell.h"
#include "services/results/reading/faults.h"
#include "services/results/reading/numbers.h"
#include "services/results/results_file.h"

namespace railhead::results {
namespace {

bool IsDigit(unsigned char byte) { return std::isdigit(byte) != 0; }

// What people and programs write for "nothing". The case matters: Nan is a name.
std::string_view UnlessBlank(std::string_view cell) {
  constexpr std::string_view kBlanks[] = {"-", "--", "–", "—", "n/a", "N/A", "NaN", "NULL", "\\N"};
  return std::ranges::count(kBlanks, cell) > 0 ? std::string_view() : cell;
}

// These could be someone's name, but no score.
std::string_view UnlessBlankNumber(std::string_view cell) {
  constexpr std::string_view kBlanks[] = {"NA", "nan", "null", "None"};
  return std::ranges::count(kBlanks, cell) > 0 ? std::string_view() : UnlessBlank(cell);
}

// Rules, rows of dashes or of currency signs, and blank rows.
bool IsDecoration(const CsvRow& row) {
  return std::ranges::all_of(row.cells, [](const std::string& cell) {
    return UnlessBlank(cell).empty() || cell == "€" || cell == "£" ||
           std::ranges::all_of(cell, [](unsigned char byte) { return std::ispunct(byte) != 0; });
  });
}

bool IsOneCell(const CsvRow& row) {
  return std::ranges::count_if(row.cells, [](auto& cell) { return !cell.empty(); }) == 1;
}

bool IsSummaryLabel(std::string_view cell) {
  constexpr std::string_view kLabels[] = {"total", "totals",  "grand total", "subtotal", "sum",
                                          "summe", "average", "gesamt",      "mean"};
  if (cell.ends_with(':')) cell.remove_suffix(1);
  return std::ranges::count(kLabels, NameKey(cell)) > 0;
}

// The cells of a row that was saved with another separator end up in one.
bool HoldsWholeRow(std::string_view cell) {
  const auto spaces = std::ranges::count(cell, ' ');
  const auto marks = std::ranges::count_if(
      cell, [](char byte) { return byte == ',' || byte == ';' || byte == '|'; });
  if (marks >= 2 && marks >= spaces) return std::ranges::any_of(cell, IsDigit);
  return spaces >= 3 && IsDigit(cell.front()) && IsDigit(cell.back());
}

class EntryReader {
 public:
  EntryReader(const Header& header, const Layout& layout) : header_(header), layout_(layout) {}

  Entries Read(const std::vector<std::string>& known_titles) && {
    for (const std::string& title : known_titles) Spell(titles_, title);
    CsvRows rows = header_.body;
    for (CsvRow row; rows.Next(row);) {
      const std::size_t before = entries_.list.size();
      if (!IsDecoration(row) && !RepeatsHeader(row) && !IsSummary(row)) ReadRow(row);
      after_gap_ = entries_.list.size() == before;
      if (std::ssize(entries_.list) > kMaxFileLines) {
        throw Unreadable(
            0, fmt::format("The file has more than {} players' results. Split it.", kMaxFileLines));
      }
    }
    return std::move(entries_);
  }

 private:
  using Spellings = std::unordered_map<std::string, std::string_view>;  // by key

  std::string_view Keep(std::string_view text) {
    return text.empty() ? std::string_view() : *entries_.texts.emplace(text).first;
  }

  std::string_view Spell(Spellings& spellings, std::string_view name) {
    // A faulty spelling must not pass for a sound one, nor spoil those that follow.
    if (NameFault(name)) return Keep(name);
    const auto [known, is_new] = spellings.try_emplace(NameKey(name));
    if (is_new) known->second = Keep(name);
    return known->second;
  }

  bool RepeatsHeader(const CsvRow& row) const {
    // Most rows are known by a number where the header has a word, at no cost.
    const Slot& first = layout_.slots.front();
    if (ReadAmount(row.Cell(first.score)) || ReadRank(row.Cell(first.place)) || !IsHeader(row)) {
      return false;
    }
    if (HasSameColumns(row)) return true;
    // Players may be called P1 and S2, but a header has no cell that is a number.
    if (std::ranges::any_of(row.cells, [](auto& cell) { return ReadAmount(cell).has_value(); })) {
      return false;
    }
    throw Unreadable(row.line, fmt::format("This header has other columns than the one on line {}. "
                                           "Give each table a file of its own.",
                                           header_.row.line));
  }

  // A block's header may differ in what we ignore, or stop early.
  bool HasSameColumns(const CsvRow& row) const {
    for (int column = 0; column < std::ssize(row.cells); ++column) {
      const Heading now = ReadHeading(row.cells[column]);
      const Heading first = ReadHeading(header_.row.Cell(column));
      if (!row.cells[column].empty() && (now.role != first.role || now.slot != first.slot)) {
        return false;
      }
    }
    return true;
  }

  bool IsSummary(const CsvRow& row) const {
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    const int column = static_cast<int>(first - row.cells.begin());
    if (!IsSummaryLabel(row.Cell(column))) return false;
    // Where a name can stand first in its row, a player may be called Sum.
    return std::ranges::all_of(layout_.slots, [&](const Slot& slot) {
      if (slot.player != column) return row.Cell(slot.player).empty();
      return NameKey(*first).find("total") != std::string::npos && row.Cell(layout_.id).empty() &&
             row.Cell(layout_.date).empty();
    });
  }

  // $6,204 without quotes, whose 204 has moved into a column that nothing else would check.
  bool HasSplitScore(const CsvRow& row, const Slot& slot) const {
    const std::string_view next = row.Cell(slot.score + 1);
    const std::optional<Number> score = ReadAmount(row.Cell(slot.score));
    return next.size() == 3 && std::ranges::all_of(next, IsDigit) && score &&
           std::abs(score->value) < 1000 &&
           (row.cells.size() > header_.row.cells.size() ||
            header_.row.Cell(slot.score + 1).empty());
  }

  std::string RowFault(const CsvRow& row) const {
    if (row.open_quote) return "A quotation mark opens a cell and does not close it.";
    if (row.too_wide) return fmt::format("The row has more than {} cells.", kMaxColumns);
    for (const Slot& slot : layout_.slots) {
      if (slot.score != kNoColumn && HasSplitScore(row, slot)) {
        return fmt::format("The score {} seems to go on in the next cell, {}. Put it in quotes.",
                           Quoted(row.Cell(slot.score)), Quoted(row.Cell(slot.score + 1)));
      }
    }
    for (int column = 1; column < std::ssize(row.cells); ++column) {
      if (row.cells[column].empty() || !header_.row.Cell(column).empty()) continue;
      // Notes in the margin are harmless, but a number there may be one more player's.
      if (column >= std::ssize(header_.row.cells) ||
          (layout_.HasRowForEachGame() && ReadAmount(row.cells[column]))) {
        return fmt::format("Column {} has no heading but holds {}, so the cells may have shifted.",
                           column + 1, Quoted(row.cells[column]));
      }
    }
    return {};
  }

  Entry GameCells(const CsvRow& row) {
    const auto label = [&](int column) {
      return WithoutNumberFormat(UnlessBlank(row.Cell(column)));
    };
    const std::string round = label(layout_.round);
    const std::string table = label(layout_.table);
    // A division is often named only above its first game.
    if (std::string named = label(layout_.division); !named.empty()) division_ = std::move(named);
    if (std::string named = label(layout_.pool); !named.empty()) pool_ = std::move(named);
    return {.line = row.line,
            .after_gap = after_gap_,
            .id = Spell(ids_, label(layout_.id)),
            .division = Keep(NameKey(pool_.empty() ? division_ : division_ + '/' + pool_)),
            .table = Keep(NameKey(round.empty() && table.empty() ? "" : round + '/' + table)),
            .date = Keep(UnlessBlankNumber(row.Cell(layout_.date))),
            .title = Spell(titles_, label(layout_.title)),
            .player_count = Keep(row.Cell(layout_.player_count)),
            .fault = Keep(RowFault(row))};
  }

  void ReadRow(const CsvRow& row) {
    Entry game = GameCells(row);
    const std::size_t before = entries_.list.size();
    for (const Slot& slot : layout_.slots) {
      const std::string_view name = UnlessBlank(row.Cell(slot.player));
      const std::string_view score = UnlessBlankNumber(row.Cell(slot.score));
      const std::string_view place = UnlessBlankNumber(row.Cell(slot.place));
      // A sheet's formulas give an empty seat a score of 0.
      const bool scoreless = score.empty() || (score == "0" && layout_.HasRowForEachGame());
      const bool nameless =
          name.empty() || (UnlessBlankNumber(name).empty() && name == row.Cell(slot.score));
      if (nameless && scoreless && place.empty()) continue;
      Entry& entry = entries_.list.emplace_back(game);
      entry.player = Spell(players_, name);
      entry.seat = Keep(UnlessBlankNumber(row.Cell(slot.seat)));
      entry.score = Keep(score);
      entry.place = slot.headed_place > 0 && slot.score == kNoColumn
                        ? Keep(std::to_string(slot.headed_place))
                        : Keep(place);
    }
    if (entries_.list.size() > before) return;
    if (game.fault.empty()) game.fault = Keep(FaultWithoutPlayers(row));
    if (game.fault.empty()) return;
    if (IsOneCell(row)) game = {.line = row.line, .after_gap = after_gap_, .fault = game.fault};
    entries_.list.push_back(game);
  }

  // Nothing for a caption, a footnote or a form's unused seat.
  std::string FaultWithoutPlayers(const CsvRow& row) const {
    if (IsOneCell(row)) {
      const bool whole = std::ranges::any_of(
          row.cells, [](const std::string& cell) { return !cell.empty() && HoldsWholeRow(cell); });
      return whole ? "The row is all in one cell. It needs the header's separator." : "";
    }
    const DateCell date = ReadDateCell(row.Cell(layout_.date));
    if (layout_.date != kNoColumn && !date.day_first && !date.month_first) return {};
    if (layout_.HasRowForEachGame()) return "The game has no players.";
    const bool cut_short = std::ssize(row.cells) <= layout_.slots.front().player;
    return cut_short ? "The row ends before its player." : "";
  }

  const Header& header_;
  const Layout& layout_;
  Entries entries_;
  Spellings ids_;
  Spellings titles_;
  Spellings players_;
  std::string division_;
  std::string pool_;
  bool after_gap_ = true;
};

}  // namespace

Entries ReadEntries(const Header& header, const Layout& layout,
                    const std::vector<std::string>& known_titles) {
  return EntryReader(header, layout).Read(known_titles);
}

}  // namespace railhead::results
