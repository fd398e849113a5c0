#include "tests/engine/g1840/positions.h"

namespace railhead::g1840 {
namespace {

// 40-5a, 40-11a, B1
TEST(Calendar, IsFixedAndEndsWithTheSixthCompanyRound) {
  Tramways table = NewGame(2);
  Money price = 10;
  for (const Name lot : {"KK", "SB", "HB", "SD"}) {
    table.Bid(lot, price += 10);
    table.Pass();
  }
  table.PlayTo("over");
  EXPECT_EQ(table.RoundsBegun(),
            "SR 1, CR 1, LR 1.1, LR 1.2, CR 2, SR 2, LR 2.1, LR 2.2, CR 3, SR 3, LR 3.1, LR 3.2, "
            "CR 4, SR 4, LR 4.1, LR 4.2, CR 5, SR 5, LR 5.1, LR 5.2, LR 5.3, CR 6");
  EXPECT_EQ(table.Ended(), EndReason::kLastRound);
  EXPECT_THAT(table.As("Ana").Pass(), IsRefused(Rule::kGameOver));
}

// 40-3.5a, 40-11a
TEST(GameEnd, NeitherTheBankNorTheTopPriceBringsIt) {
  Tramways table = Vienna().Line("4", "WT").Cash("4", 100'000).Price("WT", 360, 0).In("CR 2");
  table.Dividend(100'000);
  EXPECT_EQ(table.Cash("Ana"), 50'300);
  EXPECT_EQ(table.Price("WT"), 400);
  EXPECT_EQ(table.PlayTo("over").RoundName(), "CR 6");
}

// 40-8.6a, B18
TEST(GameEnd, TheLastRoundHasOnlyIncomeDividendsAndTheStadtbahn) {
  Tramways table =
      Vienna().Line("4", "WT").Cash("4", 100).Owns("Ben", "SD").Holds("Cy", "D", 10).In("CR 6");
  table.Dividend(100);
  table.RunBest();
  table.RunBest();
  EXPECT_EQ(table.Waits(), "over");
  EXPECT_EQ(table.Cash("Ana"), 350);
  EXPECT_EQ(table.Cash("Ben"), 325);
  EXPECT_EQ(table.Cash("Cy"), 370);
}

// 40-11b, 40-11c, B4
TEST(Scores, AreCashSharesAndOwnPrivatesAndTiesAreShared) {
  const Tramways table = Vienna()
                             .Holds("Ben", "W", 10)
                             .Owns("Cy", "SD")
                             .Owns("WT", "SSB")
                             .Spare("WT", {"purple"})
                             .Cash("Ana", 340)
                             .In("CR 6")
                             .PlayTo("over");
  EXPECT_EQ(table.Score("Ana"), 340 + 5 * 95);
  EXPECT_EQ(table.Score("Ben"), 300 + 5 * 85 + 90);
  EXPECT_EQ(table.Score("Cy"), 300 + 25 + 5 * 75 + 50);
  EXPECT_EQ(table.Place("Ana"), 1);
  EXPECT_EQ(table.Place("Ben"), 1);
  EXPECT_EQ(table.Place("Cy"), 3);
}

// 40-11a, end_by_hand
TEST(GameEnd, ByHandOnlyOnTheSite) {
  EXPECT_THAT(Vienna().In("SR 2").EndGame(), IsRefused(Rule::kEndByHand));
  Tramways table = Vienna({"end_by_hand"}).In("SR 2");
  table.EndGame();
  EXPECT_EQ(table.Ended(), EndReason::kByHand);
  EXPECT_EQ(table.Score("Ana"), 800);
}

}  // namespace
}  // namespace railhead::g1840
