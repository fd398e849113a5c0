#pragma once

#include "engine/flow/step.h"

namespace railhead {

// Any sales and one purchase, in either order. The turn ends by itself when nothing is left to do.
class StockTurn : public Step {
 public:
  struct Rules {
    StepId choose_handover;
    // Privates change hands only as the buyer's purchase, and the certificate limit is ignored.
    bool private_trade_by_buyer_only = false;
    // A player who goes over a limit in mid-turn must sell then, and not only in the next turn.
    bool excess_sold_at_once = false;
    // Before this phase the mover's own tradable private keeps the turn open too. None: never.
    PhaseId own_private_prompts_before;
  };

  explicit StockTurn(const Rules& rules) : rules_(rules) {}

  std::string_view name() const override { return "stock_turn"; }
  MoveKinds kinds() const override;
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 private:
  bool MustSell(const View& game, const Frame& frame) const;
  bool IsPromptedByOwnPrivate(const View& game, const Frame& frame) const;
  Verdict CheckPrivatePurchase(const View& game, Seat seat, const BuyPrivate& purchase) const;
  void ListPurchases(const View& game, Seat seat, OfferSink& sink) const;
  Verdict ApplyPurchase(Context& game, Seat seat, const Move& move) const;
  Verdict ApplySale(Context& game, Seat seat, const Move& move) const;

  Rules rules_;
};

}  // namespace railhead
