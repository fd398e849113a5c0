#include "tests/engine/g1840/positions.h"

namespace railhead::g1840 {
namespace {

constexpr Name kTrams[] = {"yellow", "orange", "red", "pink", "purple"};

Tramways Buying(const Vienna& vienna, Name round = "CR 1") {
  return vienna.In(round).PlayTo("WT buy_trains");
}

// After nobody has bid for a line.
Tramways LastChance(const Vienna& vienna, Name round = "CR 1") {
  return vienna.In(round).PlayTo("WT line_auction").PlayTo("WT buy_trains");
}

// 40-8.3a, B1
TEST(Trams, EachCompanyRoundHasItsColoursAndPrices) {
  const Money prices[5][5] = {
      {100, 300}, {50, 200, 500}, {0, 100, 400, 600}, {0, 0, 300, 500, 800}, {0, 0, 0, 400, 600}};
  for (int round = 0; round < 5; ++round) {
    const Tramways start = Buying(Vienna().Cash("WT", 900), "CR " + std::to_string(round + 1));
    for (int colour = 0; colour < 5; ++colour) {
      const Money price = prices[round][colour];
      Tramways table = start;
      if (price == 0) {
        EXPECT_THAT(table.BuyTram(kTrams[colour], 0), IsRefused(Rule::kTrainUnavailable));
        continue;
      }
      EXPECT_THAT(table.BuyTram(kTrams[colour], 10), IsRefused(Rule::kTrainPrice, price, 10));
      table.BuyTram(kTrams[colour], price);
      EXPECT_EQ(table.Cash("WT"), 900 - price);
    }
  }
}

// 40-8.3a
TEST(Trams, UnsoldOnesLeaveTheGameAndOwnedOnesNeverDo) {
  const Vienna vienna = Vienna().Line("4", "WT", "yellow");
  EXPECT_EQ(vienna.In("CR 2").NewTrainsLeft("yellow"), 3);
  EXPECT_EQ(vienna.In("CR 3").NewTrainsLeft("yellow"), 0);
  Tramways table = Buying(vienna, "CR 5").PlayTo("SJE buy_trains");
  table.BuyTram("purple", 600);
  EXPECT_EQ(table.Trains("4"), "yellow");
}

// 40-8.5.3a, 40-8.5.3b, Trap 7
TEST(Trams, ACompanyHoldsThreeOfAnyColoursHoweverFewItsLines) {
  Tramways table = Buying(Vienna().Line("4", "WT").Cash("WT", 900));
  table.BuyTram("orange", 300);
  table.BuyTram("yellow", 100);
  table.BuyTram("yellow", 100);
  table.Assign({{"4", "orange"}});
  EXPECT_EQ(table.Trains("WT"), "yellow yellow");
  EXPECT_EQ(table.Waits(), "SJE buy_trains");
  table.PlayTo("WT buy_trains");
  EXPECT_THAT(table.BuyTram("yellow", 100), IsRefused(Rule::kTrainLimit));
  table.Scrap("WT", "yellow");
  EXPECT_THAT(table.BuyTram("orange", 300), IsAccepted());
}

Tramways Assigning(const std::vector<Name>& variants = {}) {
  const Vienna vienna =
      Vienna(variants).Line("4", "WT", "yellow").Line("5", "WT", "orange").Line("6", "SJE");
  return Buying(vienna).PlayTo("WT assign_trains");
}

// 40-8.5.3a, 40-8.5.3b
TEST(Trams, AreRearrangedWithoutAPurchaseOneToALine) {
  Tramways table = Assigning();
  EXPECT_THAT(table.Assign({{"4", "yellow"}, {"4", "orange"}}), IsRefused(Rule::kAssignment));
  EXPECT_THAT(table.Assign({{"6", "yellow"}}), IsRefused(Rule::kAssignment));
  EXPECT_THAT(table.Assign({{"WT", "yellow"}}), IsRefused(Rule::kAssignment));
  EXPECT_THAT(table.Assign({{"4", "yellow"}, {"5", "yellow"}}), IsRefused(Rule::kTrainNotOwned));
  EXPECT_THAT(table.Assign({{"4", "red"}}), IsRefused(Rule::kTrainNotOwned));
  table.Assign({{"4", "orange"}, {"5", "yellow"}});
  EXPECT_EQ(table.Trains("4"), "orange");
  EXPECT_EQ(table.Trains("5"), "yellow");
}

// 40-8.5.3a, must_fill_lines
TEST(Trams, MayStaySpareBesideAnEmptyLineExceptOnTheSite) {
  Tramways table = Assigning();
  table.Assign({{"5", "yellow"}});
  EXPECT_EQ(table.Trains("WT"), "orange");
  EXPECT_EQ(table.Trains("4"), "");
  EXPECT_THAT(Assigning({"must_fill_lines"}).Assign({{"5", "yellow"}}),
              IsRefused(Rule::kMustFillLines));
}

// 40-8.5.3a, must_fill_lines
TEST(Trams, TheOnlyTramOfTheOnlyLineCanBeMadeSpareExceptOnTheSite) {
  Tramways table = Buying(Vienna().Line("4", "WT", "yellow"));
  table.Pass();
  table.Assign({});
  EXPECT_EQ(table.Trains("WT"), "yellow");
  table = Buying(Vienna({"must_fill_lines"}).Line("4", "WT", "yellow"));
  table.Pass();
  EXPECT_EQ(table.Waits(), "SJE buy_trains");
}

// 40-8.5.3d
TEST(Trams, AreScrappedAtAnyTimeForNothing) {
  for (const Name round : {"SR 2", "LR 2.1", "CR 2"}) {
    Tramways table =
        Vienna().Line("4", "WT").Line("5", "SJE", "yellow").Spare("SJE", {"orange"}).In(round);
    EXPECT_THAT(table.Scrap("5", "orange"), IsRefused(Rule::kTrainNotOwned));
    EXPECT_THAT(table.As("Ana", "SJE").Discard("orange"), IsRefused(Rule::kNotYourTurn));
    EXPECT_THAT(
        table.As("Ana", "WT")
            .Play(DiscardTrain{table.names().TrainOf("yellow"), table.names().CompanyOf("5")}),
        IsRefused(Rule::kTrainNotOwned));
    table.Scrap("5", "yellow");
    table.Scrap("SJE", "orange");
    EXPECT_EQ(table.Trains("box"), "yellow orange");
    EXPECT_EQ(table.Cash("SJE"), 500);
  }
}

// 40-8.5.3d
TEST(Trams, AreNeverTraded) {
  Tramways table = Buying(Vienna().Spare("SJE", {"yellow"}).Spare("WT", {"yellow"}));
  EXPECT_THAT(table.BuyTrain("yellow", "SJE", 100), IsRefused(Rule::kTrainUnavailable));
  EXPECT_THAT(table.TradeIn("yellow", "orange", 300), IsRefused(Rule::kTradeIn));
}

// limited_free_actions
TEST(Trams, OnTheSiteAreScrappedOnlyWhenBuyingOrAboutToRun) {
  const Vienna vienna = Belvedere("yellow", {"limited_free_actions"});
  EXPECT_THAT(Buying(vienna).Scrap("18", "yellow"), IsAccepted());
  Tramways table = vienna.In("LR 1.1");
  EXPECT_THAT(table.Scrap("18", "yellow"), IsRefused(Rule::kWrongStep));
  table.Pass();
  EXPECT_THAT(table.Scrap("18", "yellow"), IsAccepted());
}

// 40-8.5.3e, B9, tram_forced_in_crd
TEST(CompulsoryTram, IsDueAtTheCompanysLastChance) {
  EXPECT_THAT(Buying(Vienna()).Pass(), IsAccepted());
  EXPECT_THAT(LastChance(Vienna()).Pass(), IsRefused(Rule::kMustBuyTrain));
  EXPECT_THAT(Buying(Vienna().AllLinesSold(), "CR 4").Pass(), IsRefused(Rule::kMustBuyTrain));
  EXPECT_THAT(Buying(Vienna({"tram_forced_in_crd"})).Pass(), IsRefused(Rule::kMustBuyTrain));
}

// 40-8.5.3e
TEST(CompulsoryTram, CannotBeScrappedUntilTheRoundIsOver) {
  Tramways table = LastChance(Vienna().Line("4", "WT", "yellow"));
  table.Scrap("4", "yellow");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kMustBuyTrain));
  table.BuyTram("orange", 300);
  table.PlayTo("SJE buy_trains");
  EXPECT_THAT(table.Scrap("4", "orange"), IsRefused(Rule::kMustBuyTrain));
  EXPECT_THAT(table.PlayTo("LR 1.1").Scrap("4", "orange"), IsAccepted());
}

