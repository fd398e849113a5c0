#include "tests/engine/g1861_1867/positions.h"

namespace railhead::g1861_1867 {
namespace {

void BuyUnopposed(Table& table, int package, Money amount, int rivals) {
  table.BidForPackage(package, amount);
  Passes(table, rivals);
}

void BuyFirstTrainsUntil(Table& table, Name round) {
  while (table.RoundName() != round && !::testing::Test::HasFailure()) {
    if (table.OfferCount(MoveKinds::Of<Pass>()) > 0) {
      table.Pass();
    } else {
      table.BuyTrain("2");
    }
  }
}

// Each of the player's privates, and each minor with its treasury and price.
std::string Holdings(const Table& table, Name player) {
  std::string text;
  for (const PrivateData& lot : table.names().data().privates) {
    if (table.Owner(lot.name) == player) text.append(lot.name).append(" ");
  }
  for (const Name minor : {"N", "M-K", "MNN", "SPW", "KK", "KB", "KR", "RO"}) {
    if (table.President(minor) != player) continue;
    text += std::string(minor) + ":" + std::to_string(table.Cash(minor)) + "@" +
            std::to_string(table.Price(minor)) + " ";
  }
  return text + "+" + std::to_string(table.Received(player, CashReason::kStartingPackage));
}

// 6x-5.1a, 6x-5.1b
TEST(PrivateAuction, BidsOnTheCheapestLotRiseInFivesWithinCash) {
  Table table = Russia().Opening();
  EXPECT_EQ(table.Waits(), "Ana private_auction");
  EXPECT_THAT(table.Bid("BSS", 30), IsRefused(Rule::kLotNotOpen));
  EXPECT_THAT(table.BidForMinor("N", 100), IsRefused(Rule::kLotNotOpen));
  EXPECT_THAT(table.Bid("TSR", 15), IsRefused(Rule::kBidTooLow, 20, 15));
  EXPECT_THAT(table.Bid("TSR", 22), IsRefused(Rule::kBidStep));
  EXPECT_THAT(table.Bid("TSR", 425), IsRefused(Rule::kNotEnoughCash));
  table.Bid("TSR", 25);
  EXPECT_THAT(table.Bid("TSR", 25), IsRefused(Rule::kBidTooLow, 30, 25));
  EXPECT_THAT(table.Bid("TSR", 420), IsAccepted());
  EXPECT_EQ(table.Owner("TSR"), "Ben");
}

// 6x-5.2a, 6x-5.2b, B1, auction_early_pass_not_final
TEST(PrivateAuction, APassIsFinalEvenBeforeTheFirstBid) {
  const auto play = [](Table table) {
    table.Pass();
    table.Bid("TSR", 20);
    table.Bid("TSR", 25);
    return table;
  };
  EXPECT_EQ(play(Russia("2", {"auction_early_pass_not_final"}).Opening()).Decider(), "Ana");
  Table table = play(Russia().Opening());
  EXPECT_EQ(table.Decider(), "Ben");
  table.Bid("TSR", 30);
  table.Pass();
  EXPECT_EQ(table.Owner("TSR"), "Ben");
  EXPECT_EQ(table.Cash("Ben"), 390);
  EXPECT_EQ(table.Cash("Cy"), 420);
  EXPECT_EQ(table.Decider(), "Cy");
}

// 6x-5.3a, B1, auction_reduced_price_buys
TEST(PrivateAuction, AReducedMinimumOpensAnOrdinaryAuction) {
  Table table = Russia().Opening();
  Passes(table, 3);
  EXPECT_EQ(table.Decider(), "Ana");
  EXPECT_THAT(table.Bid("TSR", 10), IsRefused(Rule::kBidTooLow, 15, 10));
  table.Bid("TSR", 15);
  EXPECT_THAT(table.Bid("TSR", 20), IsAccepted());

  Table site = Russia("2", {"auction_reduced_price_buys"}).Opening();
  Passes(site, 3);
  site.Bid("TSR", 15);
  EXPECT_EQ(site.Owner("TSR"), "Ana");
}

// 6x-5.3b, 6x-5.3c
TEST(PrivateAuction, TheFirstSpeakerTakesAnUnwantedLotForNothing) {
  Table table = Russia().Opening();
  Passes(table, 11);
  EXPECT_EQ(table.Owner("TSR"), "bank");
  table.Pass();
  EXPECT_EQ(table.Owner("TSR"), "Ana");
  EXPECT_EQ(table.Cash("Ana"), 420);
  table.SkipRound();
  EXPECT_EQ(table.Owner("WVR"), "Ben");
  EXPECT_EQ(table.RoundName(), "SR 1");
  EXPECT_EQ(table.Waits(), "Cy stock_turn");
}

// 6x-14d, B20, left_of_auctioneer
TEST(PrivateAuction, TheOptionGoesOnLeftOfTheFirstSpeaker) {
  Table table = Russia("2", {"left_of_auctioneer"}).Opening();
  Passes(table, 2);
  table.Bid("TSR", 20);
  EXPECT_EQ(table.Owner("TSR"), "Cy");
  EXPECT_EQ(table.Decider(), "Ben");
}

// 61-15.1b, 61-15.1c, starting_packages
TEST(Packages, TheActivePlayerMustBidOnAnUnsoldOne) {
  Table table = Russia("2", {"starting_packages"}).Opening();
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kBidTooLow));
  EXPECT_THAT(table.Bid("TSR", 395), IsRefused(Rule::kLotNotOpen));
  EXPECT_THAT(table.BidForPackage(4, 395), IsRefused(Rule::kLotNotOpen));
  EXPECT_THAT(table.BidForPackage(1, 390), IsRefused(Rule::kBidTooLow, 395, 390));
  EXPECT_THAT(table.BidForPackage(1, 397), IsRefused(Rule::kBidStep));
  EXPECT_THAT(table.BidForPackage(1, 425), IsRefused(Rule::kNotEnoughCash));
  table.BidForPackage(1, 395);
  EXPECT_THAT(table.BidForPackage(2, 400), IsRefused(Rule::kLotNotOpen));
  table.BidForPackage(1, 400);
  Passes(table, 2);
  EXPECT_EQ(table.Cash("Ben"), 30);
  EXPECT_EQ(table.Decider(), "Cy");
  EXPECT_THAT(table.BidForPackage(1, 395), IsRefused(Rule::kLotNotOpen));
  EXPECT_THAT(Russia().Opening().BidForPackage(1, 395), IsRefused(Rule::kLotNotOpen));
}

