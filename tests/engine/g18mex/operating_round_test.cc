#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// MEX-4a, MEX-4b
TEST(OperatingOrder, PrivatesThenMinorsThenEachFloatedMajorByPrice) {
  Table table = Mex("2")
                    .Owns("Ana", "C")
                    .Owns("Ben", "B")
                    .Owns("Cy", "A")
                    .Owns("Cy", "MCAR")
                    .Floated("CHI", {.price = 70, .president = "Ana"})
                    .Floated("MC", {.price = 75, .president = "Ben"})
                    .Founded("TM", {.price = 90, .president = "Cy"})
                    .OperatingRound();
  EXPECT_EQ(table.Waits(), "A run_trains");
  EXPECT_EQ(table.Cash("Cy"), 625 + 5);
  table.SkipRound();
  EXPECT_EQ(table.TurnsTaken(), "A B C MC CHI");
}

// MEX-4b, MEX-3.2h
TEST(OperatingOrder, ATieGoesToTheMarkerFurtherRightThenToTheHigher) {
  Table table = Mex()
                    .Floated("CHI", {.price = 70, .president = "Ana", .row = 0})
                    .Floated("TM", {.price = 70, .president = "Ana", .row = 1})
                    .Floated("MC", {.price = 70, .president = "Ana", .row = 1})
                    .Floated("SPM", {.price = 70, .president = "Ana", .row = 2})
                    .OperatingRound();
  table.SkipRound();
  EXPECT_EQ(table.TurnsTaken(), "SPM TM MC CHI");
}

// MEX-4b
TEST(OperatingOrder, FollowsAPriceThatFallsInMidRound) {
  Table table = NorthernLine()
                    .Floated("CHI", {.price = 90, .president = "Ana", .cash = 50})
                    .Floated("SPM", {.price = 80, .president = "Ben"})
                    .Floated("MEX", {.price = 80, .president = "Ben"})
                    .Holds("Ana", "SPM", 10)
                    .Cash("Ana", 0)
                    .StepOf("CHI", "buy_trains");
  table.Sell("SPM", 10);
  table.BuyTrain("2");
  table.SkipRound();
  EXPECT_EQ(table.TurnsTaken(), "MEX SPM");
}

// MEX-4.2a, MEX-4.2b, D13
TEST(Minors, MinorARunsTampicoAndItsPortInItsFirstTurn) {
  Table table = Mex().Owns("Ana", "A").OperatingRound();
  EXPECT_EQ(table.Stations("A"), "M12");
  EXPECT_THAT(table.Lay("M12", "472", 0), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Run({{"2M", "M12 M12b", 30}}), IsAccepted());
  EXPECT_EQ(table.Cash("Ana"), 625 + 15);
  EXPECT_EQ(table.Cash("A"), 15);
  EXPECT_EQ(table.RoundName(), "SR 3");
}

// MEX-T3c, MEX-T3d, MEX-T3e, MEX-4.3a
TEST(HomeStations, ArriveFreeInTheFirstTurn) {
  for (const auto& [minor, home] : {std::pair{"A", "M12"}, {"B", "K6"}, {"C", "S12"}}) {
    EXPECT_EQ(Mex().Owns("Ana", minor).TurnOf(minor).Stations(minor), home);
  }
  for (const auto& [major, home] : {std::pair{"CHI", "E6"},
                                    {"MC", "I8"},
                                    {"MEX", "P13"},
                                    {"NdM", "O10"},
                                    {"PAC", "B3"},
                                    {"SPM", "O8"},
                                    {"TM", "I12"},
                                    {"UdY", "Q14"}}) {
    Table table =
        Mex().JustFloated(major, {.price = 60, .president = "Ana", .cash = 600}).StockTurnOf("Ana");
    EXPECT_EQ(table.Stations(major), "");
    table.SkipRound();
    EXPECT_EQ(table.Stations(major), home);
    EXPECT_EQ(table.Cash(major), 600);
  }
}

