#include "tests/engine/g1861_1867/positions.h"

namespace railhead::g1861_1867 {
namespace {

// What its owner gets when the minor, without a train, can afford none.
Money PaidFor(Scenario scenario, Name minor, const Charter& charter, int loans) {
  return scenario.Floated(minor, charter)
      .Loans(minor, loans)
      .StepOf(minor, "buy_trains")
      .Received("Ana", CashReason::kNationalisation);
}

// GRR, the dearest major, has bought the first train of the next phase.
Table AfterNextTrain(Scenario scenario, Name train) {
  Table table = scenario.Floated("GRR", {200, "Cy", 2000, {}, "M19"}).StepOf("GRR", "buy_trains");
  table.BuyTrain(train);
  return table;
}

// 6x-10b, 6x-10.1b, 61-10.1c, 6x-10.1e, 6x-10.1f, 6x-10.1g, 6x-3.4a, Example 9
TEST(Nationalisation, PaysTheOwnerAndGivesTheRsrEverything) {
  const Table table = AfterNextTrain(AtEndOf("3", Russia)
                                         .Floated("MNN", {80, "Ana", 20, {"2"}})
                                         .Loans("MNN", 1)
                                         .Owns("MNN", "TSR"),
                                     "4");
  EXPECT_EQ(table.Cash("Ana"), 420 + 130);
  EXPECT_EQ(table.Cash("RSR"), 20);
  EXPECT_EQ(table.Owner("TSR"), "RSR");
  EXPECT_EQ(table.Stations("RSR"), "H8");
  EXPECT_EQ(table.Loans("RSR") + table.Loans("MNN"), 0);
}

// 6x-3.4a, 6x-10.1f
TEST(Nationalisation, TheRsrTakesTrainsFromTheStartButDoesNotOperateYet) {
  const Table table =
      Russia().Floated("N", {50, "Ana", 3, {"2"}}).Loans("N", 2).StepOf("N", "service_loans");
  EXPECT_EQ(table.Trains("RSR"), "2");
  EXPECT_EQ(table.Cash("RSR"), 3);
  EXPECT_EQ(table.RoundName(), "SR 3");
  EXPECT_EQ(table.TurnsTaken(), "");
}

// 6x-10.1a, 67-10.1d, Example 9
TEST(Nationalisation, RepaysWhatItCanAndIn1867DropsTwoStepsALoan) {
  EXPECT_EQ(PaidFor(Canada("3"), "BO", {80, "Ana", 0, {}, "E13"}, 1), 120);
  EXPECT_EQ(PaidFor(Canada("3"), "BO", {80, "Ana", 60, {}, "E13"}, 2), 120);
  EXPECT_EQ(PaidFor(Canada("3"), "BO", {80, "Ana", 100, {}, "E13"}, 2), 140);
}

// 6x-14b, B19, no_price_floor
TEST(Nationalisation, TheOptionPaysFiveLessForEachStepBelow35) {
  const Charter charter{40, "Ana", 0, {}, "E13"};
  EXPECT_EQ(PaidFor(Canada("3"), "BO", charter, 2), 2 * 35);
  EXPECT_EQ(PaidFor(Canada("3", {"no_price_floor"}), "BO", charter, 2), 2 * 15);
  EXPECT_EQ(PaidFor(Canada("3", {"no_price_floor", "grid_market"}), "BO",
                    {40, "Ana", 0, {}, "E13", 8}, 2),
            2 * 15);
  const Table table = Canada("4", {"no_price_floor"})
                          .Floated("CPR", charter)
                          .Loans("CPR", 5)
                          .StepOf("CPR", "buy_trains");
  EXPECT_EQ(table.CompaniesClosed(), "CPR");
  EXPECT_EQ(table.Cash("Ana"), 420);
}

// 6x-10b, 6x-10.1g, B14, Trap 2
TEST(Nationalisation, StrandedMinorsGoInPriceOrderAndTheLastGetNoStation) {
  Scenario scenario = AtEndOf("3", Russia).Floated("N", {120, "Cy", 350});
  for (const auto& [minor, price] : {std::pair{"RO", 50},
                                     {"KB", 135},
                                     {"OK", 55},
                                     {"KR", 110},
                                     {"MV", 60},
                                     {"MB", 100},
                                     {"Y", 65},
                                     {"V", 90},
                                     {"MNN", 45},
                                     {"SPW", 40}}) {
    scenario.Floated(minor, {price, "Ana", 0, {"2"}});
  }
  Table table = scenario.JustFloated("TR", {35, "Ben", 400, {}, "K17"}).StepOf("N", "buy_trains");
  table.BuyTrain("4");
  EXPECT_EQ(table.CompaniesClosed(), "KB KR MB V Y MV OK RO MNN SPW");
  EXPECT_EQ(table.Stations("RSR"), "D14 E1 E9 G15 H8 H18 I13 I19");
  EXPECT_EQ(table.TurnsTaken(), "TR");
}

// 6x-10.1g, 6x-8.7c, B14
TEST(Nationalisation, TheCnKeepsAStationForMontrealAndTakesOneInAHex) {
  Scenario scenario = AtEndOf("3", Canada);

  for (const Name city : {"D8", "F8", "E13", "E15", "E17", "C17"}) scenario.Station("CN", city);
  for (const auto& [minor, home] :
       {std::pair{"BO", "O7"}, {"CS", "F16b"}, {"CV", "L12"}, {"KP", "L12b"}}) {
    scenario.Floated(minor, {100, "Ana", 0, {"2"}, home});
  }
  Table table = scenario.Floated("CPR", {100, "Ben", 800, {}, "N12"}).StepOf("CPR", "buy_trains");
  table.BuyTrain("4");
  EXPECT_EQ(table.Stations("CN"), "C17 D8 E13 E15 E17 F8 F16 L12");
}

// 6x-10.1h, 6x-10.1e, B16
TEST(Nationalisation, AMajorsRichestStationsGoFirstAndOnlyPlayersArePaid) {
  Scenario scenario = Ontario("5")
                          .Floated("CPR", {100, "Ana", 0, {}, "E13"})
                          .Station("CPR", "E15")
                          .Station("CPR", "E17")
                          .Holds("Ben", "CPR", 10)
                          .InPool("CPR", 20);
  for (const Name city : {"D8", "F8", "C17", "O7"}) scenario.Station("CN", city);
  const Table table = scenario.StepOf("CPR", "buy_trains");
  EXPECT_EQ(table.Stations("CN"), "C17 D8 E15 E17 F8 F16 O7");
  EXPECT_EQ(table.Cash("Ana"), 420 + 180);
  EXPECT_EQ(table.Cash("Ben"), 420 + 90);
  EXPECT_EQ(table.Cash("bank"), 15000 - 3 * 420 - 270);
}

// 6x-10d, 6x-10b, B17
TEST(Nationalisation, StrandedMajorsChooseInPriceOrderAfterMinorsAndBeforeDiscards) {
  Table table = AfterNextTrain(AtEndOf("5", Russia)
                                   .Floated("N", {50, "Ana", 0, {"3"}})
                                   .Floated("NW", {90, "Ana", 0, {"3"}, "L12"})
                                   .Floated("SW", {110, "Ben", 0, {"3"}, "M7"})
                                   .JustFloated("SE", {120, "Ben", 0, {}, "P2"})
                                   .Floated("MK", {70, "Ben", 0, {"4", "4", "5"}, "P8"}),
                               "6");
  EXPECT_EQ(table.CompaniesClosed(), "N");
  EXPECT_EQ(table.Waits(), "SW nationalise");
  EXPECT_THAT(table.Choose("convert"), IsRefused(Rule::kNoSuchOption));
  EXPECT_THAT(table.As("Ana", "NW").Choose("nationalise"), IsRefused(Rule::kNotYourTurn));
  table.Pass();
  table.As("Ana", "NW").Choose("nationalise");
  EXPECT_EQ(table.CompaniesClosed(), "N NW");
  table.As("Ben", "MK").Discard("4");
  EXPECT_EQ(table.Waits(), "GRR buy_trains");
  EXPECT_THAT(table.Choose("nationalise"), IsRefused(Rule::kWrongStep));
}

// 6x-10b, 6x-10d
TEST(Nationalisation, OtherPhasesStrandNobody) {
  const Table table = AfterNextTrain(
      AtEndOf("6", Russia).Floated("N", {50, "Ana"}).Floated("NW", {90, "Ana", 0, {}, "L12"}), "7");
  EXPECT_EQ(table.CompaniesClosed(), "");
  EXPECT_EQ(table.Waits(), "GRR buy_trains");
}

// 6x-10c
TEST(Nationalisation, Phase8TakesEveryMinorEvenTheBuyer) {
  Table table = AtEndOf("7", Russia)
                    .Floated("N", {100, "Ana", 1000})
                    .Floated("KB", {110, "Ben", 0, {"5"}})
                    .Floated("GRR", {90, "Cy", 0, {"4"}, "L12"})
                    .StepOf("N", "buy_trains");
  table.BuyTrain("8");
  EXPECT_EQ(table.CompaniesClosed(), "KB N");
  EXPECT_EQ(table.Trains("RSR"), "5 8");
  EXPECT_EQ(table.Waits(), "GRR nationalise");
}

// 6x-10.2a, B17
TEST(Nationalisation, Phase6PaysForPrivatesBeforeMinorsGo) {
  const Table table = AfterNextTrain(AtEndOf("5", Russia)
                                         .Owns("Ben", "WVR")
                                         .Owns("RSR", "TSR")
                                         .Owns("N", "MYR")
                                         .Floated("N", {100, "Ana", 0, {"3"}})
                                         .Loans("N", 1),
                                     "6");
  EXPECT_EQ(table.Cash("Ben"), 420 + 90);
  EXPECT_EQ(table.Owner("WVR"), "RSR");
  EXPECT_EQ(table.Cash("Ana"), 420 + 2 * 90);
  EXPECT_EQ(table.Cash("RSR"), 10);
}

// 6x-3.3c, 6x-7.3.3d, B24
TEST(Nationalisation, AMajorComesBackAsANewCompany) {
  Table table = Canada("4")
                    .InSet(2, 2)
                    .Floated("CPR", {100, "Ana", 0, {}, "E13"})
                    .Station("CPR", "E15")
                    .InPool("CPR", 20)
                    .Loans("CPR", 5)
                    .StepOf("CPR", "buy_trains");
  table.SkipTo("Ben stock_turn");
  table.Par("CPR", 70);
  table.PlaceStation("O7");
  EXPECT_EQ(table.Loans("CPR"), 0);
  EXPECT_EQ(table.TokensLeft("CPR"), 2);
  EXPECT_EQ(table.PercentHeld("bank", "CPR"), 80);
  table.Buy("CPR");
  table.SkipTo("Ben stock_turn");
  table.Buy("CPR");
  EXPECT_THAT(table.As("Cy").Sell("CPR", 10), IsRefused(Rule::kNotOperated));
}

}  // namespace
}  // namespace railhead::g1861_1867
