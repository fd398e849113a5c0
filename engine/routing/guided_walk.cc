#include "engine/routing/guided_walk.h"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/routing/bit_set.h"
#include "engine/routing/lessons.h"
#include "engine/routing/size_limits.h"

namespace railhead::routing {
namespace {

constexpr Worth kNoWay = -4 * kPriceless;

// What a route uses up: one item for each stop or group of stops, then one for each bit of track.
template <class Items>
class GuidedWalkOf final : public GuidedWalk {
 public:
  GuidedWalkOf(const Puzzle& puzzle, int fleet, const Outlook& outlook)
      : puzzle_(puzzle),
        fleet_(fleet),
        outlook_(outlook),
        terms_(outlook.terms()),
        lessons_(puzzle.limits.max_table_bytes / puzzle.fleets.size()),
        claims_(2 * puzzle.problem.links.size()),
        options_(claims_.size()) {
    const int stops = static_cast<int>(terms_.stops.size());
    for (const int from : puzzle.board.stops()) {
      for (const Board::Exit& exit : puzzle.board.ExitsOf(from)) {
        claims_[exit.arc].Add(terms_.stops[exit.to].place);
        for (const int bit : puzzle.board.BitsOf(LinkOf(exit.arc)))
          claims_[exit.arc].Add(stops + bit);
      }
    }
  }

  int Begin(const Tolls& tolls, Worth floor) override {
    tolls_ = &tolls;
    lessons_.Clear();
    misled_.assign(terms_.stops.size(), 0);
    openings_.clear();
    for (const int end : puzzle_.board.stops()) {
      if (terms_.stops[end].cost > terms_.room) continue;
      const Progress route = StartAt(end);
      for (const Board::Exit& exit : puzzle_.board.ExitsOf(end)) {
        if (!IsOpen(exit) || claims_[exit.arc].Meets(route.used)) continue;
        const Worth bound = route.profit + outlook_.Ahead(exit.arc, route.room, route.flags);
        if (bound > floor) openings_.push_back({{exit, bound}, end});
      }
    }
    std::ranges::sort(openings_, ComesFirst, &Opening::option);
    return static_cast<int>(openings_.size());
  }

  Worth Run(int opening, Worth floor, StopSignal& stop, RoutePool& found) override {
    if (BoundFrom(opening) <= floor) return floor;
    floor_ = floor;
    stop_ = &stop;
    found_ = &found;
    paid_.assign(1, static_cast<std::uint16_t>(openings_[opening].end));
    Take(StartAt(paid_.front()), openings_[opening].option.exit);
    return floor_;
  }

  Worth BoundFrom(int opening) const override { return openings_[opening].option.bound; }

  std::optional<int> WorstStop() const override {
    const auto worst = std::ranges::max_element(misled_);
    if (*worst == 0) return std::nullopt;
    return static_cast<int>(worst - misled_.begin());
  }

 private:
  struct Progress {
    int stop = 0;
    int room = 0;
    unsigned flags = 0;       // the outlook's
    unsigned counted = 0;     // stops towards the minimum, up to 2
    std::uint32_t lists = 0;  // of bonuses, that it has been paid for
    Worth profit = 0;         // with the bonuses that it hopes for
    Items used;
    std::uint64_t odd_zones = 0;

    std::uint64_t Key() const {
      return std::uint64_t{lists} << 32 | flags << 18 | counted << 16 | room << 10 | stop;
    }
  };

  struct Option {
    Board::Exit exit;
    Worth bound;
  };

  struct Opening {
    Option option;
    int end;
  };

  static bool ComesFirst(const Option& a, const Option& b) {
    return a.bound != b.bound ? a.bound > b.bound : a.exit.arc < b.exit.arc;
  }

  bool IsOpen(const Board::Exit& exit) const {
    const int link = LinkOf(exit.arc);
    return terms_.link_cost[link] != kBarred && tolls_->of_link[link] < kPriceless;
  }

  Progress StartAt(int end) const {
    Progress route{.stop = end,
                   .room = terms_.room,
                   .flags = outlook_.FlagOf(end),
                   .profit = terms_.HopedBonuses(0)};
    route.used.Add(terms_.stops[end].place);
    Pay(route);
    return route;
  }

  void Pay(Progress& route) const {
    const Terms::Stop& stop = terms_.stops[route.stop];
    route.room -= stop.cost;
    route.profit += stop.value;
    if (stop.token) route.flags |= OutlookTable::kTokenPaid;
    if (stop.counts && route.counted < 2) ++route.counted;
    if (stop.lists == 0) return;
    route.profit +=
        terms_.HopedBonuses(route.lists | stop.lists) - terms_.HopedBonuses(route.lists);
    route.lists |= stop.lists;
  }

  // These search the ways on, and return what that showed.

