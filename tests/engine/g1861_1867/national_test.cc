#include "tests/engine/g1861_1867/positions.h"

namespace railhead::g1861_1867 {
namespace {

// It is the second operating round, so the next to wait is a player in the stock round.
Table AfterRsrBuys(Scenario scenario, Money cash) {
  Table table = scenario.InSet(2, 2).Cash("RSR", cash).TurnOf("RSR");
  table.SkipTo("Ana stock_turn");
  return table;
}

// 61-8.13a, 61-8.13b, 61-8.13d, 61-8.13e, 61-8.13f, 6x-8.2e, Example 7
TEST(Rsr, BorrowsForATrainAndRepaysFromItsRevenue) {
  Table table = Russia("4").Tile("H8", "638", 0).Tile("H10", "4", 0).Cash("RSR", 40).TurnOf("RSR");
  table.SkipTo("RSR run_trains");
  EXPECT_EQ(table.RoundName(), "OR 2.2");
  EXPECT_EQ(table.Stations("RSR"), "E1");
  EXPECT_EQ(table.Trains("RSR"), "4");
  EXPECT_EQ(table.Loans("RSR"), 7);
  EXPECT_EQ(table.Cash("RSR"), 5);
  table.Run({{"4", "E1b F2 F4 G5 G7 H8 H10", 130}});
  EXPECT_EQ(table.Loans("RSR"), 5);
  EXPECT_EQ(table.Cash("RSR"), 0);
}

// 61-8.13b, 61-8.13e, B14
TEST(Rsr, NeedsNoSecondStationInStPetersburgAndBorrowsForInterest) {
  Table table = AtEndOf("3", Russia)
                    .InSet(2, 2)
                    .Loans("RSR", 20)
                    .Trains("RSR", {"3"})
                    .Floated("SPW", {50, "Ana", 0, {"2"}})
                    .Floated("GRR", {100, "Ana", 350, {}, "L12"})
                    .StepOf("GRR", "buy_trains");
  table.BuyTrain("4");
  table.SkipTo("Ana stock_turn");
  EXPECT_EQ(table.TokensLeft("RSR"), 7);
  EXPECT_EQ(table.Loans("RSR"), 23);
  EXPECT_EQ(table.Cash("RSR"), 35);
}

// 61-8.13f, 61-8.13g, B13, Trap 4
TEST(Rsr, BuysFromThePoolOnlyWithoutATrain) {
  const Scenario scenario = Russia("7").Trains("pool", {"4"});
  EXPECT_EQ(AfterRsrBuys(scenario, 0).Trains("RSR"), "4");
  EXPECT_EQ(AfterRsrBuys(Scenario(scenario).Trains("RSR", {"5"}), 799).Trains("RSR"), "5");
  EXPECT_EQ(AfterRsrBuys(Scenario(scenario).Trains("RSR", {"5"}), 800).Trains("RSR"), "5 7");
}

// 61-8.13g, B13
TEST(Rsr, BuysWithoutLimitAndChangesPhases) {
  const Table table = AfterRsrBuys(Russia("5").Trains("RSR", {"3"}), 3 * 550 + 650);
  EXPECT_EQ(table.Trains("RSR"), "5 5 5 6");
  EXPECT_EQ(table.Phase(), "6");
  EXPECT_EQ(AfterRsrBuys(AtEndOf("7", Russia).Trains("RSR", {"4"}), 2600).Trains("RSR"), "8 8");
}

// 61-8.13g, 6x-8.11c
TEST(Rsr, SpendsTheCashOfAMajorThatItsPurchaseDroveToGiveUp) {
  Table table = AtEndOf("5", Russia)
                    .Trains("RSR", {"5"})
                    .Cash("RSR", 650)
                    .Floated("GRR", {100, "Ana", 650, {"3"}, "L12"})
                    .TurnOf("RSR");
  table.SkipTo("GRR nationalise");
  table.Choose("nationalise");
  EXPECT_EQ(table.RoundName(), "OR 2.2");
  EXPECT_EQ(table.Trains("RSR"), "5 6 6");
}

// 6x-3.4a, 61-8.13a
TEST(Rsr, OperatesInPhases4To7) {
  for (const auto& [phase, turns] :
       {std::pair{"3", "GRR GRR"}, {"4", "GRR RSR GRR"}, {"7", "GRR RSR GRR"}, {"8", "GRR GRR"}}) {
    Table table = Russia(phase).Floated("GRR", {100, "Ana", 0, {phase}, "L12"}).TurnOf("GRR");
    table.SkipRound();
    EXPECT_EQ(table.TurnsTaken(), turns) << phase;
  }
}

// 61-14e, 61-15.2a, B21, exporting_rsr, simple_rsr
TEST(Rsr, TheOptionsExportOneTrainASetInstead) {
  for (const Name option : {"exporting_rsr", "simple_rsr"}) {
    Table table = Russia("4", {option})
                      .Floated("KB", {100, "Ana", 40})
                      .Owns("KB", "TSR")
                      .Floated("RO", {50, "Ana", 0, {"3"}})
                      .StepOf("KB", "buy_trains");
    table.SkipTo("RO merger_turn");
    EXPECT_EQ(table.NewTrainsLeft("4"), 3);
    EXPECT_EQ(table.Stations("RSR"), "D14");
    table.Pass();
    table.SkipTo("RO merger_turn");
    EXPECT_EQ(table.NewTrainsLeft("4"), 2);
    EXPECT_EQ(table.Stations("RSR"), "D14 E1");
    EXPECT_EQ(table.Cash("RSR"), 0);
    EXPECT_EQ(table.TurnsTaken(), "RO RO");
  }
}

// 67-8.13h, 6x-8.11.1a
TEST(Cn, ExportsATrainAfterEachOperatingRoundInPhases4To7) {
  EXPECT_EQ(Canada("3").OperatingRound().NewTrainsLeft("3"), 6);
  EXPECT_EQ(Canada("4").OperatingRound().NewTrainsLeft("4"), 1);
  EXPECT_EQ(Canada("4").NewTrainsLeft("4", 1).OperatingRound().Phase(), "5");
  EXPECT_EQ(Canada("8").OperatingRound().NewTrainsLeft("8"), kUnlimitedCopies - 1);
}

// 67-8.13i, cn_keeps_income
TEST(Cn, HoldsNothing) {
  const Table table = Canada("3")
                          .Floated("BO", {50, "Ana", 9, {"3"}, "E13"})
                          .Owns("BO", "QB")
                          .Loans("BO", 2)
                          .StepOf("BO", "service_loans");
  EXPECT_EQ(table.CompaniesClosed(), "BO");
  EXPECT_EQ(table.Cash("CN"), 0);
  EXPECT_EQ(table.TurnsTaken(), "");
  EXPECT_EQ(AtEndOf("5", Canada).Owns("Ana", "SCT").OperatingRound().Cash("CN"), 0);
  EXPECT_EQ(
      AtEndOf("5", Canada, {"cn_keeps_income"}).Owns("Ana", "SCT").OperatingRound().Cash("CN"), 30);
}

// 6x-10c, 67-12.1c, 67-8.13h, Trap 8
TEST(Cn, AnExported8StartsPhase8WithAllItsEffects) {
  Table table = AtEndOf("7", Canada)
                    .Floated("BO", {100, "Ana", 0, {"5"}, "E13"})
                    .Floated("CPR", {100, "Ben", 0, {"4"}, "E15"})
                    .StepOf("CPR", "buy_trains");
  EXPECT_EQ(table.Cash("Ana"), 420 + 180);
  EXPECT_EQ(table.Waits(), "CPR nationalise");
  table.Choose("nationalise");
  table.SkipTo("over");
  EXPECT_EQ(table.RoundsBegun(), "OR 2.2, SR 3, OR 3.1, OR 3.2, OR 3.3");
}

}  // namespace
}  // namespace railhead::g1861_1867
