#pragma once

#include "engine/titles/g1861_1867/family.h"

namespace railhead::g1861_1867 {

enum class Origin : std::uint8_t { kConversion, kMerger };

void RaiseShareRound(Context& game, const Family& family, CompanyId major, Seat first,
                     Origin origin);

// Rules 9.1 and 9.2: players buy a new major's shares. In a first lap the shareholders buy as many
// as they like, and in a second everyone may buy one. After a conversion the owner skips the
// second.
class MergerShares : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "merger_shares"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, BuyShares>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

}  // namespace railhead::g1861_1867
