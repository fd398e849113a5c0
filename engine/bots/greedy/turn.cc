#include "engine/bots/greedy/turn.h"

#include <algorithm>
#include <stdexcept>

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
  Play(rules, state, action, events);
  return state;
}

void Play(const Ruleset& rules, State& state, const Action& action, Events& events) {
  if (const Verdict refused = Apply(rules, state, action, events)) {
    throw std::logic_error("a bot's trial of " + std::string(MoveKindName(KindOf(action.move))) +
                           " was refused: " + Explain(rules.data(), *refused));
  }
}

double Turn::Whim(int subject, double spread) const {
  constexpr int kSteps = 1000;
  const Round round = game.state().calendar.round;
  std::uint64_t key = static_cast<std::uint32_t>(subject);
  for (const int part : {round.set, round.number, seat.index(), company.index() + 1})
    key = key << 8U | static_cast<std::uint8_t>(part);
  Random random(Random(key).Next() ^ manner.seed);
  return 1 + spread * (random.Below(2 * kSteps + 1) - kSteps) / kSteps;
}

Turn TurnOf(const Ruleset& rules, const State& state, Earnings& earnings, const Manner& manner) {
  const Waiting waiting = WhoActs(rules, state);
  return {rules,           {rules.data(), state},   waiting.seat,
          waiting.company, OpenKinds(rules, state), earnings,
          manner};
}

Action AtMost(const Offer& offer, double wanted) {
  if (!offer.amount) return offer.action;
  const auto [min, max, step] = *offer.amount;
  const auto amount = static_cast<Money>(std::clamp<double>(wanted, min, max));
  return WithAmount(offer, min + (amount - min) / step * step);
}

}  // namespace railhead::greedy
