#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

// Ana's corporation has L.500.
Table TurnOf(Scenario scenario, Name corporation) {
  return scenario.Floated(corporation, {.price = 100, .president = "Ana", .cash = 500})
      .TurnOf(corporation);
}

struct Lay {
  Name hex;
  Name tile;
  int rotation;
};

Money CostOf(Scenario scenario, Name corporation, const Lay& lay) {
  Table table = TurnOf(scenario, corporation);
  table.Lay(lay.hex, lay.tile, lay.rotation);
  return 500 - table.Cash(corporation);
}

// SFA has a station in Caltanissetta (H8), on a hill.
Money CostFromCaltanissetta(Scenario scenario, const Lay& lay, Name sigis_owner = "Ana") {
  return CostOf(scenario.Station("SFA", "H8").Owns(sigis_owner, "SIGI"), "SFA", lay);
}

// SIC-10.3a
TEST(Track, DualJoinsEitherGauge) {
  EXPECT_THAT(TurnOf(Sicily(), "CTL").Lay("G1", "58", 3), IsAccepted());
  EXPECT_THAT(TurnOf(Sicily(), "CTL").Lay("G1", "73", 3), IsAccepted());
}

// SIC-10.3b
TEST(Track, OneTileATurnOfAnOpenColour) {
  Table table = TurnOf(Sicily(), "RCS");
  EXPECT_THAT(table.Lay("C5", "651", 5), IsRefused(Rule::kTileColourClosed));
  table.Lay("B4", "7", 5);
  EXPECT_THAT(table.Lay("D6", "9", 2), IsRefused(Rule::kWrongStep));
}

// SIC-10.3b
TEST(Track, TheSupplyIsLimitedAndAReplacedTileReturns) {
  Scenario scenario =
      Sicily("6").Tile("B4", "7", 5).Tile("F6", "7", 0).Tile("G7", "7", 0).Tile("F4", "7", 0);
  Table table = TurnOf(scenario, "RCS");
  EXPECT_THAT(table.Lay("D6", "7", 1), IsRefused(Rule::kTileSupply));

  table = TurnOf(Sicily("6").Tile("D6", "9", 2), "RCS");
  EXPECT_EQ(table.TilesLeft("9"), 5);
  table.Lay("D6", "23", 2);
  EXPECT_EQ(table.TilesLeft("9"), 6);
  EXPECT_EQ(table.TilesLeft("23"), 2);
}

// SIC-10.3c
TEST(Track, ColoursComeInOrderAndGrayTakesNone) {
  Table table = TurnOf(Sicily("10"), "IFT");
  EXPECT_THAT(table.Lay("H10", "23", 2), IsRefused(Rule::kTileColourOrder));
  EXPECT_THAT(table.Lay("I11", "8", 2), IsRefused(Rule::kTileColourOrder));
  EXPECT_THAT(table.Lay("H12", "654", 1), IsRefused(Rule::kTileColourOrder));
  EXPECT_THAT(table.Lay("F12", "9", 0), IsRefused(Rule::kHexFixed));
  EXPECT_THAT(table.Lay("I11", "25", 4), IsAccepted());
  EXPECT_THAT(TurnOf(Sicily("10").Tile("H12", "653", 1), "IFT").Lay("H12", "654", 4), IsAccepted());
  EXPECT_THAT(TurnOf(Sicily("10"), "CTL").Lay("E1", "672", 0), IsRefused(Rule::kHexFixed));
}

// SIC-10.3d
TEST(Track, AYellowTileExtendsARoute) {
  Table table = TurnOf(Sicily(), "RCS");
  EXPECT_THAT(table.Lay("F6", "9", 0), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("D6", "7", 0), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("D6", "79", 2), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("D6", "9", 2), IsAccepted());
}

