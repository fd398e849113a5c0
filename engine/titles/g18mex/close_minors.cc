#include "engine/titles/g18mex/close_minors.h"

#include "engine/mechanics/closing.h"
#include "engine/steps/presidency.h"

namespace railhead::g18mex {

CloseMinors::CloseMinors(const TitleData& data, StepId choose_handover)
    : exchanges_{{{data.FindCompany("A"), data.FindCompany("NdM"), {.halves = 1}},
                  {data.FindCompany("B"), data.FindCompany("NdM"), {.halves = 1}},
                  {data.FindCompany("C"), data.FindCompany("UdY"), {.shares = 1}}}},
      phase_(data.FindPhase("3½")),
      choose_handover_(choose_handover) {}

Progress CloseMinors::Advance(Context& game, Frame& /*frame*/) const {
  if (!game.HasReached(phase_)) return Progress::kDone;
  for (const auto& [minor, major, certificate] : exchanges_) {
    if (game.company(minor).status == CompanyStatus::kClosed) continue;
    MoveCertificates(game, major, kReserve, game.company(minor).president, certificate);
    CloseCompany(game, minor, major);
    game.edit(major).locked = false;
    FloatIfSold(game, major);
    SettlePresidency(game, choose_handover_, major);
  }
  return Progress::kDone;
}

}  // namespace railhead::g18mex
