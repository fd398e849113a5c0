#include "tests/engine/g1861_1867/positions.h"

namespace railhead::g1861_1867 {
namespace {

Table Buying(Scenario scenario, Name company, Money cash, const std::vector<Name>& trains = {}) {
  return scenario.Floated(company, {100, "Ana", cash, trains, "E13"}).StepOf(company, "buy_trains");
}

// 6x-8.11a, 6x-8.11b, 6x-8.11c
TEST(Trains, ComeOneByOneFromTheDepotInOrderOrFromThePool) {
  Table table = Buying(Canada("3").NewTrainsLeft("3", 1).Trains("pool", {"2"}), "CPR", 800, {"3"});
  EXPECT_THAT(table.BuyTrain("4"), IsRefused(Rule::kTrainUnavailable));
  EXPECT_THAT(table.BuyTrain("2", "pool", 99), IsRefused(Rule::kTrainPrice));
  table.BuyTrain("2", "pool");
  table.BuyTrain("3");
  table.BuyTrain("4");
  EXPECT_EQ(table.Trains("CPR"), "3 3 4");
  EXPECT_EQ(table.Cash("CPR"), 125);
}

// 6x-8.11a, 6x-8.2d, 6x-8.11.4b
TEST(Trains, FromAnotherCompanyNeedConsentAndOwnCash) {
  Table table = Buying(Canada("3").Floated("CS", {50, "Ben", 0, {"2", "3"}, "E15"}), "BO", 10);
  EXPECT_THAT(table.BuyTrain("3", "CS", 0), IsRefused(Rule::kTrainPriceTooLow));
  EXPECT_THAT(table.BuyTrain("3", "CS", 11), IsRefused(Rule::kNotEnoughCash));
  table.BuyTrain("3", "CS", 1);
  table.Decline();
  EXPECT_EQ(table.Trains("BO"), "");
  table.BuyTrain("3", "CS", 10);
  table.Agree();
  EXPECT_EQ(table.Trains("BO"), "3");
  EXPECT_EQ(table.Cash("CS"), 10);
}

// 6x-8.11a, B11
TEST(Trains, TheRsrNeverSells) {
  Table table =
      Russia("4").Trains("RSR", {"3"}).Floated("N", {100, "Ana", 400}).StepOf("N", "buy_trains");
  EXPECT_THAT(table.BuyTrain("3", "RSR", 225), IsRefused(Rule::kTrainUnavailable));
}

// 6x-8.11b, 6x-14a, few_special_trains
TEST(Trains, SpecialOnesFollowTheFirst8AndMayBeLimitedToTwo) {
  Table table = Buying(AtEndOf("7", Canada), "CPR", 2500);
  EXPECT_THAT(table.BuyTrain("2+2"), IsRefused(Rule::kTrainUnavailable));
  table.BuyTrain("8", "bank", 1000);
  EXPECT_THAT(table.Copy().BuyTrain("2+2", "bank", 600), IsAccepted());
  EXPECT_THAT(table.BuyTrain("5+5E", "bank", 1500), IsAccepted());
  for (const Name train : {"2+2", "5+5E"}) {
    const auto third = [&](const std::vector<Name>& variants) {
      return Buying(Canada("8", variants).Trains("pool", {train, train}), "CPR", 1500)
          .BuyTrain(train);
    };
    EXPECT_THAT(third({}), IsAccepted());
    EXPECT_THAT(third({"few_special_trains"}), IsRefused(Rule::kTrainUnavailable));
  }
}

// 6x-8.11.1a, 6x-11c, 6x-11a
TEST(Trains, TheFirstOfARankStartsItsPhaseAndRustsTrainsEverywhere) {
  for (const auto& [phase, next, rusts] :
       {std::tuple{"3", "4", "2"}, {"5", "6", "3"}, {"7", "8", "4"}}) {
    Table table = AtEndOf(phase, Russia)
                      .Trains("pool", {rusts})
                      .Trains("RSR", {rusts})
                      .Floated("GRR", {100, "Ana", 2000, {rusts}, "L12"})
                      .StepOf("GRR", "buy_trains");
    table.BuyTrain(next);
    EXPECT_EQ(table.Phase(), next);
    EXPECT_EQ(table.Trains("GRR") + table.Trains("pool") + table.Trains("RSR"), next);
    EXPECT_EQ(table.Waits(), "GRR buy_trains");
  }
}

// 6x-8.11.2a
TEST(Trains, NoneIsBoughtAtTheLimitEvenToRustOthers) {
  EXPECT_EQ(Buying(AtEndOf("3", Canada), "BO", 400, {"2"}).Waits(), "BO buy_trains");
  EXPECT_EQ(Buying(AtEndOf("3", Canada), "BO", 400, {"2", "2"}).Waits(), "BO merger_turn");
  EXPECT_THAT(Buying(Canada("8"), "CPR", 1000, {"5", "6"}).BuyTrain("8"),
              IsRefused(Rule::kTrainLimit));
}

// 6x-8.11.2b
TEST(Trains, OverTheLimitGoToThePoolUnpaid) {
  Table table = Buying(AtEndOf("3", Canada), "BO", 400, {"3"});
  EXPECT_THAT(table.Discard("3"), IsRefused(Rule::kWrongStep));
  table.BuyTrain("4");
  EXPECT_EQ(table.Waits(), "BO discard_trains");
  table.Discard("4");
  EXPECT_EQ(table.Trains("pool"), "4");
  EXPECT_EQ(table.Cash("BO"), 50);
}

// 67-8.11.3a, B12, Example 6
TEST(TradeIn, TakesHalfTheOldTrainsValueOffEvenAtTheLimit) {
  Table table = Buying(Canada("8"), "CPR", 1100, {"5", "7"});
  EXPECT_THAT(table.TradeIn("6", "8", 675), IsRefused(Rule::kTradeIn));
  EXPECT_THAT(table.TradeIn("7", "5+5E", 1000), IsRefused(Rule::kTrainPrice, 1100, 1000));
  EXPECT_THAT(table.TradeIn("5", "5+5E", 1225), IsRefused(Rule::kNotEnoughCash));
  table.TradeIn("7", "5+5E", 1100);
  EXPECT_EQ(table.Trains("CPR"), "5 5+5E");
  EXPECT_EQ(table.Trains("pool"), "7");
  table.TradeIn("5+5E", "2+2", 0);
  EXPECT_EQ(table.Cash("CPR"), 0);
  EXPECT_EQ(table.Trains("CPR"), "5 2+2");
}

// 61-8.11.3b, B12, trade_in_for_pool_train
TEST(TradeIn, IsOnlyForADepotTrainOf1867InPhase8) {
  EXPECT_THAT(Buying(AtEndOf("7", Canada), "CPR", 1000, {"7"}).TradeIn("7", "8", 600),
              IsRefused(Rule::kTradeIn));
  EXPECT_THAT(Russia("8")
                  .Floated("GRR", {100, "Ana", 1000, {"7"}, "L12"})
                  .StepOf("GRR", "buy_trains")
                  .TradeIn("7", "8", 600),
              IsRefused(Rule::kTradeIn));
  const auto from_pool = [](const std::vector<Name>& variants) {
    return Buying(Canada("8", variants).Trains("pool", {"8"}), "CPR", 1000, {"7"})
        .TradeIn("7", "8", 600, "pool");
  };
  EXPECT_THAT(from_pool({}), IsRefused(Rule::kTradeIn));
  EXPECT_THAT(from_pool({"trade_in_for_pool_train"}), IsAccepted());
}

// 6x-8.11.4a, 6x-8.11.4b, 6x-8.2b, 6x-8.2c
TEST(ForcedPurchase, BorrowsForAnyTrainEvenWithoutARoute) {
  Table table = Buying(Canada("3").Trains("pool", {"2"}), "BO", 140);
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kMustBuyTrain));
  table.BuyTrain("3");
  EXPECT_EQ(table.Loans("BO"), 2);
  EXPECT_EQ(table.Cash("BO"), 5);
  EXPECT_EQ(table.Cash("Ana"), 420);
}

// 6x-8.11.4d, 6x-8.2d
TEST(ForcedPurchase, AFurtherTrainIsPaidInCash) {
  Table table = Buying(Canada("3").Trains("pool", {"2", "2"}), "BO", 310);
  table.BuyTrain("2", "pool");
  EXPECT_THAT(table.BuyTrain("3"), IsRefused(Rule::kNotEnoughCash, 210, 225));
  EXPECT_THAT(table.BuyTrain("2", "pool"), IsAccepted());
}

// 6x-8.11.4c, 6x-10a
TEST(ForcedPurchase, ACompanyThatCannotAffordOneTakesNoLoanAndIsNationalised) {
  EXPECT_EQ(Buying(Canada("3"), "BO", 135).Waits(), "BO buy_trains");
  const Table table = Buying(Canada("3"), "BO", 134);
  EXPECT_EQ(table.CompaniesClosed(), "BO");
  EXPECT_EQ(table.Cash("Ana"), 420 + 2 * 90);
  Table declines = Buying(Canada("3").Floated("CS", {50, "Ben", 0, {"2"}, "E15"}), "BO", 134);
  declines.Pass();
  EXPECT_EQ(declines.CompaniesClosed(), "BO");
}

}  // namespace
}  // namespace railhead::g1861_1867
