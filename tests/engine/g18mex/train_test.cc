#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// Ana's CHI has no route, so it need not buy. Her MC operates later.
Scenario ChiBuys(Name phase, Money cash = 2000, const std::vector<Name>& variants = {}) {
  return Mex(phase, variants)
      .Floated("CHI", {.price = 90, .president = "Ana", .cash = cash})
      .Floated("MC", {.price = 70, .president = "Ana"});
}

Table TrainStep(const Scenario& scenario) { return scenario.StepOf("CHI", "buy_trains"); }

// MEX-4.3.4a
TEST(BankTrains, NewOnesSellInOrderAtFaceValue) {
  Table table = TrainStep(ChiBuys("2").NewTrainsLeft("2", 1));
  EXPECT_THAT(table.BuyTrain("3"), IsRefused(Rule::kTrainUnavailable));
  EXPECT_THAT(table.BuyTrain("2", "bank", 99), IsRefused(Rule::kTrainPrice, 100, 99));
  EXPECT_THAT(table.BuyTrain("2", "bank", 101), IsRefused(Rule::kTrainPrice, 100, 101));
  EXPECT_THAT(table.BuyTrain("2"), IsAccepted());

  EXPECT_THAT(TrainStep(ChiBuys("2").NewTrainsLeft("2", 0)).BuyTrain("3"), IsAccepted());
}

// MEX-4.3.4a
TEST(BankTrains, ThoseInThePoolCostFaceValueAndHoldNothingUp) {
  Table table = TrainStep(ChiBuys("4").NewTrainsLeft("4", 0).Trains("pool", {"3", "4"}));
  EXPECT_THAT(table.BuyTrain("3", "pool", 179), IsRefused(Rule::kTrainPrice));
  EXPECT_THAT(table.BuyTrain("5", "pool"), IsRefused(Rule::kTrainUnavailable));
  EXPECT_THAT(table.BuyTrain("5"), IsAccepted());
  EXPECT_THAT(table.BuyTrain("3", "pool"), IsAccepted());
  EXPECT_EQ(table.Cash("CHI"), 2000 - 450 - 180);
}

// MEX-4.3.4b
TEST(TrainDeals, GoForAnyPriceFromOneDollarInAnyPhase) {
  Table table = TrainStep(ChiBuys("2", 300).Trains("MC", {"2"}));
  EXPECT_THAT(table.BuyTrain("2", "MC", 0), IsRefused(Rule::kTrainPriceTooLow, 1, 0));
  EXPECT_THAT(table.BuyTrain("2", "MC", 301), IsRefused(Rule::kNotEnoughCash, 300, 301));
  EXPECT_THAT(table.BuyTrain("2", "TM", 1), IsRefused(Rule::kTrainUnavailable));
  EXPECT_THAT(table.Copy().BuyTrain("2", "MC", 1), IsAccepted());
  table.BuyTrain("2", "MC", 300);
  EXPECT_EQ(table.Trains("CHI"), "2");
  EXPECT_EQ(table.Cash("MC"), 300);
}

// MEX-4.3.4b
TEST(TrainDeals, NdmBuysAndSellsOnlyAtFaceValue) {
  const Scenario scenario = ChiBuys("4")
                                .Floated("NdM", {.price = 60, .president = "Ana", .cash = 500})
                                .Trains("NdM", {"3"})
                                .Trains("CHI", {"3"});
  for (const auto& [buyer, seller] : {std::pair{"CHI", "NdM"}, {"NdM", "CHI"}}) {
    Table table = scenario.StepOf(buyer, "buy_trains");
    EXPECT_THAT(table.BuyTrain("3", seller, 179), IsRefused(Rule::kTrainPrice, 180, 179));
    EXPECT_THAT(table.BuyTrain("3", seller, 181), IsRefused(Rule::kTrainPrice, 180, 181));
    EXPECT_THAT(table.BuyTrain("3", seller, 180), IsAccepted());
  }
}

