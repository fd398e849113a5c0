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

auto Occasion(const Entry& entry) {
  return std::tuple(entry.date, entry.title, entry.division, entry.table);
}

// Each division, round and table may number its games from 1.
auto FullId(const Entry& entry) { return std::tuple(entry.id, entry.division, entry.table); }

bool NamesTable(const Entry& entry) { return !entry.table.empty() && !entry.table.ends_with('/'); }

bool IsAlone(const Group& game) { return game.entries.size() == 1; }

std::string IdTwice(const Entry& first) {
  return fmt::format("The id {} is also on another game, on line {}.", Quoted(first.id),
                     first.line);
}

// Nothing says which of the two the id belongs to, so both are left out.
void FaultRepeatedIds(Groups& games) {
  std::map<decltype(FullId(Entry())), Group*> owners;
  for (Group& game : games) {
    const Entry& entry = *game.entries.front();
    if (entry.id.empty()) continue;
    const auto [owner, is_new] = owners.emplace(FullId(entry), &game);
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
    const bool may_belong = lost.id.empty()
                                ? unplaced
                                : lost.id == entries[beside].id && IsAlone(games[game_of[stray]]);
    if (fits && may_belong) games[game_of[beside]].spoiled = true;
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
  std::map<decltype(FullId(Entry())), std::size_t> known;
  std::unordered_set<const Entry*> resumes;
  for (const Entry& entry : entries) {
    std::size_t index = games.size();
    const Entry* above = game_of.empty() ? nullptr : games[game_of.back()].entries.back();
    // The round and table may stand only on a game's first row.
    if (above != nullptr && above->id == entry.id &&
        (entry.id.empty() || (entry.table.empty() && entry.division == above->division))) {
      index = game_of.back();
    } else if (!entry.id.empty()) {
      index = known.try_emplace(FullId(entry), index).first->second;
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
      games.emplace_back().inferred = !NamesTable(entry);
    }
    games[known->second].entries.push_back(&entry);
    game_of.push_back(known->second);
    previous = &entry;
  }
  SpoilNeighbours(entries, game_of, games);
  return games;
}

bool HasId(const Entry& entry) { return !entry.id.empty(); }

bool NamesOccasion(const Entry& entry) {
  return !entry.date.empty() || !entry.title.empty() || !entry.table.empty();
}

// A date and title that are merged over a day's rows hold for each of its tables.
Groups GroupByFirstRows(std::deque<Entry>& entries) {
  const bool gaps_part_games = std::ranges::all_of(
      entries, [](const Entry& entry) { return entry.after_gap || !NamesOccasion(entry); });
  Groups games;
  const Entry* first = &entries.front();
  // A gap that would leave one player alone parts nothing.
  const auto begins_table = [&](std::size_t index) {
    return gaps_part_games && entries[index].after_gap && !IsAlone(games.back()) &&
           index + 1 < entries.size() && !entries[index + 1].after_gap;
  };
  for (std::size_t index = 0; index < entries.size(); ++index) {
    Entry& entry = entries[index];
    if (NamesOccasion(entry) || begins_table(index) || entry.division != first->division) {
      if (entry.date.empty() && entry.title.empty()) {
        entry.date = first->date;
        entry.title = first->title;
      }
      first = &entry;
      games.emplace_back().inferred = !NamesTable(entry);
    }
    games.back().entries.push_back(&entry);
  }
  return games;
}

Groups GroupPlayersRows(std::deque<Entry>& entries, bool has_ids) {
  // Merged cells, and people who do not repeat themselves, name a game only on its first row.
  const auto names_game = has_ids ? HasId : NamesOccasion;
  const bool merged = std::ranges::count_if(entries, names_game) * 2 <= std::ssize(entries) &&
                      names_game(entries.front()) &&
                      (entries.size() < 2 || !names_game(entries[1]));
  if (!has_ids) return merged ? GroupByFirstRows(entries) : GroupByOccasion(entries);
  if (!merged) return GroupById(entries);
  return SplitWhere(entries, [](const Entry& /*above*/, const Entry& row) { return HasId(row); });
}

// As "a/2/", for division A and round 2.
std::string ScopeOf(const Entry& entry) {
  std::string scope;
  for (const char byte : fmt::format("{}/{}/", entry.division, entry.table)) {
    if (byte != '/' || (!scope.empty() && !scope.ends_with('/'))) scope += byte;
  }
  return scope;
}

void ScopeSharedIds(Groups& games) {
  std::unordered_map<std::string_view, int> uses;
  for (const Group& game : games) ++uses[game.entries.front()->id];
  for (Group& game : games) {
    const Entry& first = *game.entries.front();
    if (HasId(first) && uses[first.id] > 1) game.scope = ScopeOf(first);
  }
}

// Seven do sit at one table now and then, and some groups play only large games.
void MarkOutsized(Groups& games) {
  constexpr std::size_t kTwoTables = 8;
  const auto is_large = [](const Group& game) { return game.entries.size() >= kTwoTables; };
  if (std::ranges::count_if(games, is_large) * 2 > std::ssize(games)) return;
  for (Group& game : games) game.outsized = HasId(*game.entries.front()) && is_large(game);
}

}  // namespace

std::vector<Group> GroupIntoGames(std::deque<Entry>& entries, const Layout& layout) {
  if (layout.HasRowForEachGame()) {
    return SplitWhere(entries,
                      [](const Entry& above, const Entry& row) { return above.line != row.line; });
  }
  Groups games = GroupPlayersRows(entries, layout.id != kNoColumn);
  ScopeSharedIds(games);
  MarkOutsized(games);
  return games;
}

}  // namespace railhead::results
