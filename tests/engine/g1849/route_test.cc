#include "engine/mechanics/run_check.h"
#include "engine/mechanics/run_problem.h"
#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

constexpr Name kStandardLine = "C5 B4 D4 C3 E3 G3 H2 G1 E1";
constexpr Name kNarrowLine = "C5 D4 E3 D2 E1";

Table RunStep(Scenario scenario, Name corporation, const std::vector<Name>& trains) {
  return scenario.Floated(corporation, {.price = 100, .president = "Ana", .trains = trains})
      .StepOf(corporation, "run_trains");
}

Money RevenueOf(Table table, const std::vector<RouteText>& routes) {
  const std::string corporation = table.Waits().substr(0, 3);
  table.Run(routes);
  return table.Revenue(corporation);
}

// SIC-10.1a
TEST(Route, IncludesAStationAndVisitsNoStopTwice) {
  Table table = RunStep(WesternLines("16"), "CTL", {"16H"});
  EXPECT_THAT(table.Run({{"16H", "C5 B4 D4"}}), IsRefused(Rule::kRouteWithoutStation));
  EXPECT_THAT(table.Run({{"16H", "E1 D2 E3 D4 C5 B4 D4"}}), IsRefused(Rule::kStopRevisited));
  EXPECT_THAT(table.Run({{"12H", "E1 C1"}}), IsRefused(Rule::kTrainNotOwned));
}

// SIC-10.1a
TEST(Route, NeitherSwitchesAtACrossingNorReversesAtAJunction) {
  Table crossing = RunStep(WesternLines("16"), "CTL", {"16H"});
  RunTrains run{{crossing.Trace({"16H", "E1 D2 E3 D4"})}};
  run.routes[0].track[2].segment ^= 1;  // E3's other track
  EXPECT_THAT(crossing.Play(run), IsRefused(Rule::kRouteBroken));

  // D2's two branches, from Trapani and from Marsala, meet on its edge to E3.
  Table junction = RunStep(Sicily("6").Tile("D2", "23", 5).Tile("E3", "9", 2), "CTL", {"6H"});
  const HexId d2 = junction.names().HexOf("D2");
  const HexId marsala = junction.names().HexOf("E1");
  for (const int first : {0, 1}) {
    const Route reversal{
        junction.names().TrainOf("6H"),
        {marsala, 0},
        {{marsala, 2}, {d2, first}, {d2, 1 - first}, {junction.names().HexOf("C1"), 1}}};
    EXPECT_THAT(junction.Play(RunTrains{{reversal}}), IsRefused(Rule::kRouteBroken));
  }
}

// SIC-10.1b
TEST(Route, EndsAtACityFullOfOtherStations) {
  const RouteText through{"6H", "C1 E1 G1"};
  Scenario scenario = WesternLines("6").Station("SFA", "C1");
  EXPECT_THAT(RunStep(scenario, "SFA", {"6H"}).Run({through}), IsAccepted());
  Table blocked =
      RunStep(scenario.Floated("CTL", {.price = 68, .president = "Ben"}), "SFA", {"6H"});
  EXPECT_THAT(blocked.Run({through}), IsRefused(Rule::kRouteBlocked));
  EXPECT_THAT(blocked.Run({{"6H", "C1 E1"}}), IsAccepted());
}

// SIC-10.1c, SIC-10.5.1d
TEST(Route, ChangesGaugeOnlyAtAStop) {
  EXPECT_THAT(RunStep(WesternLines(), "CTL", {"8H"}).Run({{"8H", "E1 D2 E3 D4 B4 C5"}}),
              IsAccepted());
  const Scenario joint = Sicily("10").Tile("D2", "8", 5).Tile("E3", "78", 2).Tile("D4", "74", 1);
  EXPECT_THAT(RunStep(joint, "CTL", {"8H"}).Run({{"8H", "E1 D2 E3 D4"}}),
              IsRefused(Rule::kGaugeChange));
}

// SIC-10.1a, SIC-10.1d
TEST(Route, DoesNotComeBackOutOfAPort) {
  Table table = RunStep(WesternLines("6"), "RCS", {"6H"});
  Route route = table.Trace({"6H", "D4 B4 C5 A5"});
  const std::vector<SegmentRef> way_back(route.track.rbegin(), route.track.rbegin() + 2);
  route.track.insert(route.track.end(), way_back.begin(), way_back.end());
  EXPECT_THAT(table.Play(RunTrains{{route}}), IsRefused(Rule::kTrackReused));
}