// 61-15.1a, 61-15.1c, 61-15.1d, B22
TEST(Packages, ForThreeReplaceTheFirstStockRound) {
  Table table = Russia("2", {"starting_packages"}).Opening();
  table.BidForPackage(3, 395);
  table.BidForPackage(3, 400);
  Passes(table, 2);
  table.BidForPackage(1, 395);
  EXPECT_EQ(table.Decider(), "Ana");
  table.Pass();
  EXPECT_EQ(Holdings(table, "Cy"), "TSR WVR N:165@80 KB:100@50 +10");
  EXPECT_EQ(Holdings(table, "Ana"), "MYR MRR MNN:130@65 SPW:120@60 +0");
  EXPECT_EQ(Holdings(table, "Ben"), "BSS M-K:140@70 KK:110@55 KR:100@50 +0");
  EXPECT_EQ(table.Cash("Ana"), 420 - 395 + 20 + 25);
  EXPECT_EQ(table.Priority(), "Ben");
  EXPECT_EQ(table.RoundName(), "OR 1.1");
  BuyFirstTrainsUntil(table, "OR 1.2");
  EXPECT_THAT(table.TurnsTaken(), ::testing::StartsWith("N M-K MNN SPW KK KR KB"));
}

// 61-15.1d
TEST(Packages, ForFour) {
  Table table = Scenario("1861", {"Ana", "Ben", "Cy", "Di"}, {"starting_packages"}).Opening();
  EXPECT_THAT(table.BidForPackage(1, 270), IsRefused(Rule::kBidTooLow, 275, 270));
  for (int package = 1; package < 4; ++package) BuyUnopposed(table, package, 275, 4 - package);
  EXPECT_EQ(Holdings(table, "Ana"), "WVR N:165@80 +20");
  EXPECT_EQ(Holdings(table, "Ben"), "BSS SPW:120@60 RO:100@50 +10");
  EXPECT_EQ(Holdings(table, "Cy"), "TSR M-K:140@70 KR:100@50 +5");
  EXPECT_EQ(Holdings(table, "Di"), "MYR MRR MNN:130@65 +0");
}

// 61-15.1d, B22
TEST(Packages, ForFive) {
  Table table = Scenario("1861", {"Ana", "Ben", "Cy", "Di", "Ed"}, {"starting_packages"}).Opening();
  EXPECT_THAT(table.BidForPackage(1, 215), IsRefused(Rule::kBidTooLow, 220, 215));
  for (int package = 1; package < 5; ++package) BuyUnopposed(table, package, 220, 5 - package);
  EXPECT_EQ(Holdings(table, "Ana"), "BSS N:165@80 +10");
  EXPECT_EQ(Holdings(table, "Ben"), "MRR M-K:140@70 +0");
  EXPECT_EQ(Holdings(table, "Cy"), "WVR MNN:130@65 +0");
  EXPECT_EQ(Holdings(table, "Di"), "TSR MYR SPW:120@60 +5");
  EXPECT_EQ(Holdings(table, "Ed"), "KK:110@55 KR:100@50 +10");
}

// 61-16.3a, B22
TEST(Packages, TwoPlayersLeaveOneWhosePrivatesCloseAndWhoseMinorsStay) {
  Table table = Scenario("1861", {"Ana", "Ben"}, {"starting_packages"}).Opening();
  BuyUnopposed(table, 2, 395, 1);
  EXPECT_EQ(table.Waits(), "Ben package_auction");
  table.BidForPackage(3, 395);
  EXPECT_EQ(table.RoundName(), "OR 1.1");
  EXPECT_EQ(table.Owner("TSR"), "box");
  EXPECT_EQ(table.Owner("WVR"), "box");
  BuyFirstTrainsUntil(table, "SR 2");
  EXPECT_THAT(table.BidForMinor("KB", 100), IsAccepted());
}

}  // namespace
}  // namespace railhead::g1861_1867
