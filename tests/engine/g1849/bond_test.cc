#include <utility>

#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

// Ana's RCS is at 100 and has no route. Di's SFA operates after it.
Scenario Rcs(Money cash, std::vector<Name> switches = {}, Money price = 100, Name phase = "8") {
  switches.emplace_back("bonds");
  return Sicily(phase, switches)
      .Floated("RCS", {.price = price, .president = "Ana", .cash = cash})
      .Floated("SFA", {.price = 68, .president = "Di"});
}

// With its bond out, after it has passed on issuing shares.
Table AtInterest(Scenario scenario) {
  Table table = scenario.Loans("RCS", 1).StepOf("RCS", "issue_or_redeem");
  table.Pass();
  return table;
}

// With its bond out, it falls into the Closed cell in its turn.
Table ClosedWithBond(Scenario scenario) {
  Table table = scenario.Loans("RCS", 1).TurnOf("RCS");
  table.Pass();
  EXPECT_EQ(table.CompaniesClosed(), "RCS");
  return table;
}

// SIC-14.2a, bonds
TEST(Bond, IsIssuedFromPhaseEightForAStepLeft) {
  EXPECT_THAT(Rcs(0, {}, 100, "6").StepOf("RCS", "bond").Choose("issue_bond"),
              IsRefused(Rule::kWrongStep));
  Table table = Rcs(0).StepOf("RCS", "bond");
  EXPECT_THAT(table.Choose("repay_bond"), IsRefused(Rule::kNoSuchOption));
  table.Choose("issue_bond");
  EXPECT_EQ(table.Cash("RCS"), 500);
  EXPECT_EQ(table.Price("RCS"), 90);
  EXPECT_EQ(table.Loans("RCS"), 1);
  EXPECT_EQ(table.Waits(), "SFA lay_track");
}

// SIC-14.2a, SIC-14.2b, SIC-14.2d
TEST(Bond, CostsFiftyAfterTheShareIssueAndBeforeRepayment) {
  Table table = Rcs(449).Loans("RCS", 1).StepOf("RCS", "issue_or_redeem");
  table.Issue(1);
  EXPECT_EQ(table.Cash("RCS"), 499);
  EXPECT_EQ(table.Waits(), "SFA lay_track");

  Table rich = AtInterest(Rcs(550));
  EXPECT_THAT(rich.Choose("issue_bond"), IsRefused(Rule::kNoSuchOption));
  rich.Choose("repay_bond");
  EXPECT_EQ(rich.Cash("RCS"), 0);
  EXPECT_EQ(rich.Price("RCS"), 111);
  EXPECT_EQ(rich.Loans("RCS"), 0);
}

// SIC-14.2d, R19, bond_one_action_a_turn
TEST(Bond, MayBeRepaidAndIssuedAgainInOneTurn) {
  Table table = AtInterest(Rcs(550));
  table.Choose("repay_bond");
  table.Choose("issue_bond");
  EXPECT_EQ(table.Price("RCS"), 100);
  EXPECT_THAT(table.Choose("repay_bond"), IsRefused(Rule::kWrongStep));

  Table site = AtInterest(Rcs(550, {"bond_one_action_a_turn"}));
  site.Choose("repay_bond");
  EXPECT_THAT(site.Choose("issue_bond"), IsRefused(Rule::kWrongStep));
}

// SIC-14.2c
TEST(Interest, ThatTheTreasuryLacksIsRaisedByThePresident) {
  Table table = AtInterest(Rcs(20).Cash("Ana", 10).Holds("Ana", "SFA", 20));
  EXPECT_EQ(table.Waits(), "RCS raise_debt");
  EXPECT_THAT(table.Choose("pay_debt"), IsRefused(Rule::kNotEnoughCash, 10, 30));
  EXPECT_THAT(table.Choose("take_loan"), IsRefused(Rule::kNoSuchOption));
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.DeclareBankruptcy(), IsRefused(Rule::kNotBankrupt));
  EXPECT_THAT(table.Sell("SFA", 20), IsRefused(Rule::kSaleNotNeeded));
  table.Sell("SFA", 10);
  table.Choose("pay_debt");
  EXPECT_EQ(table.Cash("Ana"), 10 + 68 - 30);
  EXPECT_EQ(table.Cash("RCS"), 0);

  table.SkipTo("RCS raise_debt");
  EXPECT_EQ(table.RoundName(), "OR 2.2");
}

// SIC-14.2c, R20
TEST(Interest, ThatCannotBeRaisedClosesTheCorporationAndTheDebtLapses) {
  Table table = AtInterest(Rcs(20).Cash("Ana", 29));
  table.DeclareBankruptcy();
  EXPECT_EQ(table.CompaniesClosed(), "RCS");
  EXPECT_EQ(table.Cash("Ana"), 0);
  table.Choose("take_loan");
  EXPECT_EQ(table.Cash("Ana"), 500);
  EXPECT_EQ(table.Waits(), "SFA lay_track");
}

