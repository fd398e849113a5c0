#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

// RCS is one step from 377 and about to pay L.400.
Scenario NearTheTop(const std::vector<Name>& variants = {}) {
  return Sicily("16", variants)
      .Floated("RCS", {.price = 340, .president = "Ana", .cash = 10})
      .Floated("SFA", {.price = 100, .president = "Ben"})
      .Revenue("RCS", 400);
}

Scenario SoldOut(Scenario scenario, Name corporation) {
  return scenario.Floated(corporation, {.price = 328, .president = "Ana"})
      .Holds("Ana", corporation, 60)
      .HoldsDouble("Ben", corporation)
      .Holds("Ben", corporation, 40)
      .CertificateLimit(20);
}

// Ana, Ben and Cy each preside over a corporation that needs a train, and have nothing.
Table ThreeRuinedPresidents() {
  return WesternLines("8")
      .Floated("CTL", {.price = 144, .president = "Ana"})
      .Floated("RCS", {.price = 100, .president = "Ben"})
      .Floated("SFA", {.price = 68, .president = "Cy"})
      .Station("SFA", "C1")
      .Cash("Ana", 0)
      .Cash("Ben", 0)
      .Cash("Cy", 0)
      .OperatingRound();
}

// Only RCS is in play, and it is about to close. Ana has the most cash.
Scenario LastCorporation(Money anas_cash) {
  return Sicily()
      .Floated("RCS", {.price = 24, .president = "Ben"})
      .Cash("Ana", anas_cash)
      .Cash("Ben", 100)
      .Cash("Cy", 100)
      .Cash("Di", 100);
}

// SIC-13a
TEST(TopPrice, EndsTheGameWithThatCorporationsTurn) {
  Table table = NearTheTop().StepOf("RCS", "dividend");
  table.PayOut();
  EXPECT_EQ(table.Price("RCS"), 377);
  EXPECT_EQ(table.Waits(), "RCS issue_or_redeem");
  table.Pass();
  EXPECT_EQ(table.Ended(), EndReason::kTopPrice);
  EXPECT_EQ(table.TurnsTaken(), "");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kGameOver));
}

// R11
TEST(TopPrice, EndsItEvenIfTheMarkerFallsBack) {
  Table table = NearTheTop().StepOf("RCS", "dividend");
  table.PayOut();
  table.Issue(1);
  EXPECT_EQ(table.Price("RCS"), 328);
  EXPECT_EQ(table.Ended(), EndReason::kTopPrice);
}

// SIC-13b, R11
TEST(TopPrice, ReachedInAStockRoundEndsItAfterTheFirstSuchCorporationsTurn) {
  Table table = SoldOut(SoldOut(Sicily("16"), "RCS"), "SFA").StockTurnOf("Ana");
  table.SkipRound();
  EXPECT_EQ(table.Price("SFA"), 377);
  table.SkipRound();
  EXPECT_EQ(table.TurnsTaken(), "RCS");
  EXPECT_EQ(table.Ended(), EndReason::kTopPrice);
}

// SIC-13c, R14
TEST(Bank, OnceItOwesMoreThanItHoldsTheSetIsCompleted) {
  const auto play_on = [](Money bank) {
    Table table = Sicily("6")
                      .Floated("RCS", {.price = 100, .president = "Ana", .cash = 200})
                      .Revenue("RCS", 100)
                      .BankCash(bank, "Di")
                      .StepOf("RCS", "dividend");
    table.Withhold();
    EXPECT_EQ(table.Cash("RCS"), 300);
    table.BuyTrain("6H");
    table.SkipRound();
    EXPECT_EQ(table.RoundName(), "OR 2.2");
    table.SkipRound();
    return table.Ended();
  };
  EXPECT_EQ(play_on(100), EndReason::kNone);
  EXPECT_EQ(play_on(99), EndReason::kBankBroken);
}

// SIC-13c
TEST(Bank, BrokenInAStockRoundLetsTheNextSetBePlayed) {
  Table table = Sicily("10")
                    .Floated("RCS", {.price = 100, .president = "Ben"})
                    .Holds("Ana", "RCS", 10)
                    .BankCash(1, "Di")
                    .StockTurnOf("Ana");
  table.Sell("RCS", 10);
  EXPECT_EQ(table.Cash("Ana"), 475);
  table.SkipTo("over");
  EXPECT_EQ(table.RoundsBegun(), "OR 2.1, OR 2.2, OR 2.3");
  EXPECT_EQ(table.Ended(), EndReason::kBankBroken);
}