// MEX-1.3.3a, MEX-1.3.2b
TEST(TrainDeals, NeverInvolveAMinorAPlayerOrTheBuyerItself) {
  Table table = TrainStep(ChiBuys("2").Owns("Ana", "A").Trains("CHI", {"2"}));
  EXPECT_THAT(table.BuyTrain("2M", "A", 50), IsRefused(Rule::kTrainUnavailable));
  EXPECT_THAT(table.BuyTrain("2", "Ana", 50), IsRefused(Rule::kTrainUnavailable));
  EXPECT_THAT(table.BuyTrain("2", "CHI", 50), IsRefused(Rule::kTrainUnavailable));
  EXPECT_THAT(table.BuyTrain("2", "box"), IsRefused(Rule::kTrainUnavailable));
}

// MEX-4.3.4c, MEX-T1a
TEST(BankTrains, OneATurnBeforePhaseFourBesideThoseOfOtherMajors) {
  for (const auto& [phase, train] : {std::pair{"2", "2"}, {"3", "3"}}) {
    Table table = TrainStep(ChiBuys(phase).Trains("MC", {"2", "2"}));
    table.BuyTrain("2", "MC", 1);
    EXPECT_THAT(table.BuyTrain(train), IsAccepted());
    EXPECT_THAT(table.BuyTrain(train), IsRefused(Rule::kOneBankTrain));
    EXPECT_THAT(table.BuyTrain("2", "MC", 1), IsAccepted());
  }
}

// MEX-4.3.4c, MEX-T1e, MEX-1.2a
TEST(BankTrains, TheBuyerOfTheFirstFourGoesOnButNotTheBuyerOfTheLastThree) {
  Table last_three = TrainStep(ChiBuys("3½").Trains("MC", {"3"}));
  last_three.BuyTrain("3");
  EXPECT_THAT(last_three.BuyTrain("4"), IsRefused(Rule::kOneBankTrain));

  Table first_four = TrainStep(ChiBuys("3½").NewTrainsLeft("3", 0));
  first_four.BuyTrain("4");
  EXPECT_THAT(first_four.BuyTrain("4"), IsAccepted());
  EXPECT_EQ(first_four.Trains("CHI"), "4 4");
}

// MEX-4.3.4d
TEST(TrainLimit, AMajorAtItCannotBuyEvenToRustItsOwnTrains) {
  Scenario scenario = ChiBuys("3½").NewTrainsLeft("3", 0).Trains("CHI", {"2", "2"});
  EXPECT_THAT(TrainStep(scenario).BuyTrain("4"), IsAccepted());
  EXPECT_THAT(TrainStep(scenario.Trains("CHI", {"2"})).As("Ana", "CHI").BuyTrain("4"),
              IsRefused(Rule::kNotYourTurn));
}

// MEX-4.3.4e
TEST(TrainLimit, WhenItFallsRustingComesFirstAndThenTheExcessGoesToThePool) {
  Table table = TrainStep(ChiBuys("3½")
                              .NewTrainsLeft("3", 0)
                              .Trains("CHI", {"3", "3"})
                              .Trains("MC", {"2", "2", "3"})
                              .Floated("TM", {.price = 60, .president = "Ben"})
                              .Trains("TM", {"3", "3", "3"}));
  table.BuyTrain("4");
  EXPECT_EQ(table.Trains("MC"), "3");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.As("Ana", "MC").Discard("3"), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.As("Ana", "TM").Discard("3"), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.As("Ben", "TM").Discard("4"), IsRefused(Rule::kTrainNotOwned));
  table.As("Ben", "TM").Discard("3");
  EXPECT_THAT(table.As("Ben", "TM").Discard("3"), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.Copy().Discard("3"), IsAccepted());
  table.As("Ana", "CHI").Discard("4");

  EXPECT_EQ(table.Trains("pool"), "3 4");
  EXPECT_EQ(table.Cash("CHI"), 2000 - 300);
  EXPECT_EQ(table.Cash("TM"), 0);
  EXPECT_EQ(table.Waits(), "MC lay_track");
}

