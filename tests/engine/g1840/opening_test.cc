#include "tests/engine/g1840/positions.h"

namespace railhead::g1840 {
namespace {

void Passes(Table& table, int times) {
  for (int time = 0; time < times; ++time) table.Pass();
}

// To the opener, among three players who can all afford more.
void Sell(Table& table, Name lot, Money price) {
  table.Bid(lot, price);
  Passes(table, 2);
}

// Ana has 250, Ben 230 and Cy 210, and they are to choose their places.
Tramways AllSold(const std::vector<Name>& variants = {}) {
  Tramways table = NewGame(3, variants);
  Money price = 0;
  for (const Name lot : {"PR", "KK", "SB", "HB", "SD", "SSB"}) Sell(table, lot, price += 10);
  return table;
}

// 40-6a, B2
TEST(PrivateAuction, TheOpenerBidsAtLeastFaceValueForAnyPrivate) {
  Tramways table = NewGame();
  EXPECT_THAT(table.Bid("SD", 45), IsRefused(Rule::kBidTooLow, 50, 45));
  EXPECT_THAT(table.BidForLine("4", 50), IsRefused(Rule::kLotNotOpen));
  EXPECT_THAT(table.As("Ben").Bid("SD", 50), IsRefused(Rule::kNotYourTurn));
  table.Pass();
  table.Bid("SD", 50);
  table.Pass();
  EXPECT_EQ(table.Waits(), "Ana private_auction");
  table.Bid("SD", 55);
  table.Pass();
  EXPECT_EQ(table.Owner("SD"), "Ana");
  EXPECT_THAT(table.Bid("SD", 60), IsRefused(Rule::kLotNotOpen));
}

// 40-6b, 40-6c, 40-3.3b
TEST(PrivateAuction, RaisesAreInFivesFromCashAndAPassIsFinal) {
  Tramways table = NewGame();
  table.Bid("HB", 40);
  EXPECT_THAT(table.Bid("HB", 40), IsRefused(Rule::kBidTooLow, 45, 40));
  EXPECT_THAT(table.Bid("HB", 47), IsRefused(Rule::kBidStep));
  EXPECT_THAT(table.Bid("HB", 305), IsRefused(Rule::kNotEnoughCash, 300, 305));
  EXPECT_THAT(table.Bid("KK", 45), IsRefused(Rule::kLotNotOpen));
  table.Pass();
  table.Bid("HB", 50);
  table.Bid("HB", 55);
  EXPECT_EQ(table.Decider(), "Cy");
  table.Bid("HB", 70);
  table.Pass();
  EXPECT_EQ(table.Owner("HB"), "Cy");
  EXPECT_EQ(table.Cash("Cy"), 230);
  EXPECT_EQ(table.Cash("Ana"), 300);
  EXPECT_EQ(table.Decider(), "Ben");
}

// 40-6d, B3
TEST(PrivateAuction, TheCheapestFallsByFiveUntilTheFirstPlayerMustTakeIt) {
  Tramways table = NewGame();
  Sell(table, "SD", 50);
  Passes(table, 3);
  EXPECT_EQ(table.Decider(), "Ana");
  EXPECT_EQ(table.Cash("Ana"), 250);
  EXPECT_THAT(table.Bid("KK", 15), IsRefused(Rule::kBidTooLow, 20, 15));
  EXPECT_THAT(table.Copy().Bid("PR", 5), IsAccepted());
  Passes(table, 3);
  EXPECT_EQ(table.Owner("PR"), "Ana");
  EXPECT_EQ(table.Cash("Ana"), 250);
  EXPECT_EQ(table.Decider(), "Ben");
  table.Return("PR");
  EXPECT_EQ(table.Cash("Ana"), 260);
}

// B3
TEST(PrivateAuction, WithoutThePraterTheKarlskircheFalls) {
  Tramways table = NewGame(2);
  Passes(table, 6);
  EXPECT_THAT(table.Bid("KK", 0), IsRefused(Rule::kBidTooLow, 5, 0));
  Passes(table, 2);
  EXPECT_EQ(table.Owner("KK"), "Ana");
}

// 40-6e
TEST(PrivateAuction, OnceTheCheapestIsSoldARoundOfPassesPaysIncome) {
  Tramways table = NewGame();
  Sell(table, "PR", 10);
  Sell(table, "SD", 50);
  Passes(table, 3);
  EXPECT_EQ(table.Cash("Ana"), 295);
  EXPECT_EQ(table.Cash("Ben"), 275);
  EXPECT_EQ(table.Decider(), "Ana");
  EXPECT_THAT(table.Bid("KK", 15), IsRefused(Rule::kBidTooLow, 20, 15));
}

TEST(PrivateAuction, TheNextCheapestFallsIfNoSoldPrivateIsLeftToPay) {
  Tramways table = NewGame();
  Sell(table, "PR", 10);
  table.Return("PR");
  Passes(table, 3);
  EXPECT_THAT(table.Bid("KK", 10), IsRefused(Rule::kBidTooLow, 15, 10));
}

// any_bid_amount
TEST(PrivateAuction, OnTheSiteABidIsAnySumAndARaiseAtLeastFive) {
  Tramways table = NewGame(3, {"any_bid_amount"});
  table.Bid("HB", 41);
  EXPECT_THAT(table.Bid("HB", 45), IsRefused(Rule::kBidTooLow, 46, 45));
  EXPECT_THAT(table.Bid("HB", 47), IsAccepted());
}

// opening_resumes_in_turn
TEST(PrivateAuction, OnTheSiteOpeningGoesOnRoundTheTable) {
  Tramways table = NewGame(3, {"opening_resumes_in_turn"});
  Sell(table, "SD", 50);
  Passes(table, 3);
  EXPECT_EQ(table.Decider(), "Ben");
  Passes(table, 3);
  EXPECT_EQ(table.Owner("PR"), "Ben");
  EXPECT_EQ(table.Decider(), "Ben");
}

// opener_repeats_after_knockout
TEST(PrivateAuction, OnTheSiteABidThatNobodyCanRaiseKeepsTheOpener) {
  Tramways rulebook = NewGame();
  Tramways site = NewGame(3, {"opener_repeats_after_knockout"});
  rulebook.Bid("SD", 300);
  site.Bid("SD", 300);
  EXPECT_EQ(site.Owner("SD"), "Ana");
  EXPECT_EQ(rulebook.Decider(), "Ben");
  EXPECT_EQ(site.Decider(), "Ana");
}

// 40-6f, B5
TEST(PlayingOrder, ThePoorestChoosesAPlaceFirst) {
  Tramways table = AllSold();
  EXPECT_EQ(table.Waits(), "Cy choose_order");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Choose("place_4"), IsRefused(Rule::kNoSuchOption));
  table.Choose("place_1");
  EXPECT_THAT(table.Choose("place_1"), IsRefused(Rule::kNoSuchOption));
  table.Choose("place_2");
  EXPECT_EQ(table.PlayingOrder(), "Cy Ben Ana");
  for (const Name step : {" found_company", " stock_turn"}) {
    for (const std::string player : {"Cy", "Ben", "Ana"}) {
      EXPECT_EQ(table.Waits(), player + std::string(step));
      table.Play(ListOffers(table.names().rules(), table.view().state()).front().action.move);
    }
  }
}

// 40-6f
TEST(PlayingOrder, OfEquallyPoorPlayersTheEarlierChoosesFirst) {
  Tramways table = NewGame();
  for (const Name lot : {"PR", "KK", "SB", "HB", "SD", "SSB"}) Sell(table, lot, 60);
  EXPECT_EQ(table.Decider(), "Ana");
  table.Choose("place_3");
  EXPECT_EQ(table.Decider(), "Ben");
}

// 40-7.5a, 40-4.1.2a
TEST(Founding, EachPlayerMustFirstTakeOneCompany) {
  Tramways table = AllSold().PlayTo("SR 1");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Buy("D"), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Par("WT", 60), IsRefused(Rule::kParPrice));
  EXPECT_THAT(table.Par("WT", 95), IsRefused(Rule::kParPrice));
  EXPECT_THAT(table.Par("W", 70), IsRefused(Rule::kCannotFound));
  EXPECT_THAT(table.Par("4", 70), IsRefused(Rule::kCannotFound));
  table.Par("GWStStB", 70);
  EXPECT_THAT(table.Par("GWStStB", 80), IsRefused(Rule::kCannotFound));
  table.Par("WKB", 80);
  table.Par("WT", 100);
  EXPECT_EQ(table.CertificatesHeld("Ben", "WKB"), "50");
  EXPECT_THAT(table.Par("SJE", 70), IsRefused(Rule::kCannotFound));
}

