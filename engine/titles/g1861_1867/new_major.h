#pragma once

#include "engine/titles/g1861_1867/family.h"

namespace railhead::g1861_1867 {

using Minors = FixedVector<CompanyId, 10>;

// Of the major that one minor converts to, or that several merge into.
Cell StartingCell(const View& game, const Minors& minors);

// Hands all that the minors have to the major, and raises the steps that follow. The major counts
// as founded until its share round ends, and as floated after that.
void FormMajor(Context& game, const Family& family, Minors minors, CompanyId major);

// After the player has gained a share of a new major: takes the presidency if it is due.
void ClaimPresidency(Context& game, CompanyId major, Seat seat);

// Rule 9.2: nobody reached 20%, so the minors come back.
void UndoMerger(Context& game, CompanyId major);

// A merged major keeps two stations, in different hexes. An option is "hex/stop", as in "H8/1".
class RemoveSurplusStation : public FamilyStep {
 public:
  using FamilyStep::FamilyStep;

  std::string_view name() const override { return "remove_station"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Choose>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

}  // namespace railhead::g1861_1867
