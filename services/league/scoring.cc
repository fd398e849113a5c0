#include "services/league/scoring.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>

namespace railhead::league {
namespace {

constexpr std::size_t kMaxPlaces = 20;
constexpr double kWholeShare = 100;

void CheckPoints(double points) {
  if (!std::isfinite(points) || std::abs(points) > kMaxPoints) {
    throw std::invalid_argument(fmt::format("Points are numbers from -{0} to {0}.", kMaxPoints));
  }
}

const std::vector<double>& ListFor(const Scoring& scoring, int table_size) {
  return *std::ranges::min_element(scoring.place_points, {}, [&](const std::vector<double>& list) {
    const auto spare = std::ssize(list) - table_size;
    return std::pair(spare < 0, std::abs(spare));
  });
}

double SharedPoints(const std::vector<double>& list, int place, int tied) {
  double sum = 0;
  for (int index = place - 1; index < place - 1 + tied && index < std::ssize(list); ++index) {
    sum += list[index];
  }
  return sum / tied;
}

double ShareOf(const Entry& entry, int place, const Game& game) {
  if (place == 1) return kWholeShare;
  const Entry* winner = &entry;
  std::optional<int> worth = entry.net_worth;
  for (const Entry& other : game.entries) {
    if (other.forfeited || other.place >= entry.place) continue;
    // One who resigned is placed last, however rich.
    worth = std::min(worth, other.net_worth);
    if (other.place < winner->place ||
        (other.place == winner->place && other.net_worth > winner->net_worth)) {
      winner = &other;
    }
  }
  if (!worth || winner->net_worth.value_or(0) <= 0) {
    return kWholeShare * (game.table_size - place + 1) / game.table_size;
  }
  return kWholeShare * std::max(*worth, 0) / winner->net_worth.value_or(1);
}

}  // namespace

void CheckScoring(const Scoring& scoring) {
  if (scoring.place_points.empty()) throw std::invalid_argument("Give the points for each place.");
  std::set<std::size_t> lengths;
  for (const std::vector<double>& list : scoring.place_points) {
    if (list.empty() || list.size() > kMaxPlaces) {
      throw std::invalid_argument(fmt::format("A list of points has 1 to {} places.", kMaxPlaces));
    }
    if (!lengths.insert(list.size()).second) {
      throw std::invalid_argument(
          fmt::format("There are two lists of points for {} places.", list.size()));
    }
    std::ranges::for_each(list, CheckPoints);
  }
  CheckPoints(scoring.forfeit_points);
  if (scoring.best_games < 0) {
    throw std::invalid_argument("The number of best games that count cannot be negative.");
  }
}

std::string Describe(const Scoring& scoring) {
  std::vector<std::string> lists;
  for (const std::vector<double>& list : scoring.place_points) {
    lists.push_back(fmt::format("{}", fmt::join(list, ", ")));
  }
  std::string text = scoring.kind == Scoring::Kind::kShareOfWinner
                         ? "Points are net worth as a percentage of the winner's."
                         : fmt::format("Points by place: {}.", fmt::join(lists, "; or "));
  if (scoring.forfeit_points != 0) {
    text += fmt::format(" A forfeit scores {}.", scoring.forfeit_points);
  }
  if (scoring.best_games > 0) {
    text += fmt::format(" Games that count: each player's best {}.", scoring.best_games);
  }
  return text;
}

std::vector<Score> ScoreGame(const Scoring& scoring, const Game& game) {
  std::vector<Score> scores;
  for (const Entry& entry : game.entries) {
    if (entry.forfeited) {
      scores.push_back({.points = scoring.forfeit_points});
      continue;
    }
    int place = 1;
    int tied = 0;
    for (const Entry& other : game.entries) {
      if (other.forfeited) continue;
      if (other.place < entry.place) ++place;
      if (other.place == entry.place) ++tied;
    }
    const double share = ShareOf(entry, place, game);
    scores.push_back({.place = place,
                      .points = scoring.kind == Scoring::Kind::kShareOfWinner
                                    ? share
                                    : SharedPoints(ListFor(scoring, game.table_size), place, tied),
                      .win = place == 1 ? 1.0 / tied : 0,
                      .share = share});
  }
  return scores;
}

}  // namespace railhead::league
