#pragma once

#include "engine/flow/step.h"
#include "engine/mechanics/reach.h"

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
    // One of the lays may be an upgrade, though not on a hex built in this turn.
    bool upgrade_among_lays = false;
    Money second_lay_cost = 0;
    bool excess_loans_reduce_cash = false;  // each loan above the limit counts against the cash
    StepId after_lay;                       // or none
  };

  explicit LayTrack(const Rules& rules) : rules_(rules) {}

  std::string_view name() const override { return "lay_track"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, LayTile>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 private:
  bool HasLayLeft(const View& game, const Frame& frame) const;
  Money Funds(const View& game, CompanyId company) const;
  Money Fee(const Frame& frame) const;
  Verdict CheckNormalLay(const View& game, const Frame& frame, const Reach& reach,
                         const LayTile& lay) const;
  void ListLaysOn(const View& game, const Frame& frame, const Reach& reach, HexId hex,
                  OfferSink& sink) const;
  bool MayStillUsePower(const View& game, CompanyId company) const;
  Verdict CheckTurnAllows(const View& game, const Frame& frame, HexId hex) const;

  Rules rules_;
};

}  // namespace railhead
