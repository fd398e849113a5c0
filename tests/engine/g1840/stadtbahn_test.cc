#include "tests/engine/g1840/positions.h"

namespace railhead::g1840 {
namespace {

Money Earns(const Vienna& vienna, const std::string& company) {
  Tramways table = vienna.In("CR 2").PlayTo(company + " run_trains");
  table.RunBest();
  return table.Revenue(company);
}

// 40-8.5.2a, 40-8.5.2e, B7, Example 2
TEST(Stadtbahn, AtFirstOnlyDAndVHaveTwoStops) {
  Tramways table = Vienna().Holds("Ben", "D", 20).Holds("Cy", "V", 10).In("CR 1");
  table.PlayTo("WT buy_trains");
  EXPECT_EQ(table.Cash("Ben"), 314);
  EXPECT_EQ(table.Cash("Cy"), 307);
  EXPECT_EQ(table.Price("D"), 65);
  EXPECT_EQ(table.Price("V"), 85);
  EXPECT_EQ(table.Price("W"), 90);
  EXPECT_EQ(table.Price("G"), 70);
}

// 40-8.5.2d, 40-8.5.2e, 40-4.1.3a, Example 1
TEST(Stadtbahn, PaysOutAllItsIncomeTimesTheRoundsMultiplier) {
  const struct {
    Name round;
    Money share;
    int steps;
  } rows[] = {{"CR 1", 8, 0},  {"CR 2", 8, 0},  {"CR 3", 8, 0},
              {"CR 4", 16, 1}, {"CR 5", 24, 2}, {"CR 6", 80, 4}};
  for (const auto& row : rows) {
    Tramways table = Vienna().Built({"B20"}).Holds("Ben", "D", 10).In(row.round);
    table.PlayTo("D run_trains").Run({{"Stadtbahn", "A17c A19 B20", 80}});
    EXPECT_EQ(table.Cash("Ben"), 300 + row.share) << row.round;
    EXPECT_EQ(table.MarketColumn("D") - 1 + 4 - table.MarketRow("D"), row.steps) << row.round;
    EXPECT_EQ(table.Cash("D"), 0);
  }
}

// 40-8.5.2a, 40-8.5.2b
TEST(Stadtbahn, MustRunTheWholeOfItsBetterStretch) {
  Tramways table = Vienna().Built({"B20", "E23", "D22"}).In("CR 2").PlayTo("D run_trains");
  EXPECT_EQ(table.Decider(), "Ana");
  EXPECT_THAT(table.Run({}), IsRefused(Rule::kBestRun, 80, 0));
  EXPECT_THAT(table.Run({{"Stadtbahn", "A17c A19"}}), IsRefused(Rule::kBestRun, 80, 70));
  EXPECT_THAT(table.Run({{"Stadtbahn", "F24c E23 D22"}}), IsRefused(Rule::kBestRun, 80, 60));
  EXPECT_THAT(table.Run({{"Stadtbahn", "A17c A19 B20"}, {"Stadtbahn", "F24c E23 D22"}}),
              IsRefused(Rule::kTrainNotOwned));
  EXPECT_EQ(Earns(Vienna().Built({"E23", "D22", "C21"}), "D"), 70);
  EXPECT_EQ(Earns(Vienna().Built({"G5", "F6", "E7", "D6"}), "V"), 30 + 10 + 20 + 10 + 10 + 30);
  EXPECT_EQ(Earns(Vienna().Built({"B20", "E23", "D22", "C21"}), "D"), 150);
}

// B12
TEST(Stadtbahn, GRunsThroughTheWestbahnhofWithOrWithoutItsTile) {
  EXPECT_EQ(Earns(Vienna().Built({"H12", "F12"}), "G"), 30 + 10 + 10 + 10);
  EXPECT_EQ(Earns(Vienna().Built({"H12", "F12"}).Tile("G11", "L30a", 0), "G"), 30 + 10 + 30 + 10);
}

// 40-13b, B19
TEST(Stadtbahn, OnTheTwoPlayerMapWEndsAtI11AndG11IsAFramedHex) {
  EXPECT_EQ(Earns(Vienna({}, 2).Built({"I13", "I15"}), "W"), 30 + 10 + 20);
  EXPECT_EQ(Earns(Vienna({}, 2).Built({"H12"}), "G"), 30 + 10);
  Tramways table = Vienna({}, 2).Line("4", "WT").Built({"H12"}).In("LR 1.1");
  EXPECT_THAT(table.Lay("F12", "L2", 0), IsRefused(Rule::kBuildOrder));
  EXPECT_THAT(table.Copy().Lay("I13", "L2", 1), IsAccepted());
  EXPECT_THAT(table.Lay("G11", "L1", 3), IsAccepted());
}

// 40-8.5.2c, B7, Trap 2, Example 4
TEST(Stadtbahn, RunsThroughALinesStationAndEarnsNothingThere) {
  const Vienna vienna = Vienna()
                            .Line("11", "WT")
                            .Built({"B10", "C9"})
                            .Tile("B12", "57", 1)
                            .Tile("B10", "L11", 4)
                            .Stations("13", {"B10"});
  EXPECT_EQ(Earns(vienna, "V"), 40 + 30 + 40 + 10 + 30);
  Tramways table = vienna.In("LR 2.2");
  table.RemoveMarker("B10");
  table.PlaceStation("B10");
  EXPECT_EQ(table.Cash("WT"), 500 - 40 - 20);
  table.PlayTo("V run_trains");
  EXPECT_THAT(table.Run({{"Stadtbahn", "A17b A15 A13 A11 B10 C9 C7", 40 + 30 + 10 + 30}}),
              IsAccepted());
}

// pool_pays_stadtbahn
TEST(Stadtbahn, OnlyOnTheSiteDoesItKeepTheDividendOfSoldShares) {
  const auto cash = [](const std::vector<Name>& variants) {
    return Vienna(variants).Holds("pool", "D", 30).In("CR 2").PlayTo("WT buy_trains").Cash("D");
  };
  EXPECT_EQ(cash({}), 0);
  EXPECT_EQ(cash({"pool_pays_stadtbahn"}), 21);
}

}  // namespace
}  // namespace railhead::g1840
