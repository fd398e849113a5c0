#include "tests/engine/g1861_1867/positions.h"

namespace railhead::g1861_1867 {
namespace {

// CPR has one station, in Barrie.
Scenario WithCpr(Scenario scenario, Money cash = 500, Name home = "E13") {
  return scenario.Floated("CPR", {100, "Ana", cash, {}, home});
}

Table TrackOf(Scenario scenario, Name home, Money cash = 500) {
  return scenario.Floated("BO", {100, "Ana", cash, {}, home}).TurnOf("BO");
}

Table GrrTrack(Scenario scenario, Name home) {
  return scenario.Floated("GRR", {100, "Ana", 500, {}, home}).StepOf("GRR", "lay_track");
}

// 6x-8.6a
TEST(Track, ASecondLayCosts20AndOnlyOneMayBeAnUpgrade) {
  Table table = TrackOf(Ontario(), "E13");
  Table upgrade_first = table;
  upgrade_first.Lay("E13", "14", 0);
  EXPECT_EQ(upgrade_first.Cash("BO"), 500);
  EXPECT_THAT(upgrade_first.Lay("E15", "14", 0), IsRefused(Rule::kLayLimit));
  upgrade_first.Lay("E11", "9", 0);
  EXPECT_EQ(upgrade_first.Cash("BO"), 480);
  EXPECT_EQ(upgrade_first.Waits(), "BO buy_trains");

  table.Lay("E11", "9", 0);
  EXPECT_THAT(table.Lay("E11", "26", 0), IsRefused(Rule::kLayLimit));
  EXPECT_THAT(table.Copy().Lay("E9", "9", 0), IsAccepted());
  table.Lay("E15", "14", 0);
  EXPECT_EQ(table.Cash("BO"), 480);
}

// 6x-8.6b, 6x-8.6.1a
TEST(Track, UpgradesGoOneColourAtATimeFromALimitedSupply) {
  EXPECT_THAT(TrackOf(Ontario("2"), "E13").Lay("E13", "14", 0), IsRefused(Rule::kTileColourClosed));
  EXPECT_THAT(TrackOf(Ontario(), "D8").Lay("D8", "57", 0), IsRefused(Rule::kTileSupply));
  EXPECT_THAT(TrackOf(Canada("7"), "D2").Lay("D2", "63", 0), IsRefused(Rule::kHexFixed));
  Table table = TrackOf(Ontario("5"), "E13");
  EXPECT_THAT(table.Lay("E15", "63", 0), IsRefused(Rule::kTileColourOrder));
  table.Lay("E15", "14", 0);
  EXPECT_EQ(table.TilesLeft("57"), 1);
  for (const Name tile : {"7", "8", "9"}) EXPECT_EQ(table.TilesLeft(tile), kUnlimitedCopies);
}

// 6x-8.6c
TEST(Track, KeepsTrackStopsLabelsAndTheConnectionsOfStations) {
  Table table = TrackOf(Ontario(), "E13");
  EXPECT_THAT(table.Lay("E15", "14", 1), IsRefused(Rule::kTrackLost));
  EXPECT_THAT(table.Lay("E15", "23", 0), IsRefused(Rule::kTileStops));
  EXPECT_THAT(table.Lay("E15", "208", 0), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(table.Lay("E17", "14", 0), IsRefused(Rule::kTileLabel));

  Table moscow = Russia("3").Floated("N", {100, "Ana", 0, {"2"}}).TurnOf("N");
  moscow.Lay("H8", "637", 1);
  moscow.Pass();
  moscow.Run({{"2", "H8 G7 G5"}});
  EXPECT_EQ(moscow.Revenue("N"), 60);
}

// 6x-8.6d
TEST(Track, KharkovAndOttawaTakeYTilesAndThenTheirOwn) {
  EXPECT_THAT(TrackOf(Canada(), "J12").Lay("J12", "57", 0), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(TrackOf(Canada("5").Tile("J12", "207", 0), "J12").Lay("J12", "623", 0), IsAccepted());
  EXPECT_THAT(TrackOf(Canada("7").Tile("J12", "623", 0), "J12").Lay("J12", "X8", 0), IsAccepted());
  EXPECT_THAT(TrackOf(Canada("7").Tile("D16", "623", 0), "D16").Lay("D16", "X8", 0),
              IsRefused(Rule::kTileLabel));
  EXPECT_THAT(GrrTrack(Russia("6").Tile("G15", "623", 0), "G15").Lay("G15", "640", 0),
              IsAccepted());
}

// 67-8.6e
TEST(Track, MustMeetAPrintedStub) {
  Table table = TrackOf(Canada(), "G15");
  EXPECT_THAT(table.Lay("G15", "5", 2), IsRefused(Rule::kTileStub));
  EXPECT_THAT(table.Lay("G15", "5", 1), IsAccepted());
}

// 6x-8.6f, 6x-8.1a, 6x-8.1b
TEST(Track, MustBeReachedPastNoFullCity) {
  EXPECT_THAT(TrackOf(Ontario(), "E13").Lay("F12", "9", 1), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(TrackOf(Ontario(), "E13").Lay("E17", "208", 0), IsAccepted());
  Table blocked = TrackOf(Ontario().Station("CN", "E15"), "E13");
  EXPECT_THAT(blocked.Lay("E17", "208", 0), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(blocked.Lay("E15", "14", 0), IsAccepted());
  Table line = TrackOf(Ontario().Tile("E11", "9", 0).Tile("E9", "9", 0), "E13");
  EXPECT_THAT(line.Lay("E9", "20", 0), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(line.Lay("E9", "23", 3), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(line.Lay("E9", "23", 0), IsAccepted());
}

// 6x-8.6.1b
TEST(Track, LockedHexesOpenInPhase3) {
  Table table = Russia().Floated("N", {100, "Ana"}).TurnOf("N");
  for (const Name hex : {"E3", "H6", "I5", "I9", "J10"})
    EXPECT_THAT(table.Lay(hex, "9", 0), IsRefused(Rule::kHexLocked)) << hex;
  EXPECT_THAT(TrackOf(Canada().Tile("N12", "57", 1), "N12").Lay("M13", "58", 4),
              IsRefused(Rule::kHexLocked));
  EXPECT_THAT(TrackOf(Canada("3").Tile("N12", "57", 1), "N12").Lay("M13", "58", 4), IsAccepted());
}

// 6x-8.6.1c
TEST(Track, RunsIntoNoEdgeWallOrBlankSide) {
  EXPECT_THAT(TrackOf(Canada(), "I15").Lay("I15", "57", 0), IsRefused(Rule::kTrackOffMap));
  EXPECT_THAT(TrackOf(Ontario(), "E13").Lay("E11", "8", 0), IsRefused(Rule::kTrackOffMap));
  EXPECT_THAT(
      Russia().Tile("B4", "201", 5).Floated("RO", {50, "Ana"}).TurnOf("RO").Lay("B6", "7", 3),
      IsRefused(Rule::kTrackOffMap));
}

// 6x-8.6.1d
TEST(Track, ABrownCityHasTheMostExitsThatTheSupplyHasAndThatFit) {
  Scenario scenario = Canada("5").Tile("E15", "14", 0);
  EXPECT_THAT(TrackOf(scenario, "E15").Lay("E15", "611", 0), IsRefused(Rule::kMostExits));
  EXPECT_THAT(TrackOf(scenario, "E15").Lay("E15", "63", 0), IsAccepted());
  EXPECT_THAT(TrackOf(Canada("5").Tile("E13", "14", 0), "E13").Lay("E13", "611", 0),
              IsRefused(Rule::kMostExits));
  scenario.Tile("E13", "63", 0).Tile("F8", "63", 0).Tile("D8", "63", 0);
  EXPECT_THAT(TrackOf(scenario, "E15").Lay("E15", "611", 0), IsAccepted());
  EXPECT_THAT(GrrTrack(Russia("5").Tile("L12", "15", 0), "L12").Lay("L12", "611", 0), IsAccepted());
}

// 6x-8.6.2a
TEST(Track, PaysForHexesTilesAndCompletedBorders) {
  const auto cost = [](Table table, Name hex, Name tile, int rotation) {
    table.Lay(hex, tile, rotation);
    return table.Received("bank", CashReason::kTrack);
  };
  EXPECT_EQ(cost(TrackOf(Canada(), "J12"), "J12", "621", 0), 20);
  EXPECT_EQ(cost(TrackOf(Canada("3").Tile("J12", "621", 0), "J12"), "J12", "208", 0), 0);
  EXPECT_EQ(cost(GrrTrack(Russia("5").Tile("D14", "635", 0), "D14"), "D14", "636", 0), 40);
  EXPECT_EQ(cost(TrackOf(Canada(), "M9"), "M9", "57", 0), 0);
  EXPECT_EQ(cost(TrackOf(Canada().Tile("M9", "57", 0), "M9"), "M11", "9", 0), 80);
}

// 6x-8.2a, 6x-8.2b, 6x-8.2c, Example 2, B2
TEST(Track, BorrowsTheFewestLoansAndPaysNoMoreInterestThatRound) {
  Table table =
      Russia("3").Tile("G15", "621", 1).Floated("KR", {100, "Ana", 50, {"2", "2"}}).TurnOf("KR");
  table.Lay("G15", "208", 0);
  EXPECT_EQ(table.Loans("KR"), 0);
  table.Lay("F16", "9", 1);
  EXPECT_EQ(table.RoundName(), "MR 2.1");
  EXPECT_EQ(table.Loans("KR"), 1);
  EXPECT_EQ(table.Cash("KR"), 35);
}

// 6x-8.2e
TEST(Track, CreditEndsAtTwoLoansForAMinorAndFiveForAMajor) {
  const auto lay = [](Name company, int loans) {
    return Canada("4")
        .Floated(company, {100, "Ana", 0, {}, "J12"})
        .Loans(company, loans)
        .TurnOf(company)
        .Lay("J12", "621", 0);
  };
  EXPECT_THAT(lay("BO", 1), IsAccepted());
  EXPECT_THAT(lay("BO", 2), IsRefused(Rule::kNotEnoughCash));
  EXPECT_THAT(lay("CPR", 4), IsAccepted());
  EXPECT_THAT(lay("CPR", 5), IsRefused(Rule::kNotEnoughCash));
}

// excess_loans_reduce_cash
TEST(Track, LoansAboveTheLimitDoNotCostALay) {
  const auto waits = [](const std::vector<Name>& variants) {
    return WithCpr(Ontario("4", variants), 40)
        .Trains("CPR", {"3"})
        .Loans("CPR", 6)
        .TurnOf("CPR")
        .Waits();
  };
  EXPECT_EQ(waits({}), "CPR lay_track");
  EXPECT_EQ(waits({"excess_loans_reduce_cash"}), "CPR place_station");
}

// 6x-8.7a, 6x-8.7c, 6x-8.2d
TEST(Stations, OneATurnInAFreeReachableSlotWithOwnCash) {
  const Scenario scenario = Ontario("4").Tile("E13", "14", 0);
  Table table = WithCpr(scenario, 39).StepOf("CPR", "place_station");
  EXPECT_THAT(table.PlaceStation("E13"), IsRefused(Rule::kOneStationPerHex));
  EXPECT_THAT(table.PlaceStation("D8"), IsRefused(Rule::kStationNotConnected));
  EXPECT_THAT(table.PlaceStation("F16"), IsRefused(Rule::kCityFull));
  EXPECT_THAT(table.PlaceStation("E17"), IsRefused(Rule::kNotEnoughCash, 39, 40));
  Table rich = WithCpr(scenario).StepOf("CPR", "place_station");
  rich.PlaceStation("E15");
  EXPECT_THAT(rich.PlaceStation("E17"), IsRefused(Rule::kWrongStep));
}

// 6x-8.7b, Example 3
TEST(Stations, CostByTheStraightDistanceFromTheNearest) {
  // Voronezh is three hexes from Saratov, and six by this track.
  Scenario scenario = Russia("4")
                          .Tile("L12", "57", 0)
                          .Tile("L14", "7", 2)
                          .Tile("K13", "8", 3)
                          .Tile("K11", "58", 0)
                          .Tile("J10", "7", 5)
                          .Tile("J12", "8", 1)
                          .Tile("I13", "14", 0)
                          .Floated("GRR", {100, "Ana", 500, {}, "L12"});
  for (const Money cost : {60, 120}) {
    Table table = scenario.StepOf("GRR", "place_station");
    table.PlaceStation("I13");
    EXPECT_EQ(table.Cash("GRR"), 500 - cost);
    scenario.Station("GRR", "P2");
  }
  Table nearer = WithCpr(Ontario("4")).Station("CPR", "E15").StepOf("CPR", "place_station");
  nearer.PlaceStation("E17");
  EXPECT_EQ(nearer.Cash("CPR"), 460);
}

// 6x-8.7d, 61-8.7e, 6x-7.2a
TEST(Stations, AMinorsHomeIsReservedUntilPhase5) {
  Table table = AtEndOf("4", Russia)
                    .Tile("F18", "57", 0)
                    .Floated("GRR", {110, "Ana", 900, {"4"}, "F18"})
                    .Tile("F16", "8", 4)
                    .Tile("G15", "621", 1)
                    .Tile("H14", "9", 1)
                    .Tile("I13", "14", 0)
                    .StepOf("GRR", "place_station");
  EXPECT_THAT(table.PlaceStation("G15"), IsRefused(Rule::kSlotReserved));
  table.SkipTo("GRR buy_trains");
  table.BuyTrain("5");
  table.SkipTo("GRR place_station");
  EXPECT_THAT(table.PlaceStation("G15"), IsAccepted());
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.BidForMinor("N", 100), IsRefused(Rule::kLotNotOpen));
}

// 61-8.13c, 67-8.13j
TEST(Stations, TheNationalGetsOneWithTheGrayTile) {
  Table moscow = GrrTrack(Russia("6").Tile("H8", "638", 0), "H8");
  moscow.Lay("H8", "639", 0);
  EXPECT_EQ(moscow.Stations("RSR"), "H8");
  Table present = GrrTrack(Russia("6").Tile("H8", "638", 0).Station("RSR", "H8"), "H8");
  present.Lay("H8", "639", 0);
  EXPECT_EQ(present.TokensLeft("RSR"), 7);
  Table montreal = TrackOf(Canada("7").Tile("L12", "X5", 0), "L12");
  montreal.Lay("L12", "639", 0);
  EXPECT_EQ(montreal.Stations("CN"), "F16 L12");
}

}  // namespace
}  // namespace railhead::g1861_1867
