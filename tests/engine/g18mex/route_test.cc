#include "engine/mechanics/run_check.h"
#include "engine/mechanics/run_problem.h"
#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

Table RunStep(Scenario scenario, Name major, const std::vector<Name>& trains) {
  return scenario.Floated(major, {.price = 90, .president = "Ana"})
      .Trains(major, trains)
      .StepOf(major, "run_trains");
}

Money Earns(Table table, const std::vector<RouteText>& routes) {
  const std::string company = table.Waits().substr(0, table.Waits().find(' '));
  table.Run(routes);
  return table.Revenue(company);
}

// From the junction east of Torreón, a branch leads to Querétaro.
Scenario WithBranch() {
  return NorthernLine("3").Tile("J9", "24", 2).Tile("K10", "8", 0).Tile("M10", "57", 0);
}

// MEX-4.4.2a
TEST(Routes, JoinTwoStopsOneOfWhichHasAStation) {
  Table table = RunStep(NorthernLine(), "MC", {"2"});
  EXPECT_THAT(table.Run({{"2", "I8"}}), IsRefused(Rule::kRouteTooShort));
  EXPECT_THAT(table.Run({{"2", "I10 J11 I12"}}), IsRefused(Rule::kRouteWithoutStation));
  EXPECT_THAT(table.Copy().Run({{"2", "I10 J9 I8"}}), IsAccepted());
  EXPECT_THAT(table.Run({{"2", "I8 J9 I10"}}), IsAccepted());
}

// MEX-4.4.2a
TEST(Routes, AreUnbrokenFromAStopToAStop) {
  Table table = RunStep(NorthernLine(), "MC", {"2"});
  const Route whole = table.Trace({"2", "I8 H7 G6 E6"});
  for (std::size_t gap = 0; gap < whole.track.size(); ++gap) {
    Route broken = whole;
    broken.track.erase(broken.track.begin() + static_cast<int>(gap));
    EXPECT_THAT(table.Play(RunTrains{{broken}}), IsRefused(Rule::kRouteBroken)) << "gap " << gap;
  }
}

// MEX-4.4.2b
TEST(Routes, NeverReverseAtAJunctionOrInACity) {
  Table table = RunStep(WithBranch(), "MC", {"3"});
  const Route in = table.Trace({"3", "I10 J9 I8"});
  const Route out = table.Trace({"3", "I8 J9 K10 M10"});

  Route at_junction = in;
  at_junction.track.pop_back();
  at_junction.track.insert(at_junction.track.end(), out.track.begin() + 1, out.track.end());
  EXPECT_THAT(table.Play(RunTrains{{at_junction}}), IsRefused(Rule::kRouteBroken));

  Route in_city = in;
  in_city.track.insert(in_city.track.end(), out.track.begin(), out.track.end());
  EXPECT_THAT(table.Play(RunTrains{{in_city}}), IsRefused(Rule::kTrackReused));
  EXPECT_THAT(table.Play(RunTrains{{out}}), IsAccepted());
}

// MEX-4.4.2c
TEST(Routes, AFullCityCanOnlyStartOrEndOne) {
  Scenario scenario = NorthernLine("3").Floated("CHI", {.price = 60, .president = "Ben"});
  Table table = RunStep(scenario, "MC", {"3"});
  EXPECT_THAT(table.Run({{"3", "I8 H7 G6 E6 C6 A6"}}), IsRefused(Rule::kRouteBlocked));
  EXPECT_THAT(table.Run({{"3", "E6 G6 H7 I8 J9 I10"}}), IsAccepted());

  EXPECT_THAT(RunStep(scenario.Tile("E6", "14", 0), "MC", {"3"}).Run({{"3", "I8 H7 G6 E6 C6 A6"}}),
              IsAccepted());
}

// MEX-4.4.2c
TEST(Routes, NeverPassAnOffboardAreaEvenWithAStationInIt) {
  Table table = RunStep(Mex("3").Tile("P13", "473", 5), "UdY", {"3", "3"});
  EXPECT_THAT(table.Run({{"3", "P13 Q14 R13 S12"}}), IsRefused(Rule::kRouteBlocked));
  EXPECT_THAT(table.Run({{"3", "P13 Q14"}, {"3", "Q14 R13 S12"}}), IsAccepted());
}

// MEX-4.4.2d
TEST(Routes, VisitNoCityTwice) {
  Table table = RunStep(
      NorthernLine("4").Tile("I8", "15", 2).Tile("H9", "8", 5).Tile("I10", "15", 5), "MC", {"4"});
  EXPECT_THAT(table.Run({{"4", "I8 H9 I10 J9 I8"}}), IsRefused(Rule::kStopRevisited));
  EXPECT_THAT(table.Run({{"4", "I8 H9 I10"}}), IsAccepted());
}

