#include <gmock/gmock.h>

#include <numeric>

#include "engine/flow/game.h"
#include "engine/mechanics/run_check.h"
#include "engine/mechanics/run_problem.h"
#include "engine/titles/registry.h"
#include "services/statistics/chronicle.h"
#include "services/statistics/play/run_judge.h"
#include "tests/support/game_script.h"

namespace railhead::statistics {
namespace {

using test::BotScript;
using test::GameScript;

std::vector<std::string> PrivatesOf(const Ruleset& rules, const Events& events) {
  Chronicle chronicle(rules.data());
  chronicle.Add(events);
  Events ignored;
  const State start = Start(rules, ignored);
  const v1::GameHistory history = std::move(chronicle).Finish(View(rules.data(), start));
  std::vector<std::string> careers;
  for (const auto& career : history.privates()) careers.push_back(career.ShortDebugString());
  return careers;
}

class Privates : public testing::Test {
 protected:
  TitleRegistry titles_ = AllTitles();
  std::shared_ptr<const Ruleset> rules_ =
      titles_.Rules(titles_.NewSetup("1849", 3, {}, RulesSource::kRulebook, 1));
  PrivateId rsa_ = rules_->data().FindPrivate("RSA");  // of 150, which pays 25
  CompanyId afg_ = rules_->data().FindCompany("AFG");
};

TEST_F(Privates, BelongToTheirFirstBuyerUntilSold) {
  EXPECT_THAT(
      PrivatesOf(*rules_,
                 {CashMoved{Seat(1), kBank, 165, CashReason::kPrivate},
                  PrivateMoved{rsa_, kBank, Seat(1)}, RoundBegan{{RoundKind::kOperating, 1, 1}},
                  CashMoved{kBank, Seat(1), 25, CashReason::kPrivateIncome},
                  CashMoved{afg_, Seat(1), 300, CashReason::kPrivate},
                  PrivateMoved{rsa_, Seat(1), afg_}, RoundBegan{{RoundKind::kOperating, 2, 1}},
                  CashMoved{kBank, afg_, 25, CashReason::kPrivateIncome},
                  CashMoved{kBank, afg_, 150, CashReason::kNationalisation},
                  PrivateMoved{rsa_, afg_, kBox}}),
      testing::ElementsAre(
          R"(private_company: "RSA" face_value: 150 bought_in: "Auction" buyer: 1 price: 165 )"
          R"(income: 50 buyer_income: 25 sold_in: "OR 1.1" sold_to { company: "AFG" } )"
          R"(sale_price: 300 closed_in: "OR 2.1")"));
}

TEST_F(Privates, HaveAPriceOfNothingButNoneInAPackage) {
  const PrivateMoved moved{rsa_, kBank, Seat(0)};
  EXPECT_THAT(PrivatesOf(*rules_, {moved}).at(0), testing::EndsWith("price: 0"));
  EXPECT_THAT(
      PrivatesOf(*rules_, {CashMoved{Seat(0), kBank, 90, CashReason::kStartingPackage}, moved})
          .at(0),
      testing::EndsWith(R"(bought_in: "Auction")"));
  EXPECT_THAT(PrivatesOf(*rules_, {PrivateMoved{rsa_, kBank, kBox}}), testing::IsEmpty());
}

class PlayIn : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(EveryTitle, PlayIn,
                         testing::Values("18MEX", "1861", "1867", "1849", "1840"));

TEST_P(PlayIn, PrivatesAccountForEveryPaymentInTheLedger) {
  for (int seed = 1; seed <= 3; ++seed) {
    const GameScript script = BotScript(GetParam(), 4, seed);
    const TitleData& data = script.rules->data();
    Events events;
    State state = Start(*script.rules, events);
    for (const Action& action : script.actions)
      ASSERT_FALSE(Apply(*script.rules, state, action, events));
    Money prices = 0;
    Money income = 0;
    for (const Event& event : events) {
      const auto* cash = std::get_if<CashMoved>(&event);
      if (cash == nullptr) continue;
      if (cash->reason == CashReason::kPrivate && cash->to == kBank) prices += cash->amount;
      if (cash->reason == CashReason::kPrivateIncome) income += cash->amount;
    }
    ASSERT_GT(income, 0);

    Chronicle chronicle(data);
    chronicle.Add(events);
    const v1::GameHistory history = std::move(chronicle).Finish(View(data, state));
    for (const v1::GameHistory::PrivateCareer& career : history.privates()) {
      prices -= career.price();
      income -= career.income();
      const PrivateId id = data.FindPrivate(career.private_company());
      EXPECT_EQ(career.closed_in().empty(), state.privates[id].owner != kBox);
      EXPECT_EQ(career.income() % std::max(1, data.privates[id].income), 0);
    }
    EXPECT_EQ(prices, 0) << "seed " << seed;
    EXPECT_EQ(income, 0) << "seed " << seed;
  }
}

TEST(RunJudge, FindsWhatAnIdleCompanyMissedUntilItsEffortIsSpent) {
  const GameScript script = BotScript(1);
  const Action& action = script.actions[script.FirstPayingRun()];
  const State state = script.StateAfter(script.FirstPayingRun());
  const View game(script.rules->data(), state);
  std::vector<Money> revenues;
  ASSERT_FALSE(CheckRun(game, action.company, BestRun(game, action.company), revenues));

  RunJudge judge({.for_the_game = 1});
  EXPECT_EQ(judge.BestRevenue(game, action.company, {}),
            std::accumulate(revenues.begin(), revenues.end(), 0));
  EXPECT_EQ(judge.BestRevenue(game, action.company, {}), std::nullopt);
}

}  // namespace
}  // namespace railhead::statistics
