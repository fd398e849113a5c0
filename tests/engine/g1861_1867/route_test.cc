#include "engine/mechanics/run_check.h"
#include "tests/engine/g1861_1867/positions.h"

namespace railhead::g1861_1867 {
namespace {

Table RunStep(Scenario scenario, Name home, const std::vector<Name>& trains) {
  const Name major = scenario.Opening().names().data().name == "1861" ? "GRR" : "CPR";
  return scenario.Floated(major, {100, "Ana", 0, trains, home}).StepOf(major, "run_trains");
}

Money Earns(const Scenario& scenario, Name home, const RouteText& route) {
  Table table = RunStep(scenario, home, {route.train});
  const CompanyId major = WhoActs(table.names().rules(), table.view().state()).company;
  table.Run({route});
  return table.view().company(major).last_revenue;
}

// Plain track from Timmins to a gray Toronto, worth 100.
Scenario FromTimmins(Name phase) {
  return Canada(phase)
      .Tile("E3", "8", 0)
      .Tile("E5", "9", 0)
      .Tile("E7", "9", 0)
      .Tile("E9", "9", 0)
      .Tile("E11", "8", 3)
      .Tile("F12", "8", 0)
      .Tile("F14", "9", 0)
      .Tile("F16", "124", 1);
}

constexpr Name kTimminsToToronto = "D2 E3 E5 E7 E9 E11 F12 F14 F16";

// 6x-8.8.1a, 6x-8.8.1b, 6x-8.8.1c, 6x-8.8.2a, B8
TEST(Routes, NeedTwoStopsAStationAndTrackOfTheirOwn) {
  Table table = RunStep(Ontario(), "E15", {"2", "2"});
  EXPECT_THAT(table.Run({{"2", "E15"}}), IsRefused(Rule::kRouteTooShort));
  EXPECT_THAT(table.Run({{"2", "E17 E19"}}), IsRefused(Rule::kRouteWithoutStation));
  EXPECT_THAT(table.Run({{"2", "E13 E15 E17"}}), IsRefused(Rule::kRouteTooLong, 2, 3));
  EXPECT_THAT(table.Run({{"2", "E13 E15"}, {"2", "E15 E13"}}), IsRefused(Rule::kTrackShared));
  EXPECT_THAT(table.Copy().Run({{"2", "E13 E15"}}), IsAccepted());
  table.Run({{"2", "E13 E15"}, {"2", "E15 E17"}});
  EXPECT_EQ(table.Revenue("CPR"), 90);
}

// 6x-8.8.1c, B9
TEST(Routes, TownsAreCountedOnlyWithStopsToSpareAndLakePortsAlways) {
  EXPECT_EQ(Earns(Russia("3"), "H8b", {"2", kNikolaevLine}), 80);
  EXPECT_EQ(Earns(Russia("3"), "H8b", {"3", kNikolaevLine}), 90);
  EXPECT_THAT(RunStep(Ontario(), "E15", {"2"}).Run({{"2", "E15 E17 E19"}}),
              IsRefused(Rule::kRouteTooLong));
}

// 6x-8.8.1d
TEST(Routes, TakeOneStopOfAHexOrOfAnArea) {
  const Scenario kiev = Russia("4").Tile("C13", "7", 4).Tile("D12", "8", 5).Tile("E13", "3", 1);
  EXPECT_THAT(RunStep(kiev, "D14b", {"4"}).Run({{"4", "D14b C13 D12 E13 D14c"}}),
              IsRefused(Rule::kStopRevisited));
  const Scenario poland = Russia("4").Tile("B10", "5", 1);
  EXPECT_THAT(RunStep(poland, "B10", {"4"}).Run({{"4", "A9 B10 A11"}}),
              IsRefused(Rule::kStopRevisited));
}

// 6x-8.8.1e, 6x-8.1b, 6x-8.8.3b
TEST(Routes, EndAtAFullCityOrAnOffboard) {
  for (const Name train : {"8", "5+5E"}) {
    Table table = RunStep(Ontario("8").Station("CN", "E15"), "E13", {train});
    EXPECT_THAT(table.Run({{train, "E13 E15 E17"}}), IsRefused(Rule::kRouteBlocked));
    EXPECT_THAT(table.Run({{train, "E13 E15"}}), IsAccepted());
  }
  const Scenario port = Canada("4").Tile("G15", "57", 2).Tile("I15", "57", 1);
  EXPECT_THAT(RunStep(port, "G15", {"4"}).Run({{"4", "G15 H16 I15"}}),
              IsRefused(Rule::kRouteBlocked));
  // Kharkov's only slot is reserved for KR.
  const Scenario reserved = Russia("4")
                                .Tile("F18", "57", 0)
                                .Tile("F16", "8", 4)
                                .Tile("G15", "202", 1)
                                .Tile("G13", "4", 0);
  EXPECT_EQ(Earns(reserved, "F18", {"3", "F18 F16 G15 G13"}), 60);
}

// 6x-3.1b, B9
TEST(Routes, APrivateAdds10ForTheCompanyThatOwnsItAndIsNotDoubled) {
  const auto earns = [](Name owner, Name phase, Name train) {
    return Earns(Russia(phase).Owns(owner, "MYR").Owns(owner, "MRR").Owns(owner, "BSS"), "H8b",
                 {train, kNikolaevLine});
  };
  EXPECT_EQ(earns("Ana", "3", "2"), 80);
  EXPECT_EQ(earns("GRR", "3", "2"), 100);
  EXPECT_EQ(earns("GRR", "8", "2+2"), 180);
  EXPECT_EQ(Earns(Canada("3").Tile("E17", "621", 2).Owns("CPR", "NFB"), "E17", {"2", "E17 F18"}),
            80);
}

// 6x-11b
TEST(Routes, AnOffboardPaysByTheBestTileColour) {
  for (const auto& [phase, train, buffalo] :
       {std::tuple{"2", "2", 30}, {"4", "4", 40}, {"5", "5", 50}, {"6", "6", 50}, {"7", "7", 60}}) {
    EXPECT_EQ(Earns(Canada(phase).Tile("E17", "621", 2), "E17", {train, "E17 F18"}), 30 + buffalo)
        << phase;
  }
  EXPECT_EQ(Earns(Russia("6").Tile("B10", "5", 1), "B10", {"6", "B10 A9"}), 20 + 70);
}

// 61-8.8.2b
TEST(Routes, EkaterinburgIsDoubledWithMoscow) {
  Scenario scenario = Russia("4");
  scenario.Tile("I7", "9", 1)
      .Tile("J6", "9", 1)
      .Tile("K5", "9", 1)
      .Tile("L4", "9", 1)
      .Tile("M3", "8", 5)
      .Tile("N4", "9", 2)
      .Tile("O5", "8", 2)
      .Tile("P4", "9", 1)
      .Tile("P2", "57", 2);
  EXPECT_EQ(Earns(scenario, "Q3", {"3", "H8c I7 J6 K5 L4 M3 N4 O5 P4 Q3"}), 120);
  EXPECT_EQ(Earns(scenario, "Q3", {"3", "P2 Q3"}), 60);
}

// 67-8.8.2c, 6x-8.8.3a, B9, Trap 6
TEST(Routes, TimminsIsDoubledWithTorontoAndAgainByA2Plus2) {
  EXPECT_EQ(Earns(FromTimmins("8"), "D2", {"8", kTimminsToToronto}), 180);
  EXPECT_EQ(Earns(FromTimmins("8"), "D2", {"2+2", kTimminsToToronto}), 360);
  EXPECT_THAT(RunStep(Ontario("8"), "E13", {"2+2"}).Run({{"2+2", "E13 E15 E17"}}),
              IsRefused(Rule::kRouteTooLong));
}

// 67-8.8.2c
TEST(Routes, TimminsIsDoubledOnlyOnce) {
  const Scenario scenario = FromTimmins("8")
                                .Tile("G15", "57", 1)
                                .Tile("H14", "9", 1)
                                .Tile("I13", "9", 1)
                                .Tile("J12", "8", 5)
                                .Tile("K13", "8", 2);
  EXPECT_EQ(Earns(scenario, "D2", {"8", "D2 E3 E5 E7 E9 E11 F12 F14 F16 G15 H14 I13 J12 K13 L12"}),
            80 + 100 + 20 + 40);
}

// 6x-8.8.3b, 6x-8.8.1a, Trap 5
TEST(Routes, A5Plus5ECountsItsStationAndTheFourRichestOthers) {
  // Barrie 20, Guelph 40, Berlin 50, Hamilton 40, Toronto 100, Peterborough 30.
  const Scenario scenario = Canada("8")
                                .Tile("E13", "57", 0)
                                .Tile("E15", "63", 0)
                                .Tile("D16", "623", 0)
                                .Tile("E17", "208", 1)
                                .Tile("F16", "124", 1)
                                .Tile("G15", "15", 1);
  const RouteText route{"5+5E", "E13 E15 D16 E17 F16 G15"};
  EXPECT_EQ(Earns(scenario, "G15", route), 2 * (40 + 50 + 40 + 100 + 30));
  EXPECT_EQ(Earns(scenario, "E13", route), 2 * (20 + 40 + 50 + 40 + 100));
}

// 6x-8.9.1c, Example 4
TEST(Routes, AMinorRunsTwoTrainsAndSplitsTheRevenue) {
  Table table = Russia("3")
                    .Tile("D14", "635", 0)
                    .Tile("E13", "58", 5)
                    .Tile("F14", "9", 2)
                    .Tile("E15", "9", 2)
                    .Tile("F16", "8", 2)
                    .Tile("G15", "207", 0)
                    .Tile("G17", "8", 1)
                    .Tile("F18", "57", 1)
                    .Floated("KR", {100, "Ana", 0, {"2", "3"}})
                    .StepOf("KR", "run_trains");
  table.Run({{"2", "D14c E13 F14 G15", 80}, {"3", "D14c E15 F16 G15 G17 F18", 100}});
  EXPECT_EQ(table.Cash("Ana"), 420 + 90);
  EXPECT_EQ(table.Cash("KR"), 90);
}

// 61-8.13d, B8
TEST(Routes, ThePriorityPlayerRunsTheRsrWhichCanBeHeldToTheBest) {
  Table table = Russia("4").Trains("RSR", {"3"}).StockTurnOf("Cy");
  table.SkipTo("RSR run_trains");
  EXPECT_EQ(table.Decider(), "Cy");
  const RouteText poor{"3", "G5 F4 F2 E1b"};
  EXPECT_THAT(table.Judged(CheckRunIsBest(table.view(), table.names().CompanyOf("RSR"),
                                          {{table.Trace(poor)}}, 90)),
              IsRefused(Rule::kBestRun, 90, 50));
  table.Run({poor});
  EXPECT_EQ(table.Cash("RSR"), 50);
}

}  // namespace
}  // namespace railhead::g1861_1867
