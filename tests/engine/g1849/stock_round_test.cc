#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

// Di presides over CTL at 100 and RCS at 68. Both have operated.
Scenario TwoCorporations(const std::vector<Name>& variants = {}) {
  return Sicily("4", variants)
      .Floated("CTL", {.price = 100, .president = "Di"})
      .Floated("RCS", {.price = 68, .president = "Di"});
}

// SIC-9a
TEST(StockTurn, IsAnySalesAndThenOnePurchase) {
  Table table =
      TwoCorporations().Holds("Ana", "CTL", 10).Holds("Ben", "CTL", 10).StockTurnOf("Ana");
  table.Sell("CTL", 10);
  EXPECT_EQ(table.Decider(), "Ana");
  table.Buy("RCS");
  EXPECT_THAT(table.As("Ana").Buy("RCS"), IsRefused(Rule::kNotYourTurn));
  table.Buy("RCS");
  EXPECT_THAT(table.As("Ben").Sell("CTL", 10), IsRefused(Rule::kNotYourTurn));
  EXPECT_EQ(table.Decider(), "Cy");
}

// SIC-9b
TEST(StockRound, EndsWhenAllPassAndPriorityFollowsTheLastToAct) {
  Table table = TwoCorporations().Holds("Cy", "CTL", 10).StockTurnOf("Ben");
  Table idle = table.Copy();
  for (int player = 0; player < 4; ++player) idle.Pass();
  EXPECT_EQ(idle.RoundName(), "OR 2.1");
  EXPECT_EQ(idle.Priority(), "Ben");

  table.Pass();
  table.Sell("CTL", 10);
  for (int pass = 0; pass < 4; ++pass) table.Pass();  // the first only ends Cy's turn
  EXPECT_EQ(table.Waits(), "Cy stock_turn");
  table.Pass();
  EXPECT_EQ(table.RoundName(), "OR 2.1");
  EXPECT_EQ(table.Priority(), "Di");
}

// SIC-9.1a
TEST(CertificateLimit, CountsEveryCertificateAndPrivateAsOne) {
  Scenario scenario = Sicily()
                          .Floated("CTL", {.price = 24, .president = "Ana"})
                          .Floated("RCS", {.price = 68, .president = "Di"})
                          .Holds("Di", "RCS", 50)
                          .HoldsDouble("Ana", "RCS")
                          .Holds("Ana", "CTL", 60);
  for (const Name owned : {"SCE", "SIGI", "CNM", "SMS"}) scenario.Owns("Ana", owned);
  EXPECT_EQ(scenario.StockTurnOf("Ana").CertificateCount("Ana"), 10);
  EXPECT_THAT(scenario.StockTurnOf("Ana").Buy("RCS"), IsAccepted());

  Table full = scenario.Owns("Ana", "RSA").StockTurnOf("Ana");
  EXPECT_THAT(full.Buy("RCS"), IsRefused(Rule::kCertificateLimit));
  EXPECT_THAT(full.Par("IFT", 68), IsRefused(Rule::kCertificateLimit));
}

// SIC-9.1a
TEST(CertificateLimit, StaysWhenACorporationCloses) {
  Table table = Sicily().Floated("RCS", {.price = 24, .president = "Di"}).OperatingRound();
  table.SkipRound();
  EXPECT_EQ(table.CompaniesClosed(), "RCS");
  EXPECT_EQ(table.view().state().certificate_limit, 11);
}

// SIC-9.1b
TEST(CertificateLimit, APlayerOverItSellsDownInTheNextTurn) {
  Table table = TwoCorporations()
                    .Holds("Di", "CTL", 40)
                    .Holds("Ana", "CTL", 40)
                    .CertificateLimit(2)
                    .StockTurnOf("Ana");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kMustSell));
  EXPECT_THAT(table.Buy("RCS"), IsRefused(Rule::kMustSell));
  EXPECT_THAT(table.Sell("CTL", 10), IsRefused(Rule::kMustSell));
  table.Sell("CTL", 20);
  EXPECT_THAT(table.Pass(), IsAccepted());
}

