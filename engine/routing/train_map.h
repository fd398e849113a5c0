#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/routing/board.h"
#include "engine/routing/problem.h"
#include "engine/routing/size_limits.h"
#include "engine/routing/tariff.h"

namespace railhead::routing {

// The board as one train sees it: stops ranked by what they pay it, and the links it may use.
template <class Stops>
class TrainMap {
 public:
  struct Leg {
    std::uint16_t to;  // a rank
    std::uint16_t arc;
    int length;

    std::uint16_t link() const { return static_cast<std::uint16_t>(LinkOf(arc)); }
  };

  void Build(const RouteProblem& problem, const Board& board, const RouteProblem::Train& train) {
    RankStops(problem, board, train);
    tariff_.Build(problem, train, std::span(stop_of_rank_).first(size_), rank_of_stop_);
    FindBarriers(problem);
    CollectLegs(board, train);
  }

  int size() const { return size_; }
  const Tariff<Stops>& tariff() const { return tariff_; }
  int StopOf(int rank) const { return stop_of_rank_[rank]; }
  int RankOf(int stop) const { return rank_of_stop_[stop]; }
  bool Blocks(int rank) const { return blocking_.Has(rank); }

  // The stop itself and the rest of its group.
  const Stops& ClosedBy(int rank) const { return closed_by_[rank]; }

  // Towards richer stops first.
  std::span<const Leg> LegsFrom(int rank) const {
    return {legs_.data() + first_leg_[rank], legs_.data() + end_leg_[rank]};
  }

  // Whether no route could be too long, or have too many stops.
  bool unlimited() const {
    return tariff_.uncapped() && (max_length_ == kUnlimited || shortest_leg_ == kUnlimited);
  }
  int max_length() const { return max_length_; }
  // Reaching any of these stops takes at least `shortest_leg()` of a limited length.
  const Stops& distant() const { return distant_; }
  int shortest_leg() const { return shortest_leg_; }

 private:
  void RankStops(const RouteProblem& problem, const Board& board,
                 const RouteProblem::Train& train) {
    size_ = 0;
    for (const int stop : board.stops()) {
      stop_of_rank_[size_++] = (kMaxValue - train.stop_value[stop]) * kMaxStops + stop;
    }
    std::sort(stop_of_rank_.begin(), stop_of_rank_.begin() + size_);
    rank_of_stop_.assign(problem.stops.size(), kUnranked);
    for (int rank = 0; rank < size_; ++rank) {
      stop_of_rank_[rank] %= kMaxStops;
      rank_of_stop_[stop_of_rank_[rank]] = rank;
    }
  }

  void FindBarriers(const RouteProblem& problem) {
    blocking_ = {};
    Stops grouped;
    for (int rank = 0; rank < size_; ++rank) {
      const RouteProblem::Stop& stop = problem.stops[StopOf(rank)];
      if (stop.blocks) blocking_.Add(rank);
      closed_by_[rank] = {};
      closed_by_[rank].Add(rank);
      if (stop.group == kNoGroup) continue;
      grouped.ForEach([&](int other) {
        if (problem.stops[StopOf(other)].group != stop.group) return;
        closed_by_[rank].Add(other);
        closed_by_[other].Add(rank);
      });
      grouped.Add(rank);
    }
  }

  void CollectLegs(const Board& board, const RouteProblem::Train& train) {
    int count = 0;
    for (int rank = 0; rank < size_; ++rank) {
      first_leg_[rank] = end_leg_[rank] = count;
      count += static_cast<int>(board.ExitsOf(StopOf(rank)).size());
    }
    legs_.resize(count);
    max_length_ = train.max_length;
    distant_ = max_length_ == kUnlimited ? Stops{} : tariff_.all();
    shortest_leg_ = kUnlimited;
    // Filling by destination leaves each stop's legs in order.
    for (int to = 0; to < size_; ++to) {
      for (const Board::Exit& exit : board.ExitsOf(StopOf(to))) {
        const int length = train.link_length.empty() ? 0 : train.link_length[LinkOf(exit.arc)];
        if (length == kBarred) continue;
        legs_[end_leg_[RankOf(exit.to)]++] = {static_cast<std::uint16_t>(to),
                                              static_cast<std::uint16_t>(exit.arc ^ 1), length};
        if (length == 0) {
          distant_.Remove(to);
        } else {
          shortest_leg_ = std::min(shortest_leg_, length);
        }
      }
    }
  }

  int size_ = 0;
  Tariff<Stops> tariff_;
  std::array<int, Stops::kCapacity> stop_of_rank_{};
  std::vector<int> rank_of_stop_;
  Stops blocking_;
  std::array<Stops, Stops::kCapacity> closed_by_;
  std::array<int, Stops::kCapacity> first_leg_{};
  std::array<int, Stops::kCapacity> end_leg_{};
  std::vector<Leg> legs_;
  int max_length_ = kUnlimited;
  Stops distant_;
  int shortest_leg_ = kUnlimited;
};

}  // namespace railhead::routing
