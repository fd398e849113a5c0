#include "services/results/reading/grouping.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "services/results/reading/faults.h"

namespace railhead::results {
namespace {

using Groups = std::vector<Group>;

auto Occasion(const Entry& entry) { return std::tuple(entry.date, entry.title, entry.table); }

bool IsAlone(const Group& game) { return game.entries.size() == 1; }

std::string IdTwice(const Entry& first) {
  return fmt::format("The id {} is also on another game, on line {}.", Quoted(first.id),
                     first.line);
}

// Nothing says which of the two the id belongs to, so both are left out.
void FaultRepeatedIds(Groups& games) {
  std::unordered_map<std::string_view, Group*> owners;
  for (Group& game : games) {
    const Entry& entry = *game.entries.front();
    if (entry.id.empty()) continue;
    const auto [owner, is_new] = owners.emplace(entry.id, &game);
    if (is_new) continue;
    owner->second->spoiled = true;
    game.faults.push_back({entry.line, IdTwice(*owner->second->entries.front())});
  }
}

template <typename Predicate>
Groups SplitWhere(const std::deque<Entry>& entries, Predicate starts_game) {
  Groups games;
  const Entry* previous = nullptr;
  for (const Entry& entry : entries) {
    if (previous == nullptr || starts_game(*previous, entry)) games.emplace_back();
    games.back().entries.push_back(&entry);
    previous = &entry;
  }
  FaultRepeatedIds(games);
  return games;
}

// The first entry after a break in the game's rows, if several rows stand on each side of it.
const Entry* SecondBlock(const Group& game, const std::unordered_set<const Entry*>& resumes) {
  for (std::size_t index = 2; index + 1 < game.entries.size(); ++index) {
    if (resumes.contains(game.entries[index])) return game.entries[index];
  }
  return nullptr;
}

// A stray row belongs to a game beside it, which is then a player short. It is one that lacks what
// would place it, or one that stands alone amid another game's rows.
void SpoilNeighbours(const std::deque<Entry>& entries, const std::vector<std::size_t>& game_of,
                     Groups& games) {
  const auto spoil = [&](std::size_t stray, std::size_t beside) {
    const Entry& lost = entries[stray];
    const bool fits = (lost.date.empty() || lost.date == entries[beside].date) &&
                      (lost.title.empty() || lost.title == entries[beside].title);
    const bool unplaced = !games[game_of[stray]].faults.empty() || IsAlone(games[game_of[stray]]);
    if (lost.id.empty() && fits && unplaced) games[game_of[beside]].spoiled = true;
  };
  for (std::size_t index = 1; index < entries.size(); ++index) {
    if (!entries[index].after_gap && game_of[index - 1] != game_of[index]) {
      spoil(index, index - 1);
      spoil(index - 1, index);
    }
    if (index >= 2 && game_of[index - 2] == game_of[index] && IsAlone(games[game_of[index - 1]])) {
      games[game_of[index]].spoiled = true;
    }
  }
}

Groups GroupById(const std::deque<Entry>& entries) {
  Groups games;
  std::vector<std::size_t> game_of;
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> known;
  std::unordered_set<const Entry*> resumes;
  for (const Entry& entry : entries) {
    std::size_t index = games.size();
    if (!entry.id.empty()) {
      index = known.try_emplace({entry.id, entry.table}, index).first->second;
    } else if (!game_of.empty() && games[game_of.back()].entries.back()->id.empty()) {
      index = game_of.back();
    }
    if (index == games.size()) {
      games.emplace_back();
    } else if (index != game_of.back()) {
      resumes.insert(&entry);
    }
    if (entry.id.empty() && entry.fault.empty()) {
      games[index].faults.push_back(
          {entry.line, "The row has no game id, so a game beside it may lack a player."});
    }
    games[index].entries.push_back(&entry);
    game_of.push_back(index);
  }
  SpoilNeighbours(entries, game_of, games);

  // In a file that is sorted by player or by seat, every game is scattered.
  if (resumes.size() * 2 > games.size()) return games;
  for (Group& game : games) {
    if (const Entry* second = SecondBlock(game, resumes)) {
      game.faults.push_back({second->line, IdTwice(*game.entries.front())});
    }
  }
  return games;
}

// Whether a gap stands wherever the date, title or table changes. Then gaps are what parts games.
bool GapsPartGames(const std::deque<Entry>& entries) {
  const auto changes_without_gap = [](const Entry& above, const Entry& below) {
    return Occasion(above) != Occasion(below) && !below.after_gap;
  };
  return std::ranges::adjacent_find(entries, changes_without_gap) == entries.end();
}

Groups GroupByOccasion(const std::deque<Entry>& entries) {
  const bool gaps_part_games = GapsPartGames(entries);
  Groups games;
  std::vector<std::size_t> game_of;
  std::map<decltype(Occasion(Entry())), std::size_t> latest;
  const Entry* previous = nullptr;
  for (const Entry& entry : entries) {
    const auto [known, is_new] = latest.try_emplace(Occasion(entry), games.size());
    const auto seats_begin_again = [&](const Group& game) {
      return !entry.seat.empty() && entry.seat == game.entries.front()->seat &&
             game.entries.size() > 1 && (game.entries.back() == previous || entry.seat == "1");
    };
    if (is_new || (gaps_part_games && entry.after_gap) || seats_begin_again(games[known->second])) {
      known->second = games.size();
      games.emplace_back().inferred = entry.table.empty() || entry.table.ends_with('/');
    }
    games[known->second].entries.push_back(&entry);
    game_of.push_back(known->second);
    previous = &entry;
  }
  SpoilNeighbours(entries, game_of, games);
  return games;
}

}  // namespace

std::vector<Group> GroupIntoGames(const std::deque<Entry>& entries, const Layout& layout) {
  if (layout.HasRowForEachGame()) {
    return SplitWhere(entries,
                      [](const Entry& above, const Entry& row) { return above.line != row.line; });
  }
  // Merged cells, and people who do not repeat themselves, name a game only on its first row.
  const bool has_ids = layout.id != kNoColumn;
  const auto names_game = [has_ids](const Entry& entry) {
    return has_ids ? !entry.id.empty() : Occasion(entry) != Occasion(Entry());
  };
  if (std::ranges::count_if(entries, names_game) * 2 <= std::ssize(entries) &&
      names_game(entries.front()) && (entries.size() < 2 || !names_game(entries[1]))) {
    return SplitWhere(entries,
                      [&](const Entry& /*above*/, const Entry& row) { return names_game(row); });
  }
  return has_ids ? GroupById(entries) : GroupByOccasion(entries);
}

}  // namespace railhead::results
