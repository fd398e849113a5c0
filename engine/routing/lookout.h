#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/routing/outlook.h"
#include "engine/routing/worth.h"

namespace railhead::routing {

// Follows one walk, which grows its routes from an end, and tells it from an Outlook which arcs are
// worth taking. Each call works from what was recorded for a route of `depth` arcs.
class Lookout {
 public:
  // The outlook must outlive it.
  explicit Lookout(const Outlook& outlook)
      : outlook_(outlook),
        stages_(outlook.stops() + 2),
        ways_(stages_.size() * 2 * outlook.rooms()),
        misled_(outlook.stops()) {}

  void Start(int stop) {
    ways_[0] = {outlook_.rooms() - 1, 0, outlook_.sure_bonuses()};
    stages_[0] = {0, 1, 0};
    Enter(0, stop, outlook_.EntryOf(stop).cost, 0);
  }

  // Whether a route that goes on by the arc could make more than the floor.
  bool CanBeat(int depth, int arc, Worth floor) const {
    const Stage& stage = stages_[depth + 1];
    return std::any_of(&ways_[stage.first_way], &ways_[stage.end_way], [&](const Way& way) {
      return way.profit + outlook_.Ahead(arc, way.room, stage.flags | way.token_paid) > floor;
    });
  }

  // Whether the route as it stands could.
  bool CanEnd(int depth, Worth floor) const {
    const Stage& stage = stages_[depth + 1];
    return std::any_of(&ways_[stage.first_way], &ways_[stage.end_way],
                       [&](const Way& way) { return way.token_paid != 0 && way.profit > floor; });
  }

  void Take(int depth, int arc, Worth toll) {
    Enter(depth + 1, outlook_.StopAfter(arc), outlook_.CostOf(arc), toll);
  }

  // The route cannot take the arc, since it has been where that leads.
  void NoteReturn(int depth, int arc, Worth floor) {
    if (CanBeat(depth, arc, floor)) ++misled_[outlook_.StopAfter(arc)];
  }

  // The stop that the outlook has most often hoped in vain to come back to.
  std::optional<int> WorstStop() const {
    const auto worst = std::ranges::max_element(misled_);
    if (*worst == 0) return std::nullopt;
    return static_cast<int>(worst - misled_.begin());
  }

 private:
  // One choice of the stops to be paid for. Of those that leave the same, only the best is kept.
  struct Way {
    int room;
    unsigned token_paid;
    Worth profit;
  };

  struct Stage {
    int first_way;
    int end_way;
    unsigned flags;
  };

  void Enter(int index, int stop, int cost, Worth toll) {
    const Outlook::Entry& entry = outlook_.EntryOf(stop);
    const Stage& before = stages_[index];
    Stage& after = stages_[index + 1];
    after = {before.end_way, before.end_way, before.flags | entry.flag};
    for (int i = before.first_way; i < before.end_way; ++i) {
      const Way way = ways_[i];
      if (entry.skippable) Add(after, {way.room, way.token_paid, way.profit - toll});
      if (way.room < cost) continue;
      Add(after, {way.room - cost, entry.token ? OutlookTable::kTokenPaid : way.token_paid,
                  way.profit + entry.gain - toll});
    }
  }

  void Add(Stage& stage, const Way& way) {
    for (int i = stage.first_way; i < stage.end_way; ++i) {
      if (ways_[i].room != way.room || ways_[i].token_paid != way.token_paid) continue;
      ways_[i].profit = std::max(ways_[i].profit, way.profit);
      return;
    }
    ways_[stage.end_way++] = way;
  }

  const Outlook& outlook_;
  std::vector<Stage> stages_;  // by the number of stops
  std::vector<Way> ways_;
  std::vector<std::int64_t> misled_;  // by stop
};

}  // namespace railhead::routing
