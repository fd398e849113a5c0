#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// Ana, Ben, Cy, Ana, Ben and Cy buy all but MNR at face value.
void BuyUpToMnr(Table& table) {
  table.Bid("MCAR", 20);
  table.Bid("KCMO", 40);
  table.Bid("A", 50);
  table.Bid("B", 50);
  table.Bid("C", 50);
  table.Bid("MIR", 100);
}

void AllPass(Table& table) {
  for (int player = 0; player < 3; ++player) table.Pass();
}

// Ben has bid $45 for KCMO, Ana $50 and Cy $55. Then Ana bought MCAR.
Table AuctionOfKcmo(const std::vector<Name>& variants = {}) {
  Table table = Mex("1", variants).Opening();
  table.Pass();
  table.Bid("KCMO", 45);
  table.Pass();
  table.Bid("KCMO", 50);
  table.Pass();
  table.Bid("KCMO", 55);
  table.Bid("MCAR", 20);
  return table;
}

// MEX-1.1a, MEX-3a
TEST(OpeningSale, PlayOpensWithAStockRoundAndGoesClockwise) {
  Table table = Mex().Opening();
  EXPECT_EQ(table.RoundName(), "SR 1");
  EXPECT_EQ(table.Waits(), "Ana opening_sale");
  table.Bid("MCAR", 20);
  EXPECT_EQ(table.Decider(), "Ben");
  table.Pass();
  EXPECT_EQ(table.Decider(), "Cy");
  table.Bid("MNR", 145);
  EXPECT_EQ(table.Decider(), "Ana");
}

// MEX-3.1a, MEX-T3a, MEX-T3b, MEX-T3c, MEX-T3d, MEX-T3e, MEX-T3f, MEX-T3g
TEST(OpeningSale, LotsSellInOrderAtExactlyFaceValue) {
  Table table = Mex().Opening();
  for (const auto& [lot, face] : {std::pair{"MCAR", 20},
                                  {"KCMO", 40},
                                  {"A", 50},
                                  {"B", 50},
                                  {"C", 50},
                                  {"MIR", 100},
                                  {"MNR", 140}}) {
    const std::string buyer = table.Decider();
    const Money cash = table.Cash(buyer);
    EXPECT_THAT(table.Bid(lot, face - 1), IsRefused(Rule::kLotPrice, face, face - 1));
    EXPECT_THAT(table.Bid(lot, face + 5), IsRefused(Rule::kLotPrice, face, face + 5));
    EXPECT_THAT(table.Bid(lot, face), IsAccepted());
    EXPECT_EQ(table.Owner(lot), buyer);
    EXPECT_EQ(table.Cash(buyer), cash - face);
  }
}

// MEX-3.1a
TEST(OpeningSale, ATurnHoldsNoStockActionEvenAfterTheLastLot) {
  Table table = Mex().Opening();
  BuyUpToMnr(table);
  EXPECT_THAT(table.Par("CHI", 60), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.SellPrivate("MCAR", "Ben", 5), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Bid("MIR", 200), IsRefused(Rule::kLotNotOpen));
  table.Bid("MNR", 140);
  table.Par("NdM", 75);
  EXPECT_THAT(table.As("Ana").Par("CHI", 60), IsRefused(Rule::kNotYourTurn));
  EXPECT_EQ(table.Waits(), "Ben stock_turn");
  EXPECT_EQ(table.RoundName(), "SR 1");
}

// MEX-3.1b
TEST(OpeningSale, ABidIsFiveAboveFaceValueAndAnyEarlierBid) {
  Table table = Mex().Opening();
  EXPECT_THAT(table.Bid("MIR", 104), IsRefused(Rule::kBidTooLow, 105, 104));
  EXPECT_THAT(table.Copy().Bid("MIR", 105), IsAccepted());
  EXPECT_THAT(table.Bid("MIR", 107), IsAccepted());
  EXPECT_THAT(table.Bid("MIR", 111), IsRefused(Rule::kBidTooLow, 112, 111));
  EXPECT_THAT(table.Bid("MIR", 112), IsAccepted());
}

// MEX-3.1c
TEST(OpeningSale, ABidLocksItsCashEvenWhenOutbidAndAcrossRounds) {
  Table table = Mex().Opening();
  EXPECT_THAT(table.Bid("MNR", 626), IsRefused(Rule::kNotEnoughCash, 625, 626));
  table.Bid("MNR", 580);
  table.Bid("MNR", 611);
  AllPass(table);
  ASSERT_EQ(table.RoundName(), "SR 2");

  table.Pass();
  EXPECT_THAT(table.Bid("KCMO", 46), IsRefused(Rule::kNotEnoughCash, 45, 46));
  EXPECT_THAT(table.Bid("KCMO", 45), IsAccepted());
  EXPECT_THAT(table.Bid("MCAR", 15), IsRefused(Rule::kNotEnoughCash, 14, 15));
  EXPECT_THAT(table.Bid("MNR", 0), IsRefused(Rule::kBidTooLow));
}

