#pragma once

#include <memory>

#include "engine/flow/step.h"

namespace railhead {

// Each par at which the player may buy the presidency.
void ListPars(const View& game, Seat seat, CompanyId company, OfferSink& sink);

// How a title starts companies in a stock turn, where that is more than buying a presidency.
class FoundingPolicy {
 public:
  virtual ~FoundingPolicy() = default;

  // Whether the turn stays open for it, even if it has no offer.
  virtual bool Prompts(const View& game, Seat seat) const = 0;
  // Both deal in Par and Bid, either of which is the turn's purchase.
  virtual void ListOffers(const View& game, Seat seat, OfferSink& sink) const = 0;
  virtual Verdict Apply(Context& game, Seat seat, const Move& move) const = 0;
};

// Any sales and one purchase, in either order. The turn ends by itself when nothing is left to do.
class StockTurn : public Step {
 public:
  struct Rules {
    StepId choose_handover;
    // Privates change hands only as the buyer's purchase, and the certificate limit is ignored.
    bool private_trade_by_buyer_only = false;
    // A player who goes over a limit in mid-turn must sell then, and not only in the next turn.
    bool excess_sold_at_once = false;
    bool purchase_ends_turn = false;
    bool one_sale_per_company = false;
    std::shared_ptr<const FoundingPolicy> founding;  // or null
    StepId after_sale;                               // or none
  };

  explicit StockTurn(const Rules& rules) : rules_(rules) {}

  std::string_view name() const override { return "stock_turn"; }
  MoveKinds kinds() const override;
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 protected:
  // Whether the turn stays open before its purchase, even if only a pass is left.
  virtual bool Prompts(const View& /*game*/, Seat /*seat*/) const { return false; }

 private:
  bool MustSell(const View& game, const Frame& frame) const;

  Verdict CheckPrivatePurchase(const View& game, Seat seat, const BuyPrivate& purchase) const;
  void ListPurchases(const View& game, Seat seat, OfferSink& sink) const;
  Verdict ApplyPurchase(Context& game, Seat seat, const Move& move) const;
  Verdict ApplySale(Context& game, Frame& frame, const Move& move) const;

  Rules rules_;
};

}  // namespace railhead
