#pragma once

#include "engine/steps/lay_track.h"

namespace railhead::g18mex {

// Rule 4.4.1: one yellow tile.
class MinorTrack : public LayTrack {
 public:
  Progress Advance(Context& game, Frame& frame) const override;

 protected:
  bool MayUpgrade(const Frame& /*frame*/, HexId /*hex*/) const override { return false; }
};

// Rule 4.4.1: two yellow tiles or one upgrade, and beside them the tile of a private's power.
class MajorTrack : public LayTrack {
 public:
  struct Rules {
    int first_turn_yellow_lays = 0;
    // The first turn counts as such only if no operating round has ended since the float.
    bool first_turn_needs_fresh_float = false;
    // From this phase the step stays open for a tile power that could be bought.
    PhaseId waits_for_purchase_from;
  };

  static constexpr int kYellowLays = 2;

  explicit MajorTrack(const Rules& rules) : rules_(rules) {}

  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 protected:
  bool HasLayLeft(const View& game, const Frame& frame) const override;
  bool MayUpgrade(const Frame& frame, HexId /*hex*/) const override {
    return LaysOf(frame).count == 0;
  }

 private:
  Rules rules_;
};

}  // namespace railhead::g18mex
