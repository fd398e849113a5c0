#include "engine/mechanics/run_check.h"
#include "tests/engine/g1840/positions.h"

namespace railhead::g1840 {
namespace {

Tramways Running(const Vienna& vienna, Name round = "LR 1.1") {
  Tramways table = vienna.In(round);
  table.Pass();
  return table;
}

Money Earns(const Vienna& vienna, Name hexes, Name round = "LR 1.1") {
  Tramways table = Running(vienna, round);
  table.Run({{"yellow", hexes}});
  return table.RevenueBox("WT");
}

// 40-9.7a
TEST(Routes, ALineRunsOnceOverAtLeastTwoStopsWithItsOwnStation) {
  Tramways table = Running(Belvedere());
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Run({}), IsRefused(Rule::kMustRun));
  EXPECT_THAT(table.Run({{"yellow", "I21"}}), IsRefused(Rule::kRouteTooShort));
  EXPECT_THAT(table.Run({{"yellow", "I23 H22"}}), IsRefused(Rule::kRouteWithoutStation));
  EXPECT_THAT(table.Run({{"orange", kPastBelvedere}}), IsRefused(Rule::kTrainNotOwned));
  EXPECT_THAT(table.Run({{"yellow", "I21 I23"}, {"yellow", "I21 I23"}}),
              IsRefused(Rule::kTrainNotOwned));
  EXPECT_THAT(table.Run({{"yellow", kPastBelvedere, 70}}), IsRefused(Rule::kRevenueClaim, 60, 70));
  const Vienna longer = Belvedere()
                            .Tile("H26", "4", 1)
                            .Tile("H28", "57", 1)
                            .Tile("G29", "3", 5)
                            .Tile("J22", "L25", 0);
  EXPECT_EQ(Earns(longer, "J22c I21 I23 H22 H24 H26 H28 H30 G29"), 20 + 60 + 10 + 0 + 10 + 10);
}

// 40-9.7b
TEST(Routes, UseNoDottedTrackAndDoNotTurnAtACrossing) {
  const Vienna vienna = Ring("yellow").Built({"H12", "F12", "E13"}).Tile("F12", "L10", 1);
  EXPECT_EQ(Earns(vienna, "F18 F16 F14 F12", "LR 2.1"), 40);
  Tramways table = Running(vienna, "LR 2.1");
  Route turning = table.Trace({"yellow", "F18 F16 F14 F12"});
  for (const SegmentRef piece : table.Trace({"yellow", "F12b E13"}).track)
    turning.track.push_back(piece);
  EXPECT_THAT(table.Play(RunTrains{{turning}}), IsRefused(Rule::kRouteBroken));

  table = Running(Vienna().Line("13", "WT", "yellow").Built({"G5"}));
  EXPECT_THAT(table.Run({{"yellow", "G3 G5"}}), IsRefused(Rule::kWrongGauge));
}

// 40-9.7b, 40-9.7c
TEST(Routes, TakeNoTrackOrStopTwiceButMayTakeTwoStopsOfATile) {
  Tramways table = Running(Belvedere());
  Route reversing = table.Trace({"yellow", "I21 I23"});
  for (const SegmentRef piece : table.Trace({"yellow", "I23 I21"}).track)
    reversing.track.push_back(piece);
  EXPECT_THAT(table.Play(RunTrains{{reversing}}), IsRefused(Rule::kTrackReused));
  const Vienna loop = Vienna()
                          .Line("18", "WT", "yellow")
                          .Tile("I21", "5", 4)
                          .Tile("I23", "3", 0)
                          .Tile("J22", "L25", 0);
  EXPECT_EQ(Earns(loop, "J22c I21 I23 J22d"), 20 + 20 + 10 + 20);
  EXPECT_THAT(Running(Vienna(loop).Tile("J22", "L28", 2)).Run({{"yellow", "J22 I21 I23 J22"}}),
              IsRefused(Rule::kStopRevisited));
}

// 40-9.7d, 40-9.6d
TEST(Routes, EndAtAnInterchangeFullOfOthers) {
  const Vienna vienna = Ring("yellow").Line("18", "WT").Stations("18", {"F20"});
  EXPECT_THAT(Running(vienna).Run({{"yellow", "F18 F20 F22"}}), IsRefused(Rule::kRouteBlocked));
  EXPECT_EQ(Earns(vienna, "F16 F18 F20"), 30);
}

// 40-9.7e, B17
TEST(Routes, OnlyEndInRedEvenWithAStationThere) {
  const Vienna centre =
      Ring("yellow").Tile("E21", "L20", 0).Tile("F20", "15", 1).Stations("7", {"F18", "E21"});
  EXPECT_THAT(Running(centre).Run({{"yellow", "F20 E21 F22"}}), IsRefused(Rule::kRouteBlocked));
  EXPECT_EQ(Earns(centre, "F18 F20 F22 E21"), 40);
  const Vienna edge = Vienna().Line("6", "WT", "yellow").Tile("J26", "57", 2).Tile("J28", "57", 0);
  EXPECT_THAT(Running(edge).Run({{"yellow", "J26 K27 J28"}}), IsRefused(Rule::kRouteBlocked));
}

// 40-9.8a, 40-4.2d, Trap 1
TEST(Income, ComesFromHaltsOwnStationsAndTheCompanysLandmarks) {
  constexpr Name kRoute = "F16 F18 F20 F22 E21";
  Vienna vienna = Ring("yellow").Line("18", "WT").Tile("E21", "L20", 0);
  vienna.Stations("18", {"E21"}).Stations("5", {"E21"});
  EXPECT_EQ(Earns(vienna, kRoute), 10 + 20);
  EXPECT_EQ(Earns(vienna.Owns("Ana", "KK"), kRoute), 30);
  EXPECT_EQ(Earns(vienna.Owns("SJE", "KK"), kRoute), 30);
  EXPECT_EQ(Earns(vienna.Owns("WT", "KK"), kRoute), 50);
  EXPECT_EQ(Earns(vienna, "F16 F18 F20"), 30);
  EXPECT_EQ(Earns(vienna.Stations("7", {"F18", "F22"}), kRoute), 70);
}

// 40-9.8b
TEST(Income, OfAStopFollowsTheNewestTileColour) {
  const Vienna vienna = Vienna().Line("6", "WT", "yellow").Tile("J26", "57", 2);
  const std::pair<Name, Money> values[] = {{"LR 1.2", 20}, {"LR 2.1", 30}, {"LR 3.2", 30},
                                           {"LR 4.1", 40}, {"LR 4.2", 40}, {"LR 5.1", 50}};
  for (const auto& [round, value] : values)
    EXPECT_EQ(Earns(vienna, "K27 J26", round), value) << round;
}

// 40-9.8d, Example 5
TEST(Income, LessMaintenanceGoesIntoTheRevenueBox) {
  Tramways table =
      Running(Belvedere().Tile("J22", "L26", 0).Owns("WT", "SB").NewestTram("red"), "LR 3.1");
  table.Run({{"yellow", "J22c I21 I23 H22 H24", 110}});
  EXPECT_EQ(table.RevenueBox("WT"), 60);
  EXPECT_EQ(table.Cash("WT"), 500);
  EXPECT_EQ(table.Cash("Ana"), 300);
}

// 40-9.8c
TEST(Income, ATableThatDemandsTheBestRunRefusesLess) {
  Tramways table = Running(Belvedere());
  const RunTrains less{{table.Trace({"yellow", "I21 I23"})}};
  Tramways best = table;
  best.RunBest();
  EXPECT_THAT(table.Judged(CheckRunIsBest(table.view(), table.names().CompanyOf("18"), less,
                                          best.Revenue("18"))),
              IsRefused(Rule::kBestRun, 60, 30));
}

// Line 18 earns 120 with a tram that costs 400. Its sister has put 50 into the revenue box.
Tramways AfterALosingRun(Money treasury, const std::vector<Name>& variants = {}) {
  Vienna vienna = Belvedere("yellow", variants).NewestTram("purple");
  vienna.Tile("J22", "L26", 0).Tile("H26", "4", 1).Owns("WT", "SB").Line("4", "WT").Cash("4", 50);
  Tramways table = vienna.Cash("WT", treasury).Cash("Ana", 30).In("LR 3.1");
  table.PlayTo("18 run_trains").Run({{"yellow", "J22c I21 I23 H22 H24 H26", 120}});
  return table;
}

// 40-9.8e, 40-11b, Example 8
TEST(Deficit, IsPaidFromTheBoxThenTheTreasuryThenTheDirectorThenLoans) {
  const Tramways rich = AfterALosingRun(500);
  EXPECT_EQ(rich.RevenueBox("WT"), 0);
  EXPECT_EQ(rich.Cash("WT"), 270);
  EXPECT_EQ(rich.Cash("Ana"), 30);
  const Tramways poor = AfterALosingRun(70);
  EXPECT_EQ(poor.RevenueBox("WT") + poor.Cash("WT"), 0);
  EXPECT_EQ(poor.Cash("Ana"), 70);
  EXPECT_EQ(poor.PlayerLoans("Ana"), 2);
  EXPECT_EQ(poor.Score("Ana"), 70 + 500 - 400);
}

// deficit_skips_revenue_box
TEST(Deficit, OnTheSiteLeavesTheBox) {
  const Tramways table = AfterALosingRun(500, {"deficit_skips_revenue_box"});
  EXPECT_EQ(table.RevenueBox("WT"), 50);
  EXPECT_EQ(table.Cash("WT"), 220);
}

// B16, any_run_accepted
TEST(Deficit, IsAvoidedByScrappingOrOnTheSiteByNotRunning) {
  Tramways table = Running(Belvedere().NewestTram("purple"));
  table.Scrap("18", "yellow");
  EXPECT_EQ(table.RoundName(), "LR 1.2");
  EXPECT_EQ(table.Cash("WT"), 500);
  table = Running(Belvedere("yellow", {"any_run_accepted"}).NewestTram("purple"));
  table.Run({});
  EXPECT_EQ(table.Cash("WT"), 500);
}

// B16
TEST(Routes, WithoutOneThereIsNoAdjustmentGoodOrBad) {
  for (const Name tram : {"yellow", "purple"}) {
    Tramways table = Running(Vienna().Line("18", "WT", tram).NewestTram("purple"));
    table.Run({});
    EXPECT_EQ(table.Cash("WT") + table.RevenueBox("WT"), 500);
  }
}

// B16, bare_purple_hex_is_stop
TEST(Routes, AnInterchangeWorthNothingIsAStopAndABareRailwayStationIsNot) {
  EXPECT_EQ(Earns(Ring("yellow"), "F18 F20"), 20);
  const auto to_station = [](const std::vector<Name>& variants) {
    return Running(Vienna(variants).Line("18", "WT", "yellow").Tile("I21", "5", 4));
  };
  EXPECT_THAT(to_station({}).Run({{"yellow", "I21 J22"}}), IsRefused(Rule::kRouteTooShort));
  EXPECT_THAT(to_station({}).Run({}), IsAccepted());
  EXPECT_THAT(to_station({"bare_purple_hex_is_stop"}).Run({{"yellow", "I21 J22", 20}}),
              IsAccepted());
}

}  // namespace
}  // namespace railhead::g1840
