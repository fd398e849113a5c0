#include "engine/routing/sweep_plan.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "engine/routing/stop_order.h"

namespace railhead::routing {
namespace {

using Marks = SweepPlan::Marks;

// The steps during which something matters, and the slot or mark that it holds for them.
struct Lease {
  int first = kUnlimited;
  int last = -1;
  int number = -1;  // none if it needs none

  bool empty() const { return last < first; }
  Marks mark() const { return number < 0 ? 0 : Marks{1} << number; }
  void Cover(const Lease& other) {
    first = std::min(first, other.first);
    last = std::max(last, other.last);
  }
};

// False if more than `numbers` are needed at once.
bool HandOut(int numbers, std::vector<Lease*> leases) {
  std::ranges::stable_sort(leases, {}, &Lease::first);
  std::vector<int> busy_until(numbers, -1);
  for (Lease* lease : leases) {
    const auto free = std::ranges::find_if(busy_until, [&](int end) { return end < lease->first; });
    if (free == busy_until.end()) return false;
    *free = lease->last;
    lease->number = static_cast<int>(free - busy_until.begin());
  }
  return true;
}

std::vector<int> OrderLinks(const RouteProblem& problem, const Board& board,
                            const RouteProblem::Train& train, StopSignal& stop) {
  std::vector<int> links;
  std::vector<std::vector<int>> neighbours(problem.stops.size());
  for (const int link : board.links()) {
    if (!train.link_length.empty() && train.link_length[link] == kBarred) continue;
    links.push_back(link);
    const int from = problem.links[link].from;
    const int to = problem.links[link].to;
    if (std::ranges::count(neighbours[from], to) > 0) continue;
    neighbours[from].push_back(to);
    neighbours[to].push_back(from);
  }
  std::vector<int> place(problem.stops.size());
  int places = 0;
  for (const int next : FindNarrowOrder(neighbours, stop)) place[next] = places++;

  std::vector<int> last_needed(problem.stops.size());
  for (int from = 0; from < std::ssize(neighbours); ++from) {
    for (const int to : neighbours[from])
      last_needed[from] = std::max(last_needed[from], place[to]);
  }
  // Among the links back from one stop, those that free a slot come first.
  std::ranges::sort(links, {}, [&](int link) {
    const auto [earlier, later] = std::ranges::minmax(
        {problem.links[link].from, problem.links[link].to}, {}, [&](int s) { return place[s]; });
    return std::tuple(place[later], last_needed[earlier], place[earlier], link);
  });
  return links;
}

class Planner {
 public:
  Planner(const RouteProblem& problem, const Board& board, const RouteProblem::Train& train,
          std::vector<int> links)
      : problem_(problem),
        board_(board),
        train_(train),
        links_(std::move(links)),
        stops_(problem.stops.size()),
        bits_(board.track_bit_count()),
        lists_of_stop_(problem.stops.size()) {}

  std::optional<SweepPlan> Plan() {
    FindLeases();
    if (!HandOutSlotsAndMarks()) return std::nullopt;
    AddBonuses();
    for (int step = 0; step < std::ssize(links_); ++step) AddStep(step);
    for (const Lease* lease : marks_) plan_.steps[lease->last].expiring |= lease->mark();
    return std::move(plan_);
  }

 private:
  struct Bonus {
    const RouteProblem::Bonus* rule;
    Lease whole;
    std::vector<Lease> lists;
  };

  void FindLeases() {
    for (int step = 0; step < std::ssize(links_); ++step) {
      const RouteProblem::Link& link = problem_.links[links_[step]];
      for (const int stop : {link.from, link.to}) stops_[stop].Cover({step, step});
      for (const int bit : board_.BitsOf(links_[step])) bits_[bit].Cover({step, step});
    }
    for (const int stop : board_.stops()) {
      const int group = problem_.stops[stop].group;
      if (group != kNoGroup) groups_[group].Cover(stops_[stop]);
    }
    for (const RouteProblem::Bonus& rule : train_.bonuses) {
      Lease whole;
      for (const std::vector<int>& list : rule.one_of_each) {
        for (const int stop : list) whole.Cover(stops_[stop]);
      }
      if (whole.empty()) whole = {0, 0};
      bonuses_.push_back({&rule, whole, std::vector(rule.one_of_each.size(), whole)});
    }
  }

