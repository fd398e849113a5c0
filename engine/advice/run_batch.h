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
  struct Run {
    int problem = 0;
    std::vector<Money> adjustments;  // for each of its trains, if that runs
  };
  // The runs of a company and of its lines, without those that cannot earn.
  using Ticket = std::vector<Run>;

  explicit RunBatch(const TitleData& data) : data_(data) {}

  Ticket Add(const State& state, CompanyId company);
  // Throws WrongSolution.
  void Solve(const BatchSolver& solve);
  // After Solve.
  BestRevenue operator[](const Ticket& ticket) const;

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
