#include "tests/engine/g1840/positions.h"

namespace railhead::g1840 {
namespace {

// 40-9.6a
TEST(Stations, TheHomeIsPlacedFreeAsTheFirstTurnBegins) {
  Tramways table = Ring().Line("18", "SJE").In("LR 1.1");
  EXPECT_EQ(table.Stations("7"), "F18");
  EXPECT_EQ(table.Stations("18"), "");
  EXPECT_THAT(table.PlaceStation("F20"), IsAccepted());
  table.Pass();
  EXPECT_EQ(table.Stations("18"), "I21");
  EXPECT_EQ(table.Cash("SJE"), 500);
}

// 40-9.6a
TEST(Stations, AHomeOnADoubleInterchangeIsChosenOnceItHasATile) {
  Tramways table = Vienna().Line("1", "WT").Line("2", "SJE").In("LR 1.1");
  table.Lay("D18", "235", 1);
  EXPECT_EQ(table.Waits(), "1 choose_home");
  EXPECT_THAT(table.PlaceStation("E17"), IsRefused(Rule::kNoHome));
  table.PlaceStation("D18");
  table.Pass();
  EXPECT_EQ(table.Waits(), "2 choose_home");
  EXPECT_THAT(table.PlaceStation("D18"), IsRefused(Rule::kNoHome));
  table.PlaceStation("D18b");
  EXPECT_EQ(table.Cash("WT") + table.Cash("SJE"), 1000);
  EXPECT_EQ(table.TokensLeft("1"), 5);
}

// 40-9.6b
TEST(Stations, CostTwentyMoreEachAndRunOutAfterSix) {
  Vienna vienna = Ring().Stations("7", {"F18"});
  Money price = 0;
  for (const Name city : {"D24", "C15", "E15", "G25", "H20"}) {
    Tramways table = vienna.In("LR 1.1");
    table.PlaceStation("F20");
    EXPECT_EQ(table.Cash("WT"), 500 - (price += 20));
    vienna.Stations("7", {city});
  }
  EXPECT_THAT(vienna.In("LR 1.1").PlaceStation("F20"), IsRefused(Rule::kNoTokenLeft));
}

// 40-9.6c, 40-9.6d
TEST(Stations, NeedAFreeCircleInReachAndASisterLineBlocks) {
  Tramways table = Ring().Line("18", "WT").Stations("18", {"F20"}).In("LR 1.1");
  EXPECT_THAT(table.PlaceStation("F16"), IsRefused(Rule::kNotACity));
  EXPECT_THAT(table.PlaceStation("F20"), IsRefused(Rule::kCityFull));
  EXPECT_THAT(table.PlaceStation("F22"), IsRefused(Rule::kStationNotConnected));
  EXPECT_THAT(table.PlaceStation("F14"), IsAccepted());
}

// 40-9.6d
TEST(Stations, ALineHasOneInAHexOrEdgeArea) {
  EXPECT_THAT(Ring().Tile("F18", "14", 1).In("LR 2.1").PlaceStation("F18"),
              IsRefused(Rule::kOneStationPerHex));
  EXPECT_THAT(Vienna().Line("6", "WT").In("LR 1.1").PlaceStation("K27"),
              IsRefused(Rule::kOneStationPerHex));
}

// Line 4 reaches line 18's home, which has one circle.
Vienna Nikolsdorf(Vienna vienna) {
  return vienna.Tile("I21", "57", 2).Tile("H20", "57", 2).Stations("4", {"H28", "H20"});
}

// 40-9.6e, B14
TEST(Stations, LeaveACircleForTheHomeOfALineEvenInTheDeck) {
  Vienna vienna = Nikolsdorf(Vienna().Line("4", "WT"));
  EXPECT_THAT(vienna.In("LR 2.1").PlaceStation("I21"), IsRefused(Rule::kSlotReserved));
  EXPECT_THAT(vienna.Tile("I21", "14", 1).In("LR 2.1").PlaceStation("I21"), IsAccepted());

  vienna = Ring().Tile("F18", "14", 1).Tile("E17", "235", 5);
  EXPECT_THAT(vienna.In("LR 2.1").PlaceStation("E17"), IsAccepted());
  EXPECT_THAT(vienna.Stations("5", {"E17b"}).In("LR 2.1").PlaceStation("E17"),
              IsRefused(Rule::kSlotReserved));
}

// B14
TEST(Stations, HomesAreReleasedOnceEveryCompanyHasThreeLines) {
  Vienna vienna = Vienna({}, 2).Line("4", "WT").Line("5", "WT").Line("7", "WT");
  Tramways table =
      Nikolsdorf(vienna.Line("15", "SJE").Line("3", "SJE")).In("CR 3").PlayTo("SJE line_auction");
  table.BidForLine("6", 20);
  EXPECT_THAT(table.PlayTo("4 build").PlaceStation("I21"), IsAccepted());
  EXPECT_EQ(table.PlayTo("6 build").Stations("6"), "K27");
}

// 40-9.6f, B15
TEST(Markers, AreRemovedForFortyAnywhereAndInAnyNumber) {
  Tramways table = Ring("yellow").In("LR 1.1");
  table.RemoveMarker("D22");
  table.RemoveMarker("E23");
  EXPECT_EQ(table.Cash("WT"), 420);
  EXPECT_EQ(table.Stations("D"), "A17 F24");
  EXPECT_EQ(table.TokensLeft("D"), 0);
  EXPECT_EQ(table.Stations("7"), "F18");
  table.Pass();
  EXPECT_THAT(table.RemoveMarker("I9"), IsRefused(Rule::kWrongStep));
}

// B15, penzing_marker_removable
TEST(Markers, OnHomesStayAndSoDoTheStationsOfLines) {
  Tramways table = Ring().In("LR 1.1");
  for (const Name city : {"A17", "A17b", "A17c", "F24b", "F24c", "G3", "I1", "I11", "F18", "F20"})
    EXPECT_THAT(table.RemoveMarker(city), IsRefused(Rule::kMarkerFixed)) << city;
  table = Ring({}, {"penzing_marker_removable"}).In("LR 1.1");
  EXPECT_THAT(table.RemoveMarker("I1"), IsRefused(Rule::kMarkerFixed));
  EXPECT_THAT(table.RemoveMarker("G3"), IsAccepted());
}

// 40-9.6f, 40-9.7d, Trap 3
TEST(Markers, BlockUntilRemovedAndThenTheWayIsOpenAtOnce) {
  Tramways table = Vienna()
                       .Line("11", "WT", "yellow")
                       .Tile("B12", "57", 0)
                       .Built({"B16", "B14"})
                       .Tile("B14", "L8", 5)
                       .Stations("13", {"A13"})
                       .In("LR 2.1");
  EXPECT_THAT(table.Copy().PlayTo("11 run_trains").Run({{"yellow", "B12 A13 B14"}}),
              IsRefused(Rule::kRouteBlocked));
  EXPECT_THAT(table.Lay("C15", "57", 2), IsRefused(Rule::kTileNotConnected));
  table.RemoveMarker("A13");
  table.Lay("C15", "57", 2);
  table.PlaceStation("C15");
  table.Pass();
  EXPECT_THAT(table.Run({{"yellow", "B12 A13 B14 C15", 20 + 10 + 20}}), IsAccepted());
}

// Example 4
TEST(Markers, TakingTheFreedCircleIsAnOrdinaryPaidStation) {
  Tramways table = Vienna()
                       .Line("13", "WT")
                       .Tile("F4", "58", 4)
                       .Built({"G5", "F6"})
                       .Tile("F6", "L12", 1)
                       .Stations("5", {"F6"})
                       .In("LR 2.1");
  EXPECT_THAT(table.PlaceStation("F6"), IsRefused(Rule::kCityFull));
  table.RemoveMarker("F6");
  table.PlaceStation("F6");
  EXPECT_EQ(table.Cash("WT"), 500 - 40 - 20);
}

}  // namespace
}  // namespace railhead::g1840
