#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// Ben heads NdM with 30%. Below $75 its column holds 70 and 65.
Scenario NdmAt(Money price, const std::vector<Name>& variants = {}) {
  return Mex("4", variants)
      .Floated("NdM", {.price = price, .president = "Ben"})
      .Holds("Ben", "NdM", 30);
}

// MEX-3.2e, MEX-3.2f, D10
TEST(HalfShares, AnOddFivePercentPaysHalfRoundedUpAndDoesNotMoveThePrice) {
  const Scenario scenario = NdmAt(75).Holds("Ana", "NdM", 15);
  Table five = scenario.StockTurnOf("Ana");
  five.Sell("NdM", 5);
  EXPECT_EQ(five.Cash("Ana"), 625 + 38);
  EXPECT_EQ(five.Price("NdM"), 75);

  Table fifteen = scenario.StockTurnOf("Ana");
  fifteen.Sell("NdM", 15);
  EXPECT_EQ(fifteen.Cash("Ana"), 625 + 113);
  EXPECT_EQ(fifteen.Price("NdM"), 70);
}

// MEX-3.2f; switch `half_shares_sell_singly`
TEST(HalfShares, TwoSoldTogetherDropARowButOnTheSiteEachIsASaleOfItsOwn) {
  Table table = NdmAt(75).Holds("Ana", "NdM", 20, {2}).StockTurnOf("Ana");
  table.SellCertificates("NdM", {.halves = 2});
  EXPECT_EQ(table.Cash("Ana"), 625 + 75);
  EXPECT_EQ(table.Price("NdM"), 70);

  Table site =
      NdmAt(75, {"half_shares_sell_singly"}).Holds("Ana", "NdM", 20, {2}).StockTurnOf("Ana");
  EXPECT_THAT(site.SellCertificates("NdM", {.halves = 2}), IsRefused(Rule::kHalfSharesSellSingly));
  EXPECT_THAT(site.Sell("NdM", 15), IsRefused(Rule::kHalfSharesSellSingly));
  site.Sell("NdM", 5);
  site.Sell("NdM", 5);
  EXPECT_EQ(site.Price("NdM"), 75);
}

// MEX-3.2d
TEST(HalfShares, CountTowardsThePoolLimit) {
  Table table = NdmAt(75).Holds("Ana", "NdM", 15).InPool("NdM", 45).StockTurnOf("Ana");
  EXPECT_THAT(table.Sell("NdM", 10), IsRefused(Rule::kPoolLimit, 50, 55));
  EXPECT_THAT(table.Sell("NdM", 5), IsAccepted());
}

// MEX-3.2k, MEX-3.2o
TEST(HalfShares, ATenCanBeSoldForAFiveInThePool) {
  Table table = NdmAt(75).Holds("Ana", "NdM", 10).InPool("NdM", 5).StockTurnOf("Ana");
  EXPECT_THAT(table.SellWithSwap("NdM", 5), IsAccepted());
  EXPECT_EQ(table.CertificatesHeld("Ana", "NdM"), "5");
  EXPECT_EQ(table.CertificatesHeld("pool", "NdM"), "10");
  EXPECT_EQ(table.Cash("Ana"), 625 + 38);
  EXPECT_EQ(table.Price("NdM"), 75);

  EXPECT_THAT(table.BuyWithSwap("NdM"), IsRefused(Rule::kSoldThisRound));
  EXPECT_THAT(table.Par("MC", 60), IsAccepted());
}

// MEX-3.2k
TEST(HalfShares, TheSwapSaleNeedsAFiveInThePool) {
  Table table = NdmAt(75).Holds("Ana", "NdM", 10).InPool("NdM", 10).StockTurnOf("Ana");
  EXPECT_THAT(table.SellWithSwap("NdM", 5), IsRefused(Rule::kSwapNotAllowed));
}

