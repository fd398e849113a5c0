#pragma once

#include "engine/flow/auction_step.h"
#include "engine/steps/stock_turn.h"
#include "engine/titles/g1861_1867/family.h"

namespace railhead::g1861_1867 {

// Gives a minor its owner, its treasury, half of that as its price, and its home if that is fixed.
void StartMinor(Context& game, CompanyId minor, Seat owner, Party payer, Money treasury);

// The opening bids and pars that the player could make.
void ListFoundings(const View& game, const Family& family, Seat seat, OfferSink& sink);

// Rules 7.2 and 7.4: a stock turn opens a minor's auction, or founds a major.
class Founding : public FoundingPolicy {
 public:
  explicit Founding(std::shared_ptr<const Family> family) : family_(std::move(family)) {}

  bool Prompts(const View& game, Seat seat) const override;
  void ListOffers(const View& game, Seat seat, OfferSink& sink) const override;
  Verdict Apply(Context& game, Seat seat, const Move& move) const override;

 private:
  std::shared_ptr<const Family> family_;
};

// The bidding for a minor, after its opening bid.
class CompanyAuction : public ConfiguredStep<Family, AuctionStep> {
 public:
  using ConfiguredStep::ConfiguredStep;

  std::string_view name() const override { return "company_auction"; }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

}  // namespace railhead::g1861_1867
