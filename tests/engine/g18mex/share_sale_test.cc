#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// Ben heads CHI at $70. The column below it holds 65, 60, 55, 50 and 45.
Scenario BenHeadsChi() { return Mex().Floated("CHI", {.price = 70, .president = "Ben"}); }

// MEX-3.2a, R6
TEST(StockTurn, SalesComeAllBeforeThePurchaseOrAllAfterIt) {
  const Scenario scenario = BenHeadsChi()
                                .Floated("MC", {.price = 60, .president = "Cy"})
                                .Holds("Ben", "CHI", 40)
                                .Holds("Ana", "CHI", 30);
  Table sells_first = scenario.StockTurnOf("Ana");
  sells_first.Sell("CHI", 10);
  sells_first.Sell("CHI", 10);
  sells_first.Buy("MC");
  EXPECT_THAT(sells_first.As("Ana").Sell("CHI", 10), IsRefused(Rule::kNotYourTurn));
  sells_first.SkipTo("Ana stock_turn");
  EXPECT_THAT(sells_first.Sell("CHI", 10), IsAccepted());

  Table buys_first = scenario.StockTurnOf("Ana");
  buys_first.Buy("MC");
  EXPECT_THAT(buys_first.Sell("CHI", 10), IsAccepted());
  EXPECT_THAT(buys_first.Sell("CHI", 10), IsAccepted());
}

// MEX-3.2a
TEST(StockTurn, HoldsOnePurchase) {
  Table table = BenHeadsChi().Owns("Cy", "MCAR").StockTurnOf("Ana");
  table.Buy("CHI");
  EXPECT_THAT(table.Buy("CHI"), IsRefused(Rule::kOnePurchase));
  EXPECT_THAT(table.Par("MC", 60), IsRefused(Rule::kOnePurchase));
  EXPECT_THAT(table.BuyPrivate("MCAR", 1), IsRefused(Rule::kOnePurchase));
}

// MEX-3.2b
TEST(SellingShares, NothingIsSoldInTheFirstStockRound) {
  Scenario scenario = BenHeadsChi().Holds("Ana", "CHI", 10);
  EXPECT_THAT(scenario.InSet(1).StockTurnOf("Ana").Sell("CHI", 10), IsRefused(Rule::kNoSalesYet));
  EXPECT_THAT(scenario.InSet(2).StockTurnOf("Ana").Sell("CHI", 10), IsAccepted());
}

// MEX-3.2c
TEST(SellingShares, AMajorNeedsAParButNeedNotHaveFloated) {
  Table table = Mex().Holds("Ana", "CHI", 10).StockTurnOf("Ana");
  EXPECT_THAT(table.Sell("CHI", 10), IsRefused(Rule::kNotFounded));
  table.Pass();
  table.Par("CHI", 70);
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Sell("CHI", 10), IsAccepted());
}

// MEX-3.2c, R18
TEST(SellingShares, AShareCanBeSoldAsSoonAsItIsBought) {
  Table table = BenHeadsChi().StockTurnOf("Ana");
  table.Buy("CHI");
  EXPECT_THAT(table.Sell("CHI", 10), IsAccepted());
}

TEST(SellingShares, OnlyWhatIsHeldCanBeSold) {
  Table table = BenHeadsChi().Holds("Ana", "CHI", 20).StockTurnOf("Ana");
  EXPECT_THAT(table.Sell("CHI", 30), IsRefused(Rule::kSharesNotHeld));
  EXPECT_THAT(table.Sell("CHI", 5), IsRefused(Rule::kSharesNotHeld));
  EXPECT_THAT(table.Sell("CHI", 0), IsRefused(Rule::kSharesNotHeld));
  EXPECT_THAT(table.Sell("CHI", -10), IsRefused(Rule::kSharesNotHeld));
  EXPECT_THAT(table.Sell("CHI", 20), IsAccepted());
}

// MEX-3.2d
TEST(SellingShares, ThePoolHoldsAtMostHalfACompany) {
  Table table = BenHeadsChi().Holds("Ana", "CHI", 20).InPool("CHI", 40).StockTurnOf("Ana");
  EXPECT_THAT(table.Sell("CHI", 20), IsRefused(Rule::kPoolLimit, 50, 60));
  EXPECT_THAT(table.Sell("CHI", 10), IsAccepted());
  EXPECT_EQ(table.PercentInPool("CHI"), 50);
}

