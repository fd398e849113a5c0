#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// MEX-3.4a, MEX-3.4b
TEST(Floating, HalfMustHaveLeftTheOfferingAndThePoolCountsAsSold) {
  Table table = Mex()
                    .Founded("MC", {.price = 65, .president = "Cy", .par = 75})
                    .InPool("MC", 10)
                    .StockTurnOf("Ana");
  table.Buy("MC");
  EXPECT_EQ(table.Status("MC"), CompanyStatus::kFounded);
  EXPECT_EQ(table.Cash("MC"), 0);
  table.Pass();
  table.Buy("MC");
  EXPECT_EQ(table.Status("MC"), CompanyStatus::kFloated);
  EXPECT_EQ(table.Cash("MC"), 750);
  table.Pass();
  table.Buy("MC");
  EXPECT_EQ(table.Cash("MC"), 750);
}

// MEX-3.4a, MEX-3.4b, MEX-T3g, R5
TEST(Floating, NdmCanStepPastHalfAndKeepsTheMinorsCash) {
  Table table = Mex("3½")
                    .Founded("NdM", {.price = 80, .president = "Cy", .cash = 45})
                    .Holds("Cy", "NdM", 35)
                    .StockTurnOf("Ana");
  table.Buy("NdM");
  EXPECT_EQ(table.Status("NdM"), CompanyStatus::kFounded);
  table.Pass();
  table.Buy("NdM");
  EXPECT_EQ(table.Status("NdM"), CompanyStatus::kFloated);
  EXPECT_EQ(table.Cash("NdM"), 800 + 45);
}

// MEX-3.4a, MEX-2b
TEST(Floating, AReservedCertificateCountsAsUnsold) {
  Table table = Mex()
                    .Founded("UdY", {.price = 60, .president = "Cy"})
                    .Holds("Cy", "UdY", 30)
                    .StockTurnOf("Ana");
  table.Buy("UdY");
  EXPECT_EQ(table.PercentHeld("bank", "UdY"), 50);
  EXPECT_EQ(table.Status("UdY"), CompanyStatus::kFounded);
}

// MEX-3.5a, MEX-3.5c
TEST(Presidency, ABuyerNeedsStrictlyMore) {
  Table table = Mex()
                    .Floated("CHI", {.price = 70, .president = "Ben"})
                    .Holds("Ana", "CHI", 10)
                    .InPool("CHI", 40)
                    .StockTurnOf("Ana");
  table.Buy("CHI");
  EXPECT_EQ(table.President("CHI"), "Ben");
  table.Pass();
  table.SkipTo("Ana stock_turn");
  table.Buy("CHI");
  EXPECT_EQ(table.President("CHI"), "Ana");
  EXPECT_EQ(table.CertificatesHeld("Ana", "CHI"), "20 10");
  EXPECT_EQ(table.CertificatesHeld("Ben", "CHI"), "10 10");
}

// MEX-3.5a, MEX-3.5b
TEST(Presidency, ASellerKeepsATieAndThenTheFirstClockwiseTakesOver) {
  Table table = Mex()
                    .Floated("CHI", {.price = 70, .president = "Ben"})
                    .Holds("Ben", "CHI", 40)
                    .Holds("Ana", "CHI", 30)
                    .Holds("Cy", "CHI", 30)
                    .StockTurnOf("Ben");
  table.Sell("CHI", 10);
  EXPECT_EQ(table.President("CHI"), "Ben");
  table.Sell("CHI", 10);
  EXPECT_EQ(table.President("CHI"), "Cy");
}

// MEX-3.5b
TEST(Presidency, TheLargestHolderComesBeforeTheNearest) {
  Table table = Mex()
                    .Floated("CHI", {.price = 70, .president = "Ben"})
                    .Holds("Ben", "CHI", 40)
                    .Holds("Ana", "CHI", 30)
                    .Holds("Cy", "CHI", 20)
                    .StockTurnOf("Ben");
  table.Sell("CHI", 40);
  EXPECT_EQ(table.President("CHI"), "Ana");
}

// Ben heads NdM with 20%. Ana holds as much, as a 10% and two 5%.
Scenario AnaHoldsBothFives(const std::vector<Name>& variants = {}) {
  return Mex("4", variants)
      .Floated("NdM", {.price = 75, .president = "Ben"})
      .Holds("Ana", "NdM", 20, {2});
}

// MEX-3.5c
TEST(Presidency, NdmsNewPresidentChoosesHowToPay) {
  Table table = AnaHoldsBothFives().StockTurnOf("Ana");
  table.Buy("NdM");
  EXPECT_EQ(table.Waits(), "NdM choose_handover");
  EXPECT_THAT(table.As("Ben", "NdM").Choose("10+10"), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.Choose("10+5"), IsRefused(Rule::kNoSuchOption));

  Table in_tens = table.Copy();
  in_tens.As("Ana", "NdM").Choose("10+10");
  EXPECT_EQ(in_tens.CertificatesHeld("Ana", "NdM"), "20 5 5");
  EXPECT_EQ(in_tens.CertificatesHeld("Ben", "NdM"), "10 10");

  table.Choose("10+5+5");
  EXPECT_EQ(table.CertificatesHeld("Ana", "NdM"), "20 10");
  EXPECT_EQ(table.CertificatesHeld("Ben", "NdM"), "10 5 5");
  EXPECT_EQ(table.Waits(), "Ana stock_turn");
}

