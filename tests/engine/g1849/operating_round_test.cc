#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

// Ana's RCS is at 100 and has no route.
Scenario Rcs(Money cash = 0) {
  return Sicily().Floated("RCS", {.price = 100, .president = "Ana", .cash = cash});
}

Table IssueStep(const Scenario& scenario) { return scenario.StepOf("RCS", "issue_or_redeem"); }

// SIC-10b
TEST(OperatingTurn, HasItsStepsInOrder) {
  Table table =
      Sicily()
          .Floated("CTL", {.price = 100, .president = "Ana", .cash = 100, .trains = {"4H"}})
          .TurnOf("CTL");
  EXPECT_THAT(table.PlaceStation("C1"), IsRefused(Rule::kWrongStep));
  table.Lay("G1", "58", 3);
  EXPECT_THAT(table.Run({}), IsRefused(Rule::kWrongStep));
  table.PlaceStation("C1");
  EXPECT_THAT(table.BuyTrain("4H"), IsRefused(Rule::kWrongStep));
  table.Run({{"4H", "C1 E1 G1"}});
  table.Withhold();
  EXPECT_THAT(table.Issue(1), IsRefused(Rule::kWrongStep));
  table.BuyTrain("4H");
  table.Issue(1);
  EXPECT_EQ(table.RoundName(), "SR 3");
}

// SIC-10a
TEST(OperatingRound, GivesOneTurnEachAndAForcedSaleChangesWhoIsNext) {
  Table table = Sicily()
                    .Floated("CTL", {.price = 147, .president = "Ana"})
                    .Floated("RCS", {.price = 100, .president = "Di"})
                    .Floated("IFT", {.price = 96, .president = "Di"})
                    .Holds("Ana", "RCS", 10)
                    .Cash("Ana", 0)
                    .OperatingRound();
  table.SkipTo("CTL buy_trains");
  table.Sell("RCS", 10);
  table.BuyTrain("4H");
  table.SkipRound();
  EXPECT_EQ(table.TurnsTaken(), "CTL IFT RCS");
}

// SIC-10.5.3a, D14
TEST(Dividend, PaysTheTreasuryButNotThePool) {
  Table table =
      Rcs().Holds("Ana", "RCS", 50).InPool("RCS", 30).Revenue("RCS", 50).StepOf("RCS", "dividend");
  const Money bank = table.Cash("bank");
  EXPECT_THAT(table.PayHalf(), IsRefused(Rule::kNoSuchOption));
  table.PayOut();
  EXPECT_EQ(table.Cash("Ana"), 375 + 25);
  EXPECT_EQ(table.Cash("RCS"), 10);
  EXPECT_EQ(table.Cash("bank"), bank - 35);
}

// SIC-10.5.3a, SIC-10.5.3c
TEST(Dividend, KeepingTheRevenueOrHavingNoneMovesLeft) {
  Table table = Rcs().Revenue("RCS", 200).StepOf("RCS", "dividend");
  table.Withhold();
  EXPECT_EQ(table.Cash("RCS"), 200);
  EXPECT_EQ(table.Cash("Ana"), 375);
  EXPECT_EQ(table.Price("RCS"), 90);

  Table idle = Rcs().TurnOf("RCS");
  idle.Pass();
  EXPECT_EQ(idle.Price("RCS"), 90);
}

// SIC-10.8a, SIC-10.8b
TEST(Issue, PaysThePriceForEachShareAndDropsARowForEach) {
  Table table = IssueStep(Rcs().InPool("RCS", 20));
  EXPECT_THAT(table.Issue(4), IsRefused(Rule::kPoolLimit, 50, 60));
  EXPECT_THAT(table.Issue(0), IsRefused(Rule::kSharesNotHeld));
  EXPECT_THAT(table.Issue(5), IsRefused(Rule::kSharesNotHeld));
  EXPECT_THAT(table.Issue(-1, 1), IsRefused(Rule::kSharesNotHeld));
  EXPECT_THAT(table.As("Ben", "RCS").Issue(1), IsRefused(Rule::kNotYourTurn));
  table.Issue(3);
  EXPECT_EQ(table.Cash("RCS"), 300);
  EXPECT_EQ(table.Price("RCS"), 75);
  EXPECT_EQ(table.PercentInPool("RCS"), 50);
  EXPECT_EQ(table.RoundName(), "SR 3");
}

// SIC-10.8c
TEST(Issue, WaitsForTheSecondTurn) {
  Table table =
      Sicily("6").JustFloated("RCS", {.price = 100, .president = "Ana", .cash = 200}).TurnOf("RCS");
  table.SkipTo("RCS buy_trains");
  table.Pass();
  EXPECT_EQ(table.RoundName(), "OR 2.2");
  table.SkipTo("RCS buy_trains");
  table.Pass();
  EXPECT_THAT(table.Issue(1), IsAccepted());
}

// SIC-10.8d
TEST(Issue, TheLastCertificateGoesOnlyWithOrAfterEveryTen) {
  Table table = IssueStep(Rcs().Holds("Ana", "RCS", 60));
  EXPECT_THAT(table.Issue(0, 1), IsRefused(Rule::kLastCertificate));
  EXPECT_THAT(table.Issue(1, 1), IsRefused(Rule::kLastCertificate));
  table.Issue(2, 1);
  EXPECT_EQ(table.CertificatesHeld("pool", "RCS"), "10 10 double");
  EXPECT_EQ(table.Cash("RCS"), 400);
  EXPECT_EQ(table.Price("RCS"), 63);
}

// SIC-10.8a, SIC-10.8e
TEST(Redemption, BuysOneCertificateAtThePriceAndMovesNothing) {
  Table table = IssueStep(Rcs(250).HoldsDouble("pool", "RCS").InPool("RCS", 40));
  EXPECT_THAT(table.Buy("RCS", "pool", 20), IsRefused(Rule::kLastCertificate));
  EXPECT_THAT(table.Buy("RCS", "bank"), IsRefused(Rule::kShareUnavailable));
  table.Buy("RCS", "pool");
  EXPECT_EQ(table.Cash("RCS"), 150);
  EXPECT_EQ(table.Price("RCS"), 100);
  EXPECT_EQ(table.CertificatesHeld("pool", "RCS"), "10 double");
  EXPECT_EQ(table.RoundName(), "SR 3");
}

// SIC-10.8e, SIC-10c, R3
TEST(Redemption, OfTheLastCertificateCostsTwoSharesOfItsOwnCash) {
  EXPECT_THAT(IssueStep(Rcs(199).HoldsDouble("pool", "RCS")).Buy("RCS", "pool", 20),
              IsRefused(Rule::kNotEnoughCash, 199, 200));
  Table table = IssueStep(Rcs(200)
                              .HoldsDouble("pool", "RCS")
                              .Floated("SFA", {.price = 68, .president = "Ben"})
                              .InPool("SFA", 10));
  EXPECT_THAT(table.Buy("SFA", "pool"), IsRefused(Rule::kShareUnavailable));
  table.Buy("RCS", "pool", 20);
  EXPECT_EQ(table.PercentInPool("RCS"), 0);
  EXPECT_EQ(table.Cash("RCS"), 0);
}

}  // namespace
}  // namespace railhead::g1849
