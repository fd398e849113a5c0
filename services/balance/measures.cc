#include "services/balance/measures.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/model/round.h"
#include "railhead/v1/experiment.pb.h"
#include "services/balance/summariser.h"

namespace railhead::balance {
namespace {

using Game = v1::GameSummary;
using Number = std::optional<double>;

std::vector<int> WorthsFromBest(const Game& game) {
  std::vector<int> worths;
  for (const Game::Player& player : game.players()) worths.push_back(player.worth());
  std::ranges::sort(worths, std::greater());
  return worths;
}

unsigned Winners(const Game& game) {
  const int best = WorthsFromBest(game).front();
  unsigned winners = 0;
  for (int seat = 0; seat < game.players_size(); ++seat) {
    if (game.players(seat).worth() == best) winners |= 1U << seat;
  }
  return winners;
}

Number Bankruptcy(const Game& game) {
  return std::ranges::any_of(game.players(), &Game::Player::bankrupt) ? 1 : 0;
}

// A type that goes on sale beside another is no step in the rush.
Number RoundsPerTrainType(const Game& game) {
  std::vector<int> arrivals;
  for (const Game::Train& train : game.trains()) {
    if (train.sold_alongside() || !train.has_first_bought_after()) continue;
    arrivals.push_back(train.first_bought_after());
  }
  if (arrivals.size() < 2) return std::nullopt;
  const auto [first, last] = std::ranges::minmax(arrivals);
  return static_cast<double>(last - first) / static_cast<double>(arrivals.size() - 1);
}

Number Margin(const Game& game) {
  const std::vector<int> worths = WorthsFromBest(game);
  if (worths[0] <= 0) return std::nullopt;
  return 1 - static_cast<double>(std::max(worths[1], 0)) / worths[0];
}

// A leader who is only caught up with has not lost the lead.
Number LeadChanges(const Game& game) {
  if (game.leaders_size() < 2) return std::nullopt;
  int changes = 0;
  unsigned leading = game.leaders(0);
  for (const unsigned leaders : game.leaders()) {
    leading &= leaders;
    if (leading != 0) continue;
    ++changes;
    leading = leaders;
  }
  return 10.0 * changes / (game.leaders_size() - 1);
}

Number WinnerKnown(const Game& game) {
  const int rounds = game.leaders_size();
  if (rounds == 0) return std::nullopt;
  int from = rounds;
  for (unsigned ahead = Winners(game); from > 0; --from) {
    ahead &= game.leaders(from - 1);
    if (ahead == 0) break;
  }
  return std::min(from + 1.0, static_cast<double>(rounds)) / rounds;
}

using enum Measure::Scale;
constexpr Measure kMeasures[] = {
    {"rounds", "Operating rounds", kCount,
     [](const Game& game) -> Number { return game.leaders_size(); }},
    {"actions", "Actions per player", kCount,
     [](const Game& game) -> Number { return 1.0 * game.actions() / game.players_size(); }},
    {"last_phase", "Reaches the last phase", kChance,
     [](const Game& game) -> Number { return game.reached_last_phase() ? 1 : 0; }},
    {"bankruptcy", "Has a bankruptcy", kChance, Bankruptcy},
    {"rush", "Rounds between new types of train", kCount, RoundsPerTrainType},
    {"margin", "Margin of victory", kFraction, Margin},
    {"lead_changes", "Lead changes in 10 rounds", kCount, LeadChanges},
    {"winner_known", "Winner takes the lead for good at", kFraction, WinnerKnown},
    {"halfway_leader", "Halfway leader wins", kChance,
     [](const Game& game) { return LeaderWins(game, 5); }},
    {"winner_worth", "Winner's worth", kMoney,
     [](const Game& game) -> Number { return WorthsFromBest(game).front(); }},
};

}  // namespace

std::span<const Measure> Measures() { return kMeasures; }

bool IsPlayedOut(const Game& game) {
  return game.end_reason() != kUnfinished && game.end_reason() != EndReasonName(EndReason::kByHand);
}

std::vector<double> Wins(const Game& game) {
  const unsigned winners = Winners(game);
  std::vector<double> wins(game.players_size());
  for (int seat = 0; seat < game.players_size(); ++seat) {
    if ((winners >> seat & 1U) != 0) wins[seat] = 1.0 / std::popcount(winners);
  }
  return wins;
}

std::vector<double> RelativeWorths(const Game& game) {
  std::vector<double> worths;
  for (const Game::Player& player : game.players()) worths.push_back(std::max(player.worth(), 0));
  const double mean = std::accumulate(worths.begin(), worths.end(), 0.0) / game.players_size();
  for (double& worth : worths) worth = mean > 0 ? worth / mean : 1;
  return worths;
}

Number LeaderWins(const Game& game, int tenths) {
  if (game.leaders().empty()) return std::nullopt;
  const unsigned leaders = game.leaders((game.leaders_size() * tenths + 9) / 10 - 1);
  const unsigned winners = Winners(game);
  return 1.0 * std::popcount(leaders & winners) / std::popcount(leaders) / std::popcount(winners);
}

}  // namespace railhead::balance
