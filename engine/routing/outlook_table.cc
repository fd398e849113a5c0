#include "engine/routing/outlook_table.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <utility>

namespace railhead::routing {
namespace {

using Arc = OutlookTable::Arc;
using Value = OutlookTable::Value;
constexpr int kLanes = OutlookTable::kLanes;
constexpr Value kImpossible = OutlookTable::kImpossible;

using FourValues = Value __attribute__((vector_size(16)));
using EightValues = Value __attribute__((vector_size(32)));

// Works on a block of lanes as one vector or as two, with the same result. Vectors go by reference,
// since how they go by value depends on the instructions.
template <class Vector>
class Filler {
  static constexpr int kWidth = sizeof(Vector) / sizeof(Value);

 public:
  Filler(const OutlookTable::Graph& graph, Value* ahead, Value* beyond, StopSignal& stop)
      : graph_(graph),
        ids_(graph.ids),
        rooms_(graph.rooms),
        turns_(graph.turns.data()),
        free_(graph.arcs.begin(), std::ranges::partition_point(graph.arcs, &Arc::can_be_free)),
        ahead_(ahead),
        beyond_(beyond),
        stop_(stop) {}

  // Going on sets flags and uses room, so more flags and less room come first.
  void Fill() {
    for (int flags = graph_.flag_sets - kLanes; flags >= 0; flags -= kLanes) {
      for (int room = 0; room < graph_.rooms; ++room) {
        if (!FillBlocks(flags, room)) return;
      }
    }
  }

 private:
  std::size_t At(int arc, int room, unsigned flags) const {
    return OutlookTable::Place(ids_, rooms_, arc, room, flags);
  }
  static void Load(Vector& vector, const Value* from) {
    std::memcpy(&vector, from, sizeof(vector));
  }
  static void Store(const Vector& vector, Value* to) { std::memcpy(to, &vector, sizeof(vector)); }
  static void Raise(Vector& vector, const Vector& to) { vector = vector > to ? vector : to; }

  bool FillBlocks(unsigned first_flags, int room) {
    const auto for_each_vector = [&](std::span<const Arc> arcs, auto visit) {
      for (const Arc& arc : arcs) {
        for (unsigned lane = 0; lane < kLanes; lane += kWidth) visit(arc, first_flags + lane);
      }
    };
    for_each_vector(graph_.arcs, [&](const Arc& arc, unsigned flags) {
      Vector best = Vector{} + kImpossible;
      if (arc.cost > 0 && arc.cost <= room) Pay(arc, room, flags, best);
      Store(best, ahead_ + At(arc.id, room, flags));
    });
    // A loop that takes no room may gain for ever, but no route is that long.
    for (int round = 0; round <= graph_.longest_route && !free_.empty(); ++round) {
      Vector changes{};
      for (const Arc& arc : free_) {
        for_each_vector({&arc, 1}, [&](const Arc&, unsigned flags) { Turn(arc, room, flags); });
        for_each_vector(
            {&arc, 1}, [&](const Arc&, unsigned flags) { TakeForFree(arc, room, flags, changes); });
      }
      if (stop_.After(std::ssize(free_) / 8)) return false;
      Value any = 0;
      for (int lane = 0; lane < kWidth; ++lane) any |= changes[lane];
      if (any == 0) break;
    }
    for_each_vector(std::span(graph_.arcs).subspan(free_.size()),
                    [&](const Arc& arc, unsigned flags) { Turn(arc, room, flags); });
    return !stop_.After(std::ssize(graph_.arcs) / 8);
  }

  // Finds the best that can follow the arc.
  void Turn(const Arc& arc, int room, unsigned flags) {
    Vector best{};
    BarLanes<OutlookTable::kTokenPaid, false>(best, std::make_index_sequence<kWidth>());
    const Value* ahead = ahead_ + At(0, room, flags);
    for (int index = arc.first_turn; index < arc.end_turn; ++index) {
      const OutlookTable::Turn& turn = turns_[index];
      Vector next;
      Load(next, ahead + turn.next * kLanes);
      Raise(best, next - turn.toll);
    }
    Store(best, beyond_ + At(arc.id, room, flags));
  }

