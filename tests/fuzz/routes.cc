// An input is a RouteProblem message, as the optimiser gets it.

#include "engine/routing/solver.h"
#include "services/wire/route_problem.h"
#include "tests/fuzz/message_mutation.h"
#include "tests/routing/board_generator.h"
#include "tests/routing/brute_force.h"
#include "tests/routing/solution_check.h"

namespace railhead::fuzz {
namespace {

// It stops after so much work, not time, so that a finding repeats.
routing::Solution SolveBriefly(const routing::RouteProblem& problem, routing::SolveLimits limits) {
  limits.should_stop = [asked = 0]() mutable { return ++asked > 20; };
  const routing::Solution solution = routing::Solve(problem, limits);
  const std::string breach = routing::FindBreach(problem, solution);
  Require(breach.empty(), breach);
  return solution;
}

bool CheckProblem(std::string_view input) {
  v1::RouteProblem message;
  if (!message.ParseFromString(std::string(input))) return false;
  const auto [problem, fault] = wire::DecodeRouteProblem(message);
  if (fault) return false;
  const routing::Solution quick = SolveBriefly(problem, {});
  const routing::Solution strong =
      SolveBriefly(problem, {.quick_steps = 0, .portable = input.size() % 2 == 0});
  Require(quick.revenue <= strong.upper_bound && strong.revenue <= quick.upper_bound,
          "no routes beat a bound");
  if (problem.stops.size() <= 7 && problem.links.size() <= 8 && problem.trains.size() <= 2) {
    const Money best = routing::BruteForceRevenue(problem);
    Require(best <= quick.upper_bound && best <= strong.upper_bound, "no routes are overlooked");
  }
  return true;
}

std::vector<std::string> ProblemSeeds() {
  std::vector<std::string> seeds;
  const auto add = [&](const routing::RouteProblem& problem) {
    seeds.push_back(wire::EncodeRouteProblem(problem).SerializeAsString());
  };
  for (std::uint32_t seed = 0; seed < 30; ++seed) add(routing::GenerateMixedBoard(seed));
  for (std::uint32_t seed = 0; seed < 3; ++seed) {
    add(routing::GenerateCityBoard(seed, 14));
    add(routing::GenerateGaugeBoard(seed, 12));
    add(routing::GenerateTramNetwork(seed, 4, 4));
  }
  add(routing::GenerateWideBoard(0, 70));
  add(routing::GenerateGrid(4, 2));
  return seeds;
}

std::string MutateProblem(std::string_view input, Dice& dice) {
  v1::RouteProblem message;
  if (!message.ParseFromString(std::string(input))) message.Clear();
  MutateMessage(message, {}, dice);
  // Otherwise hardly a new stop or link would get past the check of the lists' sizes.
  for (auto& train : *message.mutable_trains()) {
    train.mutable_stop_values()->Resize(message.stops_size(), 10);
    if (train.link_lengths_size() > 0)
      train.mutable_link_lengths()->Resize(message.links_size(), 1);
  }
  return message.SerializeAsString();
}

}  // namespace

const Target kRoutes{"routes", CheckProblem, ProblemSeeds, MutateProblem};

}  // namespace railhead::fuzz
