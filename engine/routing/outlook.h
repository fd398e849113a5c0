#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/routing/board.h"
#include "engine/routing/outlook_table.h"
#include "engine/routing/problem.h"
#include "engine/routing/stop_signal.h"
#include "engine/routing/terms.h"
#include "engine/routing/worth.h"

namespace railhead::routing {

// Bounds what a route can still make, for a train whose length or number of stops is limited.
//
// It tabulates the best way to go on by each arc with each amount of that room left. Such a way may
// come back to a stop, so the table is quick to fill and never too low. Where that makes it too
// high, it can be told to watch a few stops, which a way then enters only once.
class Outlook {
 public:
  // Nothing for a train without Terms, or a board too large to tabulate.
  static std::optional<Outlook> For(const RouteProblem& problem, const Board& board,
                                    const RouteProblem::Train& train, std::size_t max_bytes);

  // Doubles the work of tabulating. False if it can watch no more.
  bool Watch(int stop);

  // Leaves the outlook unfit for use if it is stopped.
  void Tabulate(const Tolls& tolls, Instructions instructions, StopSignal& stop);

  const Terms& terms() const { return terms_; }
  // What a route that visits the stop must add to its flags.
  unsigned FlagOf(int stop) const { return flags_[stop]; }

  // Counts the arc's toll, but not that of a zone which it completes.
  Worth Ahead(int arc, int room, unsigned flags) const {
    return Worth{table_.Ahead(arc, room, flags)} * unit_;
  }

 private:
  void CollectArcs(const Board& board);
  void ChargeTurns(const Tolls& tolls);
  OutlookTable::Value ToToll(Worth toll) const;

  std::size_t max_bytes_ = 0;
  Terms terms_;
  Worth unit_ = 1;  // of the table's values
  unsigned next_flag_ = 2 * OutlookTable::kTokenPaid;
  std::vector<unsigned> flags_;  // by stop
  std::vector<int> richest_first_;
  std::vector<int> stop_after_;               // by arc
  std::vector<std::uint64_t> zones_at_home_;  // by stop
  OutlookTable::Graph graph_;
  OutlookTable table_;
};

}  // namespace railhead::routing
