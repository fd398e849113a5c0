#include "tests/engine/g1840/positions.h"

namespace railhead::g1840 {
namespace {

// The hexes on which a framed tile is offered, in the map's order.
std::string NextHexes(const Tramways& table) {
  const TitleData& data = table.names().data();
  std::string hexes;
  HexId last;
  std::vector<HexId> found;
  for (const Offer& offer : ListOffers(table.names().rules(), table.view().state())) {
    const auto* lay = std::get_if<LayTile>(&offer.action.move);
    if (lay != nullptr && data.tiles[lay->tile].label == "S") found.push_back(lay->hex);
  }
  std::ranges::sort(found);
  for (const HexId hex : found) {
    if (std::exchange(last, hex) != hex) hexes.append(data.hexes[hex].name).append(" ");
  }
  return hexes;
}

enum class Bonus { kYellow, kRed, kPurple, kGreen, kStation };

Tramways WithBonus(Bonus bonus, Vienna vienna, Name round = "LR 1.1") {
  Tramways table = (bonus == Bonus::kGreen ? vienna.Built({"B10"}) : vienna).In(round);
  if (bonus == Bonus::kYellow) table.Lay("B16", "L1", 1);
  if (bonus == Bonus::kRed) table.Lay("I3", "L2", 1);
  if (bonus == Bonus::kPurple) table.Lay("B20", "L2", 2);
  if (bonus == Bonus::kGreen) table.Lay("C9", "L1", 1);
  if (bonus == Bonus::kStation) table.Lay("E23", "L4", 2);
  return table;
}

// 40-9.4d
TEST(FramedTiles, CostTwentyAndFollowThePrintedRoute) {
  Tramways table = Belvedere().In("LR 1.1");
  EXPECT_THAT(table.Lay("G23", "58", 1), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(table.Lay("H26", "L2", 1), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(table.Lay("G23", "L3", 1), IsRefused(Rule::kTileStops));
  EXPECT_THAT(table.Lay("E23", "L2", 2), IsRefused(Rule::kTileStops));
  EXPECT_THAT(table.Lay("G23", "L2", 1), IsRefused(Rule::kTileStub));
  EXPECT_THAT(table.Lay("G23", "L1", 3), IsRefused(Rule::kTileStub));
  table.Lay("G23", "L1", 1);
  EXPECT_EQ(table.Cash("WT"), 480);
}

// 40-9.4e, Example 3
TEST(FramedTiles, StartFromEachHomeWhereverTheLineIs) {
  EXPECT_EQ(NextHexes(Ring().In("LR 1.1")), "B10 B16 B20 E23 G5 G23 H12 I3 ");
  EXPECT_EQ(NextHexes(Ring({}, {"three_player_small"}).In("LR 1.1")), "B16 B20 E23 G23 H12 I3 ");
  EXPECT_EQ(NextHexes(Vienna({}, 2).Line("4", "WT").In("LR 1.1")), "B16 B20 E23 G23 H12 I13 ");
}

// 40-9.4e, B12, Trap 4
TEST(FramedTiles, GoOnInSequenceAcrossPrintedTrack) {
  Tramways table = Ring().Built({"H12", "I3", "I5", "I7", "I9"}).In("LR 1.1");
  EXPECT_THAT(table.Lay("D22", "L4", 2), IsRefused(Rule::kBuildOrder));
  EXPECT_EQ(
      table.Lay("C21", "L2", 2).explanation(),
      "BUILD_ORDER: Dotted track is built hex by hex from one of its homes (1840 rule IX.4).");
  EXPECT_THAT(table.Copy().Lay("I13", "L2", 1), IsAccepted());
  EXPECT_THAT(table.Lay("F12", "L2", 0), IsAccepted());
}

// 40-9.5c, 40-9.5d
TEST(FramedTiles, AreUpgradedAsTheOrdinaryTileFreeAndWithoutBonus) {
  Tramways table = Ring().Built({"H12", "F12", "G23"}).In("LR 2.1");
  EXPECT_THAT(table.Lay("G23", "L5", 2), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("F12", "141", 0), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(table.Lay("F12", "L9", 0), IsRefused(Rule::kTrackLost));
  table.Lay("F12", "L10", 1);
  EXPECT_EQ(table.Cash("WT"), 500);
  EXPECT_EQ(table.Waits(), "7 build");
  EXPECT_THAT(table.Lay("F18", "14", 1), IsRefused(Rule::kLayLimit));
  EXPECT_THAT(table.Lay("B16", "L1", 1), IsAccepted());
}

// 40-9.4f
TEST(Bonus, AYellowTileIsAnOrdinaryOneAndComesOnTop) {
  Tramways table = WithBonus(Bonus::kYellow, Belvedere(), "LR 2.1");
  EXPECT_THAT(table.Lay("B20", "L2", 2), IsRefused(Rule::kWrongBonus));
  EXPECT_THAT(table.Lay("H24", "141", 1), IsRefused(Rule::kWrongBonus));
  EXPECT_THAT(table.Lay("J22", "L25", 0), IsRefused(Rule::kWrongBonus));
  EXPECT_THAT(table.PlaceStation("I21"), IsRefused(Rule::kWrongBonus));
  EXPECT_THAT(table.Lay("I19", "4", 1), IsRefused(Rule::kTileNotConnected));
  table.Lay("H26", "4", 1);
  EXPECT_THAT(table.Lay("H28", "57", 1), IsAccepted());
}

// 40-9.4f
TEST(Bonus, AnUpgradeIsFromYellowToGreenOnceGreenIsOpen) {
  EXPECT_THAT(WithBonus(Bonus::kGreen, Ring()).Lay("F18", "14", 1),
              IsRefused(Rule::kTileColourClosed));
  Tramways table = WithBonus(Bonus::kGreen, Ring().Tile("F20", "14", 1), "LR 4.1");
  EXPECT_THAT(table.Lay("F20", "611", 1), IsRefused(Rule::kWrongBonus));
  table.Lay("F18", "14", 1);
  EXPECT_THAT(table.Lay("F18", "611", 1), IsAccepted());
}

// 40-9.4f, 40-9.4g, 40-9.4h, B13
TEST(Bonus, ARedTileGoesOnACentreHexInReachAndPointsAtNoOther) {
  EXPECT_THAT(Ring().In("LR 1.1").Lay("E21", "L20", 0), IsRefused(Rule::kTileNeedsBonus));
  EXPECT_THAT(Ring().In("LR 1.1").Lay("E21", "57", 2), IsRefused(Rule::kTileColourOrder));
  Tramways table = WithBonus(Bonus::kRed, Ring());
  EXPECT_THAT(table.Lay("E19", "L20", 2), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("F20", "L20", 1), IsRefused(Rule::kTileColourOrder));
  for (int rotation = 1; rotation < 6; ++rotation)
    EXPECT_THAT(table.Lay("E21", "L20", rotation), IsRefused(Rule::kTrackOffMap));
  EXPECT_THAT(table.Lay("E21", "L20", 0), IsAccepted());
}

// 40-9.4f, 40-9.4g, B13
TEST(Bonus, APurpleTileGoesOnARailwayStationInReach) {
  EXPECT_THAT(Belvedere().In("LR 1.1").Lay("J22", "L25", 0), IsRefused(Rule::kTileNeedsBonus));
  Tramways table = WithBonus(Bonus::kPurple, Belvedere());
  EXPECT_THAT(table.Lay("I27", "L25", 0), IsRefused(Rule::kTileNotConnected));
  EXPECT_THAT(table.Lay("H26", "L25", 0), IsRefused(Rule::kTileColourOrder));
  EXPECT_THAT(table.Lay("J22", "L30a", 0), IsRefused(Rule::kTileLabel));
  EXPECT_THAT(table.Lay("J22", "L25", 0), IsAccepted());
}

// Line 7 reaches F24, and has a purple tile to lay.
Tramways AtHauptzollamt(const std::vector<Name>& variants = {}) {
  return WithBonus(Bonus::kPurple, Ring({}, variants).Tile("F22", "57", 1).Tile("G11", "L30a", 0));
}

// 40-9.4i
TEST(Bonus, TheHauptzollamtTakesASpecialTileAndKeepsItsHomes) {
  Tramways table = AtHauptzollamt();
  EXPECT_THAT(table.Lay("F24", "L25", 0), IsRefused(Rule::kTileLabel));
  table.Lay("F24", "L31b", 0);
  EXPECT_EQ(table.Stations("D"), "A17 D22 E23 F24");
  table.Pass();
  table.Lay("G23", "L1", 1);
  table.PlayTo("W run_trains");
  EXPECT_THAT(table.Run({{"Stadtbahn", "F24 G23", 10 + 10}}), IsAccepted());
}

// B13, special_purple_tiles_separate
TEST(Bonus, ASpecialTileHasTwoSidesExceptOnTheSite) {
  EXPECT_THAT(AtHauptzollamt().Lay("F24", "L30b", 0), IsRefused(Rule::kTileSupply));
  EXPECT_THAT(AtHauptzollamt({"special_purple_tiles_separate"}).Lay("F24", "L30b", 0),
              IsAccepted());
}

// 40-9.4f, B13
TEST(Bonus, AStationIsTheCheapestMarkerForFree) {
  Tramways table = WithBonus(Bonus::kStation, Ring());
  EXPECT_THAT(table.Lay("F18", "14", 1), IsRefused(Rule::kWrongBonus));
  EXPECT_THAT(table.PlaceStation("D24"), IsRefused(Rule::kStationNotConnected));
  table.PlaceStation("F20");
  EXPECT_EQ(table.Cash("WT"), 480);
  table.PlaceStation("F22");
  EXPECT_EQ(table.Cash("WT"), 440);
}

// 40-9.4f, 40-9.6f
TEST(Bonus, AStationMayTakeTheCircleOfAMarkerForForty) {
  const Vienna vienna = Vienna().Line("11", "WT").Tile("B12", "57", 0).Stations("13", {"A13"});
  EXPECT_THAT(vienna.In("LR 1.1").ReplaceMarker("A13"), IsRefused(Rule::kWrongStep));
  Tramways table = WithBonus(Bonus::kStation, vienna);
  EXPECT_THAT(table.PlaceStation("A13"), IsRefused(Rule::kCityFull));
  EXPECT_THAT(table.ReplaceMarker("E23"), IsRefused(Rule::kStationNotConnected));
  table.ReplaceMarker("A13");
  EXPECT_EQ(table.Cash("WT"), 500 - 20 - 40);
  EXPECT_EQ(table.Stations("11"), "A13 B12");
  EXPECT_EQ(table.Stations("V"), "A17 B10 C7 F6 G3");
}

// 40-9.4f, Trap 5
TEST(Bonus, IsTakenAtOnceOrLost) {
  Tramways table = Vienna()
                       .Line("15", "WT")
                       .Tile("J16", "57", 2)
                       .Built({"G23", "G21", "G19", "G17", "H16"})
                       .In("LR 2.1");
  table.Lay("I15", "L3", 1);
  EXPECT_THAT(table.Lay("I15", "L14", 3), IsRefused(Rule::kWrongBonus));
  table.Pass();
  table.Lay("I15", "L14", 3);
  table.PlaceStation("I15");
  EXPECT_EQ(table.Cash("WT"), 500 - 20 - 20);
  EXPECT_THAT(table.RemoveMarker("I15"), IsAccepted());
}

}  // namespace
}  // namespace railhead::g1840
