#pragma once

#include <vector>

#include "engine/base/random.h"
#include "engine/bots/bot.h"
#include "engine/routing/problem.h"

namespace railhead {

// Draws a kind of move, then an offer of that kind. The odds favour building and buying, so that
// its games reach the late phases. It runs its companies' best routes.
class RandomBot : public Bot {
 public:
  explicit RandomBot(std::uint64_t seed) : random_(seed) {}

  Action Decide(const Ruleset& rules, const State& state) override;

 private:
  struct SolvedRun {
    routing::RouteProblem problem;
    routing::Solution solution;
  };

  RunTrains Run(const View& game, CompanyId company);

  Random random_;
  IdArray<CompanyId, SolvedRun, kMaxCompanies> last_runs_;
  std::vector<int> weights_;  // of one draw; a member only so that its memory is reused
};

}  // namespace railhead