// MEX-3.2k; switch `swap_sale_any_size`
TEST(HalfShares, OnlyOnTheSiteMayAHolderOfAFiveTakeChange) {
  const auto set = [](const std::vector<Name>& variants) {
    return NdmAt(75, variants).Holds("Ana", "NdM", 25).InPool("NdM", 5).StockTurnOf("Ana");
  };
  EXPECT_THAT(set({}).SellWithSwap("NdM", 15), IsRefused(Rule::kSwapNotAllowed));

  Table site = set({"swap_sale_any_size"});
  EXPECT_THAT(site.SellWithSwap("NdM", 15), IsAccepted());
  EXPECT_EQ(site.CertificatesHeld("Ana", "NdM"), "5 5");
  EXPECT_EQ(site.Price("NdM"), 70);
}

// MEX-3.2k, MEX-3.2j
TEST(HalfShares, APresidentCanSellFivePercentOutOfThatCertificate) {
  Table table = Mex("4")
                    .Floated("NdM", {.price = 75, .president = "Ben"})
                    .Holds("Ana", "NdM", 20)
                    .InPool("NdM", 5)
                    .StockTurnOf("Ben");
  EXPECT_THAT(table.SellWithSwap("NdM", 5), IsAccepted());
  EXPECT_EQ(table.CertificatesHeld("Ana", "NdM"), "20");
  EXPECT_EQ(table.CertificatesHeld("Ben", "NdM"), "10 5");
  EXPECT_EQ(table.CertificatesHeld("pool", "NdM"), "10");
}

// MEX-3.2m, MEX-3.2n, D10, R18; switch `half_share_price_rounds_up`
TEST(HalfShares, APurchaseRoundsDownAndASaleUpButTheSiteValuesEachFiveRoundedUp) {
  struct Case {
    std::vector<Name> variants;
    Money purchase;
    Money swap_purchase;
    Money swap_sale;
  };
  for (const Case& rules :
       {Case{{}, 37, 37, 38}, Case{{"half_share_price_rounds_up"}, 38, 37, 37}}) {
    const Scenario scenario =
        NdmAt(75, rules.variants).Holds("Ana", "NdM", 5).Holds("Cy", "NdM", 10).InPool("NdM", 15);
    Table purchase = scenario.StockTurnOf("Ana");
    purchase.Buy("NdM", "pool", 5);
    EXPECT_EQ(purchase.Cash("Ana"), 625 - rules.purchase);

    Table swap_purchase = scenario.StockTurnOf("Ana");
    swap_purchase.BuyWithSwap("NdM");
    EXPECT_EQ(swap_purchase.Cash("Ana"), 625 - rules.swap_purchase);

    Table swap_sale = scenario.StockTurnOf("Cy");
    swap_sale.SellWithSwap("NdM", 5);
    EXPECT_EQ(swap_sale.Cash("Cy"), 625 + rules.swap_sale);
  }
}

// MEX-3.2n
TEST(HalfShares, TheSwapPurchaseIsTheTurnsPurchaseAndNoSale) {
  Table table = NdmAt(75).Holds("Ana", "NdM", 5).InPool("NdM", 20).StockTurnOf("Ana");
  EXPECT_THAT(table.BuyWithSwap("NdM"), IsAccepted());
  EXPECT_EQ(table.CertificatesHeld("Ana", "NdM"), "10");
  EXPECT_EQ(table.CertificatesHeld("pool", "NdM"), "10 5");
  EXPECT_EQ(table.Price("NdM"), 75);
  EXPECT_THAT(table.Buy("NdM"), IsRefused(Rule::kOnePurchase));

  table.Pass();
  EXPECT_THAT(table.BuyWithSwap("NdM"), IsRefused(Rule::kSwapNotAllowed));
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Buy("NdM"), IsAccepted());
}

