#include "engine/advice/sandbox.h"

#include <stdexcept>

namespace railhead::advice {
namespace {

// More than any turn has.
constexpr int kMostSteps = 32;

}  // namespace

std::vector<Offer> Sandbox::Offers(MoveKinds kinds) const {
  if (turn_over_ || WhoActs(*rules_, state_).company != company_) return {};
  std::vector<Offer> offers = ListOffers(*rules_, state_, kinds);
  std::erase_if(offers, [this](const Offer& offer) { return offer.action.company != company_; });
  return offers;
}

bool Sandbox::Try(const Action& action) {
  if (Apply(*rules_, state_, action, events_)) return false;
  turn_over_ = turn_over_ || Has<TurnBegan>(events_) || Has<RoundEnded>(events_);
  return true;
}

void Sandbox::Play(const Action& action) {
  events_.clear();
  if (!Try(action) || (state_.proposal.to && !Try({state_.proposal.to, {}, Consent{true}}))) {
    throw std::logic_error("an offer was refused");
  }
}

std::vector<Offer> Sandbox::SkipTo(MoveKinds kinds) {
  for (int step = 0; step < kMostSteps; ++step) {
    if (std::vector<Offer> wanted = Offers(kinds); !wanted.empty()) return wanted;
    // A run is offered without routes, so it needs no solving.
    std::vector<Offer> ways_on = Offers(MoveKinds::Of<Pass>());
    if (ways_on.empty()) ways_on = Offers(MoveKinds::Of<RunTrains, PayDividend>());
    if (ways_on.empty() || !Try(ways_on.front().action)) break;
  }
  return {};
}

}  // namespace railhead::advice
