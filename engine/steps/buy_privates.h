#pragma once

#include "engine/flow/step.h"

namespace railhead {

// A side step: the company buys a player's private.
class BuyPrivates : public Step {
 public:
  std::string_view name() const override { return "buy_privates"; }
  MoveKinds kinds() const override { return MoveKinds::Of<BuyPrivate>(); }
  Progress Advance(Context& /*game*/, Frame& /*frame*/) const override { return Progress::kDone; }
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

// What the company may offer for a private now, within its cash.
std::optional<AmountRange> AffordablePrices(const View& game, CompanyId company, PrivateId id);

// Holds the end of a turn open while the company could still buy a private or use a power.
class LastCallForPrivates : public Step {
 public:
  using HasPower = bool (*)(const View&, CompanyId, PrivateId);

  explicit LastCallForPrivates(PhaseId waits_for_purchase_from, HasPower has_power = nullptr)
      : waits_for_purchase_from_(waits_for_purchase_from), has_power_(has_power) {}

  std::string_view name() const override { return "privates"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 private:
  PhaseId waits_for_purchase_from_;
  HasPower has_power_;
};

// A phase event: every private closes, except those that stand for minors.
class CloseAllPrivates : public Step {
 public:
  std::string_view name() const override { return "close_privates"; }
  Progress Advance(Context& game, Frame& frame) const override;
};

}  // namespace railhead
