#include "engine/routing/outlook.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace railhead::routing {
namespace {

constexpr int kFirstWatched = 2;  // so many fit in the smallest table
constexpr int kMostFlagSets = 256;
constexpr std::size_t kMostTurns = 1 << 17;

std::size_t CountTurns(const Board& board) {
  std::size_t turns = 0;
  for (const int stop : board.stops()) {
    turns += board.ExitsOf(stop).size() * board.ExitsOf(stop).size();
  }
  return turns;
}

}  // namespace

std::optional<Outlook> Outlook::For(const RouteProblem& problem, const Board& board,
                                    const RouteProblem::Train& train, std::size_t max_bytes) {
  std::optional<Terms> terms = Terms::Of(problem, train);
  if (!terms || CountTurns(board) > kMostTurns) return std::nullopt;
  Outlook outlook;
  outlook.max_bytes_ = max_bytes;
  outlook.terms_ = std::move(*terms);
  outlook.graph_ = {.ids = static_cast<int>(2 * problem.links.size()),
                    .rooms = outlook.terms_.room + 1,
                    .longest_route = static_cast<int>(board.stops().size())};
  if (OutlookTable::BytesFor(outlook.graph_) > max_bytes) return std::nullopt;

  Worth total = 0;
  for (const Terms::Stop& stop : outlook.terms_.stops) total += stop.hope;
  outlook.unit_ = 2 * total / OutlookTable::kMost + 1;
  outlook.CollectArcs(board);
  outlook.richest_first_.assign(board.stops().begin(), board.stops().end());
  std::ranges::sort(outlook.richest_first_, {},
                    [&](int stop) { return std::pair(-train.stop_value[stop], stop); });
  outlook.flags_.resize(problem.stops.size());
  int watched = 0;
  for (const int stop : outlook.richest_first_) {
    if (problem.stops[stop].blocks || outlook.FlagOf(stop) != 0) continue;
    if (watched++ < kFirstWatched) outlook.Watch(stop);
  }
  return outlook;
}

void Outlook::CollectArcs(const Board& board) {
  const auto cost_of = [&](const Board::Exit& exit) { return terms_.link_cost[LinkOf(exit.arc)]; };
  stop_after_.resize(graph_.ids);
  for (const int from : board.stops()) {
    for (const Board::Exit& exit : board.ExitsOf(from)) {
      if (cost_of(exit) == kBarred) continue;
      const Terms::Stop& stop = terms_.stops[exit.to];
      stop_after_[exit.arc] = exit.to;
      const int first_turn = static_cast<int>(graph_.turns.size());
      for (const Board::Exit& next : board.ExitsOf(exit.to)) {
        if (stop.blocks || next.to == from || cost_of(next) == kBarred) continue;
        if (board.ShareTrack(LinkOf(exit.arc), LinkOf(next.arc))) continue;
        graph_.turns.push_back({next.arc});
      }
      graph_.arcs.push_back(
          {.id = exit.arc,
           .gain = static_cast<OutlookTable::Value>((stop.hope + unit_ - 1) / unit_),
           .cost = cost_of(exit) + stop.cost,
           .skippable = stop.skippable,
           .if_paid = stop.token ? OutlookTable::kTokenPaid : 0,
           .first_turn = first_turn,
           .end_turn = static_cast<int>(graph_.turns.size())});
    }
  }
  // Like arcs in a row make the table's branches predictable.
  std::ranges::sort(graph_.arcs, {}, [](const OutlookTable::Arc& arc) {
    return std::tuple(!arc.can_be_free(), arc.end_turn - arc.first_turn, arc.id);
  });
}

bool Outlook::Watch(int stop) {
  if (next_flag_ == static_cast<unsigned>(graph_.flag_sets)) {
    if (graph_.flag_sets >= kMostFlagSets || 2 * OutlookTable::BytesFor(graph_) > max_bytes_)
      return false;
    graph_.flag_sets *= 2;
  }
  for (std::size_t other = 0; other < flags_.size(); ++other) {
    if (terms_.stops[other].place == terms_.stops[stop].place) flags_[other] = next_flag_;
  }
  next_flag_ *= 2;
  return true;
}

void Outlook::Tabulate(const Tolls& tolls, Instructions instructions, StopSignal& stop) {
  for (OutlookTable::Arc& arc : graph_.arcs) {
    arc.toll = ToToll(tolls.of_link[LinkOf(arc.id)]);
    arc.once = flags_[stop_after_[arc.id]];
  }
  ChargeTurns(tolls);
  table_.Fill(graph_, instructions, stop);
}

// The table cannot count a zone's links. But a route passes a stop only once, so it can charge for
// two of them that meet at one chosen stop, the zone's home.
void Outlook::ChargeTurns(const Tolls& tolls) {
  const auto for_each_turn = [&](auto visit) {
    for (const OutlookTable::Arc& arc : graph_.arcs) {
      const std::uint64_t zones = tolls.zones_of_link[LinkOf(arc.id)];
      for (int index = arc.first_turn; index < arc.end_turn; ++index) {
        OutlookTable::Turn& turn = graph_.turns[index];
        visit(turn, stop_after_[arc.id], zones & tolls.zones_of_link[LinkOf(turn.next)]);
      }
    }
  };
  zones_at_home_.assign(flags_.size(), 0);
  for_each_turn(
      [&](OutlookTable::Turn&, int stop, std::uint64_t zones) { zones_at_home_[stop] |= zones; });
  std::uint64_t housed = 0;
  for (const int stop : richest_first_) {
    zones_at_home_[stop] &= ~housed;
    housed |= zones_at_home_[stop];
  }
  for_each_turn([&](OutlookTable::Turn& turn, int stop, std::uint64_t zones) {
    turn.toll = ToToll(tolls.OfZones(zones & zones_at_home_[stop]));
  });
}

OutlookTable::Value Outlook::ToToll(Worth toll) const {
  if (unit_ > 1) toll /= unit_;
  return static_cast<OutlookTable::Value>(std::min<Worth>(toll, OutlookTable::kMost));
}

}  // namespace railhead::routing