// MEX-3.1d, MEX-3.1.1a
TEST(OpeningSale, APurchaseSettlesTheNextLotsUpToOneWithoutBids) {
  Table table = Mex().Opening();
  table.Bid("KCMO", 47);
  table.Bid("A", 55);
  table.Bid("C", 55);
  table.Pass();
  table.Bid("MCAR", 20);

  EXPECT_EQ(table.Owner("KCMO"), "Ana");
  EXPECT_EQ(table.Cash("Ana"), 625 - 47);
  EXPECT_EQ(table.Owner("A"), "Ben");
  EXPECT_EQ(table.Owner("C"), "bank");
  EXPECT_EQ(table.Decider(), "Cy");
}

// MEX-3.1.1b, R18
TEST(Auction, BiddersSpeakClockwiseFromTheTopBidAndRaiseByFive) {
  Table table = AuctionOfKcmo();
  EXPECT_EQ(table.Decider(), "Ana");
  EXPECT_THAT(table.Bid("KCMO", 59), IsRefused(Rule::kBidTooLow, 60, 59));
  EXPECT_THAT(table.Bid("MIR", 105), IsRefused(Rule::kLotNotOpen));
  EXPECT_THAT(table.Bid("KCMO", 606), IsRefused(Rule::kNotEnoughCash, 605, 606));
  EXPECT_THAT(table.Copy().Bid("KCMO", 605), IsAccepted());
  EXPECT_THAT(table.Bid("KCMO", 60), IsAccepted());
  EXPECT_EQ(table.Decider(), "Ben");
}

// MEX-3.1.1b
TEST(Auction, OnlyBiddersTakePart) {
  Table table = Mex().Opening();
  table.Bid("KCMO", 45);
  table.Bid("KCMO", 50);
  table.Bid("MCAR", 20);
  EXPECT_THAT(table.As("Cy").Bid("KCMO", 55), IsRefused(Rule::kNotYourTurn));
  EXPECT_EQ(table.Decider(), "Ana");
}

// MEX-3.1.1c, MEX-3.1d
TEST(Auction, APassIsNotFinalAndTheTopBidderPays) {
  Table table = AuctionOfKcmo();
  table.Pass();
  table.Bid("KCMO", 60);
  table.Pass();
  EXPECT_THAT(table.As("Ana").Bid("KCMO", 65), IsAccepted());
  table.Pass();
  EXPECT_EQ(table.Owner("KCMO"), "bank");
  table.Pass();

  EXPECT_EQ(table.Owner("KCMO"), "Ana");
  EXPECT_EQ(table.Cash("Ana"), 625 - 20 - 65);
  EXPECT_EQ(table.Decider(), "Ben");
  EXPECT_THAT(table.Bid("MNR", 625), IsAccepted());
}

// MEX-3.1.1b, MEX-3.1d
TEST(Auction, TheNextOneStartsFromItsOwnTopBid) {
  Table table = Mex().Opening();
  table.Bid("KCMO", 45);
  table.Bid("KCMO", 50);
  table.Pass();
  for (const Money bid : {55, 60, 65}) table.Bid("A", bid);
  table.Bid("MCAR", 20);
  table.As("Ana").Pass();
  EXPECT_EQ(table.Owner("KCMO"), "Ben");
  EXPECT_THAT(table.As("Ana").Bid("A", 70), IsAccepted());
}

// Switch `auction_lowest_bidder_speaks`
TEST(Auction, OnTheSiteTheLowestBidderRaisesOrLeaves) {
  Table table = AuctionOfKcmo({"auction_lowest_bidder_speaks"});
  EXPECT_THAT(table.As("Ben").Pass(), IsAccepted());
  EXPECT_THAT(table.As("Ana").Bid("KCMO", 60), IsAccepted());
  EXPECT_THAT(table.As("Ben").Bid("KCMO", 65), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.As("Cy").Pass(), IsAccepted());
  EXPECT_EQ(table.Owner("KCMO"), "Ana");
}

// MEX-3.1.2a, MEX-3.1.2b
TEST(OpeningSale, WhenAllPassTheCompaniesBoughtOperateAndTheSaleGoesOn) {
  Table table = Mex().Opening();
  table.Bid("MCAR", 20);
  table.Bid("KCMO", 40);
  table.Bid("A", 50);
  table.Pass();
  table.Pass();
  EXPECT_EQ(table.RoundName(), "SR 1");
  table.Pass();
  EXPECT_EQ(table.RoundName(), "OR 1.1");
  EXPECT_EQ(table.Cash("Ana"), 625 - 20 + 5);
  table.Run({{"2M", "M12 M12b"}});

  EXPECT_EQ(table.TurnsTaken(), "A");
  EXPECT_EQ(table.RoundName(), "SR 2");
  EXPECT_EQ(table.Waits(), "Ana opening_sale");
  EXPECT_THAT(table.Bid("B", 45), IsRefused(Rule::kLotPrice, 50, 45));
}

