#pragma once

#include "engine/bots/bot.h"
#include "engine/bots/greedy/earnings.h"

namespace railhead {

// The greedy bot with foresight. It plays the next rounds out to see what each share will bring,
// and to compare a few moves where a company's future is at stake. Its move depends only on its
// seed, its budget and what the players can see. One bot serves one game.
class SearchBot : public Bot {
 public:
  static constexpr int kUsualBudget = 200;
  static constexpr int kLargestBudget = 20'000;

  // The budget is in actions played ahead for one decision. It stops after the roll-outs that use
  // it up.
  explicit SearchBot(std::uint64_t seed, int budget = kUsualBudget)
      : seed_(seed), budget_(budget) {}

  Action Decide(const Ruleset& rules, const State& state) override;

 private:
  std::uint64_t seed_;
  int budget_;
  greedy::Earnings earnings_;
};

}  // namespace railhead
