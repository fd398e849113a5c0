#include "engine/steps/run_routes.h"

#include "engine/mechanics/reach.h"
#include "engine/mechanics/run_check.h"
#include "engine/mechanics/trains.h"

namespace railhead {

Progress RunRoutes::Advance(Context& game, Frame& frame) const {
  game.edit(frame.company).last_revenue = 0;
  const bool can_run = HasTrain(game, frame.company) &&
                       (rules_.waits_without_route || ReachesAnotherStop(game, frame.company));
  return can_run ? Progress::kWaiting : Progress::kDone;
}

void RunRoutes::ListOffers(const View& /*game*/, const Frame& /*frame*/, OfferSink& sink) const {
  sink.Add(RunTrains{});
}

Verdict RunRoutes::Apply(Context& game, Frame& frame, const Action& action) const {
  const auto& run = std::get<RunTrains>(action.move);
  if (rules_.compulsory && run.routes.empty() && HasRoute(game, frame.company))
    return Refusal{Rule::kMustRun};
  std::vector<Money> revenues;
  if (const Verdict refused = CheckRun(game, frame.company, run, revenues)) return refused;
  for (std::size_t route = 0; route < revenues.size(); ++route) {
    game.edit(frame.company).last_revenue += revenues[route];
    game.Emit(RouteRan{frame.company, run.routes[route].train, revenues[route]});
  }
  frame.done = true;
  return kAllowed;
}

}  // namespace railhead