// 40-8.5.3e, B9
TEST(CompulsoryTram, MayBeAnyOnSaleAndTheDirectorHelpsWithNoSecond) {
  Tramways table = LastChance(Vienna().Cash("WT", 120));
  table.BuyTram("orange", 300);
  EXPECT_EQ(table.Cash("WT"), 0);
  EXPECT_EQ(table.Cash("Ana"), 120);
  EXPECT_EQ(table.PlayerLoans("Ana"), 0);
  EXPECT_THAT(LastChance(Vienna().Cash("WT", 120).Spare("WT", {"yellow"})).BuyTram("orange", 300),
              IsRefused(Rule::kNotEnoughCash, 120, 300));
}

// 40-8.5.3f
TEST(CompulsoryTram, ADirectorBorrowsTheFewestHundredsAndSellsNothing) {
  for (const auto& [cash, loans] : {std::pair{250, 0}, {249, 1}, {150, 1}, {30, 3}}) {
    Tramways table = LastChance(Vienna().Cash("WT", 50).Cash("Ana", cash).Holds("Ana", "W", 30));
    EXPECT_THAT(table.Sell("W", 10), IsRefused(Rule::kWrongStep));
    EXPECT_THAT(table.DeclareBankruptcy(), IsRefused(Rule::kWrongStep));
    table.BuyTram("orange", 300);
    EXPECT_EQ(table.PlayerLoans("Ana"), loans);
    EXPECT_EQ(table.Cash("Ana"), cash + 100 * loans - 250);
    EXPECT_EQ(table.PlayTo("SR 2").PlayerLoans("Ana"), loans);
  }
}

