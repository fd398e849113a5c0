#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/routing/stop_signal.h"

namespace railhead::routing {

enum class Instructions { kPortable, kBestAvailable };

// The most that can be made by taking an arc and going on from it, by the room that is left and a
// small set of flags. Sets of flags lie side by side, so vector instructions fill eight at a time.
class OutlookTable {
 public:
  using Value = std::int32_t;
  static constexpr Value kMost = 1 << 27;  // no gain or toll is larger
  static constexpr Value kImpossible = -4 * kMost;

  static constexpr int kLanes = 8;
  static constexpr unsigned kTokenPaid = 1;  // a route may end only with this flag

  struct Arc {
    int id = 0;
    Value gain = 0;
    Value toll = 0;
    int cost = 0;            // in room
    bool skippable = false;  // its stop may be passed, for no gain and no cost
    unsigned once = 0;       // a flag that it sets, and that bars it
    unsigned if_paid = 0;    // a flag that it sets unless it is skipped
    int first_turn = 0;
    int end_turn = 0;

    bool can_be_free() const { return cost == 0 || skippable; }
  };

  // A way to go on from an arc.
  struct Turn {
    int next = 0;
    Value toll = 0;
  };

  struct Graph {
    int ids = 0;
    int rooms = 0;
    int flag_sets = kLanes;  // a power of two
    int longest_route = 0;
    std::vector<Arc> arcs;  // those that can be free come first
    std::vector<Turn> turns;
  };

  static std::size_t BytesFor(const Graph& graph) {
    return 2 * sizeof(Value) * graph.flag_sets * graph.rooms * graph.ids;
  }

  // Leaves the table unfit for use if it is stopped.
  void Fill(const Graph& graph, Instructions instructions, StopSignal& stop);

  Value Ahead(int arc, int room, unsigned flags) const {
    return ahead_[Place(ids_, rooms_, arc, room, flags)];
  }

  // By block of flag sets, then by room, then by arc, then by lane.
  static std::size_t Place(int ids, int rooms, int arc, int room, unsigned flags) {
    return ((std::size_t{flags} / kLanes * rooms + room) * ids + arc) * kLanes + flags % kLanes;
  }

 private:
  int ids_ = 0;
  int rooms_ = 0;
  std::vector<Value> ahead_;
  std::vector<Value> beyond_;  // the same, for what follows the arc
};

}  // namespace railhead::routing