// MEX-3.2e, MEX-3.2f
TEST(SellingShares, EachSharePaysTheMarketPriceAndDropsARow) {
  Table table = Mex()
                    .Floated("CHI", {.price = 110, .president = "Ana", .par = 60})
                    .Holds("Ana", "CHI", 50)
                    .StockTurnOf("Ana");
  table.Sell("CHI", 30);
  EXPECT_EQ(table.Cash("Ana"), 625 + 330);
  EXPECT_EQ(table.Price("CHI"), 80);
  EXPECT_EQ(table.MarketRow("CHI"), 3);
}

// MEX-3.2f
TEST(SellingShares, TheMarkerStopsAtTheFootOfItsColumn) {
  Table table = Mex()
                    .Floated("CHI", {.price = 70, .president = "Ana", .row = 3})
                    .Holds("Ana", "CHI", 60)
                    .StockTurnOf("Ana");
  table.Sell("CHI", 30);
  EXPECT_EQ(table.Price("CHI"), 65);
  table.Sell("CHI", 10);
  EXPECT_EQ(table.Price("CHI"), 65);
}

// MEX-3.2g
TEST(SellingShares, EachLotFetchesThePriceThenCurrent) {
  Table table = BenHeadsChi().Holds("Ana", "CHI", 20).StockTurnOf("Ana");
  table.Sell("CHI", 10);
  table.Sell("CHI", 10);
  EXPECT_EQ(table.Cash("Ana"), 625 + 70 + 65);
}

// MEX-3.2g, MEX-3.2h
TEST(SellingShares, TheOrderOfSalesStacksTheMarkers) {
  const auto first_to_operate = [](Name sold_first, Name sold_second) {
    Table table = BenHeadsChi()
                      .Floated("MC", {.price = 70, .president = "Cy"})
                      .Holds("Ana", "CHI", 10)
                      .Holds("Ana", "MC", 10)
                      .StockTurnOf("Ana");
    table.Sell(sold_first, 10);
    table.Sell(sold_second, 10);
    table.SkipRound();
    return table.TurnsTaken();
  };
  EXPECT_EQ(first_to_operate("CHI", "MC"), "CHI");
  EXPECT_EQ(first_to_operate("MC", "CHI"), "MC");
}

// MEX-3.2i
TEST(SellingShares, ThePresidencyNeedsASuccessorWithTwentyPercent) {
  Table alone = BenHeadsChi().Holds("Ana", "CHI", 10).InPool("CHI", 20).StockTurnOf("Ben");
  EXPECT_THAT(alone.Sell("CHI", 20), IsRefused(Rule::kNoSuccessor));
  EXPECT_THAT(alone.Sell("CHI", 10), IsRefused(Rule::kNoSuccessor));

  Table table = BenHeadsChi().Holds("Ana", "CHI", 20).StockTurnOf("Ben");
  EXPECT_THAT(table.Sell("CHI", 20), IsAccepted());
  EXPECT_EQ(table.CertificatesHeld("Ana", "CHI"), "20");
  EXPECT_EQ(table.CertificatesHeld("pool", "CHI"), "10 10");
  EXPECT_EQ(table.Cash("Ben"), 625 + 140);
  EXPECT_EQ(table.Price("CHI"), 60);
}

// MEX-3.2j, MEX-3.2d
TEST(SellingShares, HalfThePresidentsCertificateCanBeSold) {
  Table table = BenHeadsChi().Holds("Ana", "CHI", 20).InPool("CHI", 40).StockTurnOf("Ben");
  EXPECT_THAT(table.Sell("CHI", 20), IsRefused(Rule::kPoolLimit));
  EXPECT_THAT(table.Sell("CHI", 10), IsAccepted());
  EXPECT_EQ(table.President("CHI"), "Ana");
  EXPECT_EQ(table.CertificatesHeld("Ben", "CHI"), "10");
  EXPECT_EQ(table.Cash("Ben"), 625 + 70);
}

// MEX-3.2l
TEST(BuyingShares, FoundingCostsTwiceOneOfFivePars) {
  Table table = Mex().StockTurnOf("Ana");
  for (const auto& [par, row] : {std::pair{60, 2}, {70, 1}, {75, 1}, {80, 0}, {90, 0}}) {
    Table founded = table.Copy();
    founded.Par("MC", par);
    EXPECT_EQ(founded.Cash("Ana"), 625 - 2 * par);
    EXPECT_EQ(founded.CertificatesHeld("Ana", "MC"), "20");
    EXPECT_EQ(founded.Price("MC"), par);
    EXPECT_EQ(founded.MarketRow("MC"), row);
  }
  for (const Money par : {-60, 0, 55, 65, 100}) {
    EXPECT_THAT(table.Par("MC", par), IsRefused(Rule::kParPrice));
  }
}

