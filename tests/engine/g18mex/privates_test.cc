#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// Ana's CHI has $300, and Ana owns every private.
Scenario AnaOwnsAll(Name phase, const std::vector<Name>& variants = {}) {
  Scenario scenario = Mex(phase, variants);
  for (const Name name : {"MCAR", "KCMO", "MIR", "MNR"}) scenario.Owns("Ana", name);
  return scenario.Floated("CHI", {.price = 70, .president = "Ana", .cash = 300});
}

// MEX-3.2p
TEST(PrivateTrade, InTheBuyersTurnItIsThePurchaseAtAnyPriceFromOneDollar) {
  Table table = AnaOwnsAll("1").Holds("Ben", "CHI", 10).StockTurnOf("Ben");
  EXPECT_THAT(table.BuyPrivate("MNR", 0), IsRefused(Rule::kPrivatePrice, 1, 0));
  EXPECT_THAT(table.BuyPrivate("MNR", 626), IsRefused(Rule::kNotEnoughCash, 625, 626));
  EXPECT_THAT(table.Copy().BuyPrivate("MNR", 1), IsAccepted());
  table.BuyPrivate("MNR", 500);
  table.As("Ana").Agree();

  EXPECT_EQ(table.Owner("MNR"), "Ben");
  EXPECT_EQ(table.Cash("Ana"), 625 + 500);
  EXPECT_EQ(table.Cash("Ben"), 625 - 500);
  EXPECT_THAT(table.Buy("CHI"), IsRefused(Rule::kOnePurchase));
}

// MEX-3.2p, R17
TEST(PrivateTrade, InTheSellersTurnItIsTheSellersActionAndNobodysPurchase) {
  Table table = AnaOwnsAll("1").InSet(1).StockTurnOf("Ana");
  EXPECT_THAT(table.SellPrivate("MIR", "Ben", 0), IsRefused(Rule::kPrivatePrice));
  EXPECT_THAT(table.SellPrivate("MIR", "Ben", 626), IsRefused(Rule::kNotEnoughCash));
  EXPECT_THAT(table.SellPrivate("MIR", "Ana", 10), IsRefused(Rule::kPrivateNotForSale));
  table.SellPrivate("MIR", "Ben", 10);
  table.As("Ben").Agree();
  EXPECT_THAT(table.SellPrivate("MIR", "Cy", 10), IsRefused(Rule::kPrivateNotForSale));
  EXPECT_THAT(table.Copy().Buy("CHI"), IsAccepted());
  table.Pass();

  EXPECT_EQ(table.Priority(), "Ben");
  EXPECT_EQ(table.PercentHeld("Ben", "CHI"), 0);
  EXPECT_THAT(table.Buy("CHI"), IsAccepted());
}

// R17; switch `private_trade_by_buyer_only`
TEST(PrivateTrade, TheBuyerNeedsRoomForACertificateExceptOnTheSite) {
  const auto set = [](const std::vector<Name>& variants, int limit) {
    return Mex("1", variants).Owns("Ana", "MCAR").Owns("Ben", "MIR").CertificateLimit(limit);
  };
  EXPECT_THAT(set({}, 1).StockTurnOf("Ana").As("Ana").SellPrivate("MCAR", "Ben", 5),
              IsRefused(Rule::kCertificateLimit));
  EXPECT_THAT(set({}, 1).StockTurnOf("Ben").BuyPrivate("MCAR", 5),
              IsRefused(Rule::kCertificateLimit));
  EXPECT_THAT(set({}, 2).StockTurnOf("Ben").BuyPrivate("MCAR", 5), IsAccepted());
  EXPECT_THAT(set({"private_trade_by_buyer_only"}, 1).StockTurnOf("Ben").BuyPrivate("MCAR", 5),
              IsAccepted());
}

