#include "engine/mechanics/tiles.h"
#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// The scenario's major belongs to Ana and has $500.
Table TrackStep(Scenario scenario, Name major) {
  return scenario.Floated(major, {.price = 70, .president = "Ana", .cash = 500}).TurnOf(major);
}

Money Spent(const Table& table) { return table.Received("bank", CashReason::kTrack); }

// MEX-4.3b
TEST(TrackStep, HoldsTwoYellowTilesOrOneUpgrade) {
  // KCMO's unused power holds the step open after the normal lays.
  Table yellow = TrackStep(Mex("3").Owns("CHI", "KCMO"), "CHI");
  Table upgrade = yellow.Copy();
  yellow.Lay("C6", "9", 0);
  EXPECT_THAT(yellow.Lay("E6", "14", 0), IsRefused(Rule::kLayLimit));
  EXPECT_THAT(yellow.Lay("G6", "8", 3), IsAccepted());
  EXPECT_THAT(yellow.Lay("H7", "9", 2), IsRefused(Rule::kLayLimit));

  EXPECT_THAT(upgrade.Lay("E6", "14", 0), IsAccepted());
  EXPECT_THAT(upgrade.Lay("C6", "9", 0), IsRefused(Rule::kLayLimit));
}

// Builds from Chihuahua for as long as the step lasts.
int YellowTilesLaid(Table table) {
  int laid = 0;
  for (const auto& [hex, rotation] : {std::pair{"C6", 0}, {"G6", 0}, {"F5", 1}, {"I6", 3}}) {
    if (table.Waits() != "CHI lay_track") break;
    table.Lay(hex, "9", rotation);
    ++laid;
  }
  return laid;
}

// MEX-8a; option `triple_yellow_first_or`
TEST(TrackStep, WithExtraYellowTheFirstTurnHoldsThreeTiles) {
  const Charter charter{.price = 70, .president = "Ana", .cash = 700};
  const Scenario extra = Mex("1", {"triple_yellow_first_or"});
  EXPECT_EQ(YellowTilesLaid(Mex().JustFloated("CHI", charter).TurnOf("CHI")), 2);
  EXPECT_EQ(YellowTilesLaid(Scenario(extra).JustFloated("CHI", charter).TurnOf("CHI")), 3);

  Table second_turn = Scenario(extra).JustFloated("CHI", charter).TurnOf("CHI");
  second_turn.SkipRound();
  second_turn.SkipTo("CHI lay_track");
  EXPECT_EQ(YellowTilesLaid(second_turn), 2);
}

// MEX-4.4.1a, MEX-T1a, MEX-T1b, MEX-T1c, MEX-T1f, MEX-T1i
TEST(Tiles, EachColourOpensInItsPhase) {
  const auto closed = IsRefused(Rule::kTileColourClosed);
  EXPECT_THAT(TrackStep(Mex("1"), "CHI").Lay("E6", "14", 0), closed);
  EXPECT_THAT(TrackStep(Mex("2"), "CHI").Lay("E6", "14", 0), closed);
  EXPECT_THAT(TrackStep(Mex("3"), "CHI").Lay("E6", "14", 0), IsAccepted());
  EXPECT_THAT(TrackStep(Mex("4").Tile("E6", "14", 0), "CHI").Lay("E6", "63", 0), closed);
  EXPECT_THAT(TrackStep(Mex("5").Tile("E6", "14", 0), "CHI").Lay("E6", "63", 0), IsAccepted());
  EXPECT_THAT(TrackStep(Mex("6½").Tile("E6", "63", 0), "CHI").Lay("E6", "455", 0), closed);
  EXPECT_THAT(TrackStep(Mex("4D").Tile("E6", "63", 0), "CHI").Lay("E6", "455", 0), IsAccepted());
}

// MEX-4.4.1a
TEST(Tiles, ComeFromALimitedSupplyToWhichTheyReturn) {
  Scenario scenario = Mex("3").Tile("I10", "5", 0);
  EXPECT_THAT(TrackStep(scenario, "MC").Lay("I8", "5", 0), IsAccepted());

  Table table = TrackStep(
      scenario.Tile("O8", "5", 0).Floated("SPM", {.price = 60, .president = "Ben"}), "MC");
  EXPECT_THAT(table.Lay("I8", "5", 0), IsRefused(Rule::kTileSupply));
  table.SkipTo("SPM lay_track");
  table.Lay("O8", "15", 0);
  table.SkipTo("MC lay_track");
  EXPECT_THAT(table.Lay("I8", "5", 0), IsAccepted());
}

