#include "services/results/reading/game_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>

#include "services/results/player_name.h"
#include "services/results/reading/faults.h"
#include "services/results/reading/finishing_order.h"
#include "services/results/reading/numbers.h"

namespace railhead::results {
namespace {

constexpr std::string_view kAddIds = " If these are two games, add a column of game ids.";

constexpr int kLargestUsualTable = 6;

bool IsSpreadsheetError(std::string_view cell) {
  constexpr std::string_view kErrors[] = {"#N/A",  "#REF!",  "#NAME?",  "#VALUE!", "#DIV/0!",
                                          "#NUM!", "#NULL!", "#ERROR!", "#NV"};
  return std::ranges::count(kErrors, cell) > 0;
}

bool LooksLikeTeam(const Entry* entry) {
  const std::string name = NameKey(entry->player);
  const std::size_t joint = name.find_first_of("&+/", 1);
  return name.starts_with("team ") || name.find(" and ") != std::string::npos ||
         (joint != std::string::npos && joint + 1 < name.size());
}

class GameReader {
 public:
  GameReader(const Group& group, const Conventions& file)
      : group_(group), entries_(group.entries), file_(file), faults_(group.faults) {}

  std::optional<Result> Read(std::vector<Fault>& faults) && {
    game_.line = entries_.front()->line;
    if (ReadRows()) {
      ReadId();
      ReadDate();
      ReadTitle();
      if (!is_two_games_) ReadPlayers();
    }
    faults.insert(faults.end(), faults_.begin(), faults_.end());
    if (!faults_.empty() || group_.spoiled) return std::nullopt;
    return std::move(game_);
  }

 private:
  void Add(int line, std::string cause) { faults_.push_back({line, std::move(cause)}); }
  std::string_view TwoGamesHint() const { return group_.inferred ? kAddIds : ""; }

  // False if checking cell by cell would only repeat a fault that is known.
  bool ReadRows() {
    const bool misgrouped = !faults_.empty() && !file_.layout.HasRowForEachGame();
    int last_line = 0;
    for (const Entry* entry : entries_) {
      if (entry->fault.empty() || entry->line == last_line) continue;
      Add(entry->line, std::string(entry->fault));
      last_line = entry->line;
    }
    return last_line == 0 && !misgrouped;
  }

  bool CheckName(const Entry& entry, std::string_view what, std::string_view name) {
    std::optional<std::string> fault = NameFault(name);
    if (IsSpreadsheetError(name)) fault = "is a spreadsheet's error";
    if (fault) Add(entry.line, fmt::format("The {} {} {}.", what, Quoted(name), *fault));
    return !fault;
  }

  void ReadId() {
    const Entry& first = *entries_.front();
    const std::string id = group_.scope + std::string(first.id);
    if (!first.id.empty() && CheckName(first, "id", id)) game_.id = id;
  }

  void NoteTwoGames(const Entry& entry, std::string_view what, std::string_view cell) {
    if (is_two_games_) return;
    is_two_games_ = true;
    Add(entry.line,
        fmt::format("The game {} that begins on line {} has another {} here, {}. Is one "
                    "id on two games?",
                    Quoted(entries_.front()->id), game_.line, what, Quoted(cell)));
  }

  void ReadDate() {
    std::string_view last;
    for (const Entry* entry : entries_) {
      if (entry->date.empty() || entry->date == last) continue;
      last = entry->date;
      const std::optional<Day> day = file_.calendar.Find(entry->date);
      if (!day) Add(entry->line, file_.calendar.WhyNoDate(entry->date));
      if (day && game_.date && day != game_.date) NoteTwoGames(*entry, "date", entry->date);
      if (!game_.date) game_.date = day;
    }
    if (!last.empty()) return;
    game_.date = file_.options.date;
    // Among games with dates, one without has no place in the order.
    if (!game_.date && file_.layout.date != kNoColumn) Add(game_.line, "The game has no date.");
  }

  void ReadTitle() {
    for (const Entry* entry : entries_) {
      if (entry->title.empty() || entry->title == game_.title) continue;
      if (!game_.title.empty()) return NoteTwoGames(*entry, "title", entry->title);
      game_.title = entry->title;
      CheckName(*entry, "title", entry->title);
    }
    if (game_.title.empty()) game_.title = file_.options.title;
    if (game_.title.empty() && file_.options.needs_title) Add(game_.line, "The game has no title.");
  }

  // A workbook's block may end in the sum of its scores.
  void DropTotal() {
    if (NameKey(entries_.back()->player) != "total" || entries_.size() < 2) return;
    double sum = 0;
    for (const Entry* entry : entries_) sum += ReadAmount(entry->score).value_or(Number()).value;
    const std::optional<Number> total = ReadAmount(entries_.back()->score);
    if (total && sum == 2 * total->value) entries_ = entries_.first(entries_.size() - 1);
  }

