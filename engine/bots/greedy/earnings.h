#pragma once

#include <cstdint>
#include <unordered_map>

#include "engine/model/view.h"

namespace railhead::greedy {

Money RevenueOf(const RunTrains& run);

// Solves runs, and remembers them while the board and the trains stay the same. What it remembers
// never changes an answer. It serves one game's title data.
class Earnings {
 public:
  // The company's best run if it had these trains. A proof that takes very long is cut short after
  // a fixed amount of work. The reference lasts until the next call.
  const RunTrains& Run(const View& game, CompanyId company, const TrainCounts& trains);

  Money With(const View& game, CompanyId company, const TrainCounts& trains) {
    return RevenueOf(Run(game, company, trains));
  }
  Money Now(const View& game, CompanyId company) {
    return With(game, company, game.company(company).trains);
  }

 private:
  std::unordered_map<std::uint64_t, RunTrains> runs_;
};

}  // namespace railhead::greedy
