#include "engine/mechanics/run_problem.h"

#include <algorithm>

#include "engine/mechanics/stations.h"
#include "engine/mechanics/stop_value.h"
#include "engine/mechanics/track_walk.h"
#include "engine/routing/solver.h"

namespace railhead {
namespace {

using routing::RouteProblem;

// Contracts the part of the board that a company reaches to stops and the legs between them.
class GraphBuilder {
 public:
  GraphBuilder(const View& game, CompanyId company, RunProblem& run)
      : game_(game), company_(company), run_(run), walker_(game, GaugesOf(game, company)) {}

  void Build() {
    for (const StopRef city : StationsOf(game_, company_)) Number(city);
    run_.link_paths.push_back(0);
    for (int from = 0; from < static_cast<int>(run_.stops.size()); ++from) {
      if (!IsLeft(from)) continue;
      walker_.ForEachLeg(run_.stops[from], [&](const Leg& leg) {
        const int to = Number(leg.to);
        const bool listed_from_there = to < from && IsLeft(to);
        if (!listed_from_there) AddLink(from, to, leg);
        return true;
      });
    }
  }

 private:
  // Whether a route that comes from a station can leave the stop.
  bool IsLeft(int stop) const {
    return run_.problem.stops[stop].token || !run_.problem.stops[stop].blocks;
  }

  int Number(StopRef stop) {
    std::uint16_t& number = stop_numbers_[stop.hex][stop.stop];
    if (number == 0) {
      run_.stops.push_back(stop);
      run_.problem.stops.push_back({.kind = static_cast<int>(game_.StopAt(stop).kind),
                                    .group = game_.data().route_rules.one_stop_per_hex
                                                 ? AreaOf(game_, stop).index()
                                                 : routing::kNoGroup,
                                    .token = HasStationAt(game_, company_, stop),
                                    .blocks = Blocks(game_, company_, stop),
                                    .counts_to_minimum = game_.StopAt(stop).makes_route});
      number = static_cast<std::uint16_t>(run_.stops.size());
    }
    return number - 1;
  }

  void AddLink(int from, int to, const Leg& leg) {
    RouteProblem& problem = run_.problem;
    problem.links.push_back({.from = from,
                             .to = to,
                             .first_track = static_cast<int>(problem.track.size()),
                             .track_count = static_cast<int>(leg.pieces.size())});
    for (const int piece : leg.pieces) {
      if (piece_numbers_[piece] == 0) piece_numbers_[piece] = ++pieces_;
      problem.track.push_back(piece_numbers_[piece] - 1);
    }
    run_.path.insert(run_.path.end(), leg.segments.begin(), leg.segments.end());
    run_.link_paths.push_back(static_cast<int>(run_.path.size()));
    run_.link_gauges.push_back(leg.gauge);
  }

