#pragma once

#include "engine/flow/auction_step.h"
#include "engine/titles/g1861_1867/family.h"

namespace railhead::g1861_1867 {

// Rule 5: sells the privates one at a time.
class PrivateAuction : public ConfiguredStep<Family, AuctionStep> {
 public:
  using ConfiguredStep::ConfiguredStep;

  std::string_view name() const override { return "private_auction"; }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

// Rule 15.1: each player buys one package of privates and minors.
class PackageAuction : public ConfiguredStep<Family, AuctionStep> {
 public:
  using ConfiguredStep::ConfiguredStep;

  std::string_view name() const override { return "package_auction"; }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

}  // namespace railhead::g1861_1867