  void TakeForFree(const Arc& arc, int room, unsigned flags, Vector& changes) {
    Vector before;
    Load(before, ahead_ + At(arc.id, room, flags));
    Vector best = before;
    if (arc.cost == 0) {
      Pay(arc, room, flags, best);
    } else {
      Enter(arc, arc.once, -arc.toll, room, flags, best);
    }
    changes |= best ^ before;
    Store(best, ahead_ + At(arc.id, room, flags));
  }

  void Pay(const Arc& arc, int room, unsigned flags, Vector& best) const {
    Enter(arc, arc.once | arc.if_paid, arc.gain - arc.toll, room - arc.cost, flags, best);
  }

  // Raises `best` to the profit of taking the arc, which sets some flags and leaves `room`.
  void Enter(const Arc& arc, unsigned set, Value profit, int room, unsigned flags,
             Vector& best) const {
    if ((flags & arc.once) != 0) return;
    Vector sum;
    Load(sum, beyond_ + At(arc.id, room, flags | set / kWidth * kWidth));
    if (set % kWidth != 0) {
      SetFlag<1>(arc, set, sum);
      SetFlag<2>(arc, set, sum);
      if constexpr (kWidth > 4) SetFlag<4>(arc, set, sum);
    }
    sum += profit;
    const Vector most = Vector{} + OutlookTable::kMost;
    Raise(best, sum < most ? sum : most);
  }

  // For a flag that tells the lanes of one vector apart.
  template <unsigned kFlag>
  static void SetFlag(const Arc& arc, unsigned set, Vector& vector) {
    if ((set & kFlag) == 0) return;
    CopyLanes<kFlag>(vector, std::make_index_sequence<kWidth>());
    if (arc.once == kFlag) BarLanes<kFlag, true>(vector, std::make_index_sequence<kWidth>());
  }

  template <unsigned kFlag, std::size_t... kLane>
  static void CopyLanes(Vector& vector, std::index_sequence<kLane...> /*lanes*/) {
    vector = __builtin_shufflevector(vector, vector, (kLane | kFlag)...);
  }

  // Puts the lanes that have the flag, or those that lack it, below anything that a gain can lift.
  template <unsigned kFlag, bool kHaving, std::size_t... kLane>
  static void BarLanes(Vector& vector, std::index_sequence<kLane...> /*lanes*/) {
    const Vector barred = Vector{} + 2 * kImpossible;
    vector = __builtin_shufflevector(
        vector, barred, (((kLane & kFlag) != 0) == kHaving ? kLane + kWidth : kLane)...);
  }

  const OutlookTable::Graph& graph_;
  // Copies, since the compiler must suppose that each store changes the graph.
  const int ids_;
  const int rooms_;
  const OutlookTable::Turn* const turns_;
  const std::span<const Arc> free_;
  Value* const ahead_;
  Value* const beyond_;
  StopSignal& stop_;
};

[[gnu::flatten]] void FillPortably(Filler<FourValues> filler) { filler.Fill(); }

#if defined(__x86_64__)
bool HasWideVectors() { return __builtin_cpu_supports("avx2") != 0; }
[[gnu::flatten, gnu::target("avx2")]] void FillWidely(Filler<EightValues> filler) { filler.Fill(); }
#else
bool HasWideVectors() { return false; }
void FillWidely(Filler<EightValues> filler) { filler.Fill(); }
#endif

}  // namespace

void OutlookTable::Fill(const Graph& graph, Instructions instructions, StopSignal& stop) {
  ids_ = graph.ids;
  rooms_ = graph.rooms;
  ahead_.resize(Place(ids_, rooms_, 0, 0, graph.flag_sets));
  beyond_.resize(ahead_.size());
  if (instructions == Instructions::kBestAvailable && HasWideVectors()) {
    FillWidely({graph, ahead_.data(), beyond_.data(), stop});
  } else {
    FillPortably({graph, ahead_.data(), beyond_.data(), stop});
  }
}

}  // namespace railhead::routing
