#include "engine/bots/greedy/turn.h"

#include <algorithm>

#include "engine/base/random.h"

namespace railhead::greedy {

std::vector<Offer> Turn::OffersOf(MoveKinds kinds) const {
  if ((open & kinds).empty()) return {};
  std::vector<Offer> offers = ListOffers(rules, game.state(), kinds);
  std::erase_if(offers, [&](const Offer& offer) { return offer.action.by != seat; });
  return offers;
}

State Turn::After(const Action& action) const {
  State state = game.state();
  Events events;
  [[maybe_unused]] const Verdict refused = Apply(rules, state, action, events);
  assert(!refused);
  return state;
}

double Turn::Whim(int subject, double spread) const {
  constexpr int kSteps = 1000;
  const Round round = game.state().calendar.round;
  std::uint64_t key = static_cast<std::uint32_t>(subject);
  for (const int part : {round.set, round.number, seat.index(), company.index() + 1})
    key = key << 8U | static_cast<std::uint8_t>(part);
  Random random(Random(key).Next() ^ seed);
  return 1 + spread * (random.Below(2 * kSteps + 1) - kSteps) / kSteps;
}

Turn TurnOf(const Ruleset& rules, const State& state, Earnings& earnings, std::uint64_t seed,
            int tiles_tried) {
  const Waiting waiting = WhoActs(rules, state);
  return {rules,
          {rules.data(), state},
          waiting.seat,
          waiting.company,
          OpenKinds(rules, state),
          earnings,
          seed,
          tiles_tried};
}

Action AtMost(const Offer& offer, double wanted) {
  if (!offer.amount) return offer.action;
  const auto [min, max, step] = *offer.amount;
  const auto amount = static_cast<Money>(std::clamp<double>(wanted, min, max));
  return WithAmount(offer, min + (amount - min) / step * step);
}

}  // namespace railhead::greedy