// SIC-9.2a
TEST(Sale, PaysThePriceBeforeItAndDropsARowForEachShare) {
  Table table = TwoCorporations().Holds("Di", "CTL", 30).Holds("Ana", "CTL", 30).StockTurnOf("Ana");
  EXPECT_THAT(table.Sell("CTL", 40), IsRefused(Rule::kSharesNotHeld));
  table.Sell("CTL", 30);
  EXPECT_EQ(table.Cash("Ana"), 375 + 300);
  EXPECT_EQ(table.Price("CTL"), 75);
  EXPECT_EQ(table.PercentInPool("CTL"), 30);
}

// SIC-9.2c
TEST(Sale, WaitsUntilTheCorporationHasOperated) {
  Table table = Sicily()
                    .JustFloated("RCS", {.price = 68, .president = "Ana"})
                    .Holds("Ana", "RCS", 30)
                    .StockTurnOf("Ana");
  EXPECT_THAT(table.Sell("RCS", 10), IsRefused(Rule::kNotOperated));
  table.SkipRound();
  table.SkipRound();
  EXPECT_THAT(table.Sell("RCS", 10), IsAccepted());
}

// SIC-9.2d
TEST(Sale, LeavesAtMostHalfInThePool) {
  Table table = TwoCorporations().InPool("CTL", 40).Holds("Ana", "CTL", 20).StockTurnOf("Ana");
  EXPECT_THAT(table.Sell("CTL", 20), IsRefused(Rule::kPoolLimit, 50, 60));
  EXPECT_THAT(table.Sell("CTL", 10), IsAccepted());
}

// SIC-9.2e
TEST(Sale, BarsItsSellerFromBuyingUntilTheNextStockRound) {
  Table table = TwoCorporations().Holds("Ana", "RCS", 10).Trains("CTL", {"4H"}).StockTurnOf("Ana");
  table.Sell("RCS", 10);
  EXPECT_THAT(table.Buy("RCS"), IsRefused(Rule::kSoldThisRound));
  table.Pass();
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Buy("RCS", "pool"), IsRefused(Rule::kSoldThisRound));
  table.SkipRound();
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Buy("RCS", "pool"), IsAccepted());
}

// R4, sales_in_several_lots
TEST(Sale, IsOneLotOfACorporationInATurn) {
  Table table = TwoCorporations().Holds("Ana", "CTL", 20).StockTurnOf("Ana");
  table.Sell("CTL", 10);
  EXPECT_THAT(table.Sell("CTL", 10), IsRefused(Rule::kOneSalePerCompany));
  table.Pass();
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Sell("CTL", 10), IsAccepted());

  Table site =
      TwoCorporations({"sales_in_several_lots"}).Holds("Ana", "CTL", 20).StockTurnOf("Ana");
  site.Sell("CTL", 10);
  site.Sell("CTL", 10);
  EXPECT_EQ(site.Cash("Ana"), 375 + 100 + 95);
}

// SIC-5a, SIC-9.3a
TEST(Purchase, CostsTheMarketPriceAndOnlyTheTreasurysPaysTheCorporation) {
  Table table = Sicily()
                    .Floated("CTL", {.price = 123, .president = "Di", .par = 68})
                    .InPool("CTL", 10)
                    .StockTurnOf("Ana");
  EXPECT_THAT(table.Buy("RCS"), IsRefused(Rule::kNotFounded));
  table.Buy("CTL");
  EXPECT_EQ(table.Cash("Ana"), 375 - 123);
  EXPECT_EQ(table.Cash("CTL"), 123);
  table.Buy("CTL", "pool");
  EXPECT_EQ(table.Cash("Ben"), 375 - 123);
  EXPECT_EQ(table.Cash("CTL"), 123);
  EXPECT_THAT(table.Buy("CTL", "pool"), IsRefused(Rule::kShareUnavailable));
}

