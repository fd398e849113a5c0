#include "tests/engine/g1861_1867/positions.h"

namespace railhead::g1861_1867 {
namespace {

Table MinorAfterEarning(Scenario scenario, Money price, Money revenue,
                        std::optional<int> row = {}) {
  return scenario.Floated("N", {price, "Ana", 0, {"2"}, {}, row})
      .Revenue("N", revenue)
      .StepOf("N", "split_revenue");
}

Table MajorEarning(Scenario scenario, Money price, Money revenue, std::optional<int> row = {}) {
  return scenario.Floated("MKN", {price, "Ana", 0, {"3"}, "L12", row})
      .Revenue("MKN", revenue)
      .StepOf("MKN", "dividend");
}

Table AfterInterest(Name company, Money cash, int loans) {
  return Canada("3")
      .Floated(company, {80, "Ana", cash, {"3"}, "E13"})
      .Loans(company, loans)
      .StepOf(company, "service_loans");
}

// 6x-6a, 6x-6.3a
TEST(Rounds, MergerRoundsFollowOperatingRoundsFromPhase3) {
  for (const auto& [phase, rounds] : {std::pair{"2", "OR 2.1, OR 2.2, SR 3"},
                                      {"3", "OR 2.1, MR 2.1, OR 2.2, MR 2.2, SR 3"},
                                      {"7", "OR 2.1, MR 2.1, OR 2.2, MR 2.2, SR 3"}}) {
    Table table = Russia(phase).Trains("RSR", {phase}).StockTurnOf("Ana");
    table.SkipRound();
    table.SkipTo("Ana stock_turn");
    EXPECT_EQ(table.RoundsBegun(), rounds);
  }
  Table table =
      AtEndOf("2", Canada).Floated("BO", {100, "Ana", 225, {}, "E13"}).StepOf("BO", "buy_trains");
  table.BuyTrain("3");
  EXPECT_EQ(table.RoundName(), "MR 2.1");
}

// 6x-8.3a, 6x-4.2a, 6x-3.1a
TEST(Rounds, PrivatesPayThenMinorsMajorsAndTheNationalOperateInPriceOrder) {
  Table table = RussiaOnGrid("4")
                    .Owns("Ben", "WVR")
                    .Owns("GRR", "TSR")
                    .Floated("GRR", {100, "Ana", 0, {"4"}, "L12"})
                    .Floated("NW", {200, "Ana", 0, {"4"}, "M7"})
                    .Floated("KB", {70, "Ana", 0, {"3"}, {}, 5})
                    .Floated("RO", {70, "Ana", 0, {"3"}, {}, 6})
                    .Floated("KK", {70, "Ana", 0, {"3"}, {}, 5})
                    .Floated("OK", {80, "Ana", 0, {"3"}, {}, 3})
                    .OperatingRound();
  EXPECT_EQ(table.Cash("Ben"), 450);
  EXPECT_EQ(table.Cash("GRR"), 10);
  table.SkipRound();
  EXPECT_EQ(table.TurnsTaken(), "OK RO KB KK NW GRR RSR");
}

// 6x-4.4a
TEST(Rounds, AMarkerThatMovesGoesBeneathAndOneThatCannotKeepsItsPlace) {
  Table table = Russia()
                    .Floated("KB", {35, "Ana", 0, {"2"}})
                    .Floated("RO", {40, "Ana", 0, {"2"}})
                    .Floated("KK", {35, "Ana", 0, {"2"}})
                    .OperatingRound();
  table.SkipTo("Ana stock_turn");
  EXPECT_EQ(table.TurnsTaken(), "RO KB KK KB KK RO");
}

// 6x-8.4a
TEST(Turn, AMajorTakesEveryStepAndAMinorNeitherRedeemsNorPlacesStations) {
  const auto steps = [](Scenario scenario, Name company) {
    Table table = scenario.TurnOf(company);
    std::string waits;
    while (table.RoundName() == "OR 2.1" && !::testing::Test::HasFailure()) {
      const std::string step = table.Waits().substr(company.size());
      waits += step;
      if (step == " run_trains") {
        table.Run({{"3", "E13 E15"}});
      } else if (step == " dividend") {
        table.PayOut();
      } else {
        table.Pass();
      }
    }
    return waits;
  };
  const Charter charter{100, "Ana", 500, {"3"}, "E13"};
  EXPECT_EQ(steps(Ontario().Floated("CPR", charter).InPool("CPR", 10), "CPR"),
            " redeem lay_track place_station run_trains dividend buy_trains");
  EXPECT_EQ(steps(Ontario().Floated("BO", charter), "BO"), " lay_track run_trains buy_trains");
}

// 6x-8.5a, 6x-8.2d
TEST(Turn, AMajorRedeemsItsOwnPoolSharesWithItsOwnCash) {
  Table table = Canada("4")
                    .Floated("CPR", {100, "Ana", 250, {"3"}, "E13"})
                    .InPool("CPR", 30)
                    .Floated("NYC", {90, "Ana", 0, {"3"}, "E15"})
                    .InPool("NYC", 10)
                    .TurnOf("CPR");
  EXPECT_THAT(table.Buy("CPR", "pool", 30), IsRefused(Rule::kNotEnoughCash, 250, 300));
  for (const Percent percent : {-10, 0, 5, 40})
    EXPECT_THAT(table.Buy("CPR", "pool", percent), IsRefused(Rule::kShareUnavailable));
  EXPECT_THAT(table.Buy("NYC", "pool"), IsRefused(Rule::kShareUnavailable));
  EXPECT_THAT(table.Buy("CPR", "bank"), IsRefused(Rule::kShareUnavailable));
  EXPECT_THAT(table.As("Ana").Buy("CPR", "pool"), IsRefused(Rule::kNotYourTurn));
  table.Buy("CPR", "pool", 20);
  EXPECT_EQ(table.Cash("CPR"), 50);
  EXPECT_EQ(table.PercentHeld("bank", "CPR"), 70);
  EXPECT_EQ(table.Price("CPR"), 100);
  EXPECT_THAT(table.Buy("CPR", "pool"), IsRefused(Rule::kWrongStep));
}

// 6x-8.9.1a, 6x-8.9.1b, 6x-8.9.2b, Example 5
TEST(Dividends, AMajorPaysAllHalfOrNothing) {
  using enum DividendKind;
  for (const auto& [kind, kept, share, price] :
       {std::tuple{kPayOut, 69, 23, 135}, {kHalf, 146, 12, 135}, {kWithhold, 230, 0, 110}}) {
    Table table = Russia("3")
                      .Floated("MKN", {120, "Ana", 0, {"3"}, "L12"})
                      .Holds("Ana", "MKN", 50)
                      .Holds("Ben", "MKN", 10)
                      .Holds("Cy", "MKN", 10)
                      .Revenue("MKN", 230)
                      .StepOf("MKN", "dividend");
    EXPECT_THAT(table.Play(PayDividend{kSplit}), IsRefused(Rule::kNoSuchOption));
    table.Play(PayDividend{kind});
    EXPECT_EQ(table.Cash("MKN"), kept);
    EXPECT_EQ(table.Cash("Ana"), 420 + 5 * share);
    EXPECT_EQ(table.Cash("Cy"), 420 + share);
    EXPECT_EQ(table.Price("MKN"), price);
  }
}

// 6x-8.9.1b, 6x-8.9.2b
TEST(Dividends, PoolSharesPayNobodyAndASumBelowThePriceMovesNothing) {
  Table table = Russia("3")
                    .Floated("MKN", {120, "Ana", 0, {"3"}, "L12"})
                    .InPool("MKN", 50)
                    .Revenue("MKN", 110)
                    .StepOf("MKN", "dividend");
  table.PayOut();
  EXPECT_EQ(table.Cash("MKN"), 33);
  EXPECT_EQ(table.Price("MKN"), 120);
  EXPECT_EQ(MajorEarning(Russia("3"), 120, 0).Price("MKN"), 110);
  Table rich = MajorEarning(Russia("3"), 120, 600);
  rich.PayOut();
  EXPECT_EQ(rich.Price("MKN"), 135);
}

TEST(Dividends, HalfPayIsRefusedToAMinorAndOutsideTheStep) {
  EXPECT_THAT(Russia().Floated("N", {100, "Ana", 0, {"2"}}).StepOf("N", "run_trains").PayHalf(),
              IsRefused(Rule::kWrongStep));
  EXPECT_THAT(MajorEarning(Russia("3"), 120, 100).As("Ben", "MKN").PayHalf(),
              IsRefused(Rule::kNotYourTurn));
}

// 6x-8.9.1c, 6x-8.9.2a, 6x-4.3a, 6x-4.3b
TEST(Dividends, AMinorSplitsExactlyAndRisesWithAnyRevenueUpTo165) {
  const Table table = MinorAfterEarning(Russia(), 100, 90);
  EXPECT_EQ(table.Cash("Ana"), 465);
  EXPECT_EQ(table.Cash("N"), 45);
  EXPECT_EQ(table.Price("N"), 110);
  EXPECT_EQ(MinorAfterEarning(Russia(), 165, 90).Price("N"), 165);
  EXPECT_EQ(MinorAfterEarning(Russia(), 35, 0).Price("N"), 35);
  EXPECT_EQ(Russia().JustFloated("N", {100, "Ana", 100}).StepOf("N", "split_revenue").Price("N"),
            90);
}

// 6x-4.3c, 6x-4.3e, B5
TEST(Dividends, OnTheGridAMarkerAtAnEdgeMovesUpOrDown) {
  const auto cell = [](const Table& table, Name company) {
    return std::pair(table.MarketRow(company), table.MarketColumn(company));
  };
  EXPECT_EQ(cell(MinorAfterEarning(RussiaOnGrid(), 100, 20, 4), "N"), std::pair(4, 6));
  EXPECT_EQ(cell(MinorAfterEarning(RussiaOnGrid(), 100, 0, 4), "N"), std::pair(4, 4));
  EXPECT_EQ(cell(MinorAfterEarning(RussiaOnGrid(), 110, 20, 4), "N"), std::pair(3, 6));
  EXPECT_EQ(cell(MinorAfterEarning(RussiaOnGrid(), 165, 20, 0), "N"), std::pair(0, 6));
  EXPECT_EQ(cell(MinorAfterEarning(RussiaOnGrid(), 60, 0, 4), "N"), std::pair(5, 0));
  for (const auto& [price, to] : {std::pair{110, std::pair(4, 7)}, {150, std::pair(3, 9)}}) {
    Table table = MajorEarning(RussiaOnGrid("3"), price, 200, 4);
    table.PayOut();
    EXPECT_EQ(cell(table, "MKN"), to);
  }
}

// 6x-8.10a, 6x-8.10c, B10
TEST(Loans, InterestIsPaidEveryRoundAndThenAllThatCanBeIsRepaid) {
  Table table = AfterInterest("CPR", 135, 4);
  EXPECT_EQ(table.Cash("CPR"), 15);
  EXPECT_EQ(table.Loans("CPR"), 2);
  table.SkipTo("Ana stock_turn");
  EXPECT_EQ(table.Cash("CPR"), 5);
}

// 6x-8.10c
TEST(Loans, OneOfThisTurnIsRepaidWithoutMoreInterest) {
  Table earner = Ontario().Floated("BO", {100, "Ana", 0, {"3"}, "E13"}).TurnOf("BO");
  earner.Lay("E11", "9", 0);
  earner.Lay("E9", "9", 0);
  EXPECT_EQ(earner.Loans("BO"), 1);
  earner.Run({{"3", "E13 E15 E17"}});
  EXPECT_EQ(earner.Loans("BO"), 0);
  EXPECT_EQ(earner.Cash("BO"), 45 - 20 + 35 - 50);
}

// 6x-8.10b, 6x-8.2b, 6x-10a
TEST(Loans, ACompanyBorrowsForInterestOrElseIsNationalised) {
  const Table borrower = AfterInterest("BO", 4, 1);
  EXPECT_EQ(borrower.Loans("BO"), 2);
  EXPECT_EQ(borrower.Cash("BO"), 44);
  EXPECT_EQ(AfterInterest("BO", 10, 2).CompaniesClosed(), "");
  EXPECT_EQ(AfterInterest("BO", 9, 2).CompaniesClosed(), "BO");
  EXPECT_EQ(AfterInterest("CPR", 24, 5).CompaniesClosed(), "CPR");
}

// 6x-8.12a, 6x-8.2d
TEST(Privates, ACompanyBuysFromAConsentingPlayerFromPhase3) {
  const auto turn = [](Name phase) {
    return Russia(phase)
        .Floated("N", {100, "Ana", 50, {phase}})
        .Floated("KB", {50, "Ana", 0, {phase}})
        .Owns("Ben", "BSS")
        .Owns("Ana", "WVR")
        .Owns("KB", "TSR")
        .Owns("RSR", "MYR")
        .TurnOf("N");
  };
  EXPECT_THAT(turn("2").BuyPrivate("BSS", 45), IsRefused(Rule::kPrivateNotForSale));
  EXPECT_THAT(turn("5").BuyPrivate("WVR", 1), IsAccepted());
  Table table = turn("3");
  for (const Name lot : {"TSR", "MYR"})
    EXPECT_THAT(table.BuyPrivate(lot, 1), IsRefused(Rule::kPrivateNotForSale));
  for (const Money price : {0, 46})
    EXPECT_THAT(table.BuyPrivate("BSS", price), IsRefused(Rule::kPrivatePrice));
  EXPECT_THAT(table.BuyPrivate("WVR", 51), IsRefused(Rule::kNotEnoughCash));
  table.BuyPrivate("BSS", 45);
  EXPECT_EQ(table.Owner("BSS"), "Ben");
  table.Agree();
  EXPECT_EQ(table.Owner("BSS"), "N");
  EXPECT_EQ(table.Cash("Ben"), 465);
}

}  // namespace
}  // namespace railhead::g1861_1867