// SIC-14.2e, bond_forgiven_on_closing
TEST(Bond, IsRepaidOnClosingByTheTreasuryAndThenThePresident) {
  EXPECT_EQ(ClosedWithBond(Rcs(500, {}, 24)).Waits(), "SFA lay_track");

  Table table = ClosedWithBond(Rcs(300, {}, 24));
  EXPECT_EQ(table.Waits(), "Ana raise_debt");
  table.Choose("pay_debt");
  EXPECT_EQ(table.Cash("Ana"), 375 - 200);
  table.SkipTo("Ana stock_turn");
  EXPECT_EQ(table.Status("RCS"), CompanyStatus::kUnfounded);
  EXPECT_EQ(table.Loans("RCS"), 0);

  const Table site = ClosedWithBond(Rcs(300, {"bond_forgiven_on_closing"}, 24));
  EXPECT_EQ(site.Waits(), "SFA lay_track");
  EXPECT_EQ(site.Cash("Ana"), 375);
}

// SIC-14.2e, R20
TEST(Bond, WhatAClosingLeavesUnpaidRuinsThePresidentAndLapses) {
  Table table = ClosedWithBond(Rcs(0, {}, 24).Holds("Ana", "RCS", 60).Holds("Ana", "SFA", 10));
  EXPECT_THAT(table.Sell("RCS", 10), IsRefused(Rule::kNotFounded));
  table.DeclareBankruptcy();
  EXPECT_EQ(table.PercentInPool("SFA"), 10);
  EXPECT_EQ(table.Cash("Ana"), 0);
  table.Choose("take_loan");
  EXPECT_EQ(table.Cash("Ana"), 500);
}

// SIC-14.2e, R20
TEST(Bond, AChainOfBankruptciesEndsWithEachPresidentsChoiceAndNothingElseOnOffer) {
  // Each president's only share closes the next one's corporation as it is sold.
  Scenario scenario = Sicily("8", {"bonds"}).Floated("RCS", {.price = 24, .president = "Ana"});
  Name seller = "Ana";
  for (const auto& [corporation, president] :
       {std::pair{"IFT", "Ben"}, {"SFA", "Cy"}, {"ATA", "Di"}}) {
    scenario.Floated(corporation, {.price = 27, .president = president, .row = 8})
        .Loans(corporation, 1)
        .Holds(std::exchange(seller, president), corporation, 10);
  }
  Table table = ClosedWithBond(scenario);
  for (int president = 0; president < 4; ++president) table.DeclareBankruptcy();
  EXPECT_EQ(table.CompaniesClosed(), "RCS IFT SFA ATA");
  for (const std::string president : {"Di", "Cy", "Ben", "Ana"}) {
    EXPECT_EQ(table.Waits(), president + " choose_loan");
    EXPECT_EQ(table.OfferCount(MoveKinds::All()), 2);
    table.Choose("take_loan");
  }
}

// SIC-9.2e, SIC-14.2e
TEST(Bond, ASaleToRepayItInAStockRoundBarsBuyingAgain) {
  Table table = Rcs(100, {}, 27)
                    .Loans("RCS", 1)
                    .Holds("Ben", "RCS", 10)
                    .Holds("Ana", "SFA", 20)
                    .Cash("Ana", 399)
                    .StockTurnOf("Ben");
  table.Sell("RCS", 10);
  table.Sell("SFA", 10);
  table.Choose("pay_debt");
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Buy("SFA", "pool"), IsRefused(Rule::kSoldThisRound));
}

// SIC-9.2e
TEST(Interest, ASaleToPayItBarsNoPurchaseInTheNextStockRound) {
  Table table = AtInterest(Rcs(49).InSet(2, 2).Cash("Ana", 0).Holds("Ana", "SFA", 10));
  table.Sell("SFA", 10);
  table.Choose("pay_debt");
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Buy("SFA", "pool"), IsAccepted());
}

// SIC-14.2f, D18, scores_have_no_floor
TEST(Bond, TakesAHundredOffEachShareAtTheEnd) {
  const auto shares = [](Money price, const std::vector<Name>& switches) {
    return Rcs(0, switches, price)
               .Holds("Ana", "RCS", 30)
               .Loans("RCS", 1)
               .StockTurnOf("Ana")
               .Score("Ana") -
           375;
  };
  EXPECT_EQ(shares(164, {}), 192);
  EXPECT_EQ(shares(90, {}), 0);
  EXPECT_EQ(shares(90, {"scores_have_no_floor"}), -30);
}

}  // namespace
}  // namespace railhead::g1849
