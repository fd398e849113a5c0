#include "services/league/opponents.h"

#include <algorithm>
#include <array>

namespace railhead::league {
namespace {

// The search is bounded by work rather than by time, so that a seed means one schedule.
constexpr int kMostAttempts = 1'500'000;
constexpr int kAttemptsForEachPairOfSeats = 400;
// A swap that costs n is made once in (rarity to the nth) attempts. Each stage is colder.
constexpr std::array kRarities = {6, 12, 25, 50, 100, 400};
// A turn at an odd table counts for as much as this many meetings.
constexpr int kOddTableWeight = 4;
// The extra cost of a pair that is two from a fair count of meetings.
constexpr int kFarWeight = 4;

constexpr std::int64_t Pairs(std::int64_t count) { return count * (count - 1) / 2; }

// The sum of Pairs over counters that share `total` evenly, which is the least possible.
std::int64_t LeastPairs(std::int64_t total, std::int64_t counters) {
  const std::int64_t each = total / counters;
  return counters * Pairs(each) + total % counters * each;
}

// Who has met whom. A meeting costs more the more often the two have met, so the cost is least
// when the meetings are even.
class Meetings {
 public:
  Meetings(int players, const std::vector<ScheduledTable>& tables)
      : players_(players),
        usual_size_(tables.front().players.size()),
        counts_(static_cast<std::size_t>(players) * players),
        odd_turns_(players) {
    std::int64_t meetings = 0;
    for (const ScheduledTable& table : tables) meetings += Pairs(std::ssize(table.players));
    fair_least_ = static_cast<int>(meetings / Pairs(players));
    fair_most_ = fair_least_ + (meetings % Pairs(players) == 0 ? 0 : 1);
    std::int64_t odd_turns = 0;
    for (const ScheduledTable& table : tables) {
      for (const int player : table.players) {
        for (const int other : table.players) {
          if (other == player) continue;
          const int before = Count(player, other)++;
          if (player < other) excess_ += CostOfOneMore(before);
        }
        if (IsOdd(table.players)) {
          excess_ += std::int64_t{kOddTableWeight} * odd_turns_[player]++;
          ++odd_turns;
        }
      }
    }
    excess_ -=
        LeastPairs(meetings, Pairs(players)) - kFarWeight * Pairs(fair_least_) * Pairs(players);
    excess_ -= kOddTableWeight * LeastPairs(odd_turns, players);
  }

  std::int64_t excess() const { return excess_; }

  // Gives the change of cost.
  int Replace(Table& table, int seat, int newcomer) {
    const int leaver = table[seat];
    int change = 0;
    for (const int other : table) {
      if (other == leaver) continue;
      change += CostOfOneMore(Count(newcomer, other)++) - CostOfOneMore(--Count(leaver, other));
      ++Count(other, newcomer);
      --Count(other, leaver);
    }
    if (IsOdd(table)) change += kOddTableWeight * (odd_turns_[newcomer]++ - --odd_turns_[leaver]);
    table[seat] = newcomer;
    excess_ += change;
    return change;
  }

 private:
  int& Count(int player, int other) { return counts_[player * players_ + other]; }
  // Players mind one pair that is far from the fair count more than a few that are one off.
  int CostOfOneMore(int count) const {
    return count +
           kFarWeight * (std::max(0, count - fair_most_) - std::max(0, fair_least_ - 1 - count));
  }
  bool IsOdd(const Table& table) const { return table.size() != usual_size_; }

  int players_;
  std::size_t usual_size_;
  std::vector<int> counts_;
  std::vector<int> odd_turns_;
  int fair_least_ = 0;
  int fair_most_ = 0;
  std::int64_t excess_ = 0;
};

class Annealer {
 public:
  Annealer(int players, std::vector<ScheduledTable> tables, Random& random)
      : players_(players),
        tables_(std::move(tables)),
        meetings_(players, tables_),
        busy_(static_cast<std::size_t>(tables_.back().round + 1) * players),
        random_(random) {
    for (const ScheduledTable& table : tables_) {
      const auto round = std::ranges::equal_range(tables_, table.round, {}, &ScheduledTable::round);
      rounds_.push_back({.first = static_cast<int>(round.begin() - tables_.begin()),
                         .count = static_cast<int>(round.size())});
      for (const int player : table.players) Busy(table, player) = 1;
    }
  }

  std::int64_t excess() const { return meetings_.excess(); }
  const std::vector<ScheduledTable>& tables() const { return tables_; }

  void TrySwap(int rarity) {
    const int count = static_cast<int>(tables_.size());
    const int index = random_.Below(count);
    const Round round = rounds_[index];
    // Between rounds, only players with a bye can be swapped.
    const bool within = round.count > 1 && random_.Below(4) > 0;
    ScheduledTable& first = tables_[index];
    ScheduledTable& second =
        tables_[within ? round.first + random_.Below(round.count) : random_.Below(count)];
    if (&first == &second) return;
    const int first_seat = random_.Below(static_cast<int>(first.players.size()));
    const int second_seat = random_.Below(static_cast<int>(second.players.size()));
    const int one = first.players[first_seat];
    const int other = second.players[second_seat];
    if (first.round != second.round && (Busy(first, other) != 0 || Busy(second, one) != 0)) return;

    int cost = meetings_.Replace(first.players, first_seat, other);
    cost += meetings_.Replace(second.players, second_seat, one);
    while (cost > 0 && random_.Below(rarity) == 0) --cost;
    if (cost > 0) {
      meetings_.Replace(first.players, first_seat, one);
      meetings_.Replace(second.players, second_seat, other);
      return;
    }
    Busy(first, one) = Busy(second, other) = 0;
    Busy(first, other) = Busy(second, one) = 1;
  }

 private:
  struct Round {
    int first = 0;
    int count = 0;
  };

  int& Busy(const ScheduledTable& table, int player) {
    return busy_[table.round * players_ + player];
  }

  int players_;
  std::vector<ScheduledTable> tables_;
  Meetings meetings_;
  std::vector<int> busy_;
  std::vector<Round> rounds_;  // by table
  Random& random_;
};

}  // namespace

std::int64_t Unevenness(int players, const std::vector<ScheduledTable>& tables) {
  return Meetings(players, tables).excess();
}

void EvenOutOpponents(int players, std::vector<ScheduledTable>& tables, Random& random) {
  const std::int64_t seats = std::ssize(tables) * std::ssize(tables.front().players);
  const std::int64_t attempts =
      std::min<std::int64_t>(kMostAttempts, kAttemptsForEachPairOfSeats * Pairs(seats));
  const std::int64_t each_stage = attempts / std::ssize(kRarities);
  Annealer search(players, tables, random);
  std::int64_t best = search.excess();
  const auto keep_if_best = [&] {
    if (search.excess() >= best) return;
    best = search.excess();
    tables = search.tables();
  };
  for (const int rarity : kRarities) {
    for (std::int64_t attempt = 0; attempt < each_stage && search.excess() > 0; ++attempt) {
      search.TrySwap(rarity);
      // A large schedule takes longer to copy than its last few swaps are worth.
      if (attempt % (1 + seats / 64) == 0) keep_if_best();
    }
    keep_if_best();
  }
}

}  // namespace railhead::league
