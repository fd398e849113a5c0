#pragma once

#include "engine/titles/g1861_1867/family.h"

namespace railhead::g1861_1867 {

// Rule 8.5: a major may buy its shares back from the pool.
class Redeem : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "redeem"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, BuyShares>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

// Rule 8.10: interest, then repayment. A company that cannot pay is nationalised.
class ServiceLoans : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "service_loans"; }
  Progress Advance(Context& game, Frame& frame) const override;
};

// Rule 8.11: a company without a train borrows for one, or else is nationalised.
class BuyTrainsOnCredit : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "buy_trains"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, BuyTrain>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

// Rule 8.13: in phases 4 to 7 the RSR takes a turn, and the priority player runs its trains.
class NationalTurn : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "national_turn"; }
  Progress Advance(Context& game, Frame& frame) const override;
};

// The RSR keeps its revenue.
class KeepRevenue : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "keep_revenue"; }
  Progress Advance(Context& game, Frame& frame) const override;
};

// The RSR buys all the trains that it can.
class NationalTrains : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "national_trains"; }
  Progress Advance(Context& game, Frame& frame) const override;
};

}  // namespace railhead::g1861_1867
