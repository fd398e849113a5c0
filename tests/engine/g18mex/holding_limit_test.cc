#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// Ana holds three certificates of CHI, and the limit is three. Cy heads MC at $70 and TM at $40,
// in the yellow zone.
Scenario AnaAtTheLimit(const std::vector<Name>& variants = {}) {
  return Mex("4", variants)
      .Floated("CHI", {.price = 90, .president = "Ana"})
      .Holds("Ana", "CHI", 40)
      .Floated("MC", {.price = 70, .president = "Cy"})
      .Floated("TM", {.price = 40, .president = "Cy"})
      .CertificateLimit(3);
}

// MEX-3.3a
TEST(HoldingLimit, IsSixtyPercentInTheYellowZoneToo) {
  for (const Money price : {70, 40}) {
    Table table = Mex()
                      .Floated("CHI", {.price = price, .president = "Ana"})
                      .Holds("Ana", "CHI", 50)
                      .InPool("CHI", 10)
                      .StockTurnOf("Ana");
    EXPECT_THAT(table.Buy("CHI"), IsAccepted());
    table.Pass();
    table.SkipTo("Ana stock_turn");
    EXPECT_THAT(table.Buy("CHI"), IsRefused(Rule::kHoldingLimit, 60, 70));
    EXPECT_THAT(table.Buy("CHI", "pool"), IsRefused(Rule::kHoldingLimit, 60, 70));
  }
}

// MEX-3.3c
TEST(CertificateLimit, CountsPrivatesMinorsAndCertificatesButNotFivesOrTheYellowZone) {
  const Table table = Mex("3")
                          .Owns("Ana", "MCAR")
                          .Owns("Ana", "A")
                          .Floated("CHI", {.price = 45, .president = "Ana", .row = 4})
                          .Holds("Ana", "CHI", 30)
                          .Owns("CHI", "KCMO")
                          .Holds("Ana", "UdY", 10)
                          .Floated("MC", {.price = 45, .president = "Ben", .row = 5})
                          .Holds("Ben", "MC", 60)
                          .Floated("NdM", {.price = 75, .president = "Cy"})
                          .Holds("Ben", "NdM", 10, {2})
                          .StockTurnOf("Ana");
  EXPECT_EQ(table.CertificateCount("Ana"), 5);
  EXPECT_EQ(table.CertificateCount("Ben"), 0);
}

// MEX-T2a, MEX-3.3d
TEST(CertificateLimit, TheEleventhCertificateIsTheLastOfFivePlayers) {
  Table table = Scenario("18MEX", {"Ana", "Ben", "Cy", "Di", "Ed"})
                    .Floated("CHI", {.price = 70, .president = "Ana"})
                    .Holds("Ana", "CHI", 60)
                    .Floated("MC", {.price = 70, .president = "Ana"})
                    .Holds("Ana", "MC", 60)
                    .Floated("TM", {.price = 70, .president = "Ben"})
                    .StockTurnOf("Ana");
  EXPECT_THAT(table.Buy("TM"), IsAccepted());
  table.Pass();
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Buy("TM"), IsRefused(Rule::kCertificateLimit, 11, 12));
  EXPECT_THAT(table.Par("MEX", 60), IsRefused(Rule::kCertificateLimit, 11, 12));
}

// MEX-3.3d
TEST(CertificateLimit, HoldsEvenIfTheNewPresidencyWouldRestoreTheCount) {
  Scenario scenario = AnaAtTheLimit().Holds("Ana", "MC", 20);
  EXPECT_THAT(scenario.CertificateLimit(5).StockTurnOf("Ana").Buy("MC"),
              IsRefused(Rule::kCertificateLimit, 5, 6));

  Table table = scenario.CertificateLimit(6).StockTurnOf("Ana");
  table.Buy("MC");
  EXPECT_EQ(table.CertificateCount("Ana"), 5);
}

