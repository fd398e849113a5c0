#pragma once

#include <array>

#include "engine/flow/step.h"

namespace railhead::g18mex {

// Rule 5.2: once phase 3½ has begun, the minors become shares and NdM goes on sale. Before that,
// and after it is done, the step does nothing.
class CloseMinors : public Step {
 public:
  CloseMinors(const TitleData& data, StepId choose_handover);

  std::string_view name() const override { return "close_minors"; }
  Progress Advance(Context& game, Frame& frame) const override;

 private:
  struct Exchange {
    CompanyId minor;
    CompanyId major;
    Certificates certificate;
  };

  std::array<Exchange, 3> exchanges_;
  PhaseId phase_;
  StepId choose_handover_;
};

}  // namespace railhead::g18mex
