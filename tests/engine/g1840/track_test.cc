#include "tests/engine/g1840/positions.h"

namespace railhead::g1840 {
namespace {

// 40-9.1a, 40-10.1a, B11
TEST(LineRound, EveryOwnedLineHasATurnByNumberAndNoPriceMoves) {
  Tramways table = Belvedere().Line("4", "BBG").Line("10", "SJE").Line("5", "WT").In("LR 1.1");
  EXPECT_EQ(table.Decider(), "Cy");
  table.PlayTo("LR 1.2");
  EXPECT_EQ(table.TurnsTaken(), "4 5 10 18 4");
  EXPECT_EQ(table.Price("WT"), 100);
  EXPECT_EQ(table.Price("SJE"), 90);
}

// 40-9.3a
TEST(LineTurn, HasOneTileOneFramedTileAndOneStationInAnyOrder) {
  std::string order = "fst";
  do {
    Tramways table = Ring("yellow").In("LR 2.1");
    for (const char action : order) {
      if (action == 't') table.Lay("F20", "14", 1);
      if (action == 's') table.PlaceStation("F22");
      if (action == 'f') {
        table.Lay("B20", "L2", 2);
        table.Pass();
      }
    }
    EXPECT_THAT(table.Lay("F18", "14", 1), IsRefused(Rule::kLayLimit));
    EXPECT_THAT(table.Lay("C21", "L2", 2), IsRefused(Rule::kLayLimit));
    EXPECT_THAT(table.PlaceStation("F20"), IsRefused(Rule::kOneStationATurn));
    EXPECT_THAT(table.RunBest(), IsRefused(Rule::kWrongStep));
    table.Pass();
    EXPECT_EQ(table.Waits(), "7 run_trains");
  } while (std::ranges::next_permutation(order).found);
}

// 40-9.3b, 40-4.1.2b
TEST(LineTurn, OnlyTheTreasuryPays) {
  Tramways table = Ring().Cash("WT", 19).Cash("7", 500).In("LR 1.1");
  EXPECT_THAT(table.Lay("B20", "L2", 2), IsRefused(Rule::kNotEnoughCash, 19, 20));
  EXPECT_THAT(table.PlaceStation("F20"), IsRefused(Rule::kNotEnoughCash, 19, 20));
  EXPECT_THAT(table.RemoveMarker("D22"), IsRefused(Rule::kNotEnoughCash, 19, 40));
}

// 40-9.4a
TEST(Tiles, GoOnTheHomeOrWhereTheLineReaches) {
  Tramways table = Vienna().Line("18", "WT").In("LR 1.1");
  EXPECT_THAT(table.Lay("I19", "4", 1), IsRefused(Rule::kTileNotConnected));
  table.Lay("I21", "57", 1);
  table.Pass();
  EXPECT_THAT(table.Lay("J20", "58", 1), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("I19", "4", 0), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("I19", "4", 1), IsAccepted());
  EXPECT_EQ(table.Cash("WT"), 500);
  EXPECT_THAT(Vienna().Line("6", "WT").In("LR 1.1").Lay("J26", "57", 2), IsAccepted());
  EXPECT_THAT(Ring().In("LR 2.1").Lay("F22", "15", 1), IsAccepted());
  EXPECT_THAT(Ring().Stations("5", {"F20"}).In("LR 2.1").Lay("F22", "15", 1),
              IsRefused(Rule::kTileNotConnected));
}

// 40-9.4b, B19
TEST(Tiles, MatchTheCirclesOfTheirHex) {
  Tramways table = Vienna().Line("18", "WT").In("LR 1.1");
  EXPECT_THAT(table.Lay("I21", "4", 1), IsRefused(Rule::kTileStops));
  EXPECT_THAT(table.Lay("I21", "235", 1), IsRefused(Rule::kTileLabel));
  table.Lay("I21", "57", 1);
  table.Pass();
  EXPECT_THAT(table.Lay("I19", "57", 1), IsRefused(Rule::kTileStops));
  table = Vienna().Line("3", "WT").In("LR 1.1");
  EXPECT_THAT(table.Lay("E17", "57", 1), IsRefused(Rule::kTileLabel));
  table.Lay("E17", "235", 1);
  EXPECT_EQ(table.OfferCount(MoveKinds::Of<PlaceStation>()), 2);
}

// 40-9.4c
TEST(Tiles, OnlyTheFirstOnTheDanubeCosts) {
  Tramways table = Vienna().Line("17", "WT").In("LR 2.1");
  table.Lay("B28", "4", 0);
  EXPECT_EQ(table.Cash("WT"), 460);
  table.Pass();
  table.Lay("B28", "141", 0);
  EXPECT_EQ(table.Cash("WT"), 460);
}

// 40-9.4j
TEST(Tiles, PointAtNoEdgeOfTheMapAndNoBlankSideOfAFixedHex) {
  EXPECT_THAT(Vienna().Line("14", "WT").In("LR 1.1").Lay("E3", "57", 1),
              IsRefused(Rule::kTrackOffMap));
  const Tramways table = Vienna().Line("18", "WT").Tile("I19", "4", 0).In("LR 1.1");
  EXPECT_THAT(table.Copy().Lay("I21", "57", 0), IsRefused(Rule::kTrackOffMap));
  EXPECT_THAT(table.Copy().Lay("I21", "6", 5), IsAccepted());
  EXPECT_THAT(Vienna().Line("7", "WT").In("LR 1.1").Lay("F18", "6", 1), IsAccepted());
  EXPECT_THAT(Vienna().Line("11", "WT").In("LR 1.1").Lay("B12", "57", 2),
              IsRefused(Rule::kTrackOffMap));
}

// 40-9.5a
TEST(Upgrades, OpenByTheCalendarOneColourAtATime) {
  Vienna vienna = Ring();
  EXPECT_THAT(vienna.In("LR 1.2").Lay("F18", "14", 1), IsRefused(Rule::kTileColourClosed));
  EXPECT_THAT(vienna.In("LR 2.1").Lay("F18", "14", 1), IsAccepted());
  EXPECT_THAT(vienna.In("LR 4.1").Lay("F18", "611", 1), IsRefused(Rule::kTileColourOrder));
  vienna.Tile("F18", "14", 1);
  EXPECT_THAT(vienna.In("LR 3.2").Lay("F18", "611", 1), IsRefused(Rule::kTileColourClosed));
  EXPECT_THAT(vienna.In("LR 4.1").Lay("F18", "611", 1), IsAccepted());
  vienna.Tile("F18", "611", 1);
  EXPECT_THAT(vienna.In("LR 4.2").Lay("F18", "455", 0), IsRefused(Rule::kTileColourClosed));
  EXPECT_THAT(vienna.In("LR 5.1").Lay("F18", "455", 0), IsAccepted());
  Tramways table = vienna.Tile("F18", "455", 0).Tile("E21", "L20", 0).In("LR 5.1");
  EXPECT_THAT(table.Lay("F18", "455", 0), IsRefused(Rule::kHexFixed));
  EXPECT_THAT(table.Lay("E21", "455", 0), IsRefused(Rule::kHexFixed));
  EXPECT_THAT(Belvedere().Tile("J22", "L25", 0).In("LR 5.1").Lay("J22", "L19", 0),
              IsRefused(Rule::kHexFixed));
}

// 40-9.5b
TEST(Upgrades, NeedOnlySomeTrackOfTheNewTileInReach) {
  const Vienna vienna = Ring().Tile("E17", "235", 0).Tile("F16", "142", 4).Tile("I19", "4", 1);
  Tramways table = Vienna(vienna).Stations("5", {"F20"}).In("LR 2.1");
  EXPECT_THAT(table.Lay("I19", "141", 1), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("F20", "14", 1), IsAccepted());
  EXPECT_THAT(vienna.In("LR 2.1").Lay("E17", "8858", 0), IsAccepted());
}

// 40-9.5c
TEST(Upgrades, KeepTrackStopsLabelsAndStations) {
  Tramways table = Ring().Tile("E17", "235", 0).In("LR 2.1");
  EXPECT_THAT(table.Lay("F18", "14", 2), IsRefused(Rule::kTrackLost));
  EXPECT_THAT(table.Lay("F18", "141", 1), IsRefused(Rule::kTileStops));
  EXPECT_THAT(table.Lay("F16", "14", 1), IsRefused(Rule::kTileStops));
  EXPECT_THAT(table.Lay("E17", "14", 0), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(table.Lay("F16", "L9", 1), IsRefused(Rule::kTileLabel));
  table.Lay("F18", "14", 1);
  EXPECT_EQ(table.Stations("7"), "F18");
}

// 40-9.5e
TEST(Upgrades, ReturnTheOldTileToALimitedSupply) {
  Tramways table = Ring().Line("18", "SJE").Tile("D24", "57", 1).Tile("C15", "57", 1).In("LR 2.1");
  EXPECT_THAT(table.Copy().PlayTo("18 build").Lay("I21", "57", 1), IsRefused(Rule::kTileSupply));
  table.Lay("F18", "14", 1);
  EXPECT_THAT(table.PlayTo("18 build").Lay("I21", "57", 1), IsAccepted());
}

}  // namespace
}  // namespace railhead::g1840
