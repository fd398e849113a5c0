#include "engine/routing/route_finder.h"

#include <algorithm>
#include <cstdint>
#include <mutex>

#include "engine/routing/crew.h"
#include "engine/routing/lookout.h"

namespace railhead::routing {
namespace {

constexpr int kWalkParts = 32;

}  // namespace

RouteFinder::RouteFinder(const Puzzle& puzzle, int fleet, StopSignal& stop, RoutePool& found)
    : puzzle_(puzzle), fleet_(fleet), stop_(stop), found_(found) {
  if (puzzle.fleets[fleet].unlimited) return;
  outlook_ = Outlook::For(puzzle.problem, puzzle.board, puzzle.TrainOf(fleet),
                          puzzle.limits.max_table_bytes / puzzle.fleets.size());
  stop.After(std::ssize(puzzle.problem.links));
}

Worth RouteFinder::Find(const Tolls& tolls, Worth floor) {
  tolls_ = &tolls;
  floor_ = floor;
  bound_ = kPriceless;
  const bool finished = outlook_
                            ? WalkWithOutlook()
                            : WalkBriefly(puzzle_.limits.quick_steps / 64, nullptr) || SweepBoard();
  if (finished) return floor_;
  if (stop_.raised()) return bound_;
  WalkInParts();
  return stop_.raised() ? bound_ : floor_;
}

bool RouteFinder::WalkBriefly(std::int64_t steps, Lookout* lookout) {
  stop_.Ration(steps);
  floor_ = puzzle_.walk({fleet_, *tolls_, floor_, lookout}, stop_, found_);
  const bool finished = !stop_.raised();
  stop_.EndRation();
  return finished;
}

// Makes the outlook watch more stops for as long as the walk costs more than the table.
bool RouteFinder::WalkWithOutlook() {
  const Instructions instructions =
      puzzle_.limits.portable ? Instructions::kPortable : Instructions::kBestAvailable;
  while (true) {
    const std::int64_t steps_before = stop_.steps();
    outlook_->Tabulate(*tolls_, instructions, stop_);
    if (stop_.raised()) return false;
    const std::int64_t quick = puzzle_.limits.quick_steps;
    const std::int64_t ration =
        std::min(2 * (stop_.steps() - steps_before), 16 * quick) + quick / 128;
    Lookout lookout(*outlook_);
    if (WalkBriefly(ration, &lookout)) return true;
    const std::optional<int> stop = lookout.WorstStop();
    if (!stop || !outlook_->Watch(*stop)) return false;
  }
}

bool RouteFinder::SweepBoard() {
  if (!puzzle_.fleets[fleet_].unlimited || stop_.raised()) return false;
  if (!planned_)
    plan_ = SweepPlan::For(puzzle_.problem, puzzle_.board, puzzle_.TrainOf(fleet_), stop_);
  planned_ = true;
  if (!plan_) return false;
  const Sweep::Result swept =
      Sweep().Run(*plan_, *tolls_, floor_, puzzle_.limits.max_table_bytes, stop_);
  if (!swept.links.empty()) AddSweptRoute(swept);
  floor_ = swept.profit;
  bound_ = swept.bound;
  return floor_ == bound_;
}

// Of equal routes that of the earliest part wins, so the threads' timing makes no difference.
void RouteFinder::WalkInParts() {
  std::mutex mutex;
  RoutePool best;
  int best_part = -1;
  const auto floor_for = [&](int part) { return part < best_part ? floor_ - 1 : floor_; };
  ShareWork(kWalkParts, puzzle_.limits.threads, stop_, [&](int part, StopSignal& stop) {
    std::optional<Lookout> lookout;
    if (outlook_) lookout.emplace(*outlook_);
    std::unique_lock lock(mutex);
    const WalkOrder order{
        fleet_, *tolls_, floor_for(part), lookout ? &*lookout : nullptr, {part, kWalkParts}};
    lock.unlock();
    RoutePool found;
    const Worth profit = puzzle_.walk(order, stop, found);
    lock.lock();
    if (found.size() == 0 || profit <= floor_for(part)) return;
    best = std::move(found);
    best_part = part;
    floor_ = profit;
  });
  if (best.size() > 0) found_.Add(best[best.size() - 1]);
}

// Puts the links in order from one end.
void RouteFinder::AddSweptRoute(const Sweep::Result& swept) {
  const std::vector<RouteProblem::Link>& all_links = puzzle_.problem.links;
  std::vector<int> links_at(puzzle_.problem.stops.size());
  for (const int link : swept.links) {
    ++links_at[all_links[link].from];
    ++links_at[all_links[link].to];
  }
  std::vector<std::uint16_t> stops{
      static_cast<std::uint16_t>(std::ranges::find(links_at, 1) - links_at.begin())};
  std::vector<std::uint16_t> links = swept.links;
  std::vector<std::uint16_t> bits;
  Worth revenue = swept.profit;
  for (auto next = links.begin(); next != links.end(); ++next) {
    const int here = stops.back();
    std::iter_swap(next, std::find_if(next, links.end(), [&](int link) {
                     return all_links[link].from == here || all_links[link].to == here;
                   }));
    stops.push_back(static_cast<std::uint16_t>(all_links[*next].from + all_links[*next].to - here));
    for (const std::uint16_t bit : puzzle_.board.BitsOf(*next)) bits.push_back(bit);
    revenue += tolls_->of_link[*next];
  }
  found_.Add({fleet_, ToMoney(revenue), stops.front(), links, stops, bits});
}

}  // namespace railhead::routing
