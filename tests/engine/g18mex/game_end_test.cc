#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// Phase 5 has three operating rounds in a set. CHI's mail of $20 is all that the bank pays in each.
Scenario BankHolds(Money cash, const std::vector<Name>& variants = {}) {
  return Mex("5", variants)
      .Floated("CHI", {.price = 90, .president = "Ana"})
      .Trains("CHI", {"5"})
      .Floated("MC", {.price = 60, .president = "Ben"})
      .BankCash(cash, "TM");
}

void PlayOut(Table& table) { table.SkipTo("over"); }

// MEX-6a, R12
TEST(GameEnd, ABankThatOwesMoreThanItHoldsEndsTheGameWithThatOperatingRound) {
  Table broken = BankHolds(19).OperatingRound();
  EXPECT_EQ(broken.Cash("CHI"), 20);
  PlayOut(broken);
  EXPECT_EQ(broken.TurnsTaken(), "CHI MC");
  EXPECT_EQ(broken.RoundName(), "OR 2.1");
  EXPECT_EQ(broken.Ended(), EndReason::kBankBroken);

  Table empty = BankHolds(20).OperatingRound();
  PlayOut(empty);
  EXPECT_EQ(empty.RoundName(), "OR 2.2");
}

// R12
TEST(GameEnd, LaterIncomeDoesNotMendTheBank) {
  Table table = BankHolds(19).OperatingRound();
  table.Lay("G6", "9", 0);
  EXPECT_EQ(table.Cash("bank"), 19);
  PlayOut(table);
  EXPECT_EQ(table.RoundName(), "OR 2.1");
}

// MEX-6a, MEX-3.4b
TEST(GameEnd, ABankBrokenInAStockRoundLeavesOneOperatingRound) {
  Table table = BankHolds(0)
                    .Founded("SPM", {.price = 60, .president = "Cy"})
                    .Holds("Cy", "SPM", 40)
                    .StockTurnOf("Ana");
  table.Buy("SPM");
  table.Pass();
  EXPECT_THAT(table.Buy("SPM"), IsAccepted());
  PlayOut(table);
  EXPECT_EQ(table.RoundName(), "OR 2.1");
  EXPECT_EQ(table.TurnsTaken(), "CHI MC SPM");
}

// MEX-6b
TEST(GameEnd, APriceOfTwoHundredEndsTheGameWithThatOperatingRound) {
  const auto pay_out_at = [](Money price) {
    Table table = Mex("5")
                      .Floated("CHI", {.price = price, .president = "Ana"})
                      .Floated("MC", {.price = 60, .president = "Ben"})
                      .Revenue("CHI", 50)
                      .StepOf("CHI", "dividend");
    table.PayOut();
    EXPECT_EQ(table.Waits(), "MC lay_track");
    table.SkipRound();
    return table.Ended();
  };
  EXPECT_EQ(pay_out_at(165), EndReason::kNone);
  EXPECT_EQ(pay_out_at(180), EndReason::kTopPrice);
}

// MEX-6b
TEST(GameEnd, ARiseToTwoHundredAfterAStockRoundLeavesOneOperatingRound) {
  Table table = Mex("5")
                    .Floated("CHI", {.price = 180, .president = "Ana", .row = 1})
                    .Holds("Ana", "CHI", 60)
                    .Holds("Ben", "CHI", 40)
                    .StockTurnOf("Ana");
  table.SkipRound();
  EXPECT_EQ(table.Price("CHI"), 200);
  table.SkipRound();
  EXPECT_EQ(table.Price("CHI"), 180);
  EXPECT_EQ(table.RoundName(), "OR 2.1");
  EXPECT_EQ(table.Ended(), EndReason::kTopPrice);
}

TEST(GameEnd, NoMoveFollowsIt) {
  Table table = BankHolds(0).OperatingRound();
  PlayOut(table);
  EXPECT_THAT(table.As("Ana").Pass(), IsRefused(Rule::kGameOver));
}

// MEX-6.1a, R11
TEST(Scores, AreCashSharesAtMarketPriceAndPrivatesAtFaceValue) {
  const Table table = Mex("3")
                          .Floated("CHI", {.price = 110, .president = "Ana", .cash = 500})
                          .Trains("CHI", {"3"})
                          .Owns("CHI", "KCMO")
                          .Holds("Ana", "CHI", 30)
                          .Owns("Ben", "MIR")
                          .Owns("Ben", "A")
                          .Cash("A", 45)
                          .Holds("Ben", "UdY", 10)
                          .Founded("NdM", {.price = 75, .president = "Cy"})
                          .Holds("Cy", "NdM", 25)
                          .StockTurnOf("Ana");
  EXPECT_EQ(table.Score("Ana"), 625 + 330);
  EXPECT_EQ(table.Score("Ben"), 625 + 100 + 50);
  EXPECT_EQ(table.Score("Cy"), 625 + 150 + 38);
}

// The bank breaks in OR 2.1, with Ana at $625 and two shares of CHI, which then stands at $80.
Table PlayedOut(const std::vector<Name>& variants, Money bens_score, Money cys_score) {
  Table table = Mex("2", variants)
                    .Floated("CHI", {.price = 90, .president = "Ana"})
                    .Trains("CHI", {"2"})
                    .Cash("Ben", bens_score)
                    .Cash("Cy", cys_score)
                    .BankCash(0, "TM")
                    .OperatingRound();
  PlayOut(table);
  return table;
}

// MEX-6.1c
TEST(Scores, TiesStand) {
  const Table table = PlayedOut({}, 785, 784);
  EXPECT_EQ(table.RoundName(), "OR 2.1");
  EXPECT_EQ(table.Place("Ana"), 1);
  EXPECT_EQ(table.Place("Ben"), 1);
  EXPECT_EQ(table.Place("Cy"), 3);
}

// MEX-6.1d; option `tournament_tie_break`
TEST(TieBreak, PlaysOneMoreOperatingRoundWithoutAStockRound) {
  const Table table = PlayedOut({"tournament_tie_break"}, 785, 100);
  EXPECT_EQ(table.RoundName(), "OR 2.2");
  EXPECT_EQ(table.Place("Ben"), 1);
  EXPECT_EQ(table.Place("Ana"), 2);
}

// R16
TEST(TieBreak, IsOnlyForFirstPlaceAndIsPlayedOnce) {
  EXPECT_EQ(PlayedOut({"tournament_tie_break"}, 784, 784).RoundName(), "OR 2.1");

  const Table table = PlayedOut({"tournament_tie_break"}, 900, 900);
  EXPECT_EQ(table.RoundName(), "OR 2.2");
  EXPECT_EQ(table.Place("Ben"), 1);
  EXPECT_EQ(table.Place("Cy"), 1);
}

// Switch `end_by_hand`
TEST(GameEnd, OnlyOnTheSiteCanAPlayerStopTheGame) {
  EXPECT_THAT(BankHolds(100).TurnOf("CHI").EndGame(), IsRefused(Rule::kEndByHand));

  Table site = BankHolds(100, {"end_by_hand"}).TurnOf("CHI");
  EXPECT_THAT(site.As("Cy").EndGame(), IsAccepted());
  EXPECT_EQ(site.Ended(), EndReason::kByHand);
  EXPECT_EQ(site.Score("Ana"), 625 + 180);
}

}  // namespace
}  // namespace railhead::g18mex