// B9, Trap 6
TEST(CompulsoryTram, IsSuspendedWhileNoneIsOnSale) {
  Tramways table = Buying(Vienna().Line("6", "BBG").Cash("WT", 900).Cash("SJE", 1500));
  for (const auto& [company, tram, price] :
       {std::tuple{"WT", "yellow", 100}, {"SJE", "orange", 300}}) {
    for (int bought = 0; bought < 4; ++bought) {
      if (bought > 1) table.Scrap(company, tram);
      table.BuyTram(tram, price);
    }
    if (table.NewTrainsLeft("orange") > 0) table.Pass();
  }
  table.PlayTo("LR 1.1");
  EXPECT_EQ(table.Trains("BBG") + table.Trains("6"), "");
  EXPECT_EQ(table.NewTrainsLeft("red"), 4);
  table.PlayTo("BBG line_auction").PlayTo("BBG buy_trains");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kMustBuyTrain));
  EXPECT_THAT(table.BuyTram("red", 500), IsAccepted());
}

// 40-8.5.3c, 40-9.8d
TEST(Maintenance, FollowsTheNewestColourBought) {
  const Money adjustments[5][5] = {
      {0, 0, -50, -200, -400}, {0, 0, 0, -100, -300}, {0, 0, 0, -50, -100}, {}, {0, 0, 0, 0, 200}};
  for (int tram = 0; tram < 5; ++tram) {
    for (int newest = tram; newest < 5; ++newest) {
      Tramways table =
          Belvedere(kTrams[tram]).NewestTram(kTrams[newest]).Cash("18", 1000).In("LR 2.1");
      EXPECT_EQ(table.PlayTo("LR 2.2").RevenueBox("WT"), 1060 + adjustments[tram][newest])
          << kTrams[tram] << " after " << kTrams[newest];
    }
  }
}

// 40-8.5.3c, 40-8.5.3b
TEST(Maintenance, RisesWithAnyonesPurchaseForGoodAndSparesCostNothing) {
  Tramways table = Buying(Belvedere().Spare("WT", {"yellow"}), "CR 2").PlayTo("SJE buy_trains");
  table.BuyTram("red", 500);
  table.Scrap("SJE", "red");
  table.PlayTo("LR 2.2");
  EXPECT_EQ(table.RevenueBox("WT"), 60 - 50);
  EXPECT_EQ(table.Cash("WT"), 500);
  EXPECT_EQ(Buying(Belvedere(), "CR 2").PlayTo("LR 2.2").RevenueBox("WT"), 60);
}

}  // namespace
}  // namespace railhead::g1840