// SIC-10.5.1a, D11
TEST(Route, NeedsTwoStopsThatAreNoPorts) {
  Table table = RunStep(Sicily(), "RCS", {"4H"});
  EXPECT_THAT(table.Run({{"4H", "C5 A5"}}), IsRefused(Rule::kRouteTooShort));

  Table trainless = Sicily()
                        .Floated("RCS", {.price = 100, .president = "Ana", .cash = 100})
                        .StepOf("RCS", "buy_trains");
  EXPECT_THAT(trainless.Pass(), IsAccepted());
}

// SIC-10.1d, SIC-10.5.1a, SIC-10.5.1b, SIC-10.5.2a
TEST(Route, MayEndInTwoPortsAndTheStepIntoEachIsAnEdge) {
  const Scenario coast = EasternLine("6").Tile("I11", "29", 4).Tile("J12", "9", 2);
  constexpr Name kPortToPort = "a12 A13 B14 D14 E13 G13 H12 I11 J12 K13 L14";
  EXPECT_THAT(RunStep(coast, "IFT", {"6H"}).Run({{"6H", kPortToPort}}),
              IsRefused(Rule::kRouteTooFar, 6, 10));
  EXPECT_EQ(RevenueOf(RunStep(Scenario(coast).Phase("10"), "IFT", {"10H"}), {{"10H", kPortToPort}}),
            20 + 10 + 50 + 10 + 10 + 60 + 10 + 60);
}

// SIC-10.5.1c, SIC-10.5.1d, SIC-10.5.1f, D8
TEST(Distance, NarrowEdgesCountDoubleAndDualTakesTheGaugeOfItsLeg) {
  const Table table = RunStep(WesternLines(), "CTL", {"8H", "8H"});
  EXPECT_EQ(RevenueOf(table, {{"8H", kStandardLine}}), 160);
  EXPECT_EQ(RevenueOf(table, {{"8H", kNarrowLine}}), 130);
  EXPECT_EQ(RevenueOf(table, {{"8H", kStandardLine}, {"8H", kNarrowLine}}), 290);

  Table shorter = RunStep(WesternLines("8"), "CTL", {"6H"});
  EXPECT_THAT(shorter.Run({{"6H", kStandardLine}}), IsRefused(Rule::kRouteTooFar, 6, 8));
  EXPECT_THAT(shorter.Run({{"6H", kNarrowLine}}), IsRefused(Rule::kRouteTooFar, 6, 8));
}

// SIC-10.5.1c, R6, R9, D9
TEST(Distance, TheR6HCountsNarrowAndWhollyDualEdgesOnce) {
  Table table = RunStep(WesternLines("16"), "CTL", {"R6H"});
  EXPECT_EQ(RevenueOf(table, {{"R6H", "C5 D4 E3 D2 E1 C1"}}), 180);
  EXPECT_THAT(table.Run({{"R6H", "A5 C5 D4 E3 D2 E1 C1"}}),
              IsRefused(Rule::kRouteTooFar, 6, 5 + 2));
  EXPECT_THAT(table.Run({{"R6H", kStandardLine}}), IsRefused(Rule::kRouteTooFar, 6, 16));
  EXPECT_EQ(RevenueOf(RunStep(WesternLines("10"), "CTL", {"R6H"}), {{"R6H", "C5 D4 E3 D2 E1 C1"}}),
            160);
}

// D10
TEST(Distance, PalermoToPartinicoDependsOnLineAndTrain) {
  // From Partinico to Marsala on narrow track is 6 for an H train and 3 for the R6H.
  Table normal = RunStep(WesternLines("8"), "CTL", {"6H"});
  EXPECT_THAT(normal.Run({{"6H", "C5 B4 D4 E3 D2 E1"}}), IsRefused(Rule::kRouteTooFar, 6, 2 + 6));
  EXPECT_THAT(normal.Run({{"6H", kNarrowLine}}), IsRefused(Rule::kRouteTooFar, 6, 2 + 6));
  Table reverse = RunStep(WesternLines("16"), "CTL", {"R6H"});
  EXPECT_THAT(reverse.Run({{"R6H", "C5 B4 D4 E3 D2 E1"}}), IsRefused(Rule::kRouteTooFar, 6, 4 + 3));
  EXPECT_THAT(reverse.Run({{"R6H", "C5 D4 E3 D2 E1 G1 H2 G3"}}),
              IsRefused(Rule::kRouteTooFar, 6, 1 + 3 + 6));
}