// SIC-9.3b
TEST(Purchase, StopsAtSixtyPercent) {
  EXPECT_THAT(TwoCorporations().Holds("Di", "CTL", 60).StockTurnOf("Di").Buy("CTL"),
              IsRefused(Rule::kHoldingLimit, 60, 70));
  Table table = TwoCorporations().Holds("Di", "CTL", 50).InPool("CTL", 30).StockTurnOf("Di");
  EXPECT_THAT(table.Buy("CTL", "bank", 20), IsRefused(Rule::kHoldingLimit, 60, 70));
  EXPECT_THAT(table.Buy("CTL", "pool"), IsAccepted());
}

// SIC-9.3c, R3, Trap 3
TEST(LastCertificate, IsBoughtOnlyWhereNoTenPercentLies) {
  EXPECT_THAT(TwoCorporations().StockTurnOf("Ana").Buy("CTL", "bank", 20),
              IsRefused(Rule::kLastCertificate));
  Table table = TwoCorporations().InPool("CTL", 50).Holds("Di", "CTL", 30).StockTurnOf("Ana");
  table.Buy("CTL", "bank", 20);
  EXPECT_EQ(table.CertificatesHeld("Ana", "CTL"), "double");
  EXPECT_EQ(table.Cash("Ana"), 375 - 200);
  EXPECT_EQ(table.Cash("CTL"), 200);

  Table pool = TwoCorporations().HoldsDouble("pool", "CTL").InPool("CTL", 30).StockTurnOf("Ana");
  EXPECT_THAT(pool.Buy("CTL", "pool", 20), IsRefused(Rule::kLastCertificate));
  pool.Buy("CTL", "pool");
  EXPECT_THAT(pool.Buy("CTL", "pool", 20), IsAccepted());
}

// SIC-9.6a
TEST(LastCertificate, IsTradedWhole) {
  Table table = TwoCorporations()
                    .HoldsDouble("Ana", "CTL")
                    .InPool("CTL", 20)
                    .Holds("Ben", "CTL", 10)
                    .StockTurnOf("Ana");
  EXPECT_THAT(table.Sell("CTL", 10), IsRefused(Rule::kSharesNotHeld));
  table.SellCertificates("CTL", kLast);
  EXPECT_EQ(table.Cash("Ana"), 375 + 200);
  EXPECT_EQ(table.Price("CTL"), 87);
  EXPECT_EQ(table.CertificatesHeld("pool", "CTL"), "10 10 double");

  Table alone =
      TwoCorporations().HoldsDouble("pool", "CTL").Holds("Ana", "CTL", 10).StockTurnOf("Ana");
  EXPECT_THAT(alone.Buy("CTL", "pool"), IsRefused(Rule::kShareUnavailable));
  EXPECT_THAT(alone.Play(BuyShares{alone.names().CompanyOf("CTL"), kPool, 20, true}),
              IsRefused(Rule::kSwapNotAllowed));
}

// SIC-9.6b
TEST(LastCertificate, MayBeSoldBeforeTheTens) {
  Table table = TwoCorporations()
                    .Holds("Di", "CTL", 40)
                    .HoldsDouble("Ana", "CTL")
                    .Holds("Ana", "CTL", 40)
                    .StockTurnOf("Ana");
  table.SellCertificates("CTL", kLast);
  EXPECT_EQ(table.CertificatesHeld("Ana", "CTL"), "10 10");
}

// R17
TEST(StockTurn, PlayersDoNotTradePrivates) {
  Table table = Sicily("6").Owns("Ana", "SCE").Owns("Ben", "CNM").StockTurnOf("Ana");
  EXPECT_THAT(table.BuyPrivate("CNM", 75), IsRefused(Rule::kPrivateNotForSale));
  EXPECT_THAT(table.SellPrivate("SCE", "Ben", 20), IsRefused(Rule::kPrivateNotForSale));
}

}  // namespace
}  // namespace railhead::g1849