  Lesson<Items> Take(const Progress& route, Board::Exit exit) {
    const int link = LinkOf(exit.arc);
    const Terms::Stop& stop = terms_.stops[exit.to];
    const std::uint64_t zones = tolls_->zones_of_link[link];
    Progress passing = route;
    passing.stop = exit.to;
    passing.room -= terms_.link_cost[link];
    passing.flags |= outlook_.FlagOf(exit.to);
    passing.profit -= tolls_->of_link[link] + tolls_->OfZones(route.odd_zones & zones);
    passing.used |= claims_[exit.arc];
    passing.odd_zones ^= zones;

    Lesson<Items> lesson{.ahead = kNoWay, .odd_zones = zones};
    const auto go_on = [&](const Progress& longer) {
      if (!stop.blocks) Merge(lesson, GoOn(longer), longer.profit - route.profit);
    };
    links_.push_back(static_cast<std::uint16_t>(link));
    if (passing.room >= stop.cost) {
      Progress paying = passing;
      Pay(paying);
      paid_.push_back(exit.to);
      lesson.ahead = End(paying) - route.profit;
      go_on(paying);
      paid_.pop_back();
    }
    if (stop.skippable) go_on(passing);
    links_.pop_back();
    lesson.used &= route.used;
    lesson.odd_zones &= route.odd_zones;
    return lesson;
  }

  Lesson<Items> GoOn(const Progress& route) {
    Lesson<Items> lesson{.ahead = kNoWay};
    if (stop_->After(1)) return lesson;
    Option* const first = options_.data() + options_in_use_;
    Option* last = first;
    for (const Board::Exit& exit : puzzle_.board.ExitsOf(route.stop)) {
      if (!IsOpen(exit)) continue;
      const Worth bound = outlook_.Ahead(exit.arc, route.room, route.flags);
      if (route.profit + bound <= floor_) {
        lesson.ahead = std::max(lesson.ahead, bound);
      } else if (claims_[exit.arc].Meets(route.used)) {
        NoteObstacle(exit, route, lesson);
      } else {
        *last++ = {exit, bound};
      }
    }
    if (last == first) return lesson;
    const Lesson<Items> asked{floor_ - route.profit, route.used, route.odd_zones};
    if (const Lesson<Items>* known = lessons_.Find(route.Key(), asked)) return *known;

    std::sort(first, last, ComesFirst);
    options_in_use_ += last - first;
    for (const Option* option = first; option != last; ++option) {
      if (route.profit + option->bound <= floor_) {
        lesson.ahead = std::max(lesson.ahead, option->bound);
        break;
      }
      Merge(lesson, Take(route, option->exit), 0);
    }
    options_in_use_ -= last - first;
    if (!stop_->raised()) lessons_.Add(route.Key(), lesson);
    return lesson;
  }

  static void Merge(Lesson<Items>& lesson, const Lesson<Items>& further, Worth profit_between) {
    lesson.ahead = std::max(lesson.ahead, further.ahead + profit_between);
    lesson.used |= further.used;
    lesson.odd_zones |= further.odd_zones;
  }

  void NoteObstacle(const Board::Exit& exit, const Progress& route, Lesson<Items>& lesson) {
    if (claims_[exit.arc].Meets(lesson.used)) return;
    const int item = (claims_[exit.arc] & route.used).Lowest();
    lesson.used.Add(item);
    if (item < std::ssize(misled_) && !puzzle_.board.ShareTrack(links_.back(), LinkOf(exit.arc)))
      ++misled_[item];
  }

  // The profit of the route if it ends here.
  Worth End(const Progress& route) {
    if (route.counted < 2 || (route.flags & OutlookTable::kTokenPaid) == 0) return kNoWay;
    const Worth bonuses = terms_.EarnedBonuses(route.lists);
    const Worth profit = route.profit - terms_.HopedBonuses(route.lists) + bonuses;
    if (profit <= floor_) return profit;
    floor_ = profit;
    Worth revenue = bonuses;
    for (const int stop : paid_) revenue += terms_.stops[stop].value;
    bits_.clear();
    for (const int link : links_) {
      for (const std::uint16_t bit : puzzle_.board.BitsOf(link)) bits_.push_back(bit);
    }
    found_->Add({fleet_, ToMoney(revenue), paid_.front(), links_, paid_, bits_});
    return profit;
  }

  const Puzzle& puzzle_;
  const int fleet_;
  const Outlook& outlook_;
  const Terms& terms_;
  Lessons<Items> lessons_;
  std::vector<Items> claims_;    // by arc
  std::vector<Option> options_;  // of each stop of the route
  std::ptrdiff_t options_in_use_ = 0;
  std::vector<Opening> openings_;
  std::vector<std::int64_t> misled_;  // by stop

  const Tolls* tolls_ = nullptr;
  StopSignal* stop_ = nullptr;
  RoutePool* found_ = nullptr;
  Worth floor_ = 0;
  std::vector<std::uint16_t> links_;
  std::vector<std::uint16_t> paid_;
  std::vector<std::uint16_t> bits_;
};

}  // namespace

std::unique_ptr<GuidedWalk> GuidedWalk::Make(const Puzzle& puzzle, int fleet,
                                             const Outlook& outlook) {
  using Usual = BitSet<2>;
  using Large = BitSet<16>;
  using Largest = BitSet<(kMaxStops + kMaxTrackPieces) / 64>;
  const auto items = std::ssize(puzzle.problem.stops) + puzzle.board.track_bit_count();
  if (items <= Usual::kCapacity)
    return std::make_unique<GuidedWalkOf<Usual>>(puzzle, fleet, outlook);
  if (items <= Large::kCapacity)
    return std::make_unique<GuidedWalkOf<Large>>(puzzle, fleet, outlook);
  return std::make_unique<GuidedWalkOf<Largest>>(puzzle, fleet, outlook);
}

}  // namespace railhead::routing