// MEX-4.4.2d, MEX-4.4.2f
TEST(Routes, BothEntriesOfAnOffboardAreaAreOneStop) {
  Table table = RunStep(NorthernLine("3").Tile("E6", "15", 0).Tile("D5", "8", 3).Tile("B5", "8", 4),
                        "CHI", {"3", "3"});
  EXPECT_THAT(table.Run({{"3", "A6 C6 E6 D5 B5 A6"}}), IsRefused(Rule::kStopRevisited));
  EXPECT_THAT(table.Run({{"3", "A6 C6 E6"}, {"3", "E6 D5 B5 A6"}}), IsAccepted());
}

// MEX-4.4.2e
TEST(Routes, ATrainsNumberCapsItsCitiesAndOffboardAreas) {
  const Name three = "A6 C6 E6 G6 H7 I8";
  const Name four = "A6 C6 E6 G6 H7 I8 J9 I10";
  const Name five = "A6 C6 E6 G6 H7 I8 J9 I10 J11 I12";
  Table early = RunStep(NorthernLine("3"), "CHI", {"2", "3"});
  EXPECT_THAT(early.Run({{"2", three}}), IsRefused(Rule::kRouteTooLong, 2, 3));
  EXPECT_THAT(early.Run({{"3", four}}), IsRefused(Rule::kRouteTooLong, 3, 4));
  EXPECT_THAT(early.Run({{"3", three}}), IsAccepted());

  for (const Name train : {"4", "4D"}) {
    Table late = RunStep(NorthernLine("4D"), "CHI", {train, "5"});
    EXPECT_THAT(late.Run({{train, five}}), IsRefused(Rule::kRouteTooLong, 4, 5));
    EXPECT_THAT(late.Copy().Run({{train, four}}), IsAccepted());
    EXPECT_THAT(late.Run({{"5", five}}), IsAccepted());
  }
}

// MEX-4.4.2e
TEST(Routes, TownsAreFreeBeforeBetweenAndAfterTheCities) {
  const Table table = RunStep(Mex("2")
                                  .Tile("K6", "471", 2)
                                  .Tile("L7", "8", 2)
                                  .Tile("K8", "58", 1)
                                  .Tile("I8", "5", 0)
                                  .Tile("J7", "4", 1),
                              "MC", {"2"});
  EXPECT_EQ(Earns(table, {{"2", "K6b K6 L7 K8 I8 J7"}}), 10 + 20 + 10 + 20 + 10);
}

// MEX-4.4.1d
TEST(Routes, APortIsATownAtADeadEnd) {
  for (const std::string port : {"K6", "M12", "P13"}) {
    Table table = RunStep(Mex("2").Tile("P13", "473", 5).Station("CHI", port), "CHI", {"2"});
    Route through = table.Trace({"2", port + " " + port + "b"});
    through.track.push_back(through.track.back());
    EXPECT_THAT(table.Play(RunTrains{{through}}), IsRefused(Rule::kTrackReused)) << port;
    EXPECT_EQ(Earns(table, {{"2", port + "b " + port}}), 10 + 20) << port;
  }
}

// MEX-4.4.2f
TEST(Routes, TrainsShareStopsButNoTrackHoweverShort) {
  Table table = RunStep(WithBranch(), "MC", {"2", "2"});
  EXPECT_THAT(table.Run({{"2", "I8 J9 I10"}, {"2", "I8 J9 K10 M10"}}),
              IsRefused(Rule::kTrackShared));
  EXPECT_EQ(Earns(table, {{"2", "I8 J9 I10"}, {"2", "I8 H7 G6 E6"}}), 40 + 40);

  Table port = RunStep(Mex("2").Tile("P13", "473", 5), "MEX", {"2", "2"});
  EXPECT_THAT(port.Run({{"2", "P13 P13b"}, {"2", "Q14 P13 P13b"}}), IsRefused(Rule::kTrackShared));
}

// MEX-4.4.2b, MEX-4.4.2f
TEST(Routes, TheTwoBranchesIntoCopperCanyonShareTheirLastStretch) {
  const Scenario scenario = Mex("2").Tile("F5", "470", 1).Tile("E6", "14", 0).Tile("G6", "7", 2);
  Table table = RunStep(scenario, "CHI", {"2", "2"});
  EXPECT_THAT(table.Copy().Run({{"2", "E6 F5"}}), IsAccepted());
  EXPECT_THAT(table.Copy().Run({{"2", "E6 G6 F5"}}), IsAccepted());
  EXPECT_THAT(table.Run({{"2", "E6 F5"}, {"2", "E6 G6 F5"}}), IsRefused(Rule::kTrackShared));
}

TEST(Routes, EachTrainRunsOnceAndMustBeOwned) {
  Table table = RunStep(NorthernLine("3"), "MC", {"2"});
  EXPECT_THAT(table.Run({{"3", "I8 J9 I10"}}), IsRefused(Rule::kTrainNotOwned));
  EXPECT_THAT(table.Run({{"2", "I8 J9 I10"}, {"2", "I8 H7 G6 E6"}}),
              IsRefused(Rule::kTrainNotOwned));
}

