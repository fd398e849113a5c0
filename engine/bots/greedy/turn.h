#pragma once

#include <optional>
#include <vector>

#include "engine/bots/greedy/earnings.h"
#include "engine/flow/game.h"

namespace railhead::greedy {

// Nothing where a decision has no move to make, or sees none worth making.
using Decision = std::optional<Action>;

// What a 10% share of each company will bring in the next rounds, where that is known.
using Forecast = IdArray<CompanyId, std::optional<double>, kMaxCompanies>;

struct Manner {
  std::uint64_t seed = 0;
  int tiles_tried = 0;  // of the most promising, by solving the run that each would allow
  // For roll-outs: a company builds only until it has a run, so the runs are seldom solved anew.
  bool is_hasty = false;
  const Forecast* forecast = nullptr;  // takes the place of the rule of thumb for shares
};

// One decision of the greedy bot: who acts, what is offered, and the bot's whims.
struct Turn {
  const Ruleset& rules;
  View game;
  Seat seat;
  CompanyId company;
  MoveKinds open;
  Earnings& earnings;
  Manner manner;

  template <typename... Moves>
  bool Allows() const {
    return !(open & MoveKinds::Of<Moves...>()).empty();
  }

  // Without what other players may do out of turn.
  std::vector<Offer> OffersOf(MoveKinds kinds) const;
  template <typename... Moves>
  std::vector<Offer> Offers() const {
    return OffersOf(MoveKinds::Of<Moves...>());
  }
  bool MayPass() const { return !Offers<Pass>().empty(); }

  // The game after a legal action.
  State After(const Action& action) const;

  // From 1 - spread to 1 + spread. It stays the same for a subject throughout a round, so that two
  // lines of play with one seed differ only where their positions do.
  double Whim(int subject, double spread) const;
};

// Throws std::logic_error if the action is refused.
void Play(const Ruleset& rules, State& state, const Action& action, Events& events);

// That of whoever must act.
Turn TurnOf(const Ruleset& rules, const State& state, Earnings& earnings, const Manner& manner);

// Keeps the action with the highest score above a floor.
class Best {
 public:
  static constexpr double kAny = -1e18;

  explicit Best(double floor = kAny) : score_(floor) {}

  void Consider(const Action& action, double score) {
    if (score <= score_) return;
    score_ = score;
    action_ = action;
  }
  const Decision& action() const { return action_; }
  double score() const { return score_; }

 private:
  double score_;
  Decision action_;
};

// The offer at the highest amount that it allows up to the one wanted, or else at its least.
Action AtMost(const Offer& offer, double wanted);

}  // namespace railhead::greedy
