#include "tests/routing/brute_force.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace railhead::routing {
namespace {

struct Candidate {
  Money revenue = 0;
  std::vector<int> track;
};

bool Contains(const std::vector<int>& items, int item) {
  return std::ranges::find(items, item) != items.end();
}

class PathLister {
 public:
  PathLister(const RouteProblem& problem, const RouteProblem::Train& train)
      : problem_(problem), train_(train), links_at_(problem.stops.size()) {
    for (int link = 0; link < std::ssize(problem.links); ++link) {
      links_at_[problem.links[link].from].push_back(link);
      links_at_[problem.links[link].to].push_back(link);
    }
  }

  std::vector<Candidate> List() {
    for (int stop = 0; stop < std::ssize(problem_.stops); ++stop) Visit(stop, 0);
    return found_;
  }

 private:
  int CountOfKinds(const std::vector<int>& stops, int kinds) const {
    int count = 0;
    for (const int stop : stops) count += (kinds >> problem_.stops[stop].kind) & 1;
    return count;
  }

  void Visit(int stop, int length) {
    const int group = problem_.stops[stop].group;
    for (const int earlier : path_) {
      if (earlier == stop || (group != kNoGroup && problem_.stops[earlier].group == group)) return;
    }
    path_.push_back(stop);
    const bool allowed = std::ranges::all_of(train_.quotas, [&](const RouteProblem::Quota& quota) {
      return CountOfKinds(path_, quota.kinds) <= quota.visit;
    });
    if (allowed) {
      // Each path is met from both ends; one will do.
      const Money revenue = path_.front() < stop ? BestPayment(0) : 0;
      if (revenue > 0) found_.push_back({revenue, track_});
      if (path_.size() == 1 || !problem_.stops[stop].blocks) {
        for (const int link : links_at_[stop]) Follow(link, length);
      }
    }
    path_.pop_back();
  }

  void Follow(int index, int length) {
    const int added = train_.link_length.empty() ? 0 : train_.link_length[index];
    if (added == kBarred || length + added > train_.max_length) return;
    const RouteProblem::Link& link = problem_.links[index];
    const std::size_t size = track_.size();
    bool reused = false;
    for (int i = 0; i < link.track_count; ++i) {
      reused = reused || Contains(track_, problem_.track[link.first_track + i]);
      track_.push_back(problem_.track[link.first_track + i]);
    }
    if (!reused) Visit(link.from == path_.back() ? link.to : link.from, length + added);
    track_.resize(size);
  }

  Money BestPayment(std::size_t position) {
    if (position == path_.size()) return RevenueOfPaid();
    const int stop = path_[position];
    paid_.push_back(stop);
    const Money with_it = BestPayment(position + 1);
    paid_.pop_back();
    if (((train_.unskippable_kinds >> problem_.stops[stop].kind) & 1) != 0) return with_it;
    return std::max(with_it, BestPayment(position + 1));
  }

  // Nothing, if the choice is illegal.
  Money RevenueOfPaid() const {
    if (std::ssize(paid_) > train_.max_paid_stops) return 0;
    for (const RouteProblem::Quota& quota : train_.quotas) {
      if (CountOfKinds(paid_, quota.kinds) > quota.pay) return 0;
    }
    int tokens = 0;
    int counted = 0;
    Money revenue = 0;
    for (const int stop : paid_) {
      tokens += problem_.stops[stop].token ? 1 : 0;
      counted += problem_.stops[stop].counts_to_minimum ? 1 : 0;
      revenue += train_.stop_value[stop];
    }
    if (tokens == 0 || counted < 2) return 0;
    for (const RouteProblem::Bonus& bonus : train_.bonuses) {
      bool earned = true;
      for (const std::vector<int>& list : bonus.one_of_each) {
        earned = earned && std::ranges::find_first_of(list, paid_) != list.end();
      }
      if (earned) revenue += bonus.value;
    }
    return revenue;
  }

  const RouteProblem& problem_;
  const RouteProblem::Train& train_;
  std::vector<std::vector<int>> links_at_;
  std::vector<int> path_;
  std::vector<int> track_;
  std::vector<int> paid_;
  std::vector<Candidate> found_;
};

Money BestSet(const std::vector<std::vector<Candidate>>& candidates, std::size_t train,
              std::vector<char>& used) {
  if (train == candidates.size()) return 0;
  Money best = BestSet(candidates, train + 1, used);
  for (const Candidate& route : candidates[train]) {
    if (std::ranges::any_of(route.track, [&](int piece) { return used[piece] != 0; })) continue;
    for (const int piece : route.track) used[piece] = 1;
    best = std::max(best, route.revenue + BestSet(candidates, train + 1, used));
    for (const int piece : route.track) used[piece] = 0;
  }
  return best;
}

}  // namespace

Money BruteForceRevenue(const RouteProblem& problem) {
  std::vector<std::vector<Candidate>> candidates;
  for (const RouteProblem::Train& train : problem.trains) {
    candidates.push_back(PathLister(problem, train).List());
  }
  std::vector<char> used(problem.track.empty() ? 0 : std::ranges::max(problem.track) + 1);
  return BestSet(candidates, 0, used);
}

}  // namespace railhead::routing
