#pragma once

#include "engine/steps/choose_home.h"
#include "engine/titles/g1861_1867/family.h"

namespace railhead::g1861_1867 {

// Whether its home is fixed, or there is a city that it may choose.
bool CanHaveHome(const View& game, const Family& family, CompanyId company);

// Rules 7.2.1 and 7.4: a company without a fixed home picks one.
class ChooseVacantHome : public ConfiguredStep<Family, ChooseHome> {
 public:
  using ConfiguredStep::ConfiguredStep;

 protected:
  std::vector<StopRef> Cities(const View& game, const Frame& frame) const override;
};

}  // namespace railhead::g1861_1867
