#pragma once

#include "engine/flow/step.h"
#include "engine/mechanics/reach_memo.h"
#include "engine/mechanics/tile_finder.h"

namespace railhead {

// One tile or upgrade that the company reaches, for the cost of the terrain. A title with other
// allowances or costs overrides the hooks.
class LayTrack : public Step {
 public:
  std::string_view name() const override { return "lay_track"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, LayTile>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 protected:
  // What the company has laid in this turn.
  struct Lays {
    int count;
    bool upgraded;
    HexId last_hex;
  };
  static const Lays& LaysOf(const Frame& frame) { return frame.locals.As<Lays>(); }

  virtual bool HasLayLeft(const View& game, const Frame& frame) const;
  virtual bool MayUpgrade(const Frame& /*frame*/, HexId /*hex*/) const { return true; }
  // What the title asks of a lay that fits and connects, beside the turn's allowance and the cost.
  virtual Verdict CheckLay(const View& /*game*/, const LayTile& /*lay*/) const { return kAllowed; }
  virtual Money Cost(const View& game, const Frame& frame, const LayTile& lay) const;
  virtual Money Funds(const View& game, CompanyId company) const { return game.Cash(company); }
  virtual void Lay(Context& game, CompanyId company, const LayTile& lay, Money cost) const;

 private:
  bool MayBuildOn(const View& game, const Frame& frame, HexId hex) const;
  void ListLays(const View& game, const Frame& frame, OfferSink& sink) const;

  ReachMemo reaches_;
  TileFinder tiles_;
};

}  // namespace railhead