// 40-7.5b, 40-7.5c, 40-3.3b, 40-8.5.1d, Example 7
TEST(Founding, TheVoucherPaysThreeHundredAndFiftyAndTheBankFillsTheTreasury) {
  Tramways table = AllSold().PlayTo("SR 1");
  table.Par("WT", 90);
  table.Par("SJE", 70);
  table.Par("BBG", 100);
  EXPECT_EQ(table.Cash("Cy"), 210 - 100);
  EXPECT_EQ(table.Cash("Ben"), 230);
  EXPECT_EQ(table.Cash("Ana"), 250 - 150);
  EXPECT_EQ(table.Cash("WT"), 900);
  EXPECT_EQ(table.Cash("SJE"), 700);
  EXPECT_EQ(table.CompaniesClosed(), "DT K&C WKB GWStStB");
  EXPECT_THAT(table.Buy("WKB"), IsRefused(Rule::kNotFounded));
  table.PlayTo("WT buy_trains");
  EXPECT_EQ(table.Price("WT"), 85);
  EXPECT_EQ(table.Price("SJE"), 65);
  EXPECT_EQ(table.Price("BBG"), 95);
}

// 40-7.5b
TEST(Founding, APlayerWithoutCashCanOnlyPriceAtSeventy) {
  Tramways table = NewGame();
  table.Bid("PR", 300);
  Money price = 10;
  for (const Name lot : {"KK", "SB", "HB", "SD", "SSB"}) {
    if (table.Decider() == "Ana") table.Pass();
    table.Bid(lot, price += 10);
    table.Pass();
  }
  table.PlayTo("Ana found_company");
  EXPECT_THAT(table.Par("WKB", 80), IsRefused(Rule::kNotEnoughCash, 0, 50));
  EXPECT_THAT(table.Par("WKB", 70), IsAccepted());
}

// voucher_as_cash
TEST(Founding, OnTheSiteTheVoucherIsCash) {
  Tramways table = AllSold({"voucher_as_cash"}).PlayTo("SR 1");
  EXPECT_EQ(table.Cash("Ana"), 600);
  EXPECT_EQ(AllSold().PlayTo("SR 1").Cash("Ana"), 250);
  table.Par("WT", 90);
  EXPECT_EQ(table.Cash("Cy"), 110);
}

// 40-7.4a, 40-4.1.3a
TEST(Founding, SharesAreBoughtButNotSoldInTheFirstRound) {
  Tramways table = AllSold().PlayTo("Cy stock_turn");
  table.Buy("D");
  Passes(table, 2);
  EXPECT_EQ(table.Cash("Cy"), 210 - 65);
  EXPECT_THAT(table.Sell("D", 10), IsRefused(Rule::kNoSalesYet));
}

}  // namespace
}  // namespace railhead::g1840