// SIC-10.3d, SIC-10.3f, Trap 7
TEST(Track, GaugesMayTouchButNothingCrossesTheJoint) {
  // Standard track leads from Girgenti's neighbour I7 to a city at H8.
  Table table = TurnOf(Sicily().Tile("I7", "4", 1).Tile("H8", "657", 4), "SFA");
  Table joined = table.Copy();
  joined.Lay("J6", "644", 3);
  EXPECT_THAT(joined.PlaceStation("H8"), IsAccepted());

  table.Lay("J6", "659", 3);
  EXPECT_EQ(table.Waits(), "SFA buy_trains");
  EXPECT_THAT(table.Pass(), IsAccepted());
  table.SkipTo("SFA lay_track");
  EXPECT_THAT(table.Lay("G9", "74", 1), IsRefused(Rule::kTileNotConnected));
  joined.SkipTo("SFA buy_trains");
  joined.BuyTrain("4H");
  joined.SkipTo("SFA lay_track");
  EXPECT_THAT(joined.Lay("G9", "74", 1), IsAccepted());
}

// reach_through_dual_ignores_gauge
TEST(Track, DualTrackAlwaysEndsAtAStopSoItNeverLinksStandardToNarrow) {
  const Table table = Sicily().Opening();
  const TitleData& data = table.names().data();
  std::string with_open_dual;
  const auto check = [&](std::string_view name, const Face& face) {
    for (const Segment segment : face.segments) {
      if (segment.gauge == Gauge::kDual && !segment.a.is_stop() && !segment.b.is_stop())
        with_open_dual += std::string(name) + " ";
    }
  };
  for (const HexId id : data.hexes.ids()) check(data.hexes[id].name, data.hexes[id].face);
  for (const TileId id : data.tiles.ids()) check(data.tiles[id].name, data.tiles[id].face);
  // These two are the ferry, which runs to Calabria's dual track and nowhere else.
  EXPECT_EQ(with_open_dual, "A15 B16 ");
  for (const Name hex : {"A15", "B16", "C15"}) {
    const Face& face = data.hexes[table.names().HexOf(hex)].face;
    EXPECT_EQ(face.colour, Colour::kGray);
    ASSERT_EQ(face.segments.size(), 1);
    EXPECT_EQ(face.segments[0].gauge, Gauge::kDual);
  }
}

// SIC-10.3e
TEST(Track, DoesNotRunOffTheMapIntoBlankGrayOrAcrossAWall) {
  Table table = TurnOf(Sicily(), "RCS");
  EXPECT_THAT(table.Lay("B4", "9", 2), IsRefused(Rule::kTrackOffMap));
  EXPECT_THAT(table.Lay("B4", "8", 5), IsRefused(Rule::kTrackOffMap));
  EXPECT_THAT(TurnOf(Sicily("6").Tile("H12", "653", 1), "IFT").Lay("G13", "3", 1),
              IsRefused(Rule::kTrackOffMap));
}

