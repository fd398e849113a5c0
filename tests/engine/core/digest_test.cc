#include <gtest/gtest.h>

#include <set>

#include "engine/bots/self_play.h"
#include "engine/flow/game.h"
#include "engine/mechanics/invariants.h"
#include "engine/titles/registry.h"

namespace railhead {
namespace {

class AGameInProgress : public testing::Test {
 protected:
  AGameInProgress() {
    const std::unique_ptr<Bot> bot = MakeBot("random", 1);
    while (state_.calendar.round.set < 3) {
      EXPECT_FALSE(Apply(*rules_, state_, bot->Decide(*rules_, state_), events_));
    }
  }

  // Each changes one fact, in a way that no legal move can.
  std::vector<State> Corruptions() const {
    const TitleData& data = rules_->data();
    const CompanyId company = data.FindCompany("NdM");
    std::vector<State> states(5, state_);
    states[0].ledger = Ledger(1);
    ++states[1].companies[company].HeldBy(Seat(1)).shares;
    ++states[2].companies[company].trains[data.FindTrain("6")];
    states[3].board[data.FindHex("T11")].tile = data.FindTile("40");
    states[4].board[data.FindHex("D11")].stations.push_back({company, 0});
    return states;
  }

  const TitleRegistry titles_ = AllTitles();
  const std::shared_ptr<const Ruleset> rules_ =
      titles_.Rules(titles_.NewSetup("18MEX", 3, {}, RulesSource::kRulebook, 0));
  Events events_;
  State state_ = Start(*rules_, events_);
};

TEST_F(AGameInProgress, HasADigestThatEveryFactChanges) {
  std::set<std::uint64_t> digests{Digest(*rules_, state_)};
  for (const State& state : Corruptions())
    EXPECT_TRUE(digests.insert(Digest(*rules_, state)).second);
}

TEST_F(AGameInProgress, BreaksAnInvariantIfAnythingIsMadeOrLost) {
  EXPECT_FALSE(FindBrokenInvariant({rules_->data(), state_}));
  for (const State& state : Corruptions())
    EXPECT_TRUE(FindBrokenInvariant({rules_->data(), state}));
}

// Stored games hold digests. If this value changes, they no longer open.
TEST_F(AGameInProgress, BeganWithTheDigestThatStoredGamesHold) {
  EXPECT_EQ(Digest(*rules_, Start(*rules_, events_)), 3213034822778916889U);
}

}  // namespace
}  // namespace railhead
