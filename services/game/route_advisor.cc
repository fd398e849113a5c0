#include "services/game/route_advisor.h"

#include <algorithm>
#include <numeric>

#include "engine/mechanics/run_check.h"
#include "engine/mechanics/run_problem.h"
#include "engine/routing/solver.h"
#include "railhead/v1/optimiser.grpc.pb.h"
#include "services/runtime/channel.h"
#include "services/runtime/log.h"
#include "services/runtime/status.h"
#include "services/wire/route_problem.h"

namespace railhead::game {
namespace {

using Clock = std::chrono::system_clock;

constexpr std::chrono::seconds kAdviceTime{5};
constexpr std::chrono::seconds kEnforcementTime{2};

// Empty unless the solution is a legal run that earns what it claims.
std::optional<Advice> Checked(const View& game, CompanyId company, const RunProblem& posed,
                              const routing::Solution& solution) {
  std::optional<RunTrains> run = ToRun(posed, solution);
  std::vector<Money> revenues;
  if (!run || CheckRun(game, company, *run, revenues) ||
      std::reduce(revenues.begin(), revenues.end()) != solution.revenue) {
    return std::nullopt;
  }
  for (std::size_t route = 0; route < revenues.size(); ++route) {
    run->routes[route].revenue = revenues[route];
  }
  return Advice{*std::move(run), solution.revenue, solution.optimal};
}

}  // namespace

RouteAdvisor::RouteAdvisor(const std::string& optimiser_address)
    : optimiser_(runtime::OpenChannel(optimiser_address)) {}

Advice RouteAdvisor::Ask(const View& game, CompanyId company, Clock::time_point deadline) const {
  const RunProblem posed = BuildRunProblem(game, company);
  v1::SolveRequest request;
  *request.mutable_problem() = wire::EncodeRouteProblem(posed.problem);
  v1::SolveResponse response;
  grpc::ClientContext call;
  call.set_deadline(std::min(deadline, Clock::now() + kAdviceTime));
  const grpc::Status status =
      v1::OptimiserService::NewStub(optimiser_)->Solve(&call, request, &response);
  if (!status.ok()) {
    runtime::LogWarning(
        "the optimiser gave no answer",
        {{"code", runtime::CodeName(status.error_code())}, {"cause", status.error_message()}});
    throw runtime::StatusError(
        runtime::ErrorStatus(grpc::UNAVAILABLE, "OPTIMISER_UNAVAILABLE",
                             "The optimiser is not answering. The game can go on without it."));
  }
  if (std::optional<Advice> advice =
          Checked(game, company, posed, wire::DecodeRouteSolution(response.solution()))) {
    return *std::move(advice);
  }
  runtime::LogError("the optimiser's answer is not a legal run of that revenue");
  throw runtime::StatusError(runtime::ErrorStatus(
      grpc::INTERNAL, "OPTIMISER_WRONG", "The optimiser's answer failed the check of a run."));
}

Money RouteAdvisor::BestRevenue(const View& game, CompanyId company) const {
  Money found = 0;
  try {
    const Advice advice = Ask(game, company, Clock::now() + kEnforcementTime);
    if (advice.optimal) return advice.revenue;
    found = advice.revenue;
  } catch (const runtime::StatusError&) {
    // Ask has logged the cause.
  }
  const Clock::time_point deadline = Clock::now() + kEnforcementTime;
  const routing::Solution solution =
      routing::Solve(BuildRunProblem(game, company).problem,
                     {.should_stop = [deadline] { return Clock::now() > deadline; }});
  return std::max(found, solution.revenue);
}

}  // namespace railhead::game
