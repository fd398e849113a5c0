#pragma once

#include <vector>

#include "engine/flow/step.h"
#include "engine/steps/emergency_funds.h"

namespace railhead {

// Trains from the bank and from other companies. A company with a route must end up with one, at
// its president's expense if need be.
class BuyTrains : public Step {
 public:
  // A step that interrupts the purchase which starts a phase. Its frame has the buyer's president.
  struct PhaseEvent {
    PhaseId phase;
    StepId step;
  };

  struct Rules {
    std::vector<PhaseEvent> phase_events;  // in the order in which they happen
    StepId discard_trains;
    StepId choose_handover;
    bool forced_sale_of_privates = true;
    bool forced_sale_with_swap = true;
    bool one_forced_sale_per_company = false;
    StepId after_sale;  // or none
    StepId bankruptcy;  // its locals are an Emergency; none: a bankruptcy ends the game
  };

  explicit BuyTrains(Rules rules) : rules_(std::move(rules)) {}

  std::string_view name() const override { return "buy_trains"; }
  MoveKinds kinds() const override;
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 private:
  Emergency FindEmergency(const View& game, const Frame& frame) const;
  void Buy(Context& game, Frame& frame, const BuyTrain& purchase) const;
  Verdict RaiseFunds(Context& game, Frame& frame, const Action& action) const;

  Rules rules_;
};

// Each company over its train limit puts trains in the pool. They may do so in any order.
class DiscardTrains : public Step {
 public:
  enum class Order { kPrinted, kFounding };  // in which it waits for them

  explicit DiscardTrains(Order order = Order::kPrinted) : order_(order) {}

  std::string_view name() const override { return "discard_trains"; }
  MoveKinds kinds() const override { return MoveKinds::Of<DiscardTrain>(); }
  bool MayAct(const View& game, const Frame& frame, const Action& action) const override;
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 private:
  Order order_;
};

}  // namespace railhead
