#include "tests/engine/support/move_check.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>

#include "engine/base/overloaded.h"
#include "engine/mechanics/invariants.h"
#include "engine/mechanics/run_problem.h"

namespace railhead {
namespace {

Money AmountOf(const Move& move) {
  return std::visit(Overloaded{[](const Bid& bid) { return bid.amount; },
                               [](const BuyPrivate& purchase) { return purchase.price; },
                               [](const SellPrivate& sale) { return sale.price; },
                               [](const BuyTrain& purchase) { return purchase.price; },
                               [](const BuyStation& purchase) { return purchase.price; },
                               [](const PayDividend& dividend) { return dividend.amount; },
                               [](const auto& /*has_no_amount*/) { return 0; }},
                    move);
}

bool IsOffered(const std::vector<Offer>& offers, const Action& action) {
  const Money amount = AmountOf(action.move);
  return std::any_of(offers.begin(), offers.end(), [&](const Offer& offer) {
    if (!offer.amount) return offer.action == action;
    return offer.amount->min <= amount && amount <= offer.amount->max &&
           (amount - offer.amount->min) % offer.amount->step == 0 &&
           WithAmount(offer, amount) == action;
  });
}

// Offers leave out a run's routes, repeated rotations and the second half of a double tile.
Action AsOffered(const TitleData& data, Action legal) {
  if (auto* run = std::get_if<RunTrains>(&legal.move)) run->routes.clear();
  if (auto* lay = std::get_if<LayTile>(&legal.move)) {
    const HexId partner = data.hexes[lay->hex].partner;
    if (partner && partner < lay->hex) *lay = {partner, data.tiles[lay->tile].partner};
    lay->rotation %= data.tiles[lay->tile].distinct_rotations;
  }
  return legal;
}

void CheckAccepted(const Ruleset& rules, State state, Action offered) {
  if (std::holds_alternative<RunTrains>(offered.move))
    offered.move = BestRun({rules.data(), state}, offered.company);
  Events events;
  if (const Verdict refused = Apply(rules, state, offered, events)) {
    ADD_FAILURE() << "an offered " << MoveKindName(KindOf(offered.move)) << " is refused. "
                  << Explain(rules.data(), *refused);
  } else if (const auto fault = FindBrokenInvariant(View(rules.data(), state))) {
    ADD_FAILURE() << "after an offered " << MoveKindName(KindOf(offered.move)) << ": " << *fault;
  }
}

}  // namespace

void CheckPosition(const Ruleset& rules, const State& state) {
  const View game(rules.data(), state);
  if (const auto fault = FindBrokenInvariant(game)) ADD_FAILURE() << *fault;
  const std::vector<Offer> offers = ListOffers(rules, state);
  EXPECT_EQ(offers.empty(), game.finished()) << "a game has offers until it is over";
  for (const Offer& offer : offers) {
    CheckAccepted(rules, state, offer.action);
    if (offer.amount) CheckAccepted(rules, state, WithAmount(offer, offer.amount->max));
  }
}

Verdict ApplyAndCheck(const Ruleset& rules, State& state, const Action& action, Events& events) {
  const std::vector<Offer> offers = ListOffers(rules, state);
  const std::string_view kind = MoveKindName(KindOf(action.move));
  unsigned char before[sizeof(State)];
  std::memcpy(before, &state, sizeof(State));
  const std::size_t events_before = events.size();

  const Verdict refused = Apply(rules, state, action, events);
  if (refused) {
    EXPECT_FALSE(IsOffered(offers, action) && !std::holds_alternative<RunTrains>(action.move))
        << "a refused " << kind << " was offered";
    EXPECT_EQ(std::memcmp(before, &state, sizeof(State)), 0) << "a refused " << kind << " acted";
    EXPECT_EQ(events.size(), events_before) << "a refused " << kind << " left events";
    return refused;
  }
  EXPECT_TRUE(std::holds_alternative<EndGame>(action.move) ||
              IsOffered(offers, AsOffered(rules.data(), action)))
      << "an accepted " << kind << " was not offered";
  CheckPosition(rules, state);
  return kAllowed;
}

}  // namespace railhead
