#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// Ana's CHI has a route, $100 and no train. The next new train is a 4, for $300.
Scenario Trainless(Money anas_cash, const std::vector<Name>& variants = {}, Name phase = "4") {
  return NorthernLine(phase, variants)
      .Floated("CHI", {.price = 90, .president = "Ana", .cash = 100})
      .Floated("MC", {.price = 70, .president = "Ben"})
      .Cash("Ana", anas_cash);
}

Table TrainStep(const Scenario& scenario) { return scenario.StepOf("CHI", "buy_trains"); }

// MEX-4.3.4.2a
TEST(ForcedPurchase, BindsOnlyAMajorWithARouteAndNoTrain) {
  EXPECT_THAT(TrainStep(Trainless(625)).Pass(), IsRefused(Rule::kMustBuyTrain));
  EXPECT_THAT(TrainStep(Trainless(625).Cash("CHI", 300)).Pass(), IsRefused(Rule::kMustBuyTrain));
  EXPECT_THAT(TrainStep(Trainless(625).Cash("CHI", 300).Trains("CHI", {"3"})).Pass(), IsAccepted());

  Table no_route = TrainStep(Mex("4")
                                 .Floated("CHI", {.price = 90, .president = "Ana", .cash = 100})
                                 .Floated("MC", {.price = 70, .president = "Ben"})
                                 .Trains("MC", {"3"}));
  EXPECT_THAT(no_route.BuyTrain("4"), IsRefused(Rule::kNotEnoughCash, 100, 300));
  EXPECT_THAT(no_route.Pass(), IsAccepted());
}

// MEX-4.3.4.2a, MEX-T1i
TEST(ForcedPurchase, LapsesWhenTheBankHasNoTrainLeft) {
  Scenario scenario = Trainless(625, {}, "4D").Trains("MC", {"5"}).NewTrainsLeft("4D", 1);
  EXPECT_THAT(TrainStep(scenario).Pass(), IsRefused(Rule::kMustBuyTrain));

  Table table = TrainStep(scenario.NewTrainsLeft("4D", 0));
  EXPECT_THAT(table.BuyTrain("4D"), IsRefused(Rule::kTrainUnavailable));
  EXPECT_THAT(table.Pass(), IsAccepted());
  EXPECT_THAT(TrainStep(scenario.Trains("pool", {"5"})).Pass(), IsRefused(Rule::kMustBuyTrain));
}

// MEX-4.3.4.2b, D7, R7
TEST(ForcedPurchase, ThePresidentPaysTheShortfallOfOneTrainAndItIsTheCheapest) {
  Table table = TrainStep(Trainless(625, {}, "5").NewTrainsLeft("5", 0).Trains("pool", {"3", "3"}));
  EXPECT_THAT(table.BuyTrain("6"), IsRefused(Rule::kCheapestTrain, 180, 600));
  EXPECT_THAT(table.BuyTrain("3", "pool"), IsAccepted());
  EXPECT_EQ(table.Cash("Ana"), 625 - 80);
  EXPECT_EQ(table.Cash("CHI"), 0);
  EXPECT_EQ(table.Waits(), "MC lay_track");
}

// MEX-4.3.4.2b
TEST(ForcedPurchase, ThePresidentAddsNothingIfTheMajorCanAffordSomeBankTrain) {
  Table table = TrainStep(Trainless(625).Cash("CHI", 180).Trains("pool", {"3"}));
  EXPECT_THAT(table.BuyTrain("4"), IsRefused(Rule::kNotEnoughCash, 180, 300));
  EXPECT_THAT(table.BuyTrain("3", "pool"), IsAccepted());
}

// MEX-4.3.4.2c
TEST(ForcedPurchase, ThePresidentAddsNothingToADealWithAnotherMajor) {
  Table table = TrainStep(Trainless(625).Trains("MC", {"3"}));
  EXPECT_THAT(table.BuyTrain("3", "MC", 101), IsRefused(Rule::kNotEnoughCash, 100, 101));
  EXPECT_THAT(table.BuyTrain("3", "MC", 100), IsAccepted());
}

// Trap 6
TEST(ForcedPurchase, NdmsTrainIsOutOfReachBelowFaceValue) {
  Table table = TrainStep(Trainless(625, {}, "5")
                              .Cash("CHI", 300)
                              .Floated("NdM", {.price = 60, .president = "Ana"})
                              .Trains("NdM", {"5"}));
  EXPECT_THAT(table.BuyTrain("5", "NdM", 300), IsRefused(Rule::kTrainPrice));
  EXPECT_THAT(table.BuyTrain("5", "NdM", 450), IsRefused(Rule::kNotEnoughCash));
  EXPECT_EQ(table.OfferCount(MoveKinds::All()), 1);  // the bank's 5
}