// MEX-3.3d, Trap 1
TEST(CertificateLimit, LeavesRoomForWhatCountsNothing) {
  Table table = AnaAtTheLimit()
                    .InPool("TM", 10)
                    .Floated("NdM", {.price = 75, .president = "Ana"})
                    .Holds("Ana", "NdM", 55)
                    .InPool("NdM", 5)
                    .CertificateLimit(7)
                    .StockTurnOf("Ana");
  EXPECT_THAT(table.Buy("MC"), IsRefused(Rule::kCertificateLimit));
  EXPECT_THAT(table.Copy().Buy("NdM", "pool", 5), IsAccepted());
  EXPECT_THAT(table.Copy().Buy("TM", "pool"), IsAccepted());
  EXPECT_THAT(table.Copy().Buy("TM", "bank"), IsAccepted());
}

// MEX-3.3e, R4
TEST(CertificateLimit, AnExcessIsSoldInTheFirstTurn) {
  EXPECT_THAT(AnaAtTheLimit().StockTurnOf("Ana").Pass(), IsAccepted());

  Table table = AnaAtTheLimit().Holds("Ana", "CHI", 60).StockTurnOf("Ana");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kMustSell));
  EXPECT_THAT(table.Buy("TM"), IsRefused(Rule::kMustSell));
  table.Sell("CHI", 10);
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kMustSell));
  table.Sell("CHI", 10);
  EXPECT_THAT(table.Copy().Buy("TM"), IsAccepted());
  EXPECT_THAT(table.Pass(), IsAccepted());
}

// MEX-3.3e, D9
TEST(CertificateLimit, SellingAMajorIntoTheYellowZoneClearsAnExcess) {
  Table table = AnaAtTheLimit()
                    .Floated("MEX", {.price = 55, .president = "Ana", .row = 4})
                    .Holds("Ana", "MEX", 60)
                    .StockTurnOf("Ana");
  EXPECT_EQ(table.CertificateCount("Ana"), 3 + 5);
  table.Sell("MEX", 10);
  EXPECT_THAT(table.Pass(), IsAccepted());
}

// R4
TEST(CertificateLimit, APlayerWithNoLegalSaleMayPass) {
  Table table = AnaAtTheLimit().InPool("CHI", 50).CertificateLimit(2).StockTurnOf("Ana");
  EXPECT_THAT(table.As("Ana").Pass(), IsAccepted());
}

// R4
TEST(CertificateLimit, AnExcessFromALostPresidencyIsSoldInTheNextTurn) {
  Table table = AnaAtTheLimit()
                    .Holds("Ben", "CHI", 40)
                    .Holds("Ana", "MC", 20)
                    .CertificateLimit(5)
                    .StockTurnOf("Ben");
  table.Buy("CHI");
  EXPECT_EQ(table.CertificateCount("Ana"), 6);
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kMustSell));
}

// R4; switch `excess_sold_at_once`
TEST(CertificateLimit, AnExcessFromOnesOwnSaleWaitsATurnButNotOnTheSite) {
  // Ana sells a 5%, which counts nothing, and gets two certificates for her one.
  const auto give_up_presidency = [](const std::vector<Name>& variants) {
    Table table = Mex("4", variants)
                      .Floated("NdM", {.price = 75, .president = "Ana"})
                      .Holds("Ana", "NdM", 25)
                      .Holds("Ben", "NdM", 25)
                      .CertificateLimit(1)
                      .StockTurnOf("Ana");
    table.Sell("NdM", 5);
    EXPECT_EQ(table.CertificateCount("Ana"), 2);
    return table;
  };
  EXPECT_THAT(give_up_presidency({"excess_sold_at_once"}).Pass(), IsRefused(Rule::kMustSell));

  Table table = give_up_presidency({});
  EXPECT_THAT(table.Pass(), IsAccepted());
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kMustSell));
}

}  // namespace
}  // namespace railhead::g18mex
