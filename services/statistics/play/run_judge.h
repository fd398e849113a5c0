#pragma once

#include <optional>

#include "engine/model/action.h"
#include "engine/model/view.h"

namespace railhead::statistics {

// Sets one game's runs beside the best. Its effort is counted in the solver's steps, never in time,
// so a log always gives the same answers.
class RunJudge {
 public:
  // In the solver's turns of about 512 steps.
  struct Effort {
    int for_a_run = 20'000;
    int for_the_game = 100'000;
  };

  RunJudge() = default;
  explicit RunJudge(Effort effort) : left_(effort) {}

  // For a legal run: GameHistory.Run.best_revenue.
  std::optional<Money> BestRevenue(const View& before, CompanyId company, const RunTrains& run);

 private:
  Effort left_;
};

}  // namespace railhead::statistics
