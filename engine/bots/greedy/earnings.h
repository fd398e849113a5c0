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
  struct Estimate {
    RunTrains run;
    bool is_best = true;  // else the board is dense, and the run is the best of a short search

    RunTrains ToSubmit() const;
  };

  // The company's run if it had these trains. The reference lasts until the next call.
  const Estimate& Guess(const View& game, CompanyId company, const TrainCounts& trains);

  // The run to be made. Only a proof that would take seconds is cut short.
  RunTrains Prove(const View& game, CompanyId company);

  Money With(const View& game, CompanyId company, const TrainCounts& trains) {
    return RevenueOf(Guess(game, company, trains).run);
  }
  Money Now(const View& game, CompanyId company) {
    return With(game, company, game.company(company).trains);
  }

 private:
  std::unordered_map<std::uint64_t, Estimate> runs_;
};

}  // namespace railhead::greedy
