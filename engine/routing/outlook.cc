#include "engine/routing/outlook.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace railhead::routing {
namespace {

constexpr int kMostRoom = 32;
constexpr int kFirstWatched = 2;  // so many fit in the smallest table
constexpr int kMostFlagSets = 256;
constexpr std::size_t kMostTurns = 1 << 17;

// The limit on paid stops that leaves least choice.
RouteProblem::Quota TightestQuota(const RouteProblem::Train& train) {
  RouteProblem::Quota tightest{.kinds = 0xFF, .pay = train.max_paid_stops};
  for (const RouteProblem::Quota& quota : train.quotas) {
    const int pay = std::min(quota.visit, quota.pay);
    if (pay < tightest.pay) tightest = {.kinds = quota.kinds, .pay = pay};
  }
  return tightest;
}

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
  const RouteProblem::Quota quota = TightestQuota(train);
  const bool by_length = train.max_length != kUnlimited && !train.link_length.empty();
  if ((!by_length && quota.pay > kMostRoom) || CountTurns(board) > kMostTurns) return std::nullopt;
  const int length_unit = by_length ? train.max_length / (kMostRoom + 1) + 1 : 0;

  Outlook outlook;
  outlook.max_bytes_ = max_bytes;
  outlook.graph_ = {.ids = static_cast<int>(2 * problem.links.size()),
                    .rooms = 1 + (by_length ? train.max_length / length_unit : quota.pay),
                    .longest_route = static_cast<int>(board.stops().size())};
  if (OutlookTable::BytesFor(outlook.graph_) > max_bytes) return std::nullopt;
  for (int stop = 0; stop < std::ssize(problem.stops); ++stop) {
    const int kind = problem.stops[stop].kind;
    const bool counted = !by_length && (quota.kinds >> kind & 1) != 0;
    outlook.stops_.push_back({.gain = ToWorth(train.stop_value[stop]),
                              .cost = counted ? 1 : 0,
                              .skippable = counted && (train.unskippable_kinds >> kind & 1) == 0,
                              .token = problem.stops[stop].token});
  }
  for (const RouteProblem::Bonus& bonus : train.bonuses) {
    if (bonus.one_of_each.empty()) {
      outlook.sure_bonuses_ += ToWorth(bonus.value);
      continue;
    }
    const auto rarest = std::ranges::min_element(bonus.one_of_each, {}, &std::vector<int>::size);
    for (const int stop : *rarest) outlook.stops_[stop].gain += ToWorth(bonus.value);
  }
  Worth total = 0;
  for (const Entry& entry : outlook.stops_) total += entry.gain;
  outlook.unit_ = 2 * total / OutlookTable::kMost + 1;
  outlook.richest_first_.assign(board.stops().begin(), board.stops().end());
  std::ranges::sort(outlook.richest_first_, {},
                    [&](int stop) { return std::pair(-train.stop_value[stop], stop); });
  int watched = 0;
  for (const int stop : outlook.richest_first_) {
    if (!problem.stops[stop].blocks && watched++ < kFirstWatched) outlook.Watch(stop);
  }
  outlook.CollectArcs(problem, board, train, length_unit);
  return outlook;
}

void Outlook::CollectArcs(const RouteProblem& problem, const Board& board,
                          const RouteProblem::Train& train, int length_unit) {
  const auto length_of = [&](const Board::Exit& exit) {
    return train.link_length.empty() ? 0 : train.link_length[LinkOf(exit.arc)];
  };
  stop_after_.resize(graph_.ids);
  cost_.resize(graph_.ids);
  for (const int from : board.stops()) {
    for (const Board::Exit& exit : board.ExitsOf(from)) {
      if (length_of(exit) == kBarred) continue;
      const Entry& entry = stops_[exit.to];
      stop_after_[exit.arc] = exit.to;
      cost_[exit.arc] = length_unit > 0 ? length_of(exit) / length_unit : entry.cost;
      const int first_turn = static_cast<int>(graph_.turns.size());
      for (const Board::Exit& next : board.ExitsOf(exit.to)) {
        if (problem.stops[exit.to].blocks) break;
        if (next.to == from || length_of(next) == kBarred) continue;
        if (!board.ShareTrack(LinkOf(exit.arc), LinkOf(next.arc)))
          graph_.turns.push_back({next.arc});
      }
      graph_.arcs.push_back(
          {.id = exit.arc,
           .gain = static_cast<OutlookTable::Value>((entry.gain + unit_ - 1) / unit_),
           .cost = cost_[exit.arc],
           .skippable = entry.skippable,
           .if_paid = entry.token ? OutlookTable::kTokenPaid : 0,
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
  stops_[stop].flag = next_flag_;
  next_flag_ *= 2;
  return true;
}

void Outlook::Tabulate(const Tolls& tolls, Instructions instructions, StopSignal& stop) {
  for (OutlookTable::Arc& arc : graph_.arcs) {
    arc.toll = ToToll(tolls.of_link[LinkOf(arc.id)]);
    arc.once = stops_[stop_after_[arc.id]].flag;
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
  zones_at_home_.assign(stops_.size(), 0);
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
