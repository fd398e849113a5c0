#pragma once

#include "engine/flow/step.h"

namespace railhead {

// Some yellow tiles or one upgrade, and beside them the tile of a private's power.
class LayTrack : public Step {
 public:
  struct Rules {
    int yellow_lays = 1;
    int first_turn_yellow_lays = 1;
    // The first turn counts as such only if no operating round has ended since the float.
    bool first_turn_needs_fresh_float = false;
    bool upgrades = true;
    // For companies that can build nowhere else until their home has a tile.
    bool skipped_if_home_too_dear = false;
    // From this phase the step stays open for a tile power that could be bought. None: never.
    PhaseId waits_for_purchase_from;
  };

  explicit LayTrack(const Rules& rules) : rules_(rules) {}

  std::string_view name() const override { return "lay_track"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, LayTile>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 private:
  bool HasLayLeft(const View& game, const Frame& frame) const;
  bool MayStillUsePower(const View& game, CompanyId company) const;
  Verdict CheckTurnAllows(const View& game, const Frame& frame, HexId hex) const;

  Rules rules_;
};

}  // namespace railhead
