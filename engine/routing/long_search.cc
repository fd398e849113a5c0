#include "engine/routing/long_search.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <tuple>
#include <utility>

#include "engine/routing/appraiser.h"
#include "engine/routing/branch.h"
#include "engine/routing/size_limits.h"

namespace railhead::routing {
namespace {

RoutePool ToPool(const Puzzle& puzzle, const Solution& solution) {
  RoutePool pool;
  for (const SolvedRoute& route : solution.routes) {
    const auto fleet = std::ranges::find_if(puzzle.fleets, [&](const Puzzle::Fleet& candidate) {
      return std::ranges::count(candidate.trains, route.train) > 0;
    });
    const std::vector<std::uint16_t> links(route.links.begin(), route.links.end());
    const std::vector<std::uint16_t> paid(route.paid_stops.begin(), route.paid_stops.end());
    std::vector<std::uint16_t> bits;
    for (const int link : links) {
      for (const std::uint16_t bit : puzzle.board.BitsOf(link)) bits.push_back(bit);
    }
    pool.Add({static_cast<int>(fleet - puzzle.fleets.begin()), route.revenue, route.stops.front(),
              links, paid, bits});
  }
  return pool;
}

std::vector<SolvedRoute> ToRoutes(const Puzzle& puzzle, const RoutePool& plan) {
  std::vector<SolvedRoute> routes;
  std::array<int, kMaxTrains> running{};  // by fleet
  for (int index = 0; index < plan.size(); ++index) {
    const RoutePool::Route route = plan[index];
    SolvedRoute solved{.train = puzzle.fleets[route.fleet].trains[running[route.fleet]++],
                       .stops = {route.first_stop},
                       .links = {route.links.begin(), route.links.end()},
                       .revenue = route.revenue};
    for (const int link : route.links) {
      const RouteProblem::Link& ends = puzzle.problem.links[link];
      solved.stops.push_back(ends.from + ends.to - solved.stops.back());
    }
    for (const int stop : solved.stops) {
      if (std::ranges::count(route.paid_stops, stop) > 0) solved.paid_stops.push_back(stop);
    }
    routes.push_back(std::move(solved));
  }
  std::ranges::sort(routes, {}, &SolvedRoute::train);
  return routes;
}

Branch Root(const Puzzle& puzzle, const RoutePool& plan, Money bound) {
  const int bits = puzzle.board.track_bit_count();
  Branch root{.bound = bound,
              .legacy = std::make_shared<Branch::Legacy>(plan, std::vector<OddSet>(),
                                                         std::vector<Worth>(bits))};
  for (int fleet = 0; fleet < std::ssize(puzzle.fleets); ++fleet) {
    const int trains = static_cast<int>(puzzle.fleets[fleet].trains.size());
    root.squads.push_back({fleet, trains, std::vector<bool>(bits)});
  }
  return root;
}

Branch KeepOff(Branch branch, const Dispute& dispute) {
  branch.squads[dispute.squad].barred[dispute.bit] = true;
  return branch;
}

// The trains of a squad can swap routes, so it does not matter which of them gets the bit.
Branch Reserve(Branch branch, const Dispute& dispute) {
  Branch::Squad owner = branch.squads[dispute.squad];
  owner.trains = 1;
  --branch.squads[dispute.squad].trains;
  std::erase_if(branch.squads, [](const Branch::Squad& squad) { return squad.trains == 0; });
  for (Branch::Squad& squad : branch.squads) squad.barred[dispute.bit] = true;
  branch.squads.push_back(std::move(owner));
  return branch;
}

std::size_t BytesOf(const Branch& branch) {
  const std::size_t squad = sizeof(Branch::Squad) + branch.squads.front().barred.size() / 8;
  return branch.squads.size() * squad + branch.legacy->routes.bytes() +
         branch.legacy->prices.size() * sizeof(Worth);
}

class LongSearch {
 public:
  LongSearch(const Puzzle& puzzle, const Solution& start, StopSignal& stop)
      : puzzle_(puzzle), stop_(stop), appraiser_(puzzle, stop), plan_(ToPool(puzzle, start)) {
    Open(Root(puzzle, plan_, start.upper_bound));
  }

  Solution Run() {
    while (!(heap_.empty() && stack_.empty()) && !stop_.raised()) {
      Branch branch = TakeNext();
      if (branch.bound > plan_.TotalRevenue()) Explore(std::move(branch));
    }
    const Money revenue = plan_.TotalRevenue();
    Money bound = revenue;
    for (const Branch& branch : heap_) bound = std::max(bound, branch.bound);
    for (const Branch& branch : stack_) bound = std::max(bound, branch.bound);
    return {ToRoutes(puzzle_, plan_), revenue, bound, revenue == bound};
  }

 private:
  static bool ComesLater(const Branch& a, const Branch& b) {
    return std::tie(a.bound, a.depth) < std::tie(b.bound, b.depth);
  }

  // The most promising branch comes first, until too many wait. Then the latest does, which needs
  // little memory.
  void Open(Branch branch) {
    if (heap_bytes_ + BytesOf(branch) > puzzle_.limits.max_table_bytes) {
      stack_.push_back(std::move(branch));
      return;
    }
    heap_bytes_ += BytesOf(branch);
    heap_.push_back(std::move(branch));
    std::ranges::push_heap(heap_, ComesLater);
  }

  Branch TakeNext() {
    std::vector<Branch>& source = stack_.empty() ? heap_ : stack_;
    if (stack_.empty()) {
      std::ranges::pop_heap(heap_, ComesLater);
      heap_bytes_ -= BytesOf(heap_.back());
    }
    Branch branch = std::move(source.back());
    source.pop_back();
    return branch;
  }

  void Explore(Branch branch) {
    Appraisal appraisal = appraiser_.Appraise(branch, plan_.TotalRevenue());
    if (appraisal.plan.size() > 0) plan_ = std::move(appraisal.plan);
    branch.bound = appraisal.bound;
    if (!appraisal.dispute) {
      assert(stop_.raised() || branch.bound <= plan_.TotalRevenue());
      if (stop_.raised()) Open(std::move(branch));
      return;
    }
    branch.legacy = appraisal.legacy;
    ++branch.depth;
    Open(KeepOff(branch, *appraisal.dispute));
    Open(Reserve(branch, *appraisal.dispute));
  }

  const Puzzle& puzzle_;
  StopSignal& stop_;
  Appraiser appraiser_;
  RoutePool plan_;
  std::vector<Branch> heap_;
  std::size_t heap_bytes_ = 0;
  std::vector<Branch> stack_;
};

}  // namespace

Solution SearchAtLength(const Puzzle& puzzle, const Solution& start, StopSignal& stop) {
  return LongSearch(puzzle, start, stop).Run();
}

}  // namespace railhead::routing
