#pragma once

#include <deque>
#include <vector>

#include "engine/advice/advice.h"
#include "engine/mechanics/run_problem.h"

namespace railhead::advice {

struct BestRevenue {
  Money revenue = 0;
  bool optimal = true;
};

// Collects runs on many boards, and has each different problem among them solved once.
class RunBatch {
 public:
  using Ticket = int;
  // Stands for a run that is known to earn nothing.
  static constexpr Ticket kNoRun = -1;

  explicit RunBatch(const TitleData& data) : data_(data) {}

  Ticket Add(const State& state, CompanyId company);
  // Throws WrongSolution.
  void Solve(const BatchSolver& solve);
  // After Solve.
  BestRevenue operator[](Ticket ticket) const;

 private:
  struct Posed {
    State state;
    CompanyId company;
    RunProblem run;
  };

  const TitleData& data_;
  std::deque<Posed> posed_;
  std::vector<routing::Solution> solutions_;
};

}  // namespace railhead::advice
