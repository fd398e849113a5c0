#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// Ana's CHI has $300. Ben owns MIR, and his MC has a 3-train.
Scenario Deals() {
  return Mex("3")
      .Floated("CHI", {.price = 90, .president = "Ana", .cash = 300})
      .Floated("MC", {.price = 70, .president = "Ben"})
      .Trains("MC", {"3"})
      .Owns("Ben", "MIR");
}

Table TrainProposed() {
  Table table = Deals().StepOf("CHI", "buy_trains");
  table.BuyTrain("3", "MC", 50);
  return table;
}

// MEX-4.3.4b
TEST(Consent, ADealWaitsForTheOtherPresidentAndThenTakesEffect) {
  Table table = TrainProposed();
  EXPECT_EQ(table.Waits(), "Ben consent");
  EXPECT_EQ(table.Trains("MC"), "3");
  EXPECT_EQ(table.Cash("CHI"), 300);

  table.Agree();
  EXPECT_EQ(table.Trains("CHI"), "3");
  EXPECT_EQ(table.Cash("MC"), 50);
  EXPECT_EQ(table.Waits(), "CHI buy_trains");
}

TEST(Consent, ADeclinedDealChangesNothing) {
  Table table = TrainProposed();
  table.Decline();
  const Table before = Deals().StepOf("CHI", "buy_trains");
  EXPECT_EQ(Digest(table.names().rules(), table.view().state()),
            Digest(before.names().rules(), before.view().state()));
  EXPECT_THAT(table.BuyTrain("3", "MC", 60), IsAccepted());
}

TEST(Consent, OnlyTheOtherPartyAnswersAndNothingElseHappensMeanwhile) {
  Table table = TrainProposed();
  EXPECT_THAT(table.As("Ana").Agree(), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.As("Cy").Agree(), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.As("Ben", "MC").Agree(), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.As("Ana", "CHI").BuyTrain("3"), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.As("Ben").Pass(), IsRefused(Rule::kWrongStep));
}

TEST(Consent, CannotBeGivenUnasked) {
  EXPECT_THAT(Deals().TurnOf("CHI").Agree(), IsRefused(Rule::kWrongStep));
}

TEST(Consent, AnIllegalDealIsRefusedWithoutAsking) {
  Table table = Deals().TurnOf("CHI");
  EXPECT_THAT(table.BuyPrivate("MIR", 151), IsRefused(Rule::kPrivatePrice));
  EXPECT_EQ(table.Waits(), "CHI lay_track");
}

TEST(Consent, OnePresidentOnBothSidesNeedsNone) {
  Table table = Deals()
                    .Floated("TM", {.price = 60, .president = "Ana"})
                    .Trains("TM", {"2"})
                    .Owns("Ana", "MCAR")
                    .StepOf("CHI", "buy_trains");
  table.BuyTrain("2", "TM", 1);
  table.BuyPrivate("MCAR", 30);
  EXPECT_EQ(table.Trains("CHI"), "2");
  EXPECT_EQ(table.Owner("MCAR"), "CHI");
}

// MEX-4.3.5a
TEST(Consent, AMajorNeedsItFromAPrivatesOwner) {
  Table table = Deals().TurnOf("CHI");
  table.BuyPrivate("MIR", 50);
  table.As("Ben").Decline();
  EXPECT_EQ(table.Owner("MIR"), "Ben");
  table.BuyPrivate("MIR", 150);
  table.As("Ben").Agree();
  EXPECT_EQ(table.Owner("MIR"), "CHI");
  EXPECT_EQ(table.Waits(), "CHI lay_track");
}

// MEX-3.2p
TEST(Consent, ADeclinedTradeIsNeitherThePurchaseNorAnAction) {
  Table buyer = Deals().StockTurnOf("Ana");
  buyer.BuyPrivate("MIR", 1);
  buyer.As("Ben").Decline();
  EXPECT_THAT(buyer.Buy("MC"), IsAccepted());

  Table seller = Deals().StockTurnOf("Ben");
  seller.SellPrivate("MIR", "Cy", 600);
  seller.As("Cy").Decline();
  seller.Pass();
  EXPECT_EQ(seller.Cash("Cy"), 625);
  EXPECT_EQ(seller.Priority(), "Ben");
}

}  // namespace
}  // namespace railhead::g18mex
