#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "engine/model/view.h"

namespace grpc {
class Channel;
}

namespace railhead::game {

// A legal run, with each route's true revenue.
struct Advice {
  RunTrains run;
  Money revenue = 0;
  bool optimal = false;
};

// Gets best runs from the optimiser, and believes no answer that it has not checked. Safe to use
// from any thread.
class RouteAdvisor {
 public:
  explicit RouteAdvisor(const std::string& optimiser_address);

  // Gives up by the deadline, or after a few seconds if that is sooner. Throws a StatusError if the
  // optimiser gives no sound answer.
  Advice Ask(const View& game, CompanyId company,
             std::chrono::system_clock::time_point deadline) const;

  // Solves in this process if the optimiser proves nothing. If time runs out here too, it is the
  // most that was found, so a run that earns it always exists.
  Money BestRevenue(const View& game, CompanyId company) const;

 private:
  std::shared_ptr<grpc::Channel> optimiser_;
};

}  // namespace railhead::game
