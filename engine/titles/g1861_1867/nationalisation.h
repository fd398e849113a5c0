#pragma once

#include "engine/titles/g1861_1867/family.h"

namespace railhead::g1861_1867 {

// Rule 10.1.
void Nationalise(Context& game, const Family& family, CompanyId company);

// After the bank has parted with a new train: starts its phase, if any, and does all of that which
// needs no decision. Returns whether it did; the caller then sees to the Aftermath.
bool StartPhase(Context& game, const Family& family, TrainId train);

// The decisions that a new phase leaves: majors without a train, then surplus trains.
class Aftermath : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "aftermath"; }
  Progress Advance(Context& game, Frame& frame) const override;
};

// Rule 10: each major that a new phase left without a train may choose "nationalise".
class OfferNationalisation : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "nationalise"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, Choose>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

// Rule 8.13: the state railway's station arrives with its city's gray tile.
class PlaceGrayStation : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "gray_station"; }
  Progress Advance(Context& game, Frame& frame) const override;
};

}  // namespace railhead::g1861_1867
