#pragma once

#include <algorithm>
#include <vector>

#include "engine/flow/game.h"

namespace railhead::advice {

template <typename EventType>
bool Has(const Events& events) {
  return std::ranges::any_of(
      events, [](const Event& event) { return std::holds_alternative<EventType>(event); });
}

// A copy of a game in which one company's turn is played on. The rules must outlive it.
class Sandbox {
 public:
  Sandbox(const Ruleset& rules, const State& state, CompanyId company)
      : rules_(&rules), state_(state), company_(company) {}

  const State& state() const { return state_; }
  View view() const { return {rules_->data(), state_}; }
  // Since the last Play began.
  const Events& events() const { return events_; }

  // The company's own. None once the turn is over, or while somebody else must decide.
  std::vector<Offer> Offers(MoveKinds kinds) const;

  // Plays an offer's action. The other party to a deal agrees.
  void Play(const Action& action);
  // Gives up what the company may do, step by step, until it is offered a move of these kinds or
  // can go no further. Returns those offers.
  std::vector<Offer> SkipTo(MoveKinds kinds);

  // From the bank.
  void GiveCash(Money amount) { state_.ledger.Transfer(kBank, company_, amount); }

 private:
  bool Try(const Action& action);

  const Ruleset* rules_;
  State state_;
  CompanyId company_;
  Events events_;
  bool turn_over_ = false;
};

}  // namespace railhead::advice
