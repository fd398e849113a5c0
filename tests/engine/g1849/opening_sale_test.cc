#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

void AllPass(Table& table) {
  for (int player = 0; player < 4; ++player) table.Pass();
}

// Each private goes at face value, and Ana gets SCE and RSA.
Table SoldOut(const Scenario& scenario) {
  Table table = scenario.Opening();
  table.Bid("SCE", 20);
  table.Bid("SIGI", 45);
  table.Bid("CNM", 75);
  table.Bid("SMS", 110);
  table.Bid("RSA", 150);
  return table;
}

// SIC-8a
TEST(OpeningSale, ATurnBuysTheCheapestBidsOnAnotherOrPasses) {
  Table table = Sicily().Opening();
  EXPECT_THAT(table.Par("CTL", 68), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Bid("SCE", 25), IsRefused(Rule::kLotPrice, 20, 25));
  EXPECT_THAT(table.As("Ben").Bid("SCE", 20), IsRefused(Rule::kNotYourTurn));
  table.Bid("SCE", 20);
  EXPECT_EQ(table.Owner("SCE"), "Ana");
  EXPECT_EQ(table.Cash("Ana"), 355);
  EXPECT_THAT(table.Bid("SCE", 25), IsRefused(Rule::kLotNotOpen));
  table.Bid("CNM", 80);
  table.Pass();
  EXPECT_EQ(table.Decider(), "Di");
}

// SIC-8b
TEST(OpeningSale, ABidRaisesByFiveOrMoreAndLocksItsCash) {
  Table table = Sicily().Opening();
  EXPECT_THAT(table.Bid("RSA", 154), IsRefused(Rule::kBidTooLow, 155, 154));
  table.Bid("RSA", 301);
  EXPECT_THAT(table.Bid("RSA", 305), IsRefused(Rule::kBidTooLow, 306, 305));
  for (int other = 0; other < 3; ++other) table.Pass();
  EXPECT_THAT(table.Bid("CNM", 80), IsRefused(Rule::kNotEnoughCash, 74, 80));
  EXPECT_THAT(table.Bid("SIGI", 74), IsAccepted());
}

// SIC-8c, SIC-8d, SIC-8e, D1
TEST(OpeningSale, BidsAreSettledWhenThePrivateBeforeThemIsSold) {
  Table table = Sicily().Opening();
  table.Bid("SMS", 115);
  table.Bid("SMS", 120);
  table.Bid("CNM", 80);
  table.Bid("SCE", 20);
  EXPECT_THAT(table.Bid("RSA", 261), IsRefused(Rule::kNotEnoughCash, 260, 261));
  table.Bid("SIGI", 45);
  EXPECT_EQ(table.Owner("CNM"), "Cy");
  EXPECT_EQ(table.Cash("Cy"), 375 - 80);

  EXPECT_EQ(table.Decider(), "Ana");
  EXPECT_THAT(table.Bid("SMS", 124), IsRefused(Rule::kBidTooLow, 125, 124));
  EXPECT_THAT(table.As("Cy").Bid("SMS", 125), IsRefused(Rule::kNotYourTurn));
  Table raised = table.Copy();
  raised.Bid("SMS", 125);
  EXPECT_EQ(raised.Decider(), "Ben");
  raised.Pass();
  EXPECT_EQ(raised.Owner("SMS"), "Ana");
  EXPECT_EQ(raised.Cash("Ben"), 375);
  EXPECT_EQ(raised.Decider(), "Ben");

  table.Pass();
  EXPECT_EQ(table.Owner("SMS"), "Ben");
  EXPECT_EQ(table.Cash("Ben"), 375 - 120);
  EXPECT_EQ(table.Cash("Ana"), 375 - 45);
  EXPECT_EQ(table.Decider(), "Ben");
  EXPECT_THAT(table.Bid("RSA", 150), IsAccepted());
}

// SIC-8d
TEST(OpeningSale, TheLowestBidderSpeaksAndAPassIsFinal) {
  Table table = Sicily().Opening();
  table.Pass();
  table.Bid("SIGI", 50);  // Ben
  table.Pass();
  table.Bid("SIGI", 55);  // Di
  table.Bid("SIGI", 60);  // Ana
  table.Bid("SCE", 20);
  EXPECT_EQ(table.Decider(), "Ben");
  table.Pass();
  EXPECT_EQ(table.Decider(), "Di");
  table.Bid("SIGI", 65);
  EXPECT_EQ(table.Decider(), "Ana");
  table.Pass();
  EXPECT_EQ(table.Owner("SIGI"), "Di");
}

// SIC-8f
TEST(OpeningSale, SceFallsByFiveUntilTheFirstToRefuseItTakesItFree) {
  Table table = Sicily().Opening();
  table.Bid("RSA", 155);
  for (const Money price : {15, 10, 5}) {
    AllPass(table);
    EXPECT_THAT(table.Bid("SCE", 20), IsRefused(Rule::kLotPrice, price, 20));
  }
  AllPass(table);
  EXPECT_EQ(table.Owner("SCE"), "Ben");
  EXPECT_EQ(table.Cash("Ben"), 375);
  EXPECT_EQ(table.Decider(), "Cy");
}

