#pragma once

#include "engine/model/event.h"
#include "engine/model/view.h"

namespace railhead {

// Changes a game: the working state of one action, and what the action gives rise to.
class Context : public View {
 public:
  Context(const TitleData& data, State& state, Events& events)
      : View(data, state), state_(&state), events_(&events) {}

  State& edit() { return *state_; }
  Company& edit(CompanyId id) { return state_->companies[id]; }

  template <typename EventType>
  void Emit(const EventType& event) {
    events_->emplace_back(event);
  }

  void Pay(Party from, Party to, Money amount, CashReason reason) {
    if (amount == 0) return;
    state_->ledger.Transfer(from, to, amount);
    Emit(CashMoved{from, to, amount, reason});
  }

  // Runs a step before the current one goes on. Steps run in the order raised. The frame's locals
  // may be filled through the reference until the next call.
  Frame& Raise(StepId step, CompanyId company = {}, Seat seat = {}) {
    raised_.push_back({.step = step, .company = company, .seat = seat});
    return raised_.back();
  }
  FixedVector<Frame, 8>& raised() { return raised_; }

  // Marks the action as a deal, which takes effect only if this player agrees.
  void RequireConsent(Seat seat) { consent_of_ = seat; }
  Seat consent_of() const { return consent_of_; }

 private:
  State* state_;
  Events* events_;
  FixedVector<Frame, 8> raised_;
  Seat consent_of_;
};

}  // namespace railhead
