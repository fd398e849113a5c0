#pragma once

#include <cstdint>
#include <vector>

#include "services/balance/jackknife.h"

namespace railhead::balance {

// How a game turned out. Each list is by seat.
struct Outcome {
  std::vector<double> win;                  // a shared win counts in part
  std::vector<double> worth;                // 1 is the table's mean
  std::vector<std::vector<double>> skills;  // a rating, or a 0 or 1 for each kind of bot but one
};

// How many times the effect that the skills predict is taken off.
enum class Allowance { kNone = 0, kOnce = 1, kTwice = 2 };

// How the holder of something (a seat, a private, a company) fares against the others at the same
// table: a least-squares fit in which each game has its own intercept.
class Edge {
 public:
  enum class Seats { kIgnored, kAllowedFor };

  Edge(int players, int skills, Seats seats);

  void Add(std::int64_t cluster, const Outcome& outcome, int holder);

  Figure WinRate(Allowance allowance = Allowance::kOnce) const;
  // The holder's worth less that of the others, as a part of the table's mean.
  Figure Worth(Allowance allowance = Allowance::kOnce) const;
  // True if there are enough games, but the holder nearly always has the same seat or skill.
  bool IsEntangled() const;

  // The parts of the variation in worth within a game, whoever the holders are.
  struct Causes {
    Figure seat;
    Figure skill;
    Figure rest;
  };
  Causes Variation() const;

 private:
  struct Residuals;
  Residuals After(std::span<const double> sums, int controls) const;
  Figure Slope(Allowance allowance, double Residuals::* product) const;

  int players_;
  int seat_terms_;
  int controls_;  // the seats' terms, then the skills'
  GroupedSums sums_;
};

}  // namespace railhead::balance
