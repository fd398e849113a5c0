#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

using Place = std::pair<int, int>;  // row and column

Place PlaceOf(const Table& table, Name company) {
  return {table.MarketRow(company), table.MarketColumn(company)};
}

Table AfterPayout(Name phase, Money price, Money revenue, std::optional<int> row = {}) {
  Table table = Sicily(phase)
                    .Floated("RCS", {.price = price, .president = "Ana", .row = row})
                    .Revenue("RCS", revenue)
                    .StepOf("RCS", "dividend");
  table.PayOut();
  return table;
}

Table AfterSoldOutRound(Name phase, Money price) {
  Table table = Sicily(phase)
                    .Floated("RCS", {.price = price, .president = "Ana"})
                    .Holds("Ana", "RCS", 60)
                    .HoldsDouble("Ben", "RCS")
                    .Holds("Ben", "RCS", 40)
                    .StockTurnOf("Ana");
  table.SkipRound();
  return table;
}

// RCS lies on IFT, and IFT on SFA. Ana has a share of each.
Scenario Stack(const std::vector<Name>& variants = {}) {
  Scenario scenario = Sicily("4", variants);
  for (const Name corporation : {"RCS", "IFT", "SFA"})
    scenario.Floated(corporation, {.price = 100, .president = "Di"}).Holds("Ana", corporation, 10);
  return scenario;
}

// SIC-5c, SIC-10a
TEST(Market, OrderIsByPriceThenColumnThenStack) {
  Table table = Sicily()
                    .Floated("RCS", {.price = 95, .president = "Ana", .row = 0})
                    .Floated("SFA", {.price = 95, .president = "Ana", .row = 7})
                    .Floated("IFT", {.price = 95, .president = "Ana", .row = 7})
                    .Floated("ATA", {.price = 96, .president = "Ana"})
                    .OperatingRound();
  table.SkipRound();
  EXPECT_EQ(table.TurnsTaken(), "ATA SFA IFT RCS");
}

// SIC-5b
TEST(Market, AMarkerGoesUnderThoseInItsNewCell) {
  Table table = Sicily()
                    .Floated("RCS", {.price = 105, .president = "Di"})
                    .Floated("IFT", {.price = 100, .president = "Di"})
                    .Holds("Ana", "RCS", 10)
                    .StockTurnOf("Ana");
  table.Sell("RCS", 10);
  EXPECT_EQ(table.Price("RCS"), 100);
  EXPECT_EQ(MarketOrder(table), "IFT RCS");
}

// SIC-5d
TEST(Market, AMoveSidewaysTurnsAtTheEndOfARow) {
  EXPECT_EQ(PlaceOf(AfterPayout("4", 198, 200), "RCS"), Place(3, 12));
  Table table = Sicily().Floated("RCS", {.price = 52, .president = "Ana"}).TurnOf("RCS");
  table.Pass();
  EXPECT_EQ(PlaceOf(table, "RCS"), Place(5, 0));
}

// SIC-5d
TEST(Market, AMoveUpOrDownStopsAtTheEdge) {
  EXPECT_EQ(PlaceOf(AfterSoldOutRound("4", 133), "RCS"), Place(0, 5));
  Table table = Sicily()
                    .Floated("RCS", {.price = 63, .president = "Ben", .row = 7})
                    .Holds("Ana", "RCS", 20)
                    .StockTurnOf("Ana");
  table.Sell("RCS", 20);
  EXPECT_EQ(PlaceOf(table, "RCS"), Place(8, 5));
}

// SIC-5e, Trap 2
TEST(Market, TheBlueCellsAreAnEdgeUntilPhaseSixteen) {
  EXPECT_EQ(AfterPayout("12", 218, 260).Price("RCS"), 240);
  EXPECT_EQ(AfterPayout("12", 240, 260).Price("RCS"), 276);
  EXPECT_EQ(AfterPayout("12", 276, 280).Price("RCS"), 276);
  EXPECT_EQ(AfterPayout("12", 230, 260).Price("RCS"), 230);
  EXPECT_EQ(AfterSoldOutRound("12", 230).Price("RCS"), 230);

  EXPECT_EQ(AfterPayout("16", 218, 260).Price("RCS"), 242);
  EXPECT_EQ(AfterPayout("16", 240, 260).Price("RCS"), 266);
  EXPECT_EQ(AfterPayout("16", 276, 280).Price("RCS"), 306);
  EXPECT_EQ(AfterPayout("16", 230, 260).Price("RCS"), 242);
  EXPECT_EQ(AfterSoldOutRound("16", 230).Price("RCS"), 242);
}

