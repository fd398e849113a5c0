#include "engine/routing/sweep.h"

#include <algorithm>
#include <bit>
#include <functional>

#include "engine/routing/size_limits.h"

namespace railhead::routing {
namespace {

constexpr std::size_t kFirstWidth = 1024;
constexpr std::size_t kWidthGrowth = 16;
constexpr std::size_t kBytesPerState = 256;  // in all tables, at their fullest

// Four bits for each slot.
constexpr int kUnvisited = 0;
constexpr int kClosed = 1;    // visited, and takes no more links
constexpr int kTail = 2;      // ends a stretch whose other end is an end of the route
constexpr int kJoinedTo = 3;  // plus a slot: the two ends of a stretch
constexpr std::uint64_t kOpenEnds = 0xEEEE'EEEE'EEEE'EEEE;
static_assert(kJoinedTo + SweepPlan::kSlots <= 16);

constexpr SweepPlan::Marks kToken = SweepPlan::Marks{1} << SweepPlan::kMarks;
constexpr SweepPlan::Marks kOneStop = kToken << 1;
constexpr SweepPlan::Marks kTwoStops = kToken << 2;
constexpr SweepPlan::Marks kOneEnd = kToken << 3;
constexpr SweepPlan::Marks kTwoEnds = kToken << 4;

constexpr std::int64_t ToScore(Worth worth) { return worth * kMaxStops; }
constexpr std::int64_t ScoreOf(Money money) { return ToScore(ToWorth(money)); }
constexpr Worth ProfitOf(std::int64_t score) { return (score + kMaxStops - 1) / kMaxStops; }

int CodeAt(std::uint64_t slots, int slot) { return static_cast<int>(slots >> 4 * slot & 15); }
void SetCode(std::uint64_t& slots, int slot, int code) {
  slots = (slots & ~(std::uint64_t{15} << 4 * slot)) | static_cast<std::uint64_t>(code) << 4 * slot;
}

// False if the stop's group has been visited.
bool Visit(const SweepPlan::End& end, SweepPlan::Marks& marks) {
  if ((marks & end.group) != 0) return false;
  marks |= end.group | end.bonus_lists | (end.rules.token ? kToken : 0);
  if (end.rules.counts_to_minimum) marks |= kOneStop | (marks & kOneStop) << 1;
  return true;
}

}  // namespace

Sweep::Result Sweep::Run(const SweepPlan& plan, const Tolls& tolls, Worth floor,
                         std::size_t max_bytes, StopSignal& stop) {
  plan_ = &plan;
  tolls_ = &tolls;
  best_ = ToScore(floor);
  best_links_.clear();
  // A narrow pass is quick, and finds a route that lets a wider one drop more.
  const std::size_t most_width = max_bytes / 2 / kBytesPerState;
  const std::size_t most_trails =
      std::min<std::size_t>(max_bytes / 2 / sizeof(trails_[0]), 1 << 30);
  Score bound = ScoreOf(plan.total);
  for (std::size_t width = 0; bound > best_ && width < most_width;) {
    width = std::min(most_width, std::max(kFirstWidth, width * kWidthGrowth));
    if (!Pass(width, most_trails, stop)) break;
    bound = std::min(bound, best_dropped_);
  }
  return {best_links_, ProfitOf(best_), ProfitOf(std::max(bound, best_))};
}

bool Sweep::Pass(std::size_t width, std::size_t max_trails, StopSignal& stop) {
  states_.assign(1, {.hope = ScoreOf(plan_->total)});
  trails_.assign(1, 0);
  first_trail_.clear();
  best_dropped_ = 0;
  for (index_ = 0; index_ < std::ssize(plan_->steps); ++index_) {
    if (!Advance(stop)) return false;
    if (states_.size() > width) Narrow(width);
    if (trails_.size() + states_.size() > max_trails) return false;
    first_trail_.push_back(static_cast<std::uint32_t>(trails_.size()));
    for (State& state : states_) {
      if (!state.took_link) continue;
      trails_.push_back(state.trail);
      state.trail = static_cast<std::uint32_t>(trails_.size() - 1);
      state.took_link = false;
    }
  }
  return true;
}

bool Sweep::Advance(StopSignal& stop) {
  step_ = &plan_->steps[index_];
  expiring_bonuses_.clear();
  for (const SweepPlan::Bonus& bonus : plan_->bonuses) {
    if (bonus.last_step == index_) expiring_bonuses_.push_back(bonus);
  }
  next_.clear();
  table_.assign(std::bit_ceil(3 * states_.size() + 1), 0);
  const bool open = tolls_->of_link[step_->link] < kPriceless;
  for (State state : states_) {
    if (stop.After(1)) return false;
    Settle(state, Fate::kGrowing);
    if (!open) continue;
    const Fate fate = TakeLink(state);
    if (fate != Fate::kDead) Settle(state, fate);
  }
  states_.swap(next_);
  return true;
}

Sweep::Fate Sweep::TakeLink(State& state) const {
  if ((state.marks & step_->track) != 0) return Fate::kDead;
  // What each end of the joined stretch must hold to name the other.
  std::array<int, 2> far{};
  for (int side = 0; side < 2; ++side) {
    const SweepPlan::End& end = step_->ends[side];
    far[side] = CodeAt(state.slots, end.slot);
    if (far[side] == kClosed) return Fate::kDead;
    if (far[side] == kUnvisited) {
      if (!Visit(end, state.marks)) return Fate::kDead;
      far[side] = kJoinedTo + end.slot;
    }
    SetCode(state.slots, end.slot, kClosed);
  }
  if (far[0] == kJoinedTo + step_->ends[1].slot) return Fate::kDead;  // a loop
  if (far[0] != kTail) SetCode(state.slots, far[0] - kJoinedTo, far[1]);
  if (far[1] != kTail) SetCode(state.slots, far[1] - kJoinedTo, far[0]);
  state.marks |= step_->track;
  state.hope -= ToScore(tolls_->of_link[step_->link]) + 1;
  state.took_link = true;
  return far[0] == kTail && far[1] == kTail ? Fate::kComplete : Fate::kGrowing;
}

// Ends the route at each stop that can take no more links, and gives up what is now out of reach.
void Sweep::Settle(State state, Fate fate) {
  for (const SweepPlan::End& end : step_->ends) {
    if (!end.last && !end.rules.blocks) continue;
    const int code = CodeAt(state.slots, end.slot);
    if (code == kUnvisited) {
      if (end.last) state.hope -= ScoreOf(end.value);
      continue;
    }
    SetCode(state.slots, end.slot, end.last ? kUnvisited : kClosed);
    if (code == kClosed) continue;
    if ((state.marks & kTwoEnds) != 0) return;
    state.marks |= kOneEnd | (state.marks & kOneEnd) << 1;
    if (code == kTail) {
      fate = Fate::kComplete;
    } else {
      SetCode(state.slots, code - kJoinedTo, kTail);
    }
  }
  for (const SweepPlan::Bonus& bonus : expiring_bonuses_) {
    if ((state.marks & bonus.lists) != bonus.lists) state.hope -= ScoreOf(bonus.value);
  }
  if (state.hope <= best_) return;
  state.marks &= ~step_->expiring;
  if (fate == Fate::kComplete) {
    Complete(state);
  } else {
    Keep(state);
  }
}

void Sweep::Keep(const State& state) {
  const std::uint64_t hash =
      (state.slots + std::rotr(state.marks, SweepPlan::kMarks) * 0xBF58476D1CE4E5B9) *
      0x9E3779B97F4A7C15;
  const std::size_t mask = table_.size() - 1;
  for (std::size_t at = hash >> std::countl_zero(mask);; at = (at + 1) & mask) {
    if (table_[at] == 0) {
      next_.push_back(state);
      table_[at] = static_cast<std::uint32_t>(next_.size());
      return;
    }
    State& rival = next_[table_[at] - 1];
    if (rival.slots != state.slots || rival.marks != state.marks) continue;
    if (state.hope > rival.hope) rival = state;
    return;
  }
}

void Sweep::Complete(const State& state) {
  Score score = state.hope - ScoreOf(step_->unseen);
  const bool legal = (state.slots & kOpenEnds) == 0 && (state.marks & kToken) != 0 &&
                     (state.marks & kTwoStops) != 0;
  if (!legal || score <= best_) return;
  for (int slot = 0; slot < SweepPlan::kSlots; ++slot) {
    if (CodeAt(state.slots, slot) == kUnvisited) score -= ScoreOf(step_->value_in_slot[slot]);
  }
  for (const SweepPlan::Bonus& bonus : plan_->bonuses) {
    const bool undecided = bonus.first_step <= index_ && index_ < bonus.last_step;
    if (undecided && (state.marks & bonus.lists) != bonus.lists) score -= ScoreOf(bonus.value);
  }
  if (score <= best_) return;

  best_ = score;
  best_links_.clear();
  if (state.took_link) best_links_.push_back(static_cast<std::uint16_t>(step_->link));
  for (std::uint32_t trail = state.trail; trail != 0; trail = trails_[trail]) {
    const auto step = std::ranges::upper_bound(first_trail_, trail) - first_trail_.begin() - 1;
    best_links_.push_back(static_cast<std::uint16_t>(plan_->steps[step].link));
  }
}

// Keeps the states with most hope, in their order.
void Sweep::Narrow(std::size_t width) {
  hopes_.clear();
  for (const State& state : states_) hopes_.push_back(state.hope);
  const auto cut = hopes_.begin() + static_cast<std::ptrdiff_t>(width);
  std::nth_element(hopes_.begin(), cut, hopes_.end(), std::greater());
  auto ties_kept = std::count(hopes_.begin(), cut, *cut);
  best_dropped_ = std::max(best_dropped_, *cut);
  std::erase_if(states_, [&](const State& state) {
    return state.hope < *cut || (state.hope == *cut && ties_kept-- <= 0);
  });
}

}  // namespace railhead::routing