// SIC-10.3g
TEST(Track, EachKindOfHexTakesItsOwnTiles) {
  Table table = TurnOf(Sicily("6"), "CTL");
  EXPECT_THAT(table.Lay("G1", "8", 3), IsRefused(Rule::kTileStops));
  EXPECT_THAT(table.Lay("G1", "645", 3), IsRefused(Rule::kTileStops));
  EXPECT_THAT(table.Lay("F2", "4", 2), IsRefused(Rule::kTileStops));
  EXPECT_THAT(table.Lay("J6", "58", 2), IsRefused(Rule::kTileStops));
  for (const Name lettered : {"H12", "B14", "C5", "M13"})
    EXPECT_THAT(table.Lay(lettered, "660", 0), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(table.Lay("M11", "653", 0), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(table.Lay("B14", "653", 0), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(TurnOf(Sicily("6"), "ATA").Lay("M13", "675", 1), IsAccepted());
}

// SIC-10.3h, R5
TEST(Track, AnUpgradeKeepsAllTrackAndDualKeepsEitherGauge) {
  Table green = TurnOf(Sicily("6").Tile("D6", "9", 2), "RCS");
  EXPECT_THAT(green.Lay("D6", "29", 0), IsRefused(Rule::kTrackLost));
  EXPECT_THAT(green.Lay("D6", "677", 2), IsRefused(Rule::kTrackLost));

  EXPECT_THAT(TurnOf(WesternLines(), "RCS").Lay("D4", "697", 1), IsAccepted());
  Table brown = TurnOf(WesternLines(), "RCS");
  EXPECT_THAT(brown.Lay("C5", "652", 5), IsAccepted());
  EXPECT_THAT(TurnOf(Sicily("10").Tile("H12", "653", 1), "IFT").Lay("H12", "654", 2),
              IsRefused(Rule::kTrackLost));
}

// SIC-10.3i
TEST(Track, AnUpgradeAddsTrackInReachOrRaisesAValue) {
  Table table = TurnOf(Sicily("6").Tile("D6", "9", 2), "RCS");
  EXPECT_THAT(table.Lay("D6", "24", 5), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("D6", "23", 2), IsAccepted());

  // CTL cannot pass RCS's Palermo, so it reaches none of the new track there.
  Scenario blocked = Sicily("6")
                         .Floated("RCS", {.price = 68, .president = "Ben"})
                         .Tile("D2", "8", 5)
                         .Tile("E3", "8", 2)
                         .Tile("D4", "58", 1)
                         .Tile("B4", "7", 5);
  EXPECT_THAT(TurnOf(blocked, "CTL").Lay("C5", "651", 5), IsAccepted());
  EXPECT_THAT(TurnOf(Sicily("6"), "CTL").Lay("C5", "651", 5), IsRefused(Rule::kTileNotConnected));
}

// SIC-10.3.1a, SIC-10.3.1b
TEST(Terrain, CostsAQuarterForNarrowTrack) {
  const Scenario to_hill = Sicily().Tile("D2", "8", 5);
  EXPECT_EQ(CostOf(Sicily(), "CTL", {"G1", "58", 3}), 0);
  EXPECT_EQ(CostOf(Sicily(), "IFT", {"H10", "9", 2}), 40);
  EXPECT_EQ(CostOf(to_hill, "CTL", {"E3", "9", 2}), 80);
  EXPECT_EQ(CostOf(Sicily(), "CTL", {"F2", "9", 2}), 160);

  EXPECT_EQ(CostOf(Sicily("6").Tile("C5", "651", 5), "RCS", {"D4", "74", 1}), 10);
  EXPECT_EQ(CostOf(Sicily().Tile("D2", "78", 5), "CTL", {"E3", "79", 2}), 20);
  EXPECT_EQ(CostOf(Sicily(), "CTL", {"F2", "79", 2}), 40);
}

// SIC-7.1b, SIC-10.3.1b, SIC-10.3.1d, D17
TEST(Terrain, IsPaidAgainForWhatAnUpgradeAddsAndSigiHalvesOnlyStandard) {
  const Scenario hills = Sicily("6").Tile("H8", "657", 1).Tile("G9", "4", 1);
  const Lay town{"G9", "683", 4};
  const Lay city{"H8", "662", 1};
  EXPECT_EQ(CostFromCaltanissetta(hills, town), 20);
  EXPECT_EQ(CostFromCaltanissetta(hills, town, "SFA"), 20);
  EXPECT_EQ(CostFromCaltanissetta(hills, city), 80);
  EXPECT_EQ(CostFromCaltanissetta(hills, city, "SFA"), 40);
  EXPECT_EQ(CostFromCaltanissetta(Sicily("6"), {"H8", "657", 1}, "SFA"), 40);
}

// SIC-10.3.1c, R7
TEST(Terrain, DualTrackCostsInFullEvenWithSigi) {
  const Scenario green = Sicily("10").Tile("H8", "661", 1);
  EXPECT_EQ(CostFromCaltanissetta(green, {"H8", "672", 1}), 80);
  EXPECT_EQ(CostFromCaltanissetta(green, {"H8", "672", 1}, "SFA"), 80);
}

// SIC-10c
TEST(Terrain, IsPaidFromCashInHand) {
  Table table =
      Sicily()
          .Floated("CTL", {.price = 100, .president = "Ana", .cash = 159, .trains = {"4H"}})
          .TurnOf("CTL");
  EXPECT_THAT(table.Lay("F2", "9", 2), IsRefused(Rule::kNotEnoughCash, 159, 160));
}

}  // namespace
}  // namespace railhead::g1849
