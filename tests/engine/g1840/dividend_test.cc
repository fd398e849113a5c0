#include "tests/engine/g1840/positions.h"

namespace railhead::g1840 {
namespace {

Vienna WithRevenue(Money revenue) { return Vienna().Line("4", "WT").Cash("4", revenue); }

// 40-8.5.1a, 40-8.5.1b, 40-4.1.2b
TEST(Dividend, IsAnyTensOfTheRevenueBoxAndTheRestGoesToTheTreasury) {
  Tramways table =
      WithRevenue(150).Line("5", "WT").Cash("5", 100).Holds("Ben", "WT", 20).In("CR 2");
  EXPECT_EQ(table.Waits(), "WT dividend");
  EXPECT_THAT(table.Dividend(260), IsRefused(Rule::kDividendAmount, 250, 260));
  EXPECT_THAT(table.Dividend(105), IsRefused(Rule::kDividendAmount));
  EXPECT_THAT(table.Dividend(-10), IsRefused(Rule::kDividendAmount));
  EXPECT_THAT(table.PayOut(), IsRefused(Rule::kNoSuchOption));
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.As("Ben", "WT").Play(PayDividend{DividendKind::kAmount, 10}),
              IsRefused(Rule::kNotYourTurn));
  table.Dividend(180);
  EXPECT_EQ(table.Cash("Ana"), 390);
  EXPECT_EQ(table.Cash("Ben"), 336);
  EXPECT_EQ(table.Cash("Cy"), 300);
  EXPECT_EQ(table.Cash("WT"), 570);
  EXPECT_EQ(table.RevenueBox("WT"), 0);
}

// 40-8.5.1c
TEST(Dividend, MovesThePriceByItsWholeSum) {
  const std::pair<Money, int> steps[] = {
      {0, -1},  {10, 0},  {90, 0},   {100, 1},  {190, 1},  {200, 2},  {390, 2},  {400, 3}, {590, 3},
      {600, 4}, {990, 4}, {1000, 5}, {1490, 5}, {1500, 6}, {2490, 6}, {2500, 7}, {9000, 7}};
  const Tramways start = WithRevenue(9000).In("CR 2");
  for (const auto& [dividend, right] : steps) {
    Tramways table = start;
    table.Dividend(dividend);
    EXPECT_EQ(table.MarketColumn("WT"), 2 + right) << dividend;
    EXPECT_EQ(table.MarketRow("WT"), 1);
  }
}

Money PriceAfter(Money price, int row, Money dividend) {
  Tramways table = WithRevenue(1000).Price("WT", price, row).In("CR 2");
  table.Dividend(dividend);
  return table.Price("WT");
}

// 40-10.2a
TEST(Dividend, AtTheEndOfARowTheMarkerGoesUpOrDown) {
  EXPECT_EQ(PriceAfter(81, 4, 100), 91);
  EXPECT_EQ(PriceAfter(75, 4, 400), 98);
  EXPECT_EQ(PriceAfter(380, 1, 1000), 400);
  EXPECT_EQ(PriceAfter(90, 1, 0), 80);
  EXPECT_EQ(PriceAfter(60, 4, 0), 60);
}

// Who is asked for a dividend, when each pays too little to move.
std::string Order(Vienna vienna) {
  vienna.Line("4", "WT").Line("5", "SJE").Line("6", "BBG");
  Tramways table = vienna.Cash("4", 10).Cash("5", 10).Cash("6", 10).In("CR 2");
  std::string order;
  for (; table.Waits().ends_with("dividend"); table.Dividend(10)) order += table.Decider() + " ";
  return order;
}

// 40-8.4a
TEST(CompanyOrder, IsByPriceThenColumnThenFromTheTop) {
  EXPECT_EQ(Order(Vienna().Price("BBG", 101, 2)), "Cy Ana Ben ");
  EXPECT_EQ(Order(Vienna().Price("WT", 90, 1)), "Ben Ana Cy ");
  EXPECT_EQ(Order(Vienna().Price("WT", 80, 3)), "Ben Cy Ana ");
}

// 40-10.1a
TEST(CompanyOrder, AnArrivingMarkerGoesBeneath) {
  Vienna vienna = Vienna().Line("4", "WT").Price("WT", 105, 1).Price("SJE", 100, 1);
  Tramways table = vienna.Line("5", "SJE").Cash("5", 10).In("CR 2");
  table.Dividend(10);
  EXPECT_EQ(table.Price("WT"), table.Price("SJE"));
  table.PlayTo("CR 3").PlayTo("D run_trains").RunBest();
  EXPECT_EQ(table.Waits(), "SJE buy_trains");
}

// 40-8.4a
TEST(CompanyOrder, HoldsForTheWholeRound) {
  Tramways table = Vienna().Line("6", "BBG").Cash("6", 1000).In("CR 2");
  table.Dividend(1000);
  EXPECT_GT(table.Price("BBG"), table.Price("WT"));
  table.RunBest();
  table.RunBest();
  EXPECT_EQ(table.Waits(), "WT buy_trains");
}

// B8
TEST(CompanyOrder, AllDividendsComeBeforeTheStadtbahnAndThenTheTrams) {
  Tramways table = WithRevenue(10).Line("6", "BBG").Cash("6", 10).In("CR 2");
  table.Dividend(10);
  EXPECT_EQ(table.Waits(), "BBG dividend");
  table.Dividend(10);
  EXPECT_EQ(table.Waits(), "V run_trains");
  table.RunBest();
  EXPECT_EQ(table.Waits(), "D run_trains");
  table.RunBest();
  EXPECT_EQ(table.Waits(), "WT buy_trains");
}

}  // namespace
}  // namespace railhead::g1840