// MEX-3.2l, MEX-3.2m
TEST(BuyingShares, NeedsTheCash) {
  Table founder = Mex().Cash("Ana", 140).StockTurnOf("Ana");
  EXPECT_THAT(founder.Par("MC", 75), IsRefused(Rule::kNotEnoughCash, 140, 150));
  EXPECT_THAT(founder.Par("MC", 70), IsAccepted());

  Scenario scenario = BenHeadsChi().Holds("Ana", "CHI", 10);
  EXPECT_THAT(scenario.Cash("Ana", 69).StockTurnOf("Ana").Buy("CHI"),
              IsRefused(Rule::kNotEnoughCash, 69, 70));
  EXPECT_THAT(scenario.Cash("Ana", 70).StockTurnOf("Ana").Buy("CHI"), IsAccepted());
}

// MEX-1.5a, MEX-3.2m
TEST(BuyingShares, TheOfferingCostsParAndThePoolTheMarketPrice) {
  Table table = Mex()
                    .Floated("CHI", {.price = 110, .president = "Cy", .par = 75})
                    .InPool("CHI", 10)
                    .StockTurnOf("Ana");
  EXPECT_THAT(table.Par("CHI", 90), IsRefused(Rule::kCannotFound));
  EXPECT_THAT(table.Buy("MC"), IsRefused(Rule::kNotFounded));
  table.Buy("CHI", "pool");
  table.Pass();
  EXPECT_THAT(table.Buy("CHI", "pool"), IsRefused(Rule::kShareUnavailable));
  table.Buy("CHI");

  EXPECT_EQ(table.Cash("Ana"), 625 - 110);
  EXPECT_EQ(table.Cash("Ben"), 625 - 75);
  EXPECT_EQ(table.Received("bank", CashReason::kShares), 110 + 75);
  EXPECT_EQ(table.Cash("CHI"), 0);
}

// MEX-3.2o
TEST(BuyingShares, ASellerCannotBuyThatMajorBackUntilTheNextStockRound) {
  Table table = BenHeadsChi().Holds("Ana", "CHI", 20).StockTurnOf("Ana");
  table.Sell("CHI", 10);
  EXPECT_THAT(table.Buy("CHI"), IsRefused(Rule::kSoldThisRound));
  table.Pass();
  EXPECT_THAT(table.Copy().Buy("CHI", "pool"), IsAccepted());
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Buy("CHI", "pool"), IsRefused(Rule::kSoldThisRound));

  table.SkipRound();
  table.SkipTo("Ana stock_turn");
  EXPECT_EQ(table.RoundName(), "SR 3");
  EXPECT_THAT(table.Buy("CHI", "pool"), IsAccepted());
}

// MEX-3.2q, MEX-1.3.2b
TEST(BuyingShares, OnlyPlayersBuySharesAndOnlyFromTheBank) {
  const Scenario scenario = BenHeadsChi().Holds("Cy", "CHI", 10).Cash("CHI", 500);
  Table table = scenario.StockTurnOf("Ben");
  EXPECT_THAT(table.Buy("CHI", "Cy"), IsRefused(Rule::kShareUnavailable));
  EXPECT_THAT(table.Buy("CHI", "CHI"), IsRefused(Rule::kShareUnavailable));
  EXPECT_THAT(table.Buy("CHI", "bank", 20), IsRefused(Rule::kShareUnavailable));
  EXPECT_THAT(table.As("Ben", "CHI").Buy("CHI"), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(scenario.TurnOf("CHI").Buy("CHI"), IsRefused(Rule::kWrongStep));
}

// MEX-5.1a
TEST(BuyingShares, NdmIsNotOnSaleBeforePhaseThreeAndAHalf) {
  const auto buy_ndm = [](Name phase) {
    return Mex(phase)
        .Founded("NdM", {.price = 75, .president = "Ben"})
        .StockTurnOf("Ana")
        .Buy("NdM");
  };
  EXPECT_THAT(buy_ndm("3"), IsRefused(Rule::kSharesLocked));
  EXPECT_THAT(buy_ndm("3½"), IsAccepted());
}

}  // namespace
}  // namespace railhead::g18mex
