#pragma once

#include "engine/titles/g1861_1867/family.h"

namespace railhead::g1861_1867 {

// Rule 9: each minor, in price order, may convert or merge.
class MergerRound : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "merger_round"; }
  Progress Advance(Context& game, Frame& frame) const override;
};

// One minor's decision: "convert", or name partners one by one and then pass.
class MergerTurn : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "merger_turn"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, Merge, Choose>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

// Picks the major that the minors become.
class NameMajor : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "name_major"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Merge>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

}  // namespace railhead::g1861_1867