// MEX-4.4.2g
TEST(Routes, BothEastwardTracksOfBrownMexicoCityRunInOneTurn) {
  const Table table = RunStep(Mex("5")
                                  .Tile("O10", "485MC", 0)
                                  .Tile("P11", "485P", 0)
                                  .Tile("O12", "8", 1)
                                  .Tile("M12", "472", 0)
                                  .Tile("Q12", "8", 2)
                                  .Tile("P13", "473", 5),
                              "NdM", {"4", "4"});
  EXPECT_EQ(Earns(table, {{"4", "O10 P11 O12 M12"}, {"4", "O10 P11 Q12 P13"}}),
            (60 + 20) + (60 + 10 + 20));
  EXPECT_EQ(Earns(table, {{"4", "M12 O12 P11 O10 P11 Q12 P13"}}), 20 + 60 + 10 + 20);
}

// MEX-4.4.2.1a, MEX-T1a, MEX-T1f
TEST(Revenue, TheBorderPaysMoreFromTheFirstFiveTrain) {
  struct Case {
    Name major;
    Name route;
    Money early;
    Money late;
  };
  for (const Case& run :
       {Case{"CHI", "E6 C6 A6", 20 + 30, 20 + 60}, Case{"TM", "I12 J11 I10", 20 + 20, 40 + 20},
        Case{"PAC", "B3 C2 B1", 30 + 30, 50 + 50}, Case{"UdY", "Q14 R13 S12", 10 + 20, 50 + 20},
        Case{"MEX", "G10 F11 D11", 20 + 30, 20 + 60}}) {
    const auto earns = [&](Name phase) {
      Scenario scenario =
          NorthernLine(phase).Tile("C2", "8", 2).Tile("F11", "8", 1).Tile("G10", "57", 1);
      if (run.major == "MEX") scenario.Station("MEX", "G10");
      return Earns(RunStep(scenario, run.major, {"4"}), {{"4", run.route}});
    };
    EXPECT_EQ(earns("4"), run.early) << run.route;
    EXPECT_EQ(earns("5"), run.late) << run.route;
  }
}

// MEX-4.4.2.1b, D12
TEST(Revenue, AFourDDoublesCitiesAndOffboardAreasButNotTowns) {
  const Table table = RunStep(Mex("4D")
                                  .Tile("C6", "9", 0)
                                  .Tile("E6", "15", 0)
                                  .Tile("G6", "8", 3)
                                  .Tile("H7", "8", 0)
                                  .Tile("J7", "3", 3)
                                  .Tile("I8", "63", 0)
                                  .Tile("K8", "4", 0)
                                  .Tile("M8", "9", 0)
                                  .Tile("O8", "480", 0),
                              "CHI", {"4", "4D"});
  const Name route = "A6 C6 E6 G6 H7 J7 I8 K8 M8 O8";
  EXPECT_EQ(Earns(table, {{"4", route}}), 200);
  EXPECT_EQ(Earns(table, {{"4D", route}}), 380);
}

// MEX-4.4.2.1a
TEST(Revenue, AClaimIsCheckedToTheDollar) {
  Table table = RunStep(NorthernLine(), "MC", {"2"});
  EXPECT_THAT(table.Run({{"2", "I8 J9 I10", 41}}), IsRefused(Rule::kRevenueClaim, 40, 41));
  EXPECT_THAT(table.Run({{"2", "I8 J9 I10", 39}}), IsRefused(Rule::kRevenueClaim, 40, 39));
  EXPECT_THAT(table.Run({{"2", "I8 J9 I10", 40}}), IsAccepted());
}

Outcome DemandBest(const Table& table, Name company, const RouteText& route) {
  const CompanyId id = table.names().CompanyOf(company);
  Money best = 0;
  for (const Route& solved : BestRun(table.view(), id).routes) best += *solved.revenue;
  return table.Judged(CheckRunIsBest(table.view(), id, {{table.Trace(route)}}, best));
}

// MEX-4.4.2.1c, R15
TEST(Revenue, TheBestRunIsOwedOnlyOnDemand) {
  Table major = RunStep(NorthernLine("3"), "MC", {"3"});
  const RouteText lesser{"3", "I8 J9 I10 J11 I12"};
  EXPECT_THAT(DemandBest(major, "MC", lesser), IsRefused(Rule::kBestRun, 70, 60));
  EXPECT_THAT(DemandBest(major, "MC", {"3", "I8 H7 G6 E6 C6 A6"}), IsAccepted());
  EXPECT_THAT(major.Run({lesser}), IsAccepted());

  const Table minor =
      Mex().Owns("Ana", "A").Tile("M12", "472", 1).Tile("K12", "9", 0).StepOf("A", "run_trains");
  EXPECT_THAT(DemandBest(minor, "A", {"2M", "M12 K12 I12"}), IsRefused(Rule::kBestRun, 50, 40));
  EXPECT_THAT(DemandBest(minor, "A", {"2M", "M12b M12 K12 I12"}), IsAccepted());
}

}  // namespace
}  // namespace railhead::g18mex