// MEX-4.2a
TEST(Minors, LayOneYellowTileFromTheirOwnCash) {
  Scenario scenario = Mex("3").Owns("Ana", "A");
  EXPECT_EQ(scenario.Cash("A", 39).TurnOf("A").Waits(), "A run_trains");

  Table table = scenario.Cash("A", 40).TurnOf("A");
  EXPECT_THAT(table.Lay("M12", "472", 1), IsAccepted());
  EXPECT_EQ(table.Cash("A"), 0);
  EXPECT_EQ(table.Waits(), "A run_trains");

  Table later = scenario.Tile("M12", "472", 1).Cash("A", 59).TurnOf("A");
  EXPECT_THAT(later.Lay("L11", "9", 2), IsRefused(Rule::kNotEnoughCash, 59, 60));
}

// MEX-4.2a, MEX-1.3.3a
TEST(Minors, NeverUpgradePlaceAStationOrBuy) {
  Table table = Mex("3")
                    .Owns("Ana", "A")
                    .Owns("Ana", "MCAR")
                    .Cash("A", 500)
                    .Tile("M12", "472", 1)
                    .Tile("L11", "7", 5)
                    .Tile("N11", "7", 2)
                    .Tile("M10", "57", 2)
                    .TurnOf("A");
  EXPECT_THAT(table.Lay("M10", "14", 2), IsRefused(Rule::kLayLimit));
  EXPECT_THAT(table.BuyPrivate("MCAR", 20), IsRefused(Rule::kWrongStep));
  table.Pass();
  EXPECT_THAT(table.PlaceStation("M10"), IsRefused(Rule::kWrongStep));
  table.Run({{"2M", "M12 M12b"}});
  EXPECT_EQ(table.RoundName(), "OR 2.2");
  EXPECT_EQ(table.Trains("A"), "2M");
}

// MEX-4.3a
TEST(MajorsTurn, TakesItsStepsInOrder) {
  Table table = NorthernLine("3")
                    .Floated("MC", {.price = 70, .president = "Ana", .cash = 500})
                    .Trains("MC", {"2"})
                    .TurnOf("MC");
  EXPECT_EQ(table.Cash("MC"), 500 + 20);
  EXPECT_THAT(table.PlaceStation("I10"), IsRefused(Rule::kWrongStep));
  table.Pass();
  EXPECT_THAT(table.Lay("I8", "14", 2), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Run({{"2", "I8 J9 I10"}}), IsRefused(Rule::kWrongStep));
  table.PlaceStation("I10");
  EXPECT_THAT(table.PayOut(), IsRefused(Rule::kWrongStep));
  table.Run({{"2", "I8 J9 I10"}});
  EXPECT_THAT(table.BuyTrain("3"), IsRefused(Rule::kWrongStep));
  table.PayOut();
  EXPECT_THAT(table.BuyTrain("3"), IsAccepted());
}

// MEX-4.3.1a, MEX-4.3.1b, D2
TEST(Mail, NeedsATrainButNoRouteAndIsNotRevenue) {
  Table table =
      Mex().JustFloated("MC", {.price = 70, .president = "Ana", .cash = 700}).TurnOf("MC");
  table.Lay("I8", "57", 0);
  table.SkipTo("MC buy_trains");
  table.BuyTrain("2");
  EXPECT_EQ(table.Cash("MC"), 600);
  EXPECT_EQ(table.Price("MC"), 65);

  table.SkipTo("MC buy_trains");
  EXPECT_EQ(table.Cash("MC"), 600 + 20);
  EXPECT_EQ(table.Price("MC"), 60);
  EXPECT_EQ(table.Cash("Ana"), 625);
}

// MEX-4.3.1b
TEST(Mail, IsCountedBeforeTrackAndNeverPaidOut) {
  Table table = NorthernLine("3")
                    .Floated("MC", {.price = 70, .president = "Ana"})
                    .Trains("MC", {"2"})
                    .Floated("TM", {.price = 60, .president = "Ben"})
                    .TurnOf("MC");
  table.Lay("I8", "14", 2);
  table.Run({{"2", "I8 J9 I10"}});
  table.PayOut();
  EXPECT_EQ(table.Cash("MC"), 20);
  EXPECT_EQ(table.Cash("Ana"), 625 + 10);
}