// SIC-8g
TEST(OpeningSale, OnceSceIsSoldARoundOfPassesPaysIncomeAndDiscountsNothing) {
  Table table = Sicily().Opening();
  table.Bid("SCE", 20);
  table.Bid("RSA", 155);
  AllPass(table);
  EXPECT_EQ(table.Cash("Ana"), 375 - 20 + 5);
  EXPECT_EQ(table.Cash("Ben"), 375);
  EXPECT_EQ(table.Decider(), "Cy");
  EXPECT_THAT(table.Bid("SIGI", 40), IsRefused(Rule::kLotPrice, 45, 40));
}

// SIC-7.1e, SIC-8.1a, R16
TEST(Rsa, BringsOnlyThePresidencyOfTheFirstCorporation) {
  Table table = SoldOut(Sicily());
  EXPECT_EQ(table.Decider(), "Ana");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Par("RCS", 68), IsRefused(Rule::kCannotFound));
  EXPECT_THAT(table.Par("CTL", 144), IsRefused(Rule::kParPrice));
  table.Par("CTL", 68);
  EXPECT_EQ(table.CertificatesHeld("Ana", "CTL"), "20");
  EXPECT_EQ(table.Cash("Ana"), 375 - 20 - 150);
  EXPECT_EQ(table.OnOffer(), "RCS IFT SFA ATA AFG");
  EXPECT_THAT(table.As("Ana").Buy("CTL"), IsRefused(Rule::kNotYourTurn));
}

// SIC-8.1b, SIC-8.1d, D2
TEST(Rsa, ItsCorporationGetsTwiceItsPriceWhateverWasBid) {
  Table table = Scenario("1849", {"Ana", "Ben", "Cy", "Di"}, {}, 0,
                         {"RCS", "CTL", "IFT", "SFA", "ATA", "AFG"})
                    .Opening();
  table.Bid("RSA", 300);
  table.Bid("SCE", 20);
  table.Bid("SIGI", 45);
  table.Bid("CNM", 75);
  table.Pass();
  table.Bid("SMS", 110);  // Ben
  Table low = table.Copy();
  low.Par("RCS", 68);
  EXPECT_EQ(low.Cash("RCS"), 6);

  table.Par("RCS", 100);
  EXPECT_EQ(table.Cash("RCS"), 70);
  EXPECT_EQ(table.President("RCS"), "Ana");
  EXPECT_EQ(table.Stations("RCS"), "C5");
  EXPECT_EQ(table.RoundName(), "SR 1");
  EXPECT_EQ(table.Waits(), "Cy stock_turn");
}

// Trap 5
TEST(Rsa, AfgChoosesItsHomeBeforeAnyStockTurn) {
  Table table = SoldOut(AfgFirst());
  table.Par("AFG", 100);
  EXPECT_EQ(table.Waits(), "AFG choose_home");
  EXPECT_EQ(table.Decider(), "Ana");
  table.PlaceStation("M9");
  EXPECT_EQ(table.Stations("AFG"), "M9");
  EXPECT_EQ(table.Cash("AFG"), 160);
  EXPECT_EQ(table.Waits(), "Ben stock_turn");
}

// SIC-3a, SIC-6g, SIC-8.1c
TEST(Rsa, ClosesWithItsCorporationsFirstTrain) {
  Table table = SoldOut(Sicily());
  table.Par("CTL", 100);
  table.SkipTo("CTL buy_trains");
  EXPECT_EQ(table.Phase(), "4");
  EXPECT_EQ(table.Owner("RSA"), "Ana");
  table.BuyTrain("4H");
  EXPECT_EQ(table.Owner("RSA"), "box");
  table.SkipRound();
  EXPECT_EQ(table.RoundsBegun(), "SR 1, OR 1.1, SR 2, OR 2.1");
}

// SIC-8.1c
TEST(Rsa, StaysOpenIfItsCorporationClosesFirst) {
  Scenario scenario = Sicily().Owns("Ana", "RSA").Floated("CTL", {.price = 24, .president = "Ana"});
  for (const Name corporation : {"RCS", "IFT", "SFA", "ATA"})
    scenario.Floated(corporation, {.price = 100, .president = "Di"});
  Table table = WithAfg(scenario, {.price = 100, .president = "Di"}, {"H8"}).OperatingRound();
  table.SkipTo("Ana stock_turn");
  EXPECT_EQ(table.CompaniesClosed(), "CTL");
  table.Par("CTL", 100);
  table.SkipTo("CTL buy_trains");
  table.BuyTrain("4H");
  EXPECT_EQ(table.Owner("RSA"), "Ana");
}

}  // namespace
}  // namespace railhead::g1849