// Switch `private_trade_by_buyer_only`
TEST(PrivateTrade, OnTheSiteOnlyABuyerProposesAndNeverForMnr) {
  const Scenario site = AnaOwnsAll("2", {"private_trade_by_buyer_only"});
  EXPECT_THAT(site.StockTurnOf("Ana").SellPrivate("MIR", "Ben", 5), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(site.StockTurnOf("Ben").BuyPrivate("MNR", 5), IsRefused(Rule::kPrivateNotForSale));
  EXPECT_THAT(site.StockTurnOf("Ben").BuyPrivate("MIR", 5), IsAccepted());
}

// Switch `private_trade_by_buyer_only`
TEST(PrivateTrade, OnTheSiteAnEarlyPrivateKeepsTheOthersOffTheMarketUntilPhaseThree) {
  const std::vector<Name> variants{"private_trade_by_buyer_only", "early_buy_of_kcmo"};
  Table early = AnaOwnsAll("2", variants).StockTurnOf("Ben");
  EXPECT_THAT(early.BuyPrivate("MIR", 5), IsRefused(Rule::kPrivateNotForSale));
  EXPECT_THAT(early.BuyPrivate("KCMO", 5), IsAccepted());
  EXPECT_THAT(AnaOwnsAll("3", variants).StockTurnOf("Ben").BuyPrivate("MIR", 5), IsAccepted());
}

// Switch `private_trade_by_buyer_only`
TEST(PrivateTrade, OnTheSiteAnEarlyPrivateKeepsEvenItsOwnersTurnOpen) {
  const auto first_to_wait = [](const std::vector<Name>& variants) {
    return Mex("2", variants).Owns("Ana", "KCMO").Cash("Ana", 1).StockTurnOf("Ana").Decider();
  };
  EXPECT_EQ(first_to_wait({"private_trade_by_buyer_only"}), "Ben");
  EXPECT_EQ(first_to_wait({"private_trade_by_buyer_only", "early_buy_of_kcmo"}), "Ana");
}

// MEX-3.2q, MEX-1.3.3a, MEX-1.4b
TEST(PrivateTrade, AMinorIsNeverSoldAndNoPrivateGoesBackToTheBank) {
  const Scenario scenario = AnaOwnsAll("3").Owns("Ana", "A");
  Table table = scenario.StockTurnOf("Ana");
  EXPECT_THAT(table.SellPrivate("A", "Ben", 50), IsRefused(Rule::kPrivateNotForSale));
  EXPECT_THAT(table.Sell("A", 10), IsRefused(Rule::kNotFounded));
  EXPECT_THAT(table.Par("A", 60), IsRefused(Rule::kCannotFound));
  EXPECT_THAT(table.Play(SellPrivate{table.names().PrivateOf("MCAR"), Seat(), 20}),
              IsRefused(Rule::kUnknownItem));
  EXPECT_THAT(scenario.StockTurnOf("Ben").BuyPrivate("A", 50), IsRefused(Rule::kPrivateNotForSale));
}

// MEX-4.1a, MEX-1.3.1a, MEX-T3a, MEX-T3b, MEX-T3f, MEX-T3g, R18
TEST(PrivateIncome, GoesToTheOwnerWhetherPlayerOrMajor) {
  const Table table =
      AnaOwnsAll("3").Owns("Ben", "KCMO").Owns("Cy", "MNR").Owns("CHI", "MIR").OperatingRound();
  EXPECT_EQ(table.Cash("Ana"), 625 + 5);
  EXPECT_EQ(table.Cash("Ben"), 625 + 10);
  EXPECT_EQ(table.Cash("Cy"), 625 + 20);
  EXPECT_EQ(table.Cash("CHI"), 300 + 20);
}

// MEX-4.3.5a, MEX-T1c
TEST(BuyingPrivates, FromPhaseThreeAMajorPaysHalfToOneAndAHalfTimesFaceValue) {
  for (const auto& [name, face] : {std::pair{"MCAR", 20}, {"KCMO", 40}, {"MIR", 100}}) {
    EXPECT_THAT(AnaOwnsAll("2").TurnOf("CHI").BuyPrivate(name, face),
                IsRefused(Rule::kPrivateNotForSale));
    Table table = AnaOwnsAll("3").TurnOf("CHI");
    const Money most = face * 3 / 2;
    EXPECT_THAT(table.BuyPrivate(name, face / 2 - 1), IsRefused(Rule::kPrivatePrice));
    EXPECT_THAT(table.BuyPrivate(name, most + 1), IsRefused(Rule::kPrivatePrice, most, most + 1));
    EXPECT_THAT(table.Copy().BuyPrivate(name, face / 2), IsAccepted());
    table.BuyPrivate(name, most);
    EXPECT_EQ(table.Owner(name), "CHI");
    EXPECT_EQ(table.Cash("Ana"), 625 + most);
    EXPECT_EQ(table.Cash("CHI"), 300 - most);
  }
}

// MEX-4.3.5a, MEX-4.3a
TEST(BuyingPrivates, AMajorBuysAnyNumberAtAnyPointOfItsTurn) {
  Table table = AnaOwnsAll("3").Trains("CHI", {"2"}).Tile("C6", "9", 0).TurnOf("CHI");
  table.SkipTo("CHI run_trains");
  table.BuyPrivate("MCAR", 10);
  table.Run({{"2", "E6 C6 A6"}});
  table.BuyPrivate("KCMO", 20);
  table.PayOut();
  table.SkipTo("CHI privates");
  EXPECT_THAT(table.BuyPrivate("MIR", 50), IsAccepted());
  EXPECT_EQ(table.Received("Ana", CashReason::kPrivate), 10 + 20 + 50);
}

// MEX-4.3.5a
TEST(BuyingPrivates, TheTreasuryAlonePays) {
  Table table = AnaOwnsAll("3").Cash("CHI", 60).TurnOf("CHI");
  EXPECT_THAT(table.BuyPrivate("MIR", 61), IsRefused(Rule::kNotEnoughCash, 60, 61));
  EXPECT_THAT(table.BuyPrivate("MIR", 60), IsAccepted());
}

// MEX-4.3.5b, MEX-1.3.2b
TEST(BuyingPrivates, AMajorNeverBuysMnrOrAMinorAndNeverSells) {
  const Scenario scenario = AnaOwnsAll("3")
                                .Owns("Ana", "A")
                                .Floated("MC", {.price = 60, .president = "Ana"})
                                .Owns("MC", "MIR");
  Table table = scenario.TurnOf("CHI");
  for (const Name name : {"MNR", "A", "MIR"}) {
    EXPECT_THAT(table.BuyPrivate(name, 75), IsRefused(Rule::kPrivateNotForSale)) << name;
  }
  EXPECT_THAT(scenario.TurnOf("MC").SellPrivate("MIR", "Ben", 75), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(scenario.StockTurnOf("Ben").BuyPrivate("MIR", 75),
              IsRefused(Rule::kPrivateNotForSale));
}

// MEX-8b, R13; option `early_buy_of_kcmo`
TEST(BuyingPrivates, EarlyKcmoCostsOneToFortyDollarsUntilPhaseThree) {
  Table early = AnaOwnsAll("2", {"early_buy_of_kcmo"}).TurnOf("CHI");
  EXPECT_THAT(early.BuyPrivate("MCAR", 20), IsRefused(Rule::kPrivateNotForSale));
  EXPECT_THAT(early.BuyPrivate("KCMO", 0), IsRefused(Rule::kPrivatePrice, 1, 0));
  EXPECT_THAT(early.BuyPrivate("KCMO", 41), IsRefused(Rule::kPrivatePrice, 40, 41));
  EXPECT_THAT(early.Copy().BuyPrivate("KCMO", 1), IsAccepted());
  EXPECT_THAT(early.BuyPrivate("KCMO", 40), IsAccepted());

  Table later = AnaOwnsAll("3", {"early_buy_of_kcmo"}).TurnOf("CHI");
  EXPECT_THAT(later.BuyPrivate("KCMO", 19), IsRefused(Rule::kPrivatePrice, 20, 19));
  EXPECT_THAT(later.BuyPrivate("KCMO", 60), IsAccepted());
}

// Switch `no_early_private_prompts`
TEST(BuyingPrivates, OnTheSiteNoStepWaitsForAnEarlyPrivate) {
  const auto after_two_tiles = [](const std::vector<Name>& variants) {
    Table table = AnaOwnsAll("2", variants).TurnOf("CHI");
    table.Lay("C6", "9", 0);
    table.Lay("G6", "9", 0);
    return table;
  };
  Table rulebook = after_two_tiles({"early_buy_of_kcmo"});
  EXPECT_EQ(rulebook.Waits(), "CHI lay_track");
  rulebook.Pass();
  rulebook.BuyTrain("2");
  EXPECT_EQ(rulebook.Waits(), "CHI privates");

  Table site = after_two_tiles({"early_buy_of_kcmo", "no_early_private_prompts"});
  EXPECT_EQ(site.Waits(), "CHI buy_trains");
  site.BuyTrain("2");
  EXPECT_EQ(site.RoundName(), "SR 3");
}

// MEX-T3k, R9
TEST(ClosingPrivates, MnrClosesWithNdmsFirstTrainFromAnySeller) {
  const Scenario scenario = AnaOwnsAll("3½")
                                .Floated("NdM", {.price = 60, .president = "Ana", .cash = 600})
                                .Trains("CHI", {"2"});
  for (const auto& [train, seller] : {std::pair{"3", "bank"}, {"2", "CHI"}}) {
    Table table = scenario.StepOf("NdM", "buy_trains");
    EXPECT_EQ(table.Owner("MNR"), "Ana");
    table.BuyTrain(train, seller);
    EXPECT_EQ(table.Owner("MNR"), "box");
    EXPECT_EQ(table.Owner("MIR"), "Ana");
  }
  Table other_buyer = scenario.StepOf("CHI", "buy_trains");
  other_buyer.BuyTrain("3");
  EXPECT_EQ(other_buyer.Owner("MNR"), "Ana");
}

// MEX-T3k, MEX-1.4b
TEST(ClosingPrivates, AnOwnerIsOfferedNoWayToBeRidOfOneButASale) {
  const Table table = Mex().Owns("Ana", "MCAR").Owns("Ana", "A").Cash("Ana", 0).StockTurnOf("Ana");
  EXPECT_EQ(table.OfferCount(MoveKinds::Of<SellPrivate>()), 2);  // MCAR, to Ben or to Cy
  EXPECT_EQ(table.OfferCount(MoveKinds::All()), 3);              // and the pass
}

}  // namespace
}  // namespace railhead::g18mex
