#pragma once

#include <chrono>
#include <string>

#include "engine/advice/advice.h"
#include "engine/model/view.h"
#include "services/game/optimiser_client.h"

namespace railhead::game {

// A legal run, with each route's true revenue.
struct AdvisedRun {
  RunTrains run;
  Money revenue = 0;
  bool optimal = false;
};

// Gets best runs from the optimiser, and believes no answer that it has not checked. Safe to use
// from any thread.
class RouteAdvisor {
 public:
  using Deadline = OptimiserClient::Deadline;

  RouteAdvisor(const std::string& optimiser_address, const std::string& service_key)
      : optimiser_(optimiser_address, service_key) {}

  // These give up by the deadline, or after a few seconds if that is sooner. They throw a
  // StatusError if the optimiser gives no sound answer.
  AdvisedRun Ask(const View& game, CompanyId company, Deadline deadline) const;
  std::vector<AdvisedRun> AskAll(std::span<const std::pair<View, CompanyId>> runs,
                                 Deadline deadline) const;
  advice::Advice Advise(const Ruleset& rules, const State& state, MoveKinds kinds,
                        Deadline deadline) const;

  // Solves in this process if the optimiser proves nothing. If time runs out here too, it is the
  // most that was found, so a run that earns it always exists.
  Money BestRevenue(const View& game, CompanyId company) const;

 private:
  OptimiserClient optimiser_;
};

}  // namespace railhead::game