  View game_;
  CompanyId company_;
  RunProblem& run_;
  LegWalker walker_;
  // Both count from 1; 0 is "not met yet".
  IdArray<HexId, std::array<std::uint16_t, kMaxStopsPerHex>, kMaxHexes> stop_numbers_;
  std::array<std::uint16_t, kTrackPieces> piece_numbers_{};
  std::uint16_t pieces_ = 0;
};

void AddPairBonus(const View& game, TrainId id, const std::vector<StopRef>& stops,
                  RouteProblem::Train& train) {
  const PairBonus& pair = game.data().pair_bonus;
  if (!pair.hex) return;
  std::vector<int> own;
  std::vector<int> partners;
  for (int stop = 0; stop < std::ssize(stops); ++stop) {
    if (stops[stop].hex == pair.hex) own.push_back(stop);
    if (pair.partners.contains(stops[stop].hex)) partners.push_back(stop);
  }
  if (own.empty() || partners.empty()) return;
  train.bonuses.push_back({{own, partners}, pair.value * game.data().trains[id].multiplier});
}

void AddLengths(const TrainData& data, const RunProblem& run, RouteProblem::Train& train) {
  const auto fits = [&](Gauge gauge) { return Fits(gauge, data.gauge); };
  if (data.hex_edges == 0 && std::all_of(run.link_gauges.begin(), run.link_gauges.end(), fits))
    return;
  if (data.hex_edges > 0) train.max_length = data.hex_edges;
  train.link_length.reserve(run.link_gauges.size());
  for (std::size_t link = 0; link < run.link_gauges.size(); ++link) {
    const int hex_edges = run.link_paths[link + 1] - run.link_paths[link] - 1;
    train.link_length.push_back(
        LegLength(data, run.link_gauges[link], hex_edges).value_or(routing::kBarred));
  }
}

RouteProblem::Train Describe(const View& game, CompanyId company, TrainId id,
                             const RunProblem& run) {
  const std::vector<StopRef>& stops = run.stops;
  RouteProblem::Train train;
  train.stop_value.reserve(stops.size());
  for (const StopRef stop : stops) train.stop_value.push_back(StopValue(game, company, id, stop));
  RouteProblem::Quota quota{.visit = game.data().trains[id].reach};
  for (const StopKind kind : {StopKind::kCity, StopKind::kTown, StopKind::kOffboard}) {
    if (MustCount(game.data(), id, kind)) quota.kinds |= 1U << static_cast<int>(kind);
  }
  if (quota.visit != kAnyDistance) train.quotas.push_back(quota);
  if (!game.data().route_rules.towns_are_free) {
    train.max_paid_stops = quota.visit;
    train.unskippable_kinds = quota.kinds;
  }
  AddPairBonus(game, id, stops, train);
  AddLengths(game.data().trains[id], run, train);
  return train;
}

template <typename List>
bool IsIndexOf(const List& list, int index) {
  return index >= 0 && index < static_cast<int>(list.size());
}

std::optional<Route> ToRoute(const RunProblem& run, const routing::SolvedRoute& solved) {
  if (!IsIndexOf(run.trains, solved.train) || solved.stops.size() != solved.links.size() + 1 ||
      !IsIndexOf(run.stops, solved.stops.front())) {
    return std::nullopt;
  }
  constexpr int kUsualSegments = 32;
  Route route{.train = run.trains[solved.train],
              .start = run.stops[solved.stops.front()],
              .revenue = solved.revenue};
  route.track.reserve(kUsualSegments);
  for (std::size_t leg = 0; leg < solved.links.size(); ++leg) {
    const int link = solved.links[leg];
    if (!IsIndexOf(run.problem.links, link)) return std::nullopt;
    const auto added =
        route.track.insert(route.track.end(), run.path.begin() + run.link_paths[link],
                           run.path.begin() + run.link_paths[link + 1]);
    if (run.problem.links[link].from != solved.stops[leg]) std::reverse(added, route.track.end());
  }
  return route;
}

}  // namespace

RunProblem BuildRunProblem(const View& game, CompanyId company) {
  // Room for a typical late board saves most reallocations.
  RunProblem run;
  run.stops.reserve(32);
  run.problem.stops.reserve(32);
  run.problem.links.reserve(48);
  run.link_paths.reserve(48);
  run.link_gauges.reserve(48);
  run.problem.track.reserve(128);
  run.path.reserve(128);

  run.trains.reserve(4);
  run.problem.trains.reserve(4);
  GraphBuilder(game, company, run).Build();
  for (const TrainId train : game.data().trains.ids()) {
    for (int copy = 0; copy < game.company(company).trains[train]; ++copy) {
      run.trains.push_back(train);
      run.problem.trains.push_back(copy == 0 ? Describe(game, company, train, run)
                                             : run.problem.trains.back());
    }
  }
  return run;
}

std::optional<RunTrains> ToRun(const RunProblem& run, const routing::Solution& solution) {
  RunTrains trains;
  trains.routes.reserve(solution.routes.size());
  for (const routing::SolvedRoute& solved : solution.routes) {
    std::optional<Route> route = ToRoute(run, solved);
    if (!route) return std::nullopt;
    trains.routes.push_back(std::move(*route));
  }
  return trains;
}

RunTrains BestRun(const View& game, CompanyId company) {
  const RunProblem run = BuildRunProblem(game, company);
  return *ToRun(run, routing::Solve(run.problem));
}

}  // namespace railhead
