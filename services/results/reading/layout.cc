#include "services/results/reading/layout.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>
#include <set>

#include "services/results/reading/faults.h"
#include "services/results/reading/numbers.h"

namespace railhead::results {
namespace {

// What the cells of one column are like.
struct Census {
  int filled = 0;
  int numbers = 0;
  int titles = 0;
  double largest = 0;
  std::map<char, int> decimal_lead;  // by mark: sure fractions, less those that may be thousands
};

// 1830, 18MEX and Brass do; 7, 1-2, G7 and Game 7 do not.
bool LooksLikeTitle(std::string_view cell) {
  const std::string text = WithoutNumberFormat(cell);
  const auto is_digit = [](unsigned char byte) { return std::isdigit(byte) != 0; };
  const auto digits = std::ranges::count_if(text, is_digit);
  const auto leading = std::ranges::find_if_not(text, is_digit) - text.begin();
  if (leading == std::ssize(text)) return leading == 4 && text >= "1600" && text < "2200";
  if (digits == 0) return text.size() >= 3;
  const bool lettered =
      std::ranges::any_of(text, [](unsigned char byte) { return std::isalpha(byte) != 0; });
  return lettered && (text.starts_with("18") || (digits == leading && text.size() > 4));
}

std::vector<Census> TakeCensus(const Header& header) {
  std::vector<Census> columns(header.headings.size());
  CsvRows rows = header.body;
  for (CsvRow row; rows.Next(row);) {
    if (row.cells == header.row.cells) continue;
    for (std::size_t column = 0; column < std::min(columns.size(), row.cells.size()); ++column) {
      const std::string& cell = row.cells[column];
      if (cell.empty() || cell == "-") continue;
      Census& census = columns[column];
      const Role role = header.headings[column].role;
      ++census.filled;
      if (role == Role::kGame && LooksLikeTitle(cell)) ++census.titles;
      if (role == Role::kPlace && ReadRank(cell)) ++census.numbers;
      if (role != Role::kScore && !header.row.cells[column].empty()) continue;
      if (const std::optional<Number> number = ReadAmount(cell)) {
        ++census.numbers;
        census.largest = std::max(census.largest, std::abs(number->value));
        ++census.decimal_lead[number->decimal_mark];
        --census.decimal_lead[number->doubtful_mark];
      }
    }
  }
  return columns;
}

class Chooser {
 public:
  explicit Chooser(const Header& header)
      : header_(header), headings_(header.headings), census_(TakeCensus(header)) {
    NumberRepeatedPairs();
  }

  Layout Choose() const {
    Layout layout;
    layout.slots = ChooseSlots();
    layout.date = Best(Role::kDate);
    layout.player_count = Best(Role::kPlayerCount);
    ChooseIdAndTitle(layout);
    for (const char mark : {'.', ','}) {
      int lead = 0;
      for (const Slot& slot : layout.slots) {
        if (slot.score != kNoColumn && census_[slot.score].decimal_lead.contains(mark)) {
          lead += census_[slot.score].decimal_lead.at(mark);
        }
      }
      if (lead > 0) layout.decimal_marks += mark;
    }
    return layout;
  }

 private:
  [[noreturn]] void Refuse(const std::string& cause) const {
    throw Unreadable(header_.row.line, cause);
  }
  std::string Name(int column) const { return Quoted(header_.row.cells[column]); }
  int Width() const { return static_cast<int>(headings_.size()); }

  // In "name,score,name,score" and "p1,score,p2,score", a column belongs to the player before it.
  void NumberRepeatedPairs() {
    std::map<int, int> uses;
    for (const Heading& heading : headings_) {
      if (heading.role != Role::kUnknown && !heading.slot) ++uses[heading.rank];
    }
    std::optional<int> slot;
    for (Heading& heading : headings_) {
      const bool repeated = !heading.slot && uses[heading.rank] > 1;
      if (heading.role == Role::kPlayer) {
        if (repeated) heading.slot = slot.value_or(0) + 1;
        if (heading.slot) slot = heading.slot;
      } else if (repeated && (heading.role == Role::kScore || heading.role == Role::kPlace ||
                              heading.role == Role::kSeat)) {
        heading.slot = slot;
      }
    }
  }

  // An empty column is as good as none, and so is a "result" or "finish" that holds no numbers.
  bool IsUsable(int column) const {
    const Heading& heading = headings_[column];
    const bool numeric = heading.role == Role::kScore || heading.role == Role::kPlace;
    return numeric && heading.vague ? census_[column].numbers * 2 > census_[column].filled
                                    : census_[column].filled > 0;
  }

