#include "engine/routing/route_finder.h"

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <vector>

#include "engine/routing/crew.h"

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
  if (outlook_) {
    FindWithOutlook();
  } else {
    FindWithoutOutlook();
  }
  return stop_.raised() ? std::max(bound_, floor_) : floor_;
}

// Makes the outlook watch more stops for as long as the walk costs more than the table.
void RouteFinder::FindWithOutlook() {
  const Instructions instructions =
      puzzle_.limits.portable ? Instructions::kPortable : Instructions::kBestAvailable;
  const std::int64_t quick = puzzle_.limits.quick_steps;
  if (!guided_) guided_ = GuidedWalk::Make(puzzle_, fleet_, *outlook_);
  while (true) {
    const std::int64_t steps_before = stop_.steps();
    outlook_->Tabulate(*tolls_, instructions, stop_);
    if (stop_.raised()) return;
    const Worth first_floor = floor_;
    const int openings = guided_->Begin(*tolls_, first_floor);
    stop_.Ration(std::min(2 * (stop_.steps() - steps_before), 16 * quick) + quick / 128);
    int next = 0;
    for (; next < openings; ++next) {
      bound_ = std::min(bound_, guided_->BoundFrom(next));
      floor_ = guided_->Run(next, floor_, stop_, found_);
      if (stop_.raised()) break;
    }
    stop_.EndRation();
    if (next == openings || stop_.raised()) return;
    const std::optional<int> stop = guided_->WorstStop();
    if (stop && outlook_->Watch(*stop)) continue;
    FinishGuidedWalk(next, openings, first_floor);
    return;
  }
}

// Each further thread has a walk of its own, which begins as the first did.
void RouteFinder::FinishGuidedWalk(int next, int openings, Worth first_floor) {
  std::vector<std::unique_ptr<GuidedWalk>> walks(std::clamp(puzzle_.limits.threads, 1, openings));
  SearchInParts(openings - next,
                [&](int part, int thread, Worth floor, StopSignal& stop, RoutePool& found) {
                  if (thread == 0) return guided_->Run(next + part, floor, stop, found);
                  if (!walks[thread]) {
                    walks[thread] = GuidedWalk::Make(puzzle_, fleet_, *outlook_);
                    walks[thread]->Begin(*tolls_, first_floor);
                  }
                  return walks[thread]->Run(next + part, floor, stop, found);
                });
}

void RouteFinder::FindWithoutOutlook() {
  stop_.Ration(puzzle_.limits.quick_steps / 64);
  floor_ = puzzle_.walk({fleet_, *tolls_, floor_}, stop_, found_);
  const bool finished = !stop_.raised();
  stop_.EndRation();
  if (finished || stop_.raised()) return;
  if (puzzle_.fleets[fleet_].unlimited) SweepBoard();
  if (floor_ == bound_ || stop_.raised()) return;
  SearchInParts(kWalkParts,
                [&](int part, int /*thread*/, Worth floor, StopSignal& stop, RoutePool& found) {
                  return puzzle_.walk({fleet_, *tolls_, floor, {part, kWalkParts}}, stop, found);
                });
}

void RouteFinder::SweepBoard() {
  if (!planned_)
    plan_ = SweepPlan::For(puzzle_.problem, puzzle_.board, puzzle_.TrainOf(fleet_), stop_);
  planned_ = true;
  if (!plan_) return;
  const Sweep::Result swept =
      Sweep().Run(*plan_, *tolls_, floor_, puzzle_.limits.max_table_bytes, stop_);
  if (!swept.links.empty()) AddSweptRoute(swept);
  floor_ = swept.profit;
  bound_ = swept.bound;
}

// Of equal routes that of the earliest part wins, so the threads' timing makes no difference.
void RouteFinder::SearchInParts(int parts, const PartSearch& search) {
  std::mutex mutex;
  RoutePool best;
  int best_part = -1;
  const auto floor_for = [&](int part) { return part < best_part ? floor_ - 1 : floor_; };
  ShareWork(parts, puzzle_.limits.threads, stop_, [&](int part, int thread, StopSignal& stop) {
    std::unique_lock lock(mutex);
    const Worth floor = floor_for(part);
    lock.unlock();
    RoutePool found;
    const Worth profit = search(part, thread, floor, stop, found);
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
