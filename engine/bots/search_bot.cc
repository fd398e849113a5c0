#include "engine/bots/search_bot.h"

#include <algorithm>
#include <cstdlib>

#include "engine/base/random.h"
#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/bots/search/candidates.h"
#include "engine/bots/search/roll_out.h"
#include "engine/mechanics/worth.h"

namespace railhead {
namespace {

using greedy::Turn;

constexpr int kTilesTried = 10;
constexpr int kRoundsAhead = 4;
// Roll-outs err, so the usual move stands unless another beats it by this share of the player's
// worth.
constexpr double kDoubt = 0.02;

// A game whose end is near is played to that end.
int LastRound(const View& game) {
  const bool is_ending = greedy::RoundsLeft(game) <= kRoundsAhead + 1;
  return game.state().calendar.operating_rounds_ended + kRoundsAhead + (is_ending ? 3 : 0);
}

greedy::Forecast Foresee(const Turn& turn, int budget) {
  const View& game = turn.game;
  Random seeds(turn.manner.seed);
  greedy::Forecast mean;
  int samples = 0;
  for (; budget > 0; ++samples) {
    const search::RollOut played =
        search::PlayOn(turn.rules, game.state(), turn.earnings, seeds.Next(), LastRound(game));
    budget -= played.actions + 1;
    for (const CompanyId id : game.data().companies.ids()) {
      if (played.returns[id])
        mean[id] = (mean[id].value_or(0) * samples + *played.returns[id]) / (samples + 1);
    }
  }
  return mean;
}

// Every move meets the same luck.
Action Compare(const Turn& turn, const std::vector<Action>& moves, int budget) {
  Random seeds(turn.manner.seed);
  std::vector<double> standings(moves.size());
  while (budget > 0) {
    const std::uint64_t seed = seeds.Next();
    for (std::size_t move = 0; move < moves.size(); ++move) {
      const search::RollOut played = search::PlayOn(turn.rules, turn.game.state(), turn.earnings,
                                                    seed, LastRound(turn.game), &moves[move]);
      const View end(turn.game.data(), played.state);
      budget -= played.actions + 1;
      standings[move] += search::Standing(end, turn.seat, turn.earnings);
      if (move == 0 && !end.finished()) standings[0] += kDoubt * std::abs(NetWorth(end, turn.seat));
    }
  }
  return moves[std::ranges::max_element(standings) - standings.begin()];
}

bool TradesShares(const Turn& turn) {
  return !turn.company && turn.Allows<BuyShares>() && !turn.Offers<BuyShares, SellShares>().empty();
}

}  // namespace

Action SearchBot::Decide(const Ruleset& rules, const State& state) {
  Turn turn = greedy::TurnOf(rules, state, earnings_, {.seed = seed_, .tiles_tried = kTilesTried});
  greedy::Forecast forecast;
  if (TradesShares(turn)) {
    forecast = Foresee(turn, budget_);
    turn.manner.forecast = &forecast;
  }
  const std::vector<Action> moves = search::Candidates(turn, greedy::Decide(turn));
  return moves.size() == 1 ? moves[0] : Compare(turn, moves, budget_);
}

}  // namespace railhead