// SIC-9.2b, D7
TEST(Market, OnePlayersSalesKeepTheOrderOfAStack) {
  Table table = Stack().StockTurnOf("Ana");
  for (const Name corporation : {"SFA", "RCS", "IFT"}) table.Sell(corporation, 10);
  EXPECT_EQ(table.Price("SFA"), 95);
  EXPECT_EQ(MarketOrder(table), "RCS IFT SFA");
}

// SIC-9.2b
TEST(Market, SalesOfTwoPlayersStackAsTheyCome) {
  Table table = Stack().Holds("Ben", "RCS", 10).StockTurnOf("Ana");
  table.Sell("IFT", 10);
  table.Pass();
  table.Sell("RCS", 10);
  EXPECT_EQ(MarketOrder(table), "SFA IFT RCS");
}

// Trap 1
TEST(Market, AFoundingGoesUnderWhatItsFounderJustSold) {
  Table table = Sicily()
                    .Floated("RCS", {.price = 105, .president = "Di"})
                    .Floated("IFT", {.price = 105, .president = "Di"})
                    .Holds("Ana", "RCS", 10)
                    .Holds("Ana", "IFT", 10)
                    .StockTurnOf("Ana");
  table.Sell("IFT", 10);
  table.Sell("RCS", 10);
  table.Par("CTL", 100);
  EXPECT_EQ(table.Price("IFT"), 100);
  EXPECT_EQ(MarketOrder(table), "RCS IFT CTL");
}

// sale_stack_order_lingers
TEST(Market, OnTheSiteAForcedSaleIsStackedAgainByTheFirstStockTurn) {
  const auto order = [](const std::vector<Name>& variants) {
    // RCS falls to 100, is sold down to 95 for CTL's train, and IFT then falls in under it.
    Table table = Sicily("4", variants)
                      .Floated("RCS", {.price = 111, .president = "Di"})
                      .Floated("CTL", {.price = 107, .president = "Ana"})
                      .Floated("IFT", {.price = 106, .president = "Di"})
                      .Floated("SFA", {.price = 68, .president = "Di"})
                      .Holds("Ana", "RCS", 10)
                      .Holds("Ana", "SFA", 10)
                      .Cash("Ana", 0)
                      .OperatingRound();
    table.SkipTo("CTL buy_trains");
    table.Sell("RCS", 10);
    table.BuyTrain("4H");
    table.SkipTo("Ana stock_turn");
    EXPECT_EQ(MarketOrder(table), "RCS IFT CTL SFA");
    table.Sell("SFA", 10);
    return MarketOrder(table);
  };
  EXPECT_EQ(order({}), "RCS IFT CTL SFA");
  EXPECT_EQ(order({"sale_stack_order_lingers"}), "IFT RCS CTL SFA");
}

// SIC-9.7a, SIC-9.7b
TEST(Market, AStockRoundEndsByDroppingThePooledAndRaisingTheSoldOut) {
  EXPECT_EQ(AfterSoldOutRound("4", 100).Price("RCS"), 105);

  Table table = Stack().InPool("IFT", 30).InPool("SFA", 10).StockTurnOf("Ana");
  table.SkipRound();
  EXPECT_EQ(table.Price("RCS"), 100);
  EXPECT_EQ(table.Price("IFT"), 95);
  EXPECT_EQ(table.Price("SFA"), 95);
  EXPECT_EQ(MarketOrder(table), "RCS IFT SFA");
}

// SIC-9.7a, SIC-9.7b
TEST(Market, RisesAndDropsAreOnePassInMarketOrder) {
  Table table = Sicily()
                    .Floated("RCS", {.price = 95, .president = "Ana", .row = 4})
                    .Holds("Ana", "RCS", 60)
                    .HoldsDouble("Ben", "RCS")
                    .Holds("Ben", "RCS", 40)
                    .Floated("IFT", {.price = 105, .president = "Di"})
                    .InPool("IFT", 10)
                    .StockTurnOf("Ana");
  table.SkipRound();
  EXPECT_EQ(PlaceOf(table, "RCS"), PlaceOf(table, "IFT"));
  EXPECT_EQ(MarketOrder(table), "IFT RCS");
}

// SIC-10.5.3b, D13
TEST(Market, OnlyAPayoutOfThePriceOrMoreMovesRight) {
  EXPECT_EQ(AfterPayout("6", 144, 150).Price("RCS"), 159);
  EXPECT_EQ(AfterPayout("6", 144, 140).Price("RCS"), 144);
  EXPECT_EQ(AfterPayout("6", 100, 100).Price("RCS"), 111);
  EXPECT_EQ(AfterPayout("6", 100, 300).Price("RCS"), 111);
}

}  // namespace
}  // namespace railhead::g1849