// MEX-4.3.4f
TEST(TrainLimit, NoTrainIsTradedInOrDiscardedByChoice) {
  Table table = TrainStep(ChiBuys("6½").Trains("CHI", {"5"}));
  EXPECT_THAT(table.Discard("5"), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.BuyTrain("4D", "bank", 700 - 450), IsRefused(Rule::kTrainPrice));
  EXPECT_EQ(table.OfferCount(MoveKinds::All()), 2);  // a 4D at face value, or a pass
}

// MEX-4.3.4g, MEX-T1g, R7
TEST(Rusting, TheFirstSixTakesEveryThreeAtOnce) {
  Table table = TrainStep(ChiBuys("5")
                              .NewTrainsLeft("5", 0)
                              .Trains("CHI", {"3"})
                              .Trains("MC", {"3", "4"})
                              .Trains("pool", {"3", "4"}));
  table.BuyTrain("6");
  EXPECT_EQ(table.Trains("CHI"), "6");
  EXPECT_EQ(table.Trains("MC"), "4");
  EXPECT_EQ(table.Trains("pool"), "4");
}

// CHI, with a 4-train, is about to buy the second 6. MC and the pool have a 4-train too.
Table BeforeSecondSix(const std::vector<Name>& variants = {}) {
  return TrainStep(ChiBuys("6", 2000, variants)
                       .Tile("I8", "57", 0)
                       .Tile("K8", "4", 0)
                       .Cash("MC", 700)
                       .Trains("CHI", {"4"})
                       .Trains("MC", {"4"})
                       .Trains("pool", {"4"}));
}

// MEX-4.3.4.1a, MEX-T1h, R8
TEST(ObsoleteTrains, EarnMailRunOnceMoreAndLeaveAfterTheDividend) {
  Table table = BeforeSecondSix();
  table.BuyTrain("6");
  EXPECT_EQ(table.Trains("pool"), "");
  EXPECT_EQ(table.Received("MC", CashReason::kMail), 20);
  table.SkipTo("MC run_trains");
  table.Run({{"4", "I8 K8"}});
  EXPECT_EQ(table.Trains("MC"), "4");
  table.PayOut();
  EXPECT_EQ(table.Trains("MC"), "");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kMustBuyTrain));
}

// MEX-4.3.4.1a
TEST(ObsoleteTrains, TheBuyersOwnLastsUntilItsNextTurnAndLeavesUnrun) {
  Table table = BeforeSecondSix();
  table.BuyTrain("6");
  table.SkipTo("MC buy_trains");
  table.BuyTrain("4D");
  table.SkipTo("CHI lay_track");
  EXPECT_EQ(table.Trains("CHI"), "4 6");
  table.Pass();
  EXPECT_EQ(table.Trains("CHI"), "6");
}

// MEX-4.3.4.1b
TEST(ObsoleteTrains, CannotBeBought) {
  EXPECT_THAT(TrainStep(ChiBuys("6").Trains("MC", {"4"})).BuyTrain("4", "MC", 1), IsAccepted());
  EXPECT_THAT(TrainStep(ChiBuys("6½").Trains("MC", {"4"})).BuyTrain("4", "MC", 1),
              IsRefused(Rule::kTrainObsolete));
}

// R8; switch `obsolete_trains_outside_limit`
TEST(ObsoleteTrains, CountTowardsTheLimitExceptOnTheSite) {
  Table rulebook = BeforeSecondSix();
  rulebook.BuyTrain("6");
  EXPECT_EQ(rulebook.Waits(), "MC lay_track");

  Table site = BeforeSecondSix({"obsolete_trains_outside_limit"});
  site.BuyTrain("6");
  EXPECT_THAT(site.BuyTrain("4D"), IsAccepted());
  EXPECT_EQ(site.Trains("CHI"), "4 6 4D");
}

// MEX-8d; option `hard_rust_t4`
TEST(ObsoleteTrains, WithHardRustTheyAllLeaveAtOnce) {
  Table table = BeforeSecondSix({"hard_rust_t4"});
  table.BuyTrain("6");
  EXPECT_EQ(table.Trains("CHI"), "6");
  EXPECT_EQ(table.Trains("MC"), "");
  EXPECT_EQ(table.Trains("pool"), "");
}

}  // namespace
}  // namespace railhead::g18mex
