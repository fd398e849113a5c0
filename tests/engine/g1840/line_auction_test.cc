#include "tests/engine/g1840/positions.h"

namespace railhead::g1840 {
namespace {

Tramways Auction(const Vienna& vienna = Vienna(), Name round = "CR 1") {
  return vienna.In(round).PlayTo("WT line_auction");
}

// 40-8.6b
TEST(LineAuction, TheFirstCompanyPicksALineOnOfferForAtLeastTwenty) {
  Tramways table = Auction();
  EXPECT_THAT(table.BidForLine("5", 15), IsRefused(Rule::kBidTooLow, 20, 15));
  EXPECT_THAT(table.BidForLine("18", 20), IsRefused(Rule::kLotNotOpen));
  EXPECT_THAT(table.BidForLine("D", 20), IsRefused(Rule::kLotNotOpen));
  EXPECT_THAT(table.Bid("KK", 20), IsRefused(Rule::kLotNotOpen));
  EXPECT_THAT(table.As("Ben", "SJE").BidForMinor("5", 20), IsRefused(Rule::kNotYourTurn));
  table.BidForLine("5", 20);
  EXPECT_EQ(table.Waits(), "SJE line_auction");
  EXPECT_THAT(table.BidForLine("6", 25), IsRefused(Rule::kLotNotOpen));
}

// 40-8.6d, any_bid_amount
TEST(LineAuction, BidsAreInFivesFromTheTreasuryAlone) {
  Tramways table = Auction(Vienna().Cash("WT", 60));
  EXPECT_THAT(table.BidForLine("5", 22), IsRefused(Rule::kBidStep));
  EXPECT_THAT(table.BidForLine("5", 65), IsRefused(Rule::kNotEnoughCash, 60, 65));
  table.BidForLine("5", 60);
  EXPECT_THAT(table.BidForLine("5", 60), IsRefused(Rule::kBidTooLow, 65, 60));
  EXPECT_THAT(Auction(Vienna({"any_bid_amount"})).BidForLine("5", 22), IsAccepted());
}

// 40-8.6c, 40-8.6d, 40-8.6e, 40-4.3a, B10
TEST(LineAuction, APassInTheBiddingIsForThatLineAndTheWinnerIsOut) {
  Tramways table = Auction();
  table.BidForLine("5", 20);
  table.Pass();
  table.BidForLine("5", 25);
  table.BidForLine("5", 30);
  EXPECT_EQ(table.Waits(), "BBG line_auction");
  table.Pass();
  EXPECT_EQ(table.Lines("WT"), "5");
  EXPECT_EQ(table.Cash("WT"), 470);
  EXPECT_EQ(table.Cash("BBG"), 500);

  EXPECT_THAT(table.Pass(), IsRefused(Rule::kMustBuyTrain));
  table.BuyTram("yellow", 100);
  table.Pass();
  table.Assign({{"5", "yellow"}});

  EXPECT_EQ(table.Waits(), "SJE line_auction");
  EXPECT_THAT(table.BidForLine("5", 50), IsRefused(Rule::kLotNotOpen));
  table.BidForLine("4", 20);
  table.BidForLine("4", 25);
  EXPECT_EQ(table.Waits(), "SJE line_auction");
  table.Pass();
  EXPECT_EQ(table.Lines("BBG"), "4");
}

// 40-8.6c, 40-8.6f, Trap 7
TEST(LineAuction, WhoPassesInsteadOfPickingIsOutButMayBuyTramsAfterwards) {
  Tramways table = Auction();
  table.Pass();
  table.BidForLine("5", 20);
  table.Pass();
  EXPECT_EQ(table.Lines("SJE"), "5");
  table.PlayTo("BBG line_auction").Pass();
  for (const std::string company : {"WT", "BBG"}) {
    EXPECT_EQ(table.Waits(), company + " buy_trains");
    table.BuyTram("yellow", 100);
    table.Pass();
  }
  EXPECT_EQ(table.RoundName(), "LR 1.1");
}

Tramways WithWtFull(const std::vector<Name>& variants) {
  const Vienna vienna = Vienna(variants).Line("4", "WT", "red").Line("5", "WT").Line("6", "WT");
  return vienna.In("CR 4").PlayTo("SJE buy_trains").PlayTo("BBG buy_trains");
}

// 40-4.3a, 40-8.6c, 40-8.6f, full_companies_skip_cre
TEST(LineAuction, ACompanyWithThreeLinesOnlyGetsItsSecondChanceAtTrams) {
  Tramways table = WithWtFull({});
  table.Pass();
  EXPECT_EQ(table.Waits(), "SJE line_auction");
  table.BidForLine("7", 20);
  table.Pass();
  EXPECT_EQ(table.Lines("SJE"), "7");
  table.PlayTo("BBG line_auction").Pass();
  EXPECT_EQ(table.Waits(), "WT buy_trains");

  table = WithWtFull({"full_companies_skip_cre"}).PlayTo("BBG line_auction");
  table.Pass();
  EXPECT_EQ(table.Waits(), "SJE buy_trains");
}

// 40-8.6a, 40-8.7a
TEST(LineAuction, IsSkippedAndNoLineIsDrawnOnceAllHaveThree) {
  Tramways table = Vienna().AllLinesSold().In("CR 4").PlayTo("BBG assign_trains");
  table.Assign({{"7", "red"}});
  EXPECT_EQ(table.RoundName(), "SR 4");
  EXPECT_EQ(table.LinesOnOffer(), "");
}

// 40-8.6g, 40-8.7a
TEST(LineOffer, KeepsUnsoldLinesAndGrowsByPlayersPlusOneWhileTheDeckLasts) {
  Tramways table = Auction(Vienna({"three_player_small"}));
  table.BidForLine("5", 20);
  EXPECT_EQ(table.PlayTo("LR 1.1").LinesOnOffer(), "1 2 4 6 7 15 18");
  EXPECT_EQ(table.PlayTo("SR 2").LinesOnOffer(), "1 2 3 4 6 7 8 11 12 15 18");
  EXPECT_EQ(table.PlayTo("SR 3").LinesOnOffer(), "1 2 3 4 6 7 8 11 12 15 18");
  table = Vienna({}, 6).In("CR 1").PlayTo("SR 2");
  EXPECT_EQ(table.view().state().on_offer.size(), 18);
}

// lines_drawn_early
TEST(LineOffer, OnTheSiteGrowsBeforeTheLastTramsAreBought) {
  EXPECT_EQ(Auction().PlayTo("WT buy_trains").LinesOnOffer(), "4 5 6 7");
  Tramways table = Auction(Vienna({"lines_drawn_early"}).Line("4", "WT"));
  EXPECT_EQ(table.PlayTo("WT buy_trains").LinesOnOffer(), "1 2 5 6 7 15 18");
  EXPECT_EQ(table.PlayTo("LR 1.1").LinesOnOffer(), "1 2 5 6 7 15 18");
}

}  // namespace
}  // namespace railhead::g1840
