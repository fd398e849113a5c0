#pragma once

#include "engine/base/money.h"
#include "engine/routing/stop_signal.h"
#include "engine/routing/tariff.h"

namespace railhead::routing {

// Chooses the stops that a train is paid for, where it may skip some. Taking the richest nearly
// always settles it; it branches only for a bonus, the minimum, or caps that cross.
template <class Stops>
class Payment {
 public:
  // Looks for the best legal choice above `floor` that holds all of `forced`, whose values add up
  // to `forced_sum`, and any of `optional`.
  Payment(const Tariff<Stops>& tariff, const Stops& forced, Money forced_sum, const Stops& optional,
          Money floor, StopSignal& stop)
      : tariff_(tariff), stop_(stop), revenue_(floor) {
    Choose(forced, forced_sum, optional);
  }

  bool found() const { return paid_.Any(); }
  const Stops& paid() const { return paid_; }
  Money revenue() const { return revenue_; }

 private:
  void Choose(const Stops& paid, Money sum, Stops optional) {
    while (tariff_.MeetsMinimum(paid | optional)) {
      const Stops richest = tariff_.Richest(paid, optional);
      const Money stops_sum = sum + tariff_.Sum(richest);
      const Money bound = stops_sum + tariff_.Bonuses(paid | optional);
      if (bound <= revenue_) return;

      const Stops choice = paid | richest;
      const Money revenue = stops_sum + tariff_.Bonuses(choice);
      if (revenue > revenue_ && tariff_.MeetsMinimum(choice) && tariff_.FitsPayCaps(choice)) {
        revenue_ = revenue;
        paid_ = choice;
        if (revenue == bound) return;
      }
      if (!optional.Any() || stop_.After(1)) return;

      const int rank = MostInDoubt(choice, optional, bound - revenue);
      optional.Remove(rank);
      Stops with_it = paid;
      with_it.Add(rank);
      if (tariff_.FitsPayCaps(with_it)) Choose(with_it, sum + tariff_.value(rank), optional);
      optional -= tariff_.OutclassedBy(rank);
    }
  }

  // The stop to branch on: one that could give `choice` what it lacks.
  int MostInDoubt(const Stops& choice, const Stops& optional, Money missed_bonuses) const {
    const Stops& wanted = missed_bonuses > 0                ? tariff_.bonus_stops()
                          : !choice.Meets(tariff_.tokens()) ? tariff_.tokens()
                                                            : tariff_.counting();
    return (optional.Meets(wanted) ? optional & wanted : optional).Lowest();
  }

  const Tariff<Stops>& tariff_;
  StopSignal& stop_;
  Stops paid_;
  Money revenue_;
};

}  // namespace railhead::routing
