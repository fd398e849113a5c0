#pragma once

#include "engine/steps/lay_track.h"

namespace railhead::g1861_1867 {

// Two tiles, of which one may be an upgrade. The second costs extra, and loans pay for both.
class TrackOnCredit : public LayTrack {
 public:
  struct Rules {
    bool excess_loans_reduce_cash = false;  // each loan above the limit counts against the cash
    StepId after_lay;
  };

  explicit TrackOnCredit(const Rules& rules) : rules_(rules) {}

 protected:
  bool HasLayLeft(const View& game, const Frame& frame) const override;
  bool MayUpgrade(const Frame& frame, HexId hex) const override;
  Verdict CheckLay(const View& game, const LayTile& lay) const override;
  Money Cost(const View& game, const Frame& frame, const LayTile& lay) const override;
  Money Funds(const View& game, CompanyId company) const override;
  void Lay(Context& game, CompanyId company, const LayTile& lay, Money cost) const override;

 private:
  static Money Fee(const Frame& frame);

  Rules rules_;
};

}  // namespace railhead::g1861_1867