  int Best(Role role, std::optional<int> slot = std::nullopt) const {
    std::multimap<int, int> by_rank;
    for (int column = 0; column < Width(); ++column) {
      const Heading& heading = headings_[column];
      if (heading.role == role && heading.slot == slot && IsUsable(column)) {
        by_rank.emplace(heading.rank, column);
      }
    }
    if (by_rank.empty()) return kNoColumn;
    const auto [rank, best] = *by_rank.begin();
    if (by_rank.count(rank) > 1) {
      Refuse(fmt::format("Two columns are headed {}. Rename the one to ignore.", Name(best)));
    }
    return best;
  }

  Slot ChooseSlot(std::optional<int> number) const {
    Slot slot{.player = Best(Role::kPlayer, number),
              .seat = Best(Role::kSeat, number),
              .score = Best(Role::kScore, number),
              .place = Best(Role::kPlace, number)};
    if (slot.player != kNoColumn && headings_[slot.player].by_place) {
      slot.headed_place = number.value_or(0);
    }
    return slot;
  }

  std::vector<Slot> ChooseSlots() const {
    std::set<int> numbers;
    for (const Heading& heading : headings_) {
      if (heading.role == Role::kPlayer && heading.slot) numbers.insert(*heading.slot);
    }
    const Slot single = ChooseSlot(std::nullopt);
    const bool has_single =
        single.player != kNoColumn && (single.score != kNoColumn || single.place != kNoColumn);
    if (numbers.empty()) return {CheckSingle(single)};
    if (has_single) {
      Refuse(fmt::format("Beside its numbered players the header has {}. Number it or rename it.",
                         Name(single.player)));
    }
    if (*numbers.begin() > 1) {
      Refuse(
          fmt::format("The numbered players begin at {}. Head the first one's columns p1 and s1.",
                      *numbers.begin()));
    }
    // A score whose player's heading is mistyped must not drop out unseen.
    for (const Heading& heading : headings_) {
      if (heading.role == Role::kScore && heading.slot) numbers.insert(*heading.slot);
    }
    if (numbers.size() < 2) Refuse("The header has a numbered player, but no second one.");
    std::vector<Slot> slots;
    for (const int number : numbers) slots.push_back(ChooseSlot(number));
    return slots;
  }

  Slot CheckSingle(Slot slot) const {
    constexpr double kMostLeaguePoints = 100;
    if (slot.score != kNoColumn && !headings_[slot.score].vague) {
      // Beside real scores, "position" may well be the seat.
      if (slot.place != kNoColumn && headings_[slot.place].vague) slot.place = kNoColumn;
      return slot;
    }
    if (slot.place != kNoColumn) {
      if (slot.score != kNoColumn && census_[slot.score].largest <= kMostLeaguePoints) {
        slot.score = kNoColumn;
      }
      return slot;
    }
    // The first column is often an index.
    for (int column = 1; column < Width(); ++column) {
      if (header_.row.cells[column].empty() && slot.player != kNoColumn &&
          census_[column].numbers * 2 > census_[slot.player].filled) {
        Refuse(fmt::format("Column {} has numbers and no heading. Head the final scores net_worth.",
                           column + 1));
      }
    }
    return slot;
  }

  void ChooseIdAndTitle(Layout& layout) const {
    layout.id = Best(Role::kId);
    layout.title = Best(Role::kTitle);
    if (const int game = Best(Role::kGame); game != kNoColumn) {
      const bool has_sure_id = layout.id != kNoColumn && !headings_[layout.id].vague;
      const bool holds_titles = census_[game].titles * 2 > census_[game].filled;
      const bool has_row_id = layout.id != kNoColumn && layout.HasRowForEachGame();
      if (layout.title == kNoColumn && (has_sure_id || has_row_id || holds_titles)) {
        layout.title = game;
      } else if (!has_sure_id && !(holds_titles && layout.id != kNoColumn)) {
        layout.id = game;
      }
    }
    if (layout.HasRowForEachGame()) return;
    layout.division = Best(Role::kDivision);
    layout.pool = Best(Role::kPool);
    layout.round = Best(Role::kRound);
    layout.table = Best(Role::kTable);
  }

  const Header& header_;
  std::vector<Heading> headings_;
  std::vector<Census> census_;
};

}  // namespace

Layout ChooseLayout(const Header& header) { return Chooser(header).Choose(); }

std::string DescribeLayout(const Header& header, const Layout& layout) {
  std::string text = layout.HasRowForEachGame() ? "A row for each game" : "A row for each player";
  const auto add = [&](std::string_view what, int column) {
    if (column != kNoColumn)
      text += fmt::format("; {} in {}", what, Quoted(header.row.Cell(column)));
  };
  add("id", layout.id);
  add("division", layout.division);
  add("group", layout.pool);
  add("round", layout.round);
  add("table", layout.table);
  add("date", layout.date);
  add("title", layout.title);
  const Slot& slot = layout.slots.front();
  add("seat", slot.seat);
  add("player", slot.player);
  add("net worth", slot.score);
  add("place", slot.place);
  return text + (layout.HasRowForEachGame() ? ", and so on." : ".");
}

}  // namespace railhead::results