// SIC-10.5.1e, R6, R8
TEST(Distance, CalabriaIsAGrayCityThreeEdgesFromMessina) {
  const auto from_messina = [](Name phase, Name train) {
    return RunStep(EasternLine(phase).Station("SFA", "B14"), "SFA", {train});
  };
  EXPECT_THAT(from_messina("6", "4H").Run({{"4H", "E13 D14 B14 A15 B16 C15"}}),
              IsRefused(Rule::kRouteTooFar, 4, 2 + 3));
  constexpr Name kFerry = "B14 A15 B16 C15";
  EXPECT_EQ(RevenueOf(from_messina("6", "4H"), {{"4H", kFerry}}), 50 + 10);
  EXPECT_EQ(RevenueOf(from_messina("8", "8H"), {{"8H", kFerry}}), 50 + 30);
  EXPECT_EQ(RevenueOf(from_messina("12", "8H"), {{"8H", kFerry}}), 50 + 90);
  EXPECT_THAT(EasternLine()
                  .Floated("IFT", {.price = 100, .president = "Ana"})
                  .StepOf("IFT", "place_station")
                  .PlaceStation("C15"),
              IsRefused(Rule::kNotACity));
}

// SIC-10.5.1f
TEST(Run, TrainsShareNoTrack) {
  EXPECT_THAT(
      RunStep(WesternLines(), "CTL", {"8H", "8H"}).Run({{"8H", kStandardLine}, {"8H", "E1 G1"}}),
      IsRefused(Rule::kTrackShared));
}

// SIC-10.5.2a, D12
TEST(Run, EarnsTheSumOfItsStops) {
  // Terranova, a green Ragusa and a green Siracusa, joined by narrow track.
  const Scenario cities = Sicily("6")
                              .Tile("L10", "78", 5)
                              .Tile("M11", "670", 4)
                              .Tile("L12", "78", 5)
                              .Tile("M13", "675", 1);
  Table table = RunStep(cities, "ATA", {"8H"});
  constexpr Name kLine = "M9 L10 M11 L12 M13";
  EXPECT_THAT(table.Run({{"8H", kLine, 80}}), IsRefused(Rule::kRevenueClaim, 70, 80));
  EXPECT_EQ(RevenueOf(table, {{"8H", kLine}}), 20 + 30 + 20);
}

// SIC-10.5.2b, R23
TEST(Run, TheBestIsOwedOnlyOnDemand) {
  Table table = RunStep(WesternLines(), "CTL", {"8H"});
  const CompanyId ctl = table.names().CompanyOf("CTL");
  const Money best = *BestRun(table.view(), ctl).routes.at(0).revenue;
  const RouteText lesser{"8H", kNarrowLine};
  EXPECT_THAT(table.Judged(CheckRunIsBest(table.view(), ctl, {{table.Trace(lesser)}}, best)),
              IsRefused(Rule::kBestRun, 160, 130));
  EXPECT_THAT(table.Run({lesser}), IsAccepted());
}

// SIC-14.3f, SIC-14.3g
TEST(ETrain, RunsAnyDistanceButNeverOnNarrowAndDoublesTheFourGreatCities) {
  const std::vector<Name> electric{"acquiring_station_tokens", "bonds", "electric_dreams"};
  Table west = RunStep(WesternLines("12", electric).Permit("CTL"), "CTL", {"E"});
  EXPECT_THAT(west.Run({{"E", kNarrowLine}}), IsRefused(Rule::kWrongGauge));
  EXPECT_EQ(RevenueOf(west, {{"E", "A5 C5 B4 D4 C3 E3 G3 H2 G1 E1 C1"}}),
            10 + 2 * 90 + 4 * 10 + 40 + 40);

  const Scenario east =
      EasternLine("12", electric).Tile("I11", "29", 4).Tile("J12", "9", 2).Tile("M13", "675", 1);
  EXPECT_EQ(RevenueOf(RunStep(Scenario(east).Permit("IFT"), "IFT", {"E"}),
                      {{"E", "C15 B16 A15 B14 D14 E13 G13 H12 I11 J12 K13 M13"}}),
            90 + 2 * 50 + 10 + 10 + 2 * 60 + 10 + 2 * 20);
}

}  // namespace
}  // namespace railhead::g1849