// MEX-3.5c, MEX-3.2i
TEST(Presidency, TheSuccessorOfASellerChoosesWhatReachesThePool) {
  Table table =
      AnaHoldsBothFives().Holds("Ben", "NdM", 30).Holds("Ana", "NdM", 30, {2}).StockTurnOf("Ben");
  table.Sell("NdM", 30);
  table.As("Ana", "NdM").Choose("10+5+5");
  EXPECT_EQ(table.CertificatesHeld("pool", "NdM"), "10 10 5 5");
  EXPECT_EQ(table.CertificatesHeld("Ana", "NdM"), "20 10");
  EXPECT_EQ(table.Waits(), "Ben stock_turn");
}

// Switch `president_swap_largest_two`
TEST(Presidency, OnTheSiteItIsPaidForWithTwoTensOrNotAtAll) {
  const Scenario site = AnaHoldsBothFives({"president_swap_largest_two"});
  Table table = site.StockTurnOf("Ana");
  table.Buy("NdM");
  EXPECT_EQ(table.CertificatesHeld("Ben", "NdM"), "10 10");

  EXPECT_THAT(site.StockTurnOf("Ben").Sell("NdM", 20), IsRefused(Rule::kHandoverOfHalves));
  EXPECT_THAT(AnaHoldsBothFives().StockTurnOf("Ben").Sell("NdM", 20), IsAccepted());
}

// Trap 3
TEST(Presidency, CostsTwentyPercentAndNotTwoCertificates) {
  Table table = Mex("4")
                    .Floated("NdM", {.price = 75, .president = "Ben"})
                    .Holds("Ana", "NdM", 15)
                    .StockTurnOf("Ana");
  table.Buy("NdM");
  EXPECT_EQ(table.CertificatesHeld("Ben", "NdM"), "10 10");
  EXPECT_EQ(table.CertificatesHeld("Ana", "NdM"), "20 5");
}

// MEX-3.6a, MEX-3a
TEST(StockRound, EndsWhenAllPassInARowAndPriorityGoesLeftOfTheLastToAct) {
  Table table = Mex().StockTurnOf("Ana");
  table.Pass();
  table.Par("CHI", 60);
  table.As("Cy").Pass();
  table.As("Ana").Pass();
  EXPECT_EQ(table.RoundName(), "SR 2");
  table.As("Ben").Pass();
  EXPECT_EQ(table.RoundName(), "SR 3");
  EXPECT_EQ(table.Waits(), "Cy stock_turn");
}

// MEX-3.6a
TEST(StockRound, PriorityStaysIfNobodyActs) {
  Table table = Mex().StockTurnOf("Ben");
  table.SkipRound();
  EXPECT_EQ(table.RoundName(), "SR 3");
  EXPECT_EQ(table.Waits(), "Ben stock_turn");
}

Scenario& SoldOut(Scenario& scenario, Name company, const Charter& charter) {
  return scenario.Floated(company, charter).Holds("Ana", company, 60).Holds("Ben", company, 40);
}

// MEX-3.6b
TEST(StockRound, AMajorWhollyHeldByPlayersRisesARow) {
  Scenario scenario = Mex();
  SoldOut(scenario, "CHI", {.price = 70, .president = "Ana"});
  SoldOut(scenario, "MC", {.price = 90, .president = "Ana"});
  scenario.Floated("TM", {.price = 70, .president = "Cy"}).Holds("Cy", "TM", 60);
  scenario.Holds("Ben", "TM", 30).InPool("TM", 10);
  scenario.Floated("UdY", {.price = 70, .president = "Cy"}).Holds("Cy", "UdY", 60);
  Table table = scenario.Holds("Ben", "UdY", 30).StockTurnOf("Ana");
  table.SkipRound();

  EXPECT_EQ(table.Price("CHI"), 75);
  EXPECT_EQ(table.Price("MC"), 90);
  EXPECT_EQ(table.Price("TM"), 70);
  EXPECT_EQ(table.Price("UdY"), 70);
}

// MEX-3.6b
TEST(StockRound, MajorsRiseInOperatingOrder) {
  Scenario scenario = Mex();
  SoldOut(scenario, "MC", {.price = 70, .president = "Ana"});
  SoldOut(scenario, "CHI", {.price = 70, .president = "Ana"});
  Table table = scenario.StockTurnOf("Ana");
  table.SkipRound();
  table.SkipRound();
  EXPECT_EQ(table.TurnsTaken(), "MC CHI");
}

}  // namespace
}  // namespace railhead::g18mex