// MEX-4.3.1a, MEX-4.3.1c
TEST(Mail, IsTheValueOfTheMajorsOwnHomeOnly) {
  const auto mail = [](Name phase, Name major, Name train) {
    return NorthernLine(phase)
        .Floated(major, {.price = 70, .president = "Ana"})
        .Station(major, "I10")
        .Trains(major, {train})
        .TurnOf(major)
        .Cash(major);
  };
  EXPECT_EQ(mail("4", "NdM", "4"), 20);
  EXPECT_EQ(mail("4", "UdY", "4"), 10);
  EXPECT_EQ(mail("5", "UdY", "4"), 50);
  EXPECT_EQ(mail("4D", "UdY", "4D"), 50);
  EXPECT_EQ(mail("4", "SPM", "4"), 0);
}

// Ana holds 60% of CHI, whose trains have earned the revenue.
Table Earned(Money revenue, const Charter& charter = {.price = 70, .president = "Ana"}) {
  return Mex("2")
      .Floated("CHI", charter)
      .Holds("Ana", "CHI", 60)
      .InPool("CHI", 10)
      .Revenue("CHI", revenue)
      .StepOf("CHI", "dividend");
}

// MEX-4.3.3a, MEX-4.3.3b, MEX-4.3.3c, D1
TEST(Dividends, APayoutGoesToPlayersAndForThePoolToTheTreasury) {
  Table table = Earned(70);
  const Money bank = table.Cash("bank");
  EXPECT_THAT(table.Play(PayDividend{DividendKind::kSplit}), IsRefused(Rule::kNoSuchOption));
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  table.PayOut();
  EXPECT_EQ(table.Cash("Ana"), 625 + 42);
  EXPECT_EQ(table.Cash("CHI"), 7);
  EXPECT_EQ(table.Cash("bank"), bank - 49);
  EXPECT_EQ(table.Price("CHI"), 75);
}

// MEX-4.3.3a, MEX-4.3.3d
TEST(Dividends, WithholdingKeepsAllAndMovesLeftAsDoesHavingNothing) {
  Table table = Earned(70);
  table.Withhold();
  EXPECT_EQ(table.Cash("Ana"), 625);
  EXPECT_EQ(table.Cash("CHI"), 70);
  EXPECT_EQ(table.Price("CHI"), 65);
  EXPECT_EQ(Earned(0).Price("CHI"), 65);
}

// MEX-4.3.3b, D11
TEST(Dividends, AnOddFivePercentRoundsTheHoldersTotalUp) {
  Table table = Mex("4")
                    .Floated("NdM", {.price = 70, .president = "Ana"})
                    .Holds("Ana", "NdM", 45)
                    .Holds("Ben", "NdM", 20)
                    .InPool("NdM", 15)
                    .Revenue("NdM", 130)
                    .StepOf("NdM", "dividend");
  table.PayOut();
  EXPECT_EQ(table.Cash("Ana"), 625 + 59);
  EXPECT_EQ(table.Cash("Ben"), 625 + 26);
  EXPECT_EQ(table.Cash("NdM"), 20);
}

// MEX-4.3.3c
TEST(Dividends, APayoutMovesUpFromTheEndOfARowAndStaysInTheCorner) {
  Table row_end = Earned(10, {.price = 150, .president = "Ana", .row = 2});
  row_end.PayOut();
  EXPECT_EQ(row_end.Price("CHI"), 165);
  EXPECT_EQ(row_end.MarketRow("CHI"), 1);

  Table corner = Earned(10, {.price = 200, .president = "Ana"});
  corner.PayOut();
  EXPECT_EQ(corner.Price("CHI"), 200);
}

// MEX-4.3.3d
TEST(Dividends, WithholdingMovesDownInTheFirstColumnAndStaysInTheCorner) {
  EXPECT_EQ(Earned(0, {.price = 60, .president = "Ana", .row = 0}).Price("CHI"), 55);
  EXPECT_EQ(Earned(0, {.price = 20, .president = "Ana"}).Price("CHI"), 10);
  EXPECT_EQ(Earned(0, {.price = 10, .president = "Ana"}).Price("CHI"), 10);
}

}  // namespace
}  // namespace railhead::g18mex
