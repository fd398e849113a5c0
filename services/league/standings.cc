#include "services/league/standings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <set>
#include <stdexcept>

namespace railhead::league {
namespace {

constexpr std::array<std::string_view, 7> kNames = {
    "wins", "head-to-head", "share", "worth", "fewest-forfeits", "best-places", "fewest-games"};

using Group = std::vector<int>;  // of players who are tied so far

bool AreEqual(double first, double second) {
  return std::abs(first - second) <= 1e-9 + 1e-14 * std::abs(first);
}

// Rounded, so that three thirds print as 1.
double Sum(std::span<const double> values) {
  constexpr long double kScale = 1e12L;
  const long double sum = std::accumulate(values.begin(), values.end(), 0.0L);
  return static_cast<double>(std::round(sum * kScale) / kScale) + 0.0;  // never minus zero
}

// Best first. A higher figure is better.
std::vector<Group> Split(const Group& group, const std::function<double(int)>& figure) {
  std::vector<std::pair<double, int>> sorted;
  for (const int player : group) sorted.emplace_back(-figure(player), player);
  std::ranges::sort(sorted);
  std::vector<Group> parts;
  for (std::size_t index = 0; index < sorted.size(); ++index) {
    if (index == 0 || !AreEqual(sorted[index - 1].first, sorted[index].first)) parts.emplace_back();
    parts.back().push_back(sorted[index].second);
  }
  return parts;
}

class Ranking {
 public:
  Ranking(std::span<const double> adjustments, std::span<const Game> games, const Scoring& scoring)
      : appearances_(adjustments.size()) {
    for (const Game& game : games) {
      const std::vector<Score> scores = ScoreGame(scoring, game);
      for (std::size_t index = 0; index < scores.size(); ++index) {
        const Entry& entry = game.entries[index];
        if (entry.player == kGuest) continue;
        appearances_.at(entry.player).push_back({&game, &entry, scores[index]});
      }
    }
    for (int player = 0; player < std::ssize(adjustments); ++player) {
      lines_.push_back(Total(player, adjustments[player], scoring.best_games));
    }
  }

  std::vector<Standing> Rank(std::span<const TieBreak> chain) {
    Group everybody(lines_.size());
    std::iota(everybody.begin(), everybody.end(), 0);
    std::vector<Group> groups = Split(everybody, [&](int player) { return lines_[player].points; });
    for (const TieBreak link : chain) groups = BreakTies(groups, link);

    std::vector<Standing> table;
    for (Group& group : groups) {
      std::ranges::sort(group);
      const int rank = static_cast<int>(table.size()) + 1;
      for (const int player : group) table.emplace_back(lines_[player]).rank = rank;
    }
    return table;
  }

 private:
  struct Appearance {
    const Game* game;
    const Entry* entry;
    Score score;
  };

  Standing Total(int player, double adjustment, int best_games) const {
    Standing line{.player = player};
    std::vector<double> points;
    std::vector<double> wins;
    std::vector<double> shares;
    for (const auto& [game, entry, score] : appearances_[player]) {
      ++line.games;
      points.push_back(score.points);
      wins.push_back(score.win);
      shares.push_back(score.share);
      if (entry->forfeited) ++line.forfeits;
      if (!entry->forfeited) line.total_worth += entry->net_worth.value_or(0);
    }
    std::ranges::sort(points, std::greater());
    if (best_games > 0) points.resize(std::min(best_games, line.games));
    points.push_back(adjustment);
    line.points = Sum(points);
    line.wins = Sum(wins);
    line.mean_share = line.games == 0 ? 0 : Sum(shares) / line.games;
    return line;
  }

  std::vector<Group> BreakTies(const std::vector<Group>& groups, TieBreak link) {
    std::vector<Group> all_parts;
    for (const Group& group : groups) {
      const std::vector<Group> parts =
          group.size() > 1 ? SplitBy(group, link) : std::vector(1, group);
      if (parts.size() > 1) {
        for (const int player : group) lines_[player].parted_by = link;
      }
      all_parts.insert(all_parts.end(), parts.begin(), parts.end());
    }
    return all_parts;
  }