  bool HandOutSlotsAndMarks() {
    std::vector<Lease*> slots;
    for (Lease& stop : stops_) {
      if (!stop.empty()) slots.push_back(&stop);
    }
    for (Lease& bit : bits_) {
      if (bit.first < bit.last) marks_.push_back(&bit);
    }
    for (auto& [number, group] : groups_) {
      if (!group.empty()) marks_.push_back(&group);
    }
    for (Bonus& bonus : bonuses_) {
      for (Lease& list : bonus.lists) marks_.push_back(&list);
    }
    return HandOut(SweepPlan::kSlots, slots) && HandOut(SweepPlan::kMarks, marks_);
  }

  void AddBonuses() {
    for (const Bonus& bonus : bonuses_) {
      Marks lists = 0;
      for (std::size_t i = 0; i < bonus.lists.size(); ++i) {
        lists |= bonus.lists[i].mark();
        for (const int stop : bonus.rule->one_of_each[i]) {
          lists_of_stop_[stop] |= bonus.lists[i].mark();
        }
      }
      plan_.bonuses.push_back({lists, bonus.rule->value, bonus.whole.first, bonus.whole.last});
      plan_.total += bonus.rule->value;
    }
    for (const int stop : board_.stops()) {
      if (!stops_[stop].empty()) plan_.total += train_.stop_value[stop];
    }
  }

  void AddStep(int index) {
    SweepPlan::Step step{.link = links_[index], .unseen = plan_.total};
    if (index > 0) {
      step.unseen = plan_.steps.back().unseen;
      step.value_in_slot = plan_.steps.back().value_in_slot;
    }
    step.ends = {EndAt(problem_.links[step.link].from, index),
                 EndAt(problem_.links[step.link].to, index)};
    for (const SweepPlan::End& end : step.ends) {
      if (stops_[end.stop].first == index) step.unseen -= end.value;
      step.value_in_slot[end.slot] = end.last ? 0 : end.value;
    }
    for (const SweepPlan::Bonus& bonus : plan_.bonuses) {
      if (bonus.first_step == index) step.unseen -= bonus.value;
    }
    for (const int bit : board_.BitsOf(step.link)) step.track |= bits_[bit].mark();
    plan_.steps.push_back(step);
  }

  SweepPlan::End EndAt(int stop, int step) const {
    const RouteProblem::Stop& rules = problem_.stops[stop];
    return {.stop = stop,
            .slot = stops_[stop].number,
            .last = stops_[stop].last == step,
            .value = train_.stop_value[stop],
            .rules = rules,
            .group = rules.group == kNoGroup ? 0 : groups_.at(rules.group).mark(),
            .bonus_lists = lists_of_stop_[stop]};
  }

  const RouteProblem& problem_;
  const Board& board_;
  const RouteProblem::Train& train_;
  const std::vector<int> links_;  // by step
  std::vector<Lease> stops_;
  std::vector<Lease> bits_;
  std::map<int, Lease> groups_;
  std::vector<Bonus> bonuses_;
  std::vector<Lease*> marks_;
  std::vector<Marks> lists_of_stop_;
  SweepPlan plan_;
};

}  // namespace

std::optional<SweepPlan> SweepPlan::For(const RouteProblem& problem, const Board& board,
                                        const RouteProblem::Train& train, StopSignal& stop) {
  return Planner(problem, board, train, OrderLinks(problem, board, train, stop)).Plan();
}

}  // namespace railhead::routing
