#pragma once

#include "engine/titles/g1861_1867/family.h"

namespace railhead::g1861_1867 {

// Whether its home is fixed, or there is a city that it may choose.
bool CanHaveHome(const View& game, const Family& family, CompanyId company);

// Rules 7.2.1 and 7.4: a company without a fixed home picks one.
class ChooseHome : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "choose_home"; }
  MoveKinds kinds() const override { return MoveKinds::Of<PlaceStation>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

}  // namespace railhead::g1861_1867