  void ReadPlayers() {
    if (!file_.layout.HasRowForEachGame()) DropTotal();
    if (std::ssize(entries_) > kMaxPlayersInGame) {
      return Add(game_.line, fmt::format("The game has {} players; the limit is {}.{}",
                                         entries_.size(), kMaxPlayersInGame, TwoGamesHint()));
    }
    const std::size_t known_faults = faults_.size();
    ReadNames();
    if (faults_.size() == known_faults) CheckTableSize();
    if (faults_.size() == known_faults) ReadSeats();
    const OrderRules rules{.decimal_marks = file_.layout.decimal_marks,
                           .first_place = file_.first_place,
                           .in_one_row = file_.layout.HasRowForEachGame(),
                           .is_one_table = faults_.size() == known_faults,
                           .may_be_two_games = (group_.inferred || HasEachPlaceTwice()) &&
                                               entries_.front()->seat.empty()};
    ReadFinishingOrder(entries_, rules, game_.finishers, faults_);
  }

  // As two tables have, which share an id.
  bool HasEachPlaceTwice() const {
    if (file_.layout.HasRowForEachGame() || std::ssize(entries_) < kLargestUsualTable) return false;
    std::set<std::string_view> places;
    for (const Entry* entry : entries_) places.insert(entry->place);
    return places.size() * 2 <= entries_.size() + 1;
  }

  void ReadNames() {
    std::set<std::string_view> seen;
    for (const Entry* entry : entries_) {
      game_.finishers.push_back({.player = std::string(entry->player)});
      if (entry->player.empty()) {
        Add(entry->line, fmt::format("The result {} has no player.",
                                     Quoted(entry->score.empty() ? entry->place : entry->score)));
      } else if (CheckName(*entry, "name", entry->player) && !seen.insert(entry->player).second) {
        Add(entry->line,
            fmt::format("{} is in this game twice.{}", Quoted(entry->player), TwoGamesHint()));
      }
    }
    if (std::ranges::all_of(entries_, LooksLikeTeam)) {
      Add(game_.line, fmt::format("The game has teams in place of players, such as {}.",
                                  Quoted(entries_.front()->player)));
    }
  }

  void CheckTableSize() {
    const Entry& first = *entries_.front();
    const int players = static_cast<int>(entries_.size());
    const std::optional<double> stated = ReadRank(first.player_count);
    if (players < kMinPlayersInGame) {
      Add(game_.line,
          fmt::format("Only one player, {}, is recorded in this game.", Quoted(first.player)));
    } else if (stated && *stated != players) {
      Add(game_.line, fmt::format("The game is said to have {} players, but {} are recorded.{}",
                                  *stated, players, TwoGamesHint()));
    } else if (!stated && first.seat.empty() && first.place.empty()) {
      CheckIsOneTable(players);
    }
  }

  // For a game with no seats, places or count to show it.
  void CheckIsOneTable(int players) {
    if (group_.inferred && players > kLargestUsualTable) {
      Add(game_.line, fmt::format("{} players share this date and title, so they may be two games. "
                                  "Add a column of game ids.",
                                  players));
    } else if (group_.outsized && players > kLargestUsualTable + 1) {
      Add(game_.line, fmt::format("{} players share the id {}. Is one id on two games? If they sat "
                                  "at one table, give their seats or a column num_players.",
                                  players, Quoted(entries_.front()->id)));
    } else if (players == kLargestUsualTable) {
      const Entry& fourth = *entries_[kLargestUsualTable / 2];
      if (!fourth.after_gap || !fourth.id.empty() || !fourth.table.empty()) return;
      Add(fourth.line,
          "The gap above this row may part two games of three. Give each row a game id, or remove "
          "the gap.");
    }
  }

  // Seats are optional, so a game that has only some, or has them as colours, goes without.
  void ReadSeats() {
    std::vector<std::optional<double>> seats;
    for (const Entry* entry : entries_) {
      if (entry->seat.empty()) return;
      seats.push_back(ReadRank(entry->seat));
    }
    if (std::ranges::count(seats, std::optional<double>()) == std::ssize(seats)) return;
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
      const auto holder = std::ranges::find(seats, std::optional<double>(seat + file_.first_seat));
      if (holder == seats.end()) {
        return Add(game_.line,
                   fmt::format("None of the game's {} players has seat {}. Is a row missing, or a "
                               "seat mistyped?{}",
                               seats.size(), seat + file_.first_seat, TwoGamesHint()));
      }
      game_.finishers[holder - seats.begin()].seat = seat;
    }
  }

  const Group& group_;
  std::span<const Entry* const> entries_;
  const Conventions& file_;
  std::vector<Fault> faults_;
  Result game_;
  bool is_two_games_ = false;
};

}  // namespace

std::optional<Result> ReadGame(const Group& group, const Conventions& file,
                               std::vector<Fault>& faults) {
  return GameReader(group, file).Read(faults);
}

}  // namespace railhead::results
