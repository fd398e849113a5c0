#pragma once

#include <span>
#include <string_view>

#include "engine/base/refusal.h"
#include "engine/flow/offer.h"
#include "engine/model/context.h"

namespace railhead {

enum class Progress {
  kWaiting,  // for a decision
  kAgain,    // call Advance again, after the steps that it raised
  kDone,
};

// A part of the game's procedure. It is immutable: what it remembers lives in its frame.
class Step {
 public:
  virtual ~Step() = default;

  // Stable, for clients: "stock_turn", "lay_track".
  virtual std::string_view name() const = 0;

  // Does all that needs no decision. It is called again after every action, unless that action
  // marked the frame as done.
  virtual Progress Advance(Context& game, Frame& frame) const = 0;

  // The kinds of move that Apply takes.
  virtual MoveKinds kinds() const { return {}; }

  // Offers and Apply call the same checks, so they cannot drift apart.
  virtual void ListOffers(const View& /*game*/, const Frame& /*frame*/, OfferSink& /*sink*/) const {
  }

  // After a refusal the runner throws away whatever was changed.
  virtual Verdict Apply(Context& /*game*/, Frame& /*frame*/, const Action& /*action*/) const {
    return Refusal{Rule::kWrongStep};
  }

  // Whether the action comes from someone who may act while this step waits.
  virtual bool MayAct(const View& game, const Frame& frame, const Action& action) const {
    return action.by == Decider(game, frame) && action.company == frame.company;
  }

  // Steps that stay open while a step directly above this one waits.
  virtual std::span<const StepId> side_steps() const { return {}; }

  // For a side step: whether it, and not the waiting step, is meant by this action.
  virtual bool Claims(const Action& action) const { return kinds().Has(KindOf(action.move)); }

  static Seat Decider(const View& game, const Frame& frame) {
    return frame.seat ? frame.seat : game.company(frame.company).president;
  }
};

}  // namespace railhead