  std::vector<Group> SplitBy(const Group& group, TieBreak link) const {
    switch (link) {
      case TieBreak::kWins:
        return Split(group, [&](int player) { return lines_[player].wins; });
      case TieBreak::kHeadToHead: {
        const std::set<int> rivals(group.begin(), group.end());
        return Split(group, [&](int player) { return LeadOver(player, rivals); });
      }
      case TieBreak::kShareOfWinner:
        return Split(group, [&](int player) { return lines_[player].mean_share; });
      case TieBreak::kTotalWorth:
        return Split(group,
                     [&](int player) { return static_cast<double>(lines_[player].total_worth); });
      case TieBreak::kFewestForfeits:
        return Split(group, [&](int player) { return -lines_[player].forfeits; });
      case TieBreak::kBestPlaces:
        return SplitByPlaces(group);
      case TieBreak::kFewestGames:
        return Split(group, [&](int player) { return -lines_[player].games; });
    }
    return {group};
  }

  // A forfeit is behind all who played.
  int LeadOver(int player, const std::set<int>& rivals) const {
    const auto order = [](const Entry& entry) {
      return std::pair(entry.forfeited, entry.forfeited ? 0 : entry.place);
    };
    int lead = 0;
    for (const Appearance& own : appearances_[player]) {
      for (const Entry& other : own.game->entries) {
        if (!rivals.contains(other.player)) continue;
        if (order(*own.entry) < order(other)) ++lead;
        if (order(other) < order(*own.entry)) --lead;
      }
    }
    return lead;
  }

  std::vector<Group> SplitByPlaces(const Group& group) const {
    std::map<std::vector<int>, Group, std::greater<>> by_counts;
    for (const int player : group) {
      std::vector<int> counts;
      for (const Appearance& own : appearances_[player]) {
        if (own.score.place == 0) continue;
        counts.resize(std::max<std::size_t>(counts.size(), own.score.place));
        ++counts[own.score.place - 1];
      }
      by_counts[counts].push_back(player);
    }
    std::vector<Group> parts;
    for (const auto& [counts, part] : by_counts) parts.push_back(part);
    return parts;
  }

  std::vector<std::vector<Appearance>> appearances_;  // by player
  std::vector<Standing> lines_;                       // by player
};

}  // namespace

std::string_view NameOf(TieBreak tie_break) {
  return kNames.at(static_cast<std::size_t>(tie_break) - 1);
}

TieBreak TieBreakNamed(std::string_view name) {
  const auto* found = std::ranges::find(kNames, name);
  if (found == kNames.end()) {
    throw std::invalid_argument(
        fmt::format("There is no tie-break \"{}\". There are: {}.", name, fmt::join(kNames, ", ")));
  }
  return static_cast<TieBreak>(found - kNames.begin() + 1);
}

std::string Describe(std::span<const TieBreak> chain) {
  std::vector<std::string_view> names;
  for (const TieBreak link : chain) names.push_back(NameOf(link));
  return fmt::format("Tie-breaks: {}.", fmt::join(names, ", "));
}

std::string TieBreakNote(const Standing& standing) {
  if (!standing.parted_by) return {};
  std::string note = fmt::format("tie-break: {}", NameOf(*standing.parted_by));
  if (standing.parted_by == TieBreak::kShareOfWinner) {
    note += fmt::format(" {:.2f}%", standing.mean_share);
  } else if (standing.parted_by == TieBreak::kTotalWorth) {
    note += fmt::format(" {}", standing.total_worth);
  }
  return note;
}

std::vector<Standing> RankPlayers(std::span<const double> adjustments, std::span<const Game> games,
                                  const Scoring& scoring, std::span<const TieBreak> chain) {
  return Ranking(adjustments, games, scoring).Rank(chain);
}

}  // namespace railhead::league