// MEX-4.3.4.2d
TEST(ForcedSale, RaisesNoMoreThanIsNeededAndDropsThePrice) {
  const auto set = [](Money anas_cash) {
    return TrainStep(Trainless(anas_cash).Holds("Ben", "MC", 40).Holds("Ana", "MC", 30));
  };
  EXPECT_THAT(set(200).Sell("MC", 10), IsRefused(Rule::kSaleNotNeeded));
  EXPECT_THAT(set(199).Sell("MC", 10), IsAccepted());
  EXPECT_THAT(set(130).Sell("MC", 20), IsRefused(Rule::kSaleNotNeeded));

  Table table = set(129);
  EXPECT_THAT(table.BuyTrain("4"), IsRefused(Rule::kNotEnoughCash, 229, 300));
  EXPECT_THAT(table.Sell("MC", 30), IsRefused(Rule::kSaleNotNeeded));
  table.Sell("MC", 20);
  EXPECT_EQ(table.Price("MC"), 60);
  EXPECT_THAT(table.Sell("MC", 10), IsRefused(Rule::kSaleNotNeeded));
  table.BuyTrain("4");
  EXPECT_EQ(table.Cash("Ana"), 129 + 140 - 200);
}

// MEX-4.3.4.2d
TEST(ForcedSale, AddsAFiveOnlyIfItIsNeeded) {
  const auto sell_fifteen = [](Money anas_cash) {
    return TrainStep(Trainless(anas_cash)
                         .Floated("NdM", {.price = 60, .president = "Ben"})
                         .Holds("Ana", "NdM", 15))
        .Sell("NdM", 15);
  };
  EXPECT_THAT(sell_fifteen(140), IsRefused(Rule::kSaleNotNeeded));
  EXPECT_THAT(sell_fifteen(139), IsAccepted());
}

// MEX-4.3.4.2d
TEST(ForcedSale, KeepsThePoolLimit) {
  Table table = TrainStep(Trainless(0).Holds("Ana", "MC", 20).InPool("MC", 40));
  EXPECT_THAT(table.Sell("MC", 20), IsRefused(Rule::kPoolLimit));
  EXPECT_THAT(table.Sell("MC", 10), IsAccepted());
}

// MEX-4.3.4.2d
TEST(ForcedSale, MayChangeAnyPresidentButTheOperatingMajors) {
  Table table = TrainStep(Trainless(0)
                              .Holds("Ana", "CHI", 40)
                              .Holds("Ben", "CHI", 30)
                              .Floated("TM", {.price = 60, .president = "Ana"})
                              .Holds("Cy", "TM", 20));
  EXPECT_THAT(table.Sell("CHI", 20), IsRefused(Rule::kForcedSaleKeepsPresident));
  EXPECT_THAT(table.Sell("CHI", 10), IsAccepted());
  EXPECT_THAT(table.Sell("TM", 20), IsAccepted());
  EXPECT_EQ(table.President("TM"), "Cy");
}

// MEX-4.3.4.2d, MEX-3.5c
TEST(ForcedSale, WaitsWhileNdmsNewPresidentChoosesHowToPay) {
  Table table = TrainStep(Trainless(100)
                              .Floated("NdM", {.price = 60, .president = "Ana"})
                              .Holds("Ana", "NdM", 30)
                              .Holds("Cy", "NdM", 30, {2}));
  table.Sell("NdM", 20);
  EXPECT_THAT(table.As("Ana", "CHI").BuyTrain("4"), IsRefused(Rule::kNotYourTurn));
  table.As("Cy", "NdM").Choose("10+10");
  EXPECT_THAT(table.As("Ana", "CHI").BuyTrain("4"), IsAccepted());
}

// MEX-4.3.4.2d, MEX-4.3.4.2c
TEST(ForcedSale, CommitsTheMajorToTheBanksTrain) {
  Table table = TrainStep(Trainless(150).Holds("Ana", "MC", 10).Trains("MC", {"3"}));
  table.Sell("MC", 10);
  EXPECT_THAT(table.BuyTrain("3", "MC", 100), IsRefused(Rule::kCheapestTrain));
}

