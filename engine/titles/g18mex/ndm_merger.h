#pragma once

#include "engine/flow/step.h"

namespace railhead::g18mex {

// Rule 5.3, first half: finds the major that merges into NdM, if any. The frame starts with the
// seat of the president who bought the first 5-train.
class ChooseMerger : public Step {
 public:
  struct Rules {
    StepId absorb;
    bool pass_strikes_candidate = false;  // else NdM must pick one
  };

  ChooseMerger(const TitleData& data, const Rules& rules);

  std::string_view name() const override { return "merger"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, Merge>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 private:
  using Majors = FixedVector<CompanyId, 5>;
  struct Locals;

  Majors Eligible(const View& game) const;
  Majors FloatedInAskingOrder(const View& game, Seat buyer) const;
  Majors Unfloated(const View& game) const;
  void BeginMerger(Context& game, CompanyId major) const;
  void ForgoMerger(Context& game) const;

  Rules rules_;
  CompanyId ndm_;
  Majors may_merge_;
};

// Rule 5.3, second half: NdM takes over a major's stations, cash and trains.
class AbsorbMajor : public Step {
 public:
  struct Rules {
    StepId choose_handover;
    bool both_tokens_replace = false;  // away from the home, if NdM is there already
  };

  explicit AbsorbMajor(const Rules& rules) : rules_(rules) {}

  // The frame is NdM's.
  static void Raise(Context& game, StepId step, CompanyId ndm, CompanyId major);

  std::string_view name() const override { return "merger_station"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Choose>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 private:
  Rules rules_;
};

}  // namespace railhead::g18mex