// MEX-3.1.2b, D6
TEST(OpeningSale, McarFallsByFiveARoundUntilItMustBeTaken) {
  Table table = Mex().Opening();
  for (const Money price : {20, 15, 10, 5}) {
    EXPECT_THAT(table.Bid("MCAR", price - 5), IsRefused(Rule::kLotPrice, price, price - 5));
    EXPECT_THAT(table.Copy().Bid("MCAR", price), IsAccepted());
    AllPass(table);
  }
  EXPECT_EQ(table.RoundName(), "SR 5");
  EXPECT_EQ(table.Owner("MCAR"), "Ana");
  EXPECT_EQ(table.Cash("Ana"), 625);
  EXPECT_EQ(table.Decider(), "Ben");
}

// MEX-3.1.2b
TEST(OpeningSale, TheFreeMcarGoesToThePriorityHolderAndSetsOffAuctions) {
  Table table = Mex().Opening();
  table.Bid("KCMO", 45);
  for (int round = 1; round <= 4; ++round) AllPass(table);
  EXPECT_EQ(table.Owner("MCAR"), "Ben");
  EXPECT_EQ(table.Owner("KCMO"), "Ana");
  EXPECT_EQ(table.Decider(), "Cy");
}

// MEX-T3f, MEX-T3g
TEST(OpeningSale, MirBringsAShareOfChiAndMnrThePresidencyOfNdm) {
  Table table = Mex().Opening();
  BuyUpToMnr(table);
  EXPECT_EQ(table.CertificatesHeld("Cy", "CHI"), "10");
  table.Bid("MNR", 140);

  EXPECT_EQ(table.Waits(), "Ana set_par");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Par("CHI", 75), IsRefused(Rule::kCannotFound));
  EXPECT_THAT(table.Par("NdM", 65), IsRefused(Rule::kParPrice));
  EXPECT_THAT(table.Par("NdM", 75), IsAccepted());
  EXPECT_EQ(table.CertificatesHeld("Ana", "NdM"), "20");
  EXPECT_EQ(table.Price("NdM"), 75);
  EXPECT_EQ(table.Cash("Ana"), 625 - 20 - 50 - 140);
}

// MEX-T3f, MEX-3.4b
TEST(OpeningSale, MirsShareCountsTowardsFloating) {
  Table table = Mex().Opening();
  BuyUpToMnr(table);
  table.Bid("MNR", 140);
  table.Par("NdM", 75);
  table.Par("CHI", 70);
  table.SkipTo("Cy stock_turn");
  table.Buy("CHI");
  EXPECT_EQ(table.Status("CHI"), CompanyStatus::kFounded);
  table.SkipTo("Ana stock_turn");
  table.Buy("CHI");
  EXPECT_EQ(table.Status("CHI"), CompanyStatus::kFloated);
  EXPECT_EQ(table.Cash("CHI"), 700);
}

// MEX-3.2b; switch `opening_sale_is_own_round`
TEST(OpeningSale, ASaleThatAllPassedLeadsToTheSecondStockRoundButOnTheSiteToTheFirst) {
  const auto sell_after_all_passed = [](const std::vector<Name>& variants) {
    Table table = Mex("1", variants).Opening();
    table.Bid("MCAR", 20);
    AllPass(table);
    for (const auto& [lot, face] :
         {std::pair{"KCMO", 40}, {"A", 50}, {"B", 50}, {"C", 50}, {"MIR", 100}, {"MNR", 140}}) {
      table.Bid(lot, face);
    }
    table.Par("NdM", 60);
    table.As("Ben").Par("CHI", 60);
    table.SkipTo("Cy stock_turn");
    return table.Sell("CHI", 10);
  };
  EXPECT_THAT(sell_after_all_passed({}), IsAccepted());
  EXPECT_THAT(sell_after_all_passed({"opening_sale_is_own_round"}), IsRefused(Rule::kNoSalesYet));
}

// Switch `opening_sale_is_own_round`
TEST(OpeningSale, OnTheSiteAllPassingPaysFlatSums) {
  Table table = Mex("1", {"opening_sale_is_own_round"}).Opening();
  AllPass(table);
  table.Bid("MCAR", 15);
  table.Bid("KCMO", 40);
  table.Bid("A", 50);
  AllPass(table);

  EXPECT_EQ(table.RoundName(), "Auction");
  EXPECT_EQ(table.Waits(), "Ana opening_sale");
  EXPECT_EQ(table.Cash("Ana"), 625 - 15 + 5);
  EXPECT_EQ(table.Cash("Ben"), 625 - 40 + 10);
  EXPECT_EQ(table.Cash("Cy"), 625 - 50 + 15);
  EXPECT_EQ(table.Cash("A"), 15);
  EXPECT_EQ(table.Cash("B"), 0);
}

}  // namespace
}  // namespace railhead::g18mex