// MEX-4.4.1b
TEST(Tiles, FollowTheOrderOfColoursAndNeverGoOnRedOrGray) {
  Table table = TrackStep(NorthernLine("4D"), "CHI");
  EXPECT_THAT(table.Lay("F5", "24", 4), IsRefused(Rule::kTileColourOrder));
  EXPECT_THAT(table.Lay("C6", "9", 0), IsRefused(Rule::kTileColourOrder));
  EXPECT_THAT(table.Lay("E6", "57", 0), IsRefused(Rule::kTileColourOrder));
  EXPECT_THAT(table.Lay("E6", "63", 0), IsRefused(Rule::kTileColourOrder));
  EXPECT_THAT(table.Lay("A6", "57", 0), IsRefused(Rule::kHexFixed));
  EXPECT_THAT(table.Lay("I12", "455", 0), IsRefused(Rule::kHexFixed));
}

// MEX-4.4.1c
TEST(Tiles, MatchTheCitiesAndTownsOfTheirHex) {
  Table table = TrackStep(Mex(), "MC");
  for (const Name tile : {"9", "4"}) {
    EXPECT_THAT(table.Lay("I8", tile, 0), IsRefused(Rule::kTileStops)) << tile;
  }
  table.Lay("I8", "6", 0);
  for (const Name tile : {"9", "57"}) {
    EXPECT_THAT(table.Lay("K8", tile, 0), IsRefused(Rule::kTileStops)) << tile;
  }
  for (const Name tile : {"4", "57"}) {
    EXPECT_THAT(table.Lay("H7", tile, 2), IsRefused(Rule::kTileStops)) << tile;
  }
  EXPECT_THAT(table.Copy().Lay("K8", "4", 0), IsAccepted());
  EXPECT_THAT(table.Lay("H7", "9", 2), IsAccepted());
}

// MEX-4.4.1e
TEST(Tiles, OnlyTheFirstOnAHexPaysForTheTerrain) {
  Table table = TrackStep(Mex("3"), "CHI");
  table.Lay("G6", "9", 0);
  EXPECT_EQ(Spent(table), 20);
  table.Lay("I6", "8", 3);
  EXPECT_EQ(Spent(table), 20 + 120);
  table.SkipRound();
  table.Lay("I6", "25", 3);
  EXPECT_EQ(table.Cash("CHI"), 500 - 20 - 120);
}

// MEX-4.4.1e
TEST(Tiles, TheTreasuryMustCoverTheTerrain) {
  Scenario scenario = Mex().Floated("CHI", {.price = 70, .president = "Ana"});
  EXPECT_THAT(scenario.Cash("CHI", 119).TurnOf("CHI").Lay("F5", "9", 1),
              IsRefused(Rule::kNotEnoughCash, 119, 120));
  EXPECT_THAT(scenario.Cash("CHI", 120).TurnOf("CHI").Lay("F5", "9", 1), IsAccepted());
}

