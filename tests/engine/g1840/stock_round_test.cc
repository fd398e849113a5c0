#include "tests/engine/g1840/positions.h"

namespace railhead::g1840 {
namespace {

// 40-7.1a, 40-7.6a
TEST(StockTurn, SalesComeFirstAndOnePurchaseEndsIt) {
  Tramways table = Vienna().Holds("Ana", "D", 10).Holds("Ana", "G", 10).In("SR 2");
  table.Sell("D", 10);
  table.Sell("G", 10);
  table.Buy("SJE");
  EXPECT_EQ(table.Cash("Ana"), 300 + 65 + 75 - 90);
  EXPECT_EQ(table.Cash("SJE"), 500);
  EXPECT_EQ(table.Waits(), "Ben stock_turn");
}

// 40-7.1a, 40-4.2c
TEST(StockTurn, PlayersDoNotDealWithEachOther) {
  Tramways table = Vienna().Holds("Ben", "D", 10).Owns("Ben", "KK").Owns("Ana", "SB").In("SR 2");
  EXPECT_THAT(table.Buy("D", "Ben"), IsRefused(Rule::kShareUnavailable));
  EXPECT_THAT(table.BuyPrivate("KK", 20), IsRefused(Rule::kPrivateNotForSale));
  EXPECT_THAT(table.SellPrivate("SB", "Ben", 20), IsRefused(Rule::kPrivateNotForSale));
}

// 40-7.6a
TEST(StockTurn, AShareCostsTheCurrentPriceInCash) {
  Tramways table = Vienna().Price("SJE", 147, 2).Price("W", 320, 1).In("SR 2");
  EXPECT_THAT(table.Buy("W"), IsRefused(Rule::kNotEnoughCash, 300, 320));
  EXPECT_THAT(table.Buy("4"), IsRefused(Rule::kNotFounded));
  table.Buy("SJE");
  EXPECT_EQ(table.Cash("Ana"), 153);
}

// 40-7.2a, 40-7.2b
TEST(StockRound, EndsWhenAllPassInARowAndSortsThePlayersByCash) {
  Tramways table = Vienna().Cash("Cy", 235).In("SR 2");
  table.Pass();
  table.Buy("D");
  table.Pass();
  table.Buy("W");
  table.Pass();
  table.Pass();
  EXPECT_EQ(table.Waits(), "Ana stock_turn");
  table.Pass();
  EXPECT_NE(table.RoundName(), "SR 2");
  EXPECT_EQ(table.PlayingOrder(), "Ben Cy Ana");
  EXPECT_EQ(table.PlayTo("SR 3").Decider(), "Ben");
}

// 40-7.3a
TEST(StockTurn, EveryCertificateAndPrivateCountsOneTowardsTheLimit) {
  Vienna vienna = Vienna().Holds("Ana", "W", 60).Holds("Ana", "V", 60).Holds("Ana", "G", 20);
  EXPECT_THAT(vienna.In("SR 2").Buy("D"), IsAccepted());
  Tramways table = vienna.Owns("Ana", "PR").In("SR 2");
  EXPECT_THAT(table.Buy("D"), IsRefused(Rule::kCertificateLimit, 16, 17));
  table.Return("PR");
  EXPECT_THAT(table.Buy("D"), IsAccepted());
}

// 40-7.3b, 40-4.1.3a
TEST(StockTurn, NobodyBuysBeyondSixtyPercent) {
  Tramways table =
      Vienna().Holds("Ana", "WT", 60).Holds("Ana", "D", 60).Holds("Ana", "G", 50).In("SR 2");
  EXPECT_THAT(table.Buy("WT"), IsRefused(Rule::kHoldingLimit, 60, 70));
  EXPECT_THAT(table.Buy("D"), IsRefused(Rule::kHoldingLimit, 60, 70));
  table.Buy("G");
  EXPECT_EQ(table.President("G"), "");
}

// 40-7.4a, 40-4.1.2a
TEST(Selling, TheDirectorsCertificateStaysEvenIfAnotherHoldsAllFiveShares) {
  Tramways table = Vienna().Holds("Ben", "WT", 50).In("SR 2");
  EXPECT_THAT(table.Sell("WT", 10), IsRefused(Rule::kNoSuccessor));
  EXPECT_EQ(table.Sell("WT", 50).explanation(),
            "NO_SUCCESSOR: The president's certificate cannot be sold, since no other player can "
            "take it over (1840 rule VII.4).");
  EXPECT_THAT(table.Sell("D", 10), IsRefused(Rule::kSharesNotHeld));
}

// 40-7.4a
TEST(Selling, TheBankTakesAnyNumberOfShares) {
  Tramways table = Vienna().Holds("Ana", "W", 60).Holds("Ben", "W", 40).In("SR 2");
  table.Sell("W", 60);
  table.Pass();
  table.Sell("W", 40);
  EXPECT_EQ(table.PercentInPool("W"), 100);
}

// 40-7.4b, Example 6
TEST(Selling, AllSharesFetchTheOldPriceAndEachDropsItARow) {
  for (const int shares : {1, 2, 3, 4}) {
    Tramways table = Vienna().Price("SJE", 105, 1).Holds("Ana", "SJE", 40).In("SR 2");
    table.Sell("SJE", 10 * shares);
    EXPECT_EQ(table.Cash("Ana"), 300 + 105 * shares);
    EXPECT_EQ(table.Price("SJE"), std::max(105 - 10 * shares, 75));
  }
}

// 40-7.4b, split_sales
TEST(Selling, OnlyOnTheSiteIsACompanySoldTwiceInATurn) {
  Tramways table = Vienna().Holds("Ana", "W", 20).In("SR 2");
  table.Sell("W", 10);
  EXPECT_THAT(table.Sell("W", 10), IsRefused(Rule::kOneSalePerCompany));
  table = Vienna({"split_sales"}).Holds("Ana", "W", 20).In("SR 2");
  table.Sell("W", 10);
  table.Sell("W", 10);
  EXPECT_EQ(table.Cash("Ana"), 300 + 95 + 85);
}

// 40-7.6b
TEST(Selling, BarsBuyingThatCompanyUntilTheNextRound) {
  Tramways table = Vienna().Holds("Ana", "W", 10).In("SR 2");
  table.Sell("W", 10);
  table.Pass();
  table.Buy("W", "pool");
  EXPECT_EQ(table.Cash("Ben"), 300 - 85);
  table.Pass();
  EXPECT_THAT(table.Buy("W"), IsRefused(Rule::kSoldThisRound));
  EXPECT_THAT(table.PlayTo("SR 3").PlayTo("Ana stock_turn").Buy("W"), IsAccepted());
}

// A line to operate keeps the game in the line round that follows.
Tramways AfterSellingOut(const std::vector<Name>& variants) {
  return Vienna(variants)
      .Line("4", "WT")
      .Price("BBG", 110, 0)
      .Holds("Ana", "BBG", 50)
      .Holds("Ana", "SJE", 50)
      .Holds("Ben", "WT", 40)
      .Holds("Ben", "D", 50)
      .Holds("Cy", "D", 50)
      .In("SR 2")
      .PlayTo("LR 2.1");
}

// 40-10.3a, B6, stadtbahn_sold_out_rises
TEST(StockRound, SoldOutTramCompaniesRiseARow) {
  const Tramways table = AfterSellingOut({});
  EXPECT_EQ(table.Price("SJE"), 100);
  EXPECT_EQ(table.Price("BBG"), 110);
  EXPECT_EQ(table.Price("WT"), 100);
  EXPECT_EQ(table.Price("D"), 65);
  EXPECT_EQ(AfterSellingOut({"stadtbahn_sold_out_rises"}).Price("D"), 75);
}

// idle_stock_turn_waits
TEST(StockRound, SkipsAPlayerWhoCanDoNothing) {
  const auto first_asked = [](Money cash, const std::vector<Name>& variants) {
    Vienna vienna = Vienna(variants).Line("4", "WT").Cash("Ana", cash);
    for (const Name company : {"WT", "SJE", "BBG", "W", "V", "G", "D"})
      vienna.Price(company, 200, 1);
    return vienna.In("SR 2").Decider();
  };
  EXPECT_EQ(first_asked(130, {}), "Ben");
  EXPECT_EQ(first_asked(130, {"idle_stock_turn_waits"}), "Ana");
  EXPECT_EQ(first_asked(129, {"idle_stock_turn_waits"}), "Ben");
}

}  // namespace
}  // namespace railhead::g1840