// MEX-4.3.4.2d; switch `private_trade_by_buyer_only`
TEST(ForcedSale, CanBeOfAPrivateExceptOnTheSite) {
  EXPECT_THAT(TrainStep(Trainless(200).Owns("Ana", "MNR")).SellPrivate("MNR", "Ben", 50),
              IsRefused(Rule::kSaleNotNeeded));
  EXPECT_THAT(TrainStep(Trainless(150, {"private_trade_by_buyer_only"}).Owns("Ana", "MIR"))
                  .SellPrivate("MIR", "Ben", 50),
              IsRefused(Rule::kWrongStep));

  Table table = TrainStep(Trainless(150).Owns("Ana", "MNR"));
  table.SellPrivate("MNR", "Ben", 50);
  table.As("Ben").Agree();
  EXPECT_THAT(table.BuyTrain("4"), IsAccepted());
}

// MEX-4.3.4.2d; switch `swap_sale_any_size`
TEST(ForcedSale, CanTakeChangeExceptOnTheSite) {
  const auto sell_five = [](const std::vector<Name>& variants) {
    return TrainStep(Trainless(170, variants)
                         .Floated("NdM", {.price = 60, .president = "Ben"})
                         .Holds("Ana", "NdM", 10)
                         .InPool("NdM", 5))
        .SellWithSwap("NdM", 5);
  };
  EXPECT_THAT(sell_five({}), IsAccepted());
  EXPECT_THAT(sell_five({"swap_sale_any_size"}), IsRefused(Rule::kSwapNotAllowed));
}

// MEX-4.3.4.2e
TEST(ForcedSale, IsNoStockTurn) {
  Table table = TrainStep(Trainless(150, {}, "4")
                              .Trains("MC", {"3"})
                              .Holds("Ana", "CHI", 60)
                              .Holds("Ana", "MC", 10)
                              .CertificateLimit(4));
  table.Sell("MC", 10);
  EXPECT_THAT(table.BuyTrain("4"), IsAccepted());
  EXPECT_EQ(table.CertificateCount("Ana"), 5);
  table.SkipRound();
  table.SkipRound();
  EXPECT_EQ(table.Waits(), "Ana stock_turn");

  table.Sell("CHI", 20);
  EXPECT_THAT(table.Buy("MC", "pool"), IsAccepted());
}

// MEX-4.3.4.2f
TEST(Bankruptcy, NeedsAPresidentWhoIsShortAfterEveryPermittedSale) {
  // Ana can sell one share of CHI for $90 and one of MC for $70.
  const auto declare = [](Money anas_cash) {
    return TrainStep(Trainless(anas_cash)
                         .Holds("Ana", "CHI", 40)
                         .Holds("Ben", "CHI", 30)
                         .Holds("Ana", "MC", 20)
                         .InPool("MC", 40))
        .DeclareBankruptcy();
  };
  EXPECT_THAT(declare(625), IsRefused(Rule::kNotBankrupt));
  EXPECT_THAT(declare(40), IsRefused(Rule::kNotBankrupt));
  EXPECT_THAT(declare(39), IsAccepted());

  EXPECT_THAT(TrainStep(Trainless(0).Trains("CHI", {"3"}).Trains("MC", {"3"})).DeclareBankruptcy(),
              IsRefused(Rule::kNotBankrupt));
}

// MEX-6c, MEX-6.1b
TEST(Bankruptcy, EndsTheGameAtOnceAndLeavesWhatCouldNotBeSold) {
  Table table = TrainStep(
      Trainless(10).Holds("Ana", "CHI", 30).Owns("Ana", "MNR").Cash("Ben", 0).Cash("Cy", 250));
  table.DeclareBankruptcy();
  EXPECT_EQ(table.Waits(), "over");
  EXPECT_EQ(table.Ended(), EndReason::kBankruptcy);
  EXPECT_EQ(table.Cash("Ana"), 0);
  EXPECT_EQ(table.Score("Ana"), 2 * 80 + 140);
  EXPECT_EQ(table.Place("Ana"), 1);
}

// MEX-6c, MEX-6.1d
TEST(Bankruptcy, OvertakesAnotherEndAndAllowsNoTieBreak) {
  Table table = Trainless(0, {"tournament_tie_break"})
                    .Cash("CHI", 0)
                    .Cash("Ben", 625 - 140)
                    .Owns("Ana", "MCAR")
                    .BankCash(0, "TM")
                    .OperatingRound();
  table.SkipTo("CHI buy_trains");
  table.DeclareBankruptcy();
  EXPECT_TRUE(table.view().state().ledger.bank_broken());
  EXPECT_EQ(table.Place("Ben"), 1);
  EXPECT_EQ(table.Place("Cy"), 1);
  EXPECT_EQ(table.Ended(), EndReason::kBankruptcy);
  EXPECT_EQ(table.TurnsTaken(), "CHI");
}

}  // namespace
}  // namespace railhead::g18mex