// SIC-13c
TEST(Bank, TheTopPriceCutsItsLastSetShort) {
  Table table = NearTheTop().BankCash(1, "Di").StepOf("RCS", "dividend");
  table.PayOut();
  table.SkipTo("over");
  EXPECT_EQ(table.TurnsTaken(), "");
  EXPECT_EQ(table.Ended(), EndReason::kTopPrice);
}

// SIC-13d
TEST(GameEnd, ComesWhenOnePlayerIsLeft) {
  Table table = ThreeRuinedPresidents();
  for (const std::string corporation : {"CTL", "RCS", "SFA"}) {
    table.SkipTo(corporation + " buy_trains");
    table.DeclareBankruptcy();
    table.Choose("leave_game");
  }
  EXPECT_EQ(table.Ended(), EndReason::kBankruptcy);
  EXPECT_EQ(table.Place("Di"), 1);
}

TEST(GameEnd, IsAStalemateOnlyIfNobodyCanEverFoundACorporation) {
  const auto after_closing = [](const Scenario& scenario) {
    Table table = scenario.TurnOf("RCS");
    table.Pass();
    return table;
  };
  const Table stuck = after_closing(LastCorporation(135));
  EXPECT_EQ(stuck.Ended(), EndReason::kStalemate);
  EXPECT_EQ(stuck.Place("Ana"), 1);

  EXPECT_THAT(after_closing(LastCorporation(136)).Par("CTL", 68), IsAccepted());
  Table saving = after_closing(LastCorporation(0).Owns("Ana", "SCE"));
  EXPECT_EQ(saving.Cash("Ana"), 140);
  EXPECT_THAT(saving.Par("CTL", 68), IsAccepted());
  EXPECT_EQ(
      after_closing(LastCorporation(0).Floated("SFA", {.price = 164, .president = "Ana"})).Ended(),
      EndReason::kNone);
}

// end_by_hand
TEST(GameEnd, ByHandNeedsItsSwitch) {
  EXPECT_THAT(Sicily().Opening().EndGame(), IsRefused(Rule::kEndByHand));
  Table site = Sicily("4", {"end_by_hand"}).Opening();
  site.EndGame();
  EXPECT_EQ(site.Ended(), EndReason::kByHand);
}

// SIC-13e, R13, privates_count_in_score
TEST(Score, IsCashAndSharesAndATieIsShared) {
  const auto set = [](const std::vector<Name>& variants) {
    return Sicily("6", variants)
        .Floated("RCS", {.price = 123, .president = "Ana", .cash = 999, .trains = {"6H"}})
        .HoldsDouble("Ben", "RCS")
        .Owns("Ben", "SMS")
        .StockTurnOf("Ana");
  };
  const Table table = set({});
  EXPECT_EQ(table.Score("Ana"), 375 + 246);
  EXPECT_EQ(table.Score("Ben"), 375 + 246);
  EXPECT_EQ(table.Place("Ana"), 1);
  EXPECT_EQ(table.Place("Ben"), 1);
  EXPECT_EQ(table.Place("Cy"), 3);
  EXPECT_EQ(set({"privates_count_in_score"}).Score("Ben"), 375 + 246 + 110);
}

// SIC-13e, scores_have_no_floor
TEST(Score, LosesSevenHundredFiftyForALoanButStopsAtZero) {
  const auto score = [](const std::vector<Name>& variants) {
    Table table = Sicily("8", variants)
                      .Floated("CTL", {.price = 144, .president = "Ana"})
                      .Floated("RCS", {.price = 68, .president = "Ben"})
                      .Cash("Ana", 0)
                      .StepOf("CTL", "buy_trains");
    table.DeclareBankruptcy();
    table.Choose("take_loan");
    return table.Score("Ana");
  };
  EXPECT_EQ(score({}), 0);
  EXPECT_EQ(score({"scores_have_no_floor"}), 500 - 750);
}

}  // namespace
}  // namespace railhead::g1849