// MEX-4.4.1f
TEST(NamedTiles, GoOnlyOnTheirCityWhichTakesNoOtherOfTheirColour) {
  Table veracruz = TrackStep(Mex(), "MEX");
  EXPECT_THAT(veracruz.Lay("P13", "6", 5), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(veracruz.Lay("P13", "472", 5), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(veracruz.Lay("P13", "473", 5), IsAccepted());
  EXPECT_THAT(TrackStep(Mex(), "MC").Lay("I8", "473", 0), IsRefused(Rule::kTileLabel));

  Table los_mochis =
      TrackStep(Mex("3").Tile("G6", "8", 1).Tile("H5", "9", 1).Tile("I4", "5", 3), "CHI");
  EXPECT_THAT(los_mochis.Lay("I4", "15", 3), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(los_mochis.Lay("I4", "475", 4), IsAccepted());
}

// MEX-4.4.1f, Trap 5
TEST(NamedTiles, GuadalajaraHasOnlyItsOwnBrownTile) {
  Table table = TrackStep(Mex("4D"), "SPM");
  const auto next_turn = [&] {
    table.SkipRound();
    table.SkipTo("SPM lay_track");
  };
  EXPECT_THAT(table.Lay("O8", "57", 0), IsAccepted());
  next_turn();
  EXPECT_THAT(table.Lay("O8", "14", 0), IsAccepted());
  next_turn();
  EXPECT_THAT(table.Lay("O8", "63", 0), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(table.Lay("O8", "480", 0), IsAccepted());
  next_turn();
  EXPECT_THAT(table.Lay("O8", "455", 0), IsAccepted());  // adds neither track nor value

  EXPECT_THAT(TrackStep(Mex("5").Tile("E6", "14", 0), "CHI").Lay("E6", "480", 0),
              IsRefused(Rule::kTileLabel));
}

// MEX-4.4.1g, MEX-4.4.1e
TEST(MexicoCity, TakesOneDoubleTileInOneOrientation) {
  Table table = TrackStep(Mex("5").Trains("NdM", {"5"}), "NdM");
  EXPECT_THAT(table.Lay("O10", "14", 2), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(table.Lay("P11", "141", 2), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(table.Lay("O10", "479P", 0), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(table.Lay("O10", "479MC", 2), IsRefused(Rule::kTileOrientation));
  table.Lay("O10", "479MC", 0);
  EXPECT_EQ(table.TileOn("P11"), "479P");
  EXPECT_EQ(Spent(table), 60);

  table.SkipRound();
  for (const std::string tile : {"485", "486"}) {
    Table brown = table.Copy();
    brown.Lay("O10", tile + "MC", 0);
    EXPECT_EQ(brown.TileOn("P11"), tile + "P");
    EXPECT_EQ(Spent(brown), 60 + 40);
    EXPECT_EQ(brown.Stations("NdM"), "O10");
  }
}

// Trap 5
TEST(MexicoCity, CanBeUpgradedFromThePueblaSideForOnePaymentAndOneLay) {
  Scenario scenario = Mex("3").Tile("P13", "473", 5);
  EXPECT_THAT(TrackStep(scenario, "MEX").Lay("P11", "479P", 0), IsRefused(Rule::kTileNotConnected));

  Table table = TrackStep(scenario.Tile("Q12", "8", 2), "MEX");
  EXPECT_THAT(table.Lay("P11", "479P", 0), IsAccepted());
  EXPECT_EQ(table.TileOn("O10"), "479MC");
  EXPECT_EQ(Spent(table), 60);
  EXPECT_EQ(table.Waits(), "MEX place_station");
}

// MEX-4.4.1h, MEX-4.3.2e
TEST(Upgrades, KeepEveryConnectionAndStation) {
  Table table = TrackStep(NorthernLine("3"), "CHI");
  EXPECT_THAT(table.Lay("E6", "15", 1), IsRefused(Rule::kTrackLost));
  // Tile 16 would have track on both of the old edges, but not between them.
  EXPECT_THAT(table.Lay("C6", "16", 0), IsRefused(Rule::kTrackLost));
  EXPECT_THAT(table.Lay("E6", "15", 0), IsAccepted());
  EXPECT_EQ(table.Stations("CHI"), "E6");
}

// MEX-4.4.1h
TEST(Upgrades, AreThoseOfTableFour) {
  // The table as scanned lacks 9 to 18 and 25 to 45 and 46, which the rule allows.
  const std::pair<Name, Name> upgrades[] = {{"3", "141 142 143 474"},
                                            {"4", "141 142 474"},
                                            {"58", "141 142 143 474"},
                                            {"5", "14 15 619"},
                                            {"6", "14 15 619"},
                                            {"57", "14 15 619"},
                                            {"7", "18 26 27 28 29"},
                                            {"8", "16 17 19 23 24 25 28 29"},
                                            {"9", "18 19 20 23 24 26 27"},
                                            {"16", "43 70"},
                                            {"17", "47"},
                                            {"18", "43"},
                                            {"19", "45 46"},
                                            {"20", "44 47"},
                                            {"23", "41 43 45 47"},
                                            {"24", "42 43 46 47"},
                                            {"25", "40 45 46"},
                                            {"26", "42 44 45"},
                                            {"27", "41 44 46"},
                                            {"28", "39 43 46 70"},
                                            {"29", "39 43 45 70"},
                                            {"14", "63"},
                                            {"15", "63"},
                                            {"619", "63"},
                                            {"63", "455"},
                                            {"141", ""},
                                            {"142", ""},
                                            {"143", ""},
                                            {"474", ""},
                                            {"40", ""},
                                            {"455", ""}};
  const Table empty = Mex().Opening();
  const TitleData& data = empty.view().data();
  for (const auto& [old_tile, expected] : upgrades) {
    const auto& stops = data.tiles[data.FindTile(old_tile)].face.stops;
    const Name hex = stops.empty() ? "H7" : stops[0].kind == StopKind::kTown ? "K8" : "I8";
    const Table table = Mex("4D").Tile(hex, old_tile, 0).Opening();
    std::string fitting;
    for (const TileId tile : data.tiles.ids()) {
      bool fits = false;
      for (int rotation = 0; rotation < kEdges; ++rotation) {
        fits = fits || !CheckTileFits(table.view(), {data.FindHex(hex), tile, rotation});
      }
      if (fits) fitting.append(fitting.empty() ? "" : " ").append(data.tiles[tile].name);
    }
    EXPECT_EQ(fitting, expected) << "tile " << old_tile;
  }
}

// MEX-4.4.1i
TEST(Tiles, NeverRunOffTheMapOrIntoAClosedEdge) {
  Table border = TrackStep(Mex(), "CHI");
  EXPECT_THAT(border.Lay("C6", "8", 4), IsRefused(Rule::kTrackOffMap));
  EXPECT_THAT(border.Lay("C6", "9", 0), IsAccepted());

  Table sea = TrackStep(Mex(), "TM");
  EXPECT_THAT(sea.Lay("K12", "7", 3), IsRefused(Rule::kTrackOffMap));
  EXPECT_THAT(sea.Lay("K12", "7", 2), IsAccepted());

  Table gray = TrackStep(Mex().Tile("D3", "5", 3), "PAC");
  EXPECT_THAT(gray.Lay("C4", "7", 1), IsRefused(Rule::kTrackOffMap));
  EXPECT_THAT(gray.Lay("C4", "7", 0), IsAccepted());

  Table wall = Mex().Owns("Ana", "A").Cash("A", 60).Tile("M12", "472", 1).TurnOf("A");
  EXPECT_THAT(wall.Lay("N11", "9", 1), IsRefused(Rule::kTrackOffMap));
  EXPECT_THAT(wall.Lay("N11", "8", 2), IsAccepted());
}

// MEX-4.4.1j
TEST(Connection, AYellowTileMustExtendTheCompanysTrack) {
  Table table = TrackStep(Mex().Tile("I8", "57", 0), "MC");
  EXPECT_THAT(table.Lay("H7", "9", 2), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("I10", "57", 0), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("K8", "4", 1), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("K8", "4", 0), IsAccepted());
}

// MEX-4.4.1j
TEST(Connection, AnUpgradeOfPlainTrackNeedsNewTrackReachedWithoutReversing) {
  Table table = TrackStep(NorthernLine("3"), "MC");
  EXPECT_THAT(table.Lay("H7", "20", 2), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("H7", "24", 2), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("H7", "24", 5), IsAccepted());
}

// MEX-4.4.1j
TEST(Connection, ATownUpgradeNeedsItsNewTrackReachedThroughTheTown) {
  Scenario scenario = Mex("3").Tile("I8", "57", 0);
  EXPECT_THAT(TrackStep(scenario.Tile("K8", "4", 1), "MC").Lay("K8", "141", 1),
              IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(TrackStep(scenario.Tile("K8", "4", 0), "MC").Lay("K8", "141", 0), IsAccepted());
}

// MEX-4.4.1j
TEST(Connection, ReachesABlockedCityButNotWhatLiesBeyond) {
  EXPECT_THAT(TrackStep(NorthernLine("3"), "MC").Lay("F5", "9", 1), IsAccepted());

  Table table =
      TrackStep(NorthernLine("3").Floated("CHI", {.price = 60, .president = "Ben"}), "MC");
  EXPECT_THAT(table.Lay("F5", "9", 1), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("E6", "14", 0), IsAccepted());
}

}  // namespace
}  // namespace railhead::g18mex
