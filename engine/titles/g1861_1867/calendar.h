#pragma once

#include "engine/titles/g1861_1867/family.h"

namespace railhead::g1861_1867 {

// Rules 6 and 12: a stock round, then two operating rounds that each have a merger round.
class GameCalendar : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "calendar"; }
  Progress Advance(Context& game, Frame& frame) const override;
};

}  // namespace railhead::g1861_1867