// MEX-3.3a, D8
TEST(HalfShares, AHolderOfFiftyFivePercentCanAddOnlyFive) {
  Table table = NdmAt(75).Holds("Ben", "NdM", 55).InPool("NdM", 15).StockTurnOf("Ben");
  EXPECT_THAT(table.Buy("NdM"), IsRefused(Rule::kHoldingLimit, 60, 65));
  EXPECT_THAT(table.Buy("NdM", "pool"), IsRefused(Rule::kHoldingLimit, 60, 65));
  EXPECT_THAT(table.Copy().Buy("NdM", "pool", 5), IsAccepted());
  EXPECT_THAT(table.BuyWithSwap("NdM"), IsAccepted());
}

// Trap 2
TEST(HalfShares, TheSwapIsAFivePercentPurchaseInEveryTest) {
  // In the first stock round nothing is sold, so the swap is all that $45 can do.
  Scenario scenario = NdmAt(90).Holds("Ben", "NdM", 55).InPool("NdM", 10).InSet(1);
  EXPECT_EQ(scenario.Cash("Ben", 44).StockTurnOf("Ben").Waits(), "Cy stock_turn");

  Table table = scenario.Cash("Ben", 45).StockTurnOf("Ben");
  EXPECT_EQ(table.Waits(), "Ben stock_turn");
  EXPECT_THAT(table.BuyWithSwap("NdM", "bank"), IsRefused(Rule::kSwapNotAllowed));
  EXPECT_THAT(table.BuyWithSwap("NdM"), IsAccepted());
  EXPECT_EQ(table.PercentHeld("Ben", "NdM"), 60);

  scenario.Cash("Ben", 625).InSet(2);
  EXPECT_THAT(scenario.CertificateLimit(4).StockTurnOf("Ben").BuyWithSwap("NdM"),
              IsRefused(Rule::kCertificateLimit, 4, 5));
  EXPECT_THAT(scenario.CertificateLimit(5).StockTurnOf("Ben").BuyWithSwap("NdM"), IsAccepted());
}

// Trap 2; switch `swap_purchase_from_offering`
TEST(HalfShares, OnlyTheSiteAcceptsASwapWithTheOfferingWhichItNeverOffers) {
  const auto set = [](const std::vector<Name>& variants) {
    return NdmAt(75, variants).Holds("Ana", "NdM", 5).StockTurnOf("Ana");
  };
  EXPECT_THAT(set({}).BuyWithSwap("NdM", "bank"), IsRefused(Rule::kSwapNotAllowed));

  // A Table takes no move that was not offered, so this one goes to the engine directly.
  const Table site = set({"swap_purchase_from_offering"});
  EXPECT_EQ(site.OfferCount(MoveKinds::Of<BuyShares>()), 1);  // a whole share
  const NameBook& names = site.names();
  State state = site.view().state();
  Events events;
  const BuyShares swap{.company = names.CompanyOf("NdM"), .from = kBank, .swap = true};
  ASSERT_FALSE(Apply(names.rules(), state, {.by = names.SeatOf("Ana"), .move = swap}, events));
  const Table after(names, state, events);
  EXPECT_EQ(after.CertificatesHeld("Ana", "NdM"), "10");
  EXPECT_EQ(after.Cash("Ana"), 625 - 37);
}

// Switch `swap_purchase_needs_room`
TEST(HalfShares, AtTheLimitTheSiteRefusesTheSwapEvenInTheYellowZone) {
  const auto swap = [](const std::vector<Name>& variants) {
    return Mex("4", variants)
        .Floated("NdM", {.price = 50, .president = "Ben", .row = 5})
        .Holds("Ana", "NdM", 5)
        .InPool("NdM", 10)
        .Owns("Ana", "MCAR")
        .CertificateLimit(1)
        .StockTurnOf("Ana")
        .BuyWithSwap("NdM");
  };
  EXPECT_THAT(swap({}), IsAccepted());
  EXPECT_THAT(swap({"swap_purchase_needs_room"}), IsRefused(Rule::kCertificateLimit));
}

}  // namespace
}  // namespace railhead::g18mex
