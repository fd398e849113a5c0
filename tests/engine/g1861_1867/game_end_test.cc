#include "tests/engine/g1861_1867/positions.h"

namespace railhead::g1861_1867 {
namespace {

std::string RoundsToEnd(Table table) {
  table.SkipTo("over");
  return table.RoundsBegun();
}

// The major has bought the first train of the next phase.
Table AfterBuying(Scenario scenario, Name major, Name train, int round) {
  Table table = scenario.InSet(2, round)
                    .Floated(major, {100, "Ana", 1000, {}, major == "GRR" ? "L12" : "E13"})
                    .StepOf(major, "buy_trains");
  table.BuyTrain(train);
  return table;
}

// Ana's private pays 10 as each operating round begins.
Scenario WithBank(Scenario scenario, Name lot, Money cash) {
  return scenario.Owns("Ana", lot).BankCash(cash, "Cy");
}

// The bank cannot pay for the share that Ben sells.
Table AfterBankBreaksInStockRound(Scenario scenario) {
  Table table = scenario.Floated("CPR", {100, "Ana", 1000, {"7"}, "E13"})
                    .Holds("Ben", "CPR", 10)
                    .BankCash(50, "Cy")
                    .StockTurnOf("Ben");
  table.Sell("CPR", 10);
  return table;
}

// 61-12.1a, 61-12.1b
TEST(GameEnd, In1861TheFirst8EndsItsOwnSetOnlyFromTheFirstRound) {
  EXPECT_EQ(RoundsToEnd(AfterBuying(AtEndOf("7", Russia), "GRR", "8", 1)), "OR 2.2, OR 2.3");
  EXPECT_EQ(RoundsToEnd(AfterBuying(AtEndOf("7", Russia), "GRR", "8", 2)),
            "SR 3, OR 3.1, OR 3.2, OR 3.3");
}

// 67-12.1c
TEST(GameEnd, In1867ASetOfThreeAlwaysFollows) {
  EXPECT_EQ(RoundsToEnd(AfterBuying(AtEndOf("7", Canada), "CPR", "8", 1)),
            "OR 2.2, SR 3, OR 3.1, OR 3.2, OR 3.3");
  EXPECT_EQ(RoundsToEnd(AfterBuying(AtEndOf("7", Canada), "CPR", "8", 2)),
            "SR 3, OR 3.1, OR 3.2, OR 3.3");
}

// 6x-12.1d, 6x-12.1e, bank_breaks_below_zero
TEST(GameEnd, ABankWithNothingEndsTheOperatingRound) {
  const Table table = WithBank(Russia(), "TSR", 10).OperatingRound();
  EXPECT_EQ(table.Ended(), EndReason::kBankBroken);
  EXPECT_EQ(table.RoundName(), "OR 2.1");
  const Table site = WithBank(Russia("2", {"bank_breaks_below_zero"}), "TSR", 10).OperatingRound();
  EXPECT_EQ(site.RoundName(), "OR 2.2");
  EXPECT_EQ(site.Cash("Ana"), 440);
  EXPECT_EQ(site.Ended(), EndReason::kBankBroken);
}

// 6x-12.1d, 6x-12.1e
TEST(GameEnd, ABankBrokenInAStockRoundStaysBrokenThroughOneOperatingRound) {
  Table table = AfterBankBreaksInStockRound(Canada("6"));
  table.Pass();
  table.Buy("CPR", "pool");
  EXPECT_EQ(table.Cash("bank"), 50);
  EXPECT_EQ(RoundsToEnd(table), "OR 2.1");
}

// 6x-12.1f, B18, Trap 3
TEST(GameEnd, TheFirst8OverridesTheBankWhicheverCameFirst) {
  const Scenario early = AtEndOf("7", Russia).Trains("RSR", {"5"}).Cash("RSR", 1000);
  EXPECT_EQ(RoundsToEnd(WithBank(early, "TSR", 5).OperatingRound()), "OR 2.2, OR 2.3");
  Table late = WithBank(Russia("8"), "TSR", 15).OperatingRound();
  EXPECT_EQ(late.RoundName(), "OR 2.3");
  EXPECT_EQ(late.Ended(), EndReason::kFinalPhase);
  EXPECT_THAT(late.Pass(), IsRefused(Rule::kGameOver));
}

// B18, no_export_after_last_or
TEST(GameEnd, AnExported8ExtendsAGameWhoseBankHasBroken) {
  EXPECT_EQ(RoundsToEnd(WithBank(AtEndOf("7", Canada), "C&SL", 5).OperatingRound()),
            "OR 2.2, SR 3, OR 3.1, OR 3.2, OR 3.3");
  EXPECT_EQ(
      RoundsToEnd(
          WithBank(AtEndOf("7", Canada, {"no_export_after_last_or"}), "C&SL", 5).OperatingRound()),
      "");
}

// 67-12.1c, broken_bank_lengthens_set
TEST(GameEnd, ASetThatBeginsWithABrokenBankHasTwoRounds) {
  EXPECT_EQ(RoundsToEnd(AfterBankBreaksInStockRound(AtEndOf("7", Canada))),
            "OR 2.1, OR 2.2, SR 3, OR 3.1, OR 3.2, OR 3.3");
  EXPECT_EQ(
      RoundsToEnd(AfterBankBreaksInStockRound(AtEndOf("7", Canada, {"broken_bank_lengthens_set"}))),
      "OR 2.1, OR 2.2, OR 2.3, SR 3, OR 3.1, OR 3.2, OR 3.3");
}

// 6x-14c, long_game
TEST(GameEnd, TheLongGameEndsOnlyWithTheBank) {
  for (const Scenario& scenario : {WithBank(Russia("8", {"long_game"}), "TSR", 45),
                                   WithBank(Canada("8", {"long_game"}), "C&SL", 45)}) {
    EXPECT_EQ(RoundsToEnd(scenario.OperatingRound()), "OR 2.2, SR 3, OR 3.1, OR 3.2, SR 4, OR 4.1");
  }
}

TEST(GameEnd, AGameInWhichNobodyCanEverActAgainIsAStalemate) {
  for (const Money cash : {95, 100}) {
    Table table = Scenario("1867", {"Ana", "Ben"})
                      .Cash("Ana", cash)
                      .Cash("Ben", 0)
                      .InSet(1)
                      .StockTurnOf("Ana");
    EXPECT_EQ(table.Ended(), cash == 95 ? EndReason::kStalemate : EndReason::kNone);
  }
}

TEST(GameEnd, AnRsrWithoutARouteDoesNotPutOffAStalemate) {
  Table table = Scenario("1861", {"Ana", "Ben"})
                    .Phase("4")
                    .Cash("Ana", 0)
                    .Cash("Ben", 0)
                    .InSet(1)
                    .StockTurnOf("Ana");
  EXPECT_EQ(table.Ended(), EndReason::kStalemate);
}

// 61-15.3a, B23, short_ending
TEST(GameEnd, TheShortEndingPlaysTwoRoundsAfterTheFirst6) {
  const Scenario scenario = AtEndOf("5", Russia, {"short_ending"}).Trains("RSR", {"5"});
  EXPECT_EQ(RoundsToEnd(AfterBuying(scenario, "GRR", "6", 1)),
            "MR 2.1, OR 2.2, MR 2.2, SR 3, OR 3.1");
  EXPECT_EQ(RoundsToEnd(AfterBuying(scenario, "GRR", "6", 2)),
            "MR 2.2, SR 3, OR 3.1, MR 3.1, OR 3.2");
}

// 61-16.3b, B23
TEST(GameEnd, InTheShortGameForTwoAnExported6BelongsToItsRoundAndOverridesTheBank) {
  const Scenario scenario =
      Scenario("1861", {"Ana", "Ben"}, {"starting_packages", "simple_rsr", "short_ending"})
          .Phase("5")
          .NewTrainsLeft("5", 0)
          .InSet(2, 2)
          .Owns("Ana", "TSR")
          .BankCash(5, "Ben");
  EXPECT_EQ(RoundsToEnd(scenario.OperatingRound()), "MR 2.2, SR 3, OR 3.1, MR 3.1, OR 3.2");
}

// 6x-12.2a, 6x-12.2b, end_by_hand
TEST(GameEnd, ScoresCountCashSharesMinorsAndPrivatesAfterLoans) {
  const auto turn = [](const std::vector<Name>& variants) {
    return Canada("4", variants)
        .Floated("CPR", {100, "Ana", 900, {"4"}, "E13"})
        .Loans("CPR", 2)
        .Holds("Ana", "CPR", 30)
        .Floated("BO", {100, "Ben", 40, {"3"}, "E15"})
        .Loans("BO", 1)
        .Owns("Ben", "MB")
        .Owns("BO", "SCT")
        .StockTurnOf("Ana");
  };
  EXPECT_THAT(turn({}).EndGame(), IsRefused(Rule::kEndByHand));
  Table table = turn({"end_by_hand"});
  table.EndGame();
  EXPECT_EQ(table.Price("CPR"), 80);
  EXPECT_EQ(table.Score("Ana"), 420 + 3 * 80);
  EXPECT_EQ(table.Score("Ben"), 420 + 2 * 90 + 60);
  EXPECT_EQ(table.Place("Ana"), 1);
  EXPECT_EQ(table.Place("Ben"), 1);
  EXPECT_EQ(table.Place("Cy"), 3);
}

}  // namespace
}  // namespace railhead::g1861_1867
