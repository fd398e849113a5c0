#include "tests/engine/g1861_1867/positions.h"

namespace railhead::g1861_1867 {
namespace {

// Ana heads GRR, which has operated.
Scenario WithGrr(Scenario scenario, Money price = 100) {
  return scenario.Floated("GRR", {price, "Ana", 0, {"4"}, "L12"});
}

Scenario Grr() { return WithGrr(Russia("4")); }

// Ana's turn on a map whose only cities are these, homes and those with a station.
Table WithOnlyCities(const Scenario& scenario, const std::vector<Name>& cities) {
  Table table = scenario.StockTurnOf("Ana");
  State state = table.view().state();
  const TitleData& data = table.names().data();
  for (const HexId hex : data.hexes.ids()) {
    const auto& stops = data.hexes[hex].face.stops;
    const bool is_kept =
        !data.hexes[hex].homes.empty() ||
        std::find(cities.begin(), cities.end(), data.hexes[hex].name) != cities.end();
    if (is_kept || stops.empty() || stops[0].slots == 0 || !state.board[hex].stations.empty())
      continue;
    const TileId plain = table.names().TileOf("9");
    state.board[hex].tile = plain;
    --state.tiles_left[plain];
  }
  return {table.names(), state, {}};
}

// 6x-7.2a, 61-7.2.1a
TEST(MinorAuction, TheNikolaevComesFirstAndGreenMinorsFromPhase3) {
  Table table = Russia().StockTurnOf("Ana");
  EXPECT_THAT(table.BidForMinor("KB", 100), IsRefused(Rule::kFirstCompany));
  table.BidForMinor("N", 100);
  Passes(table, 2);
  EXPECT_EQ(table.Stations("N"), "H8");
  for (const Name company : {"N", "MB", "GRR", "RSR"}) {
    EXPECT_THAT(table.BidForMinor(company, 100), IsRefused(Rule::kLotNotOpen)) << company;
  }
  EXPECT_THAT(table.Bid("TSR", 100), IsRefused(Rule::kLotNotOpen));
  EXPECT_THAT(table.BidForMinor("KB", 100), IsAccepted());
  for (const Name phase : {"3", "4"}) {
    EXPECT_THAT(Canada(phase).StockTurnOf("Ana").BidForMinor("BBG", 100), IsAccepted());
  }
}

// 6x-7.2.1d, 6x-7.2.1e, 6x-7.2.1g
TEST(MinorAuction, TheWinningBidFundsTheMinorAndPlayGoesOnLeftOfTheWinner) {
  Table table = Russia().StockTurnOf("Ana");
  EXPECT_THAT(table.BidForMinor("N", 95), IsRefused(Rule::kBidTooLow, 100, 95));
  EXPECT_THAT(table.BidForMinor("N", 101), IsRefused(Rule::kBidStep));
  EXPECT_THAT(table.BidForMinor("N", 425), IsRefused(Rule::kNotEnoughCash));
  table.BidForMinor("N", 100);
  EXPECT_THAT(table.As("Cy").BidForMinor("N", 105), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.BidForMinor("N", 100), IsRefused(Rule::kBidTooLow, 105, 100));
  EXPECT_THAT(table.BidForMinor("KB", 105), IsRefused(Rule::kLotNotOpen));
  table.Pass();
  table.BidForMinor("N", 105);
  table.BidForMinor("N", 110);
  EXPECT_EQ(table.Decider(), "Cy");
  table.BidForMinor("N", 125);
  table.Pass();
  EXPECT_EQ(table.President("N"), "Cy");
  EXPECT_EQ(table.Cash("N"), 125);
  EXPECT_EQ(table.Cash("Cy"), 295);
  EXPECT_EQ(table.Waits(), "Ana stock_turn");
}

TEST(MinorAuction, ABidNamesOneThingOnly) {
  Table table = Russia().StockTurnOf("Ana");
  const CompanyId minor = table.names().CompanyOf("N");
  EXPECT_THAT(table.Play(Bid{table.names().PrivateOf("TSR"), 100, minor}),
              IsRefused(Rule::kUnknownItem));
  EXPECT_THAT(table.Play(Bid{{}, 100, minor, 1}), IsRefused(Rule::kUnknownItem));
}

// 6x-14d, B20, left_of_auctioneer
TEST(MinorAuction, TheOptionGoesOnLeftOfTheOpener) {
  Table table = Russia("2", {"left_of_auctioneer"}).StockTurnOf("Ana");
  table.BidForMinor("N", 100);
  table.BidForMinor("N", 105);
  Passes(table, 2);
  EXPECT_EQ(table.President("N"), "Ben");
  EXPECT_EQ(table.Waits(), "Ben stock_turn");
  table.SkipRound();
  EXPECT_EQ(table.Priority(), "Ben");
}

// 6x-7.2.1f, Example 10
TEST(MinorAuction, ThePriceIsHalfTheBidRoundedDownAndAtMost135) {
  for (const Scenario& scenario : {Russia(), RussiaOnGrid()}) {
    for (const auto& [bid, price] :
         {std::pair{100, 50}, {135, 65}, {165, 80}, {265, 120}, {270, 135}, {400, 135}}) {
      Table table = scenario.StockTurnOf("Ana");
      table.BidForMinor("N", bid);
      Passes(table, 2);
      EXPECT_EQ(table.Price("N"), price);
    }
  }
}

// 67-7.2.1b, 67-7.2.1c
TEST(MinorAuction, TheOpenerFirstPicksACityWithoutAStation) {
  const auto open = [](Scenario scenario) {
    Table table =
        scenario.Tile("E15", "14", 0).Floated("CS", {50, "Ben", 0, {}, "E15"}).StockTurnOf("Ana");
    table.BidForMinor("BO", 100);
    return table;
  };
  Table table = open(Canada());
  EXPECT_EQ(table.Waits(), "BO choose_home");
  EXPECT_EQ(table.Decider(), "Ana");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  for (const Name city : {"F16", "E15", "D2", "L12c", "H10", "F18", "E13b"}) {
    EXPECT_THAT(table.PlaceStation(city), IsRefused(Rule::kNoHome)) << city;
  }
  for (const Name city : {"F16b", "L12", "L12b"})
    EXPECT_THAT(table.Copy().PlaceStation(city), IsAccepted()) << city;
  for (const Name city : {"D2", "L12c"})
    EXPECT_THAT(open(Canada("3")).PlaceStation(city), IsAccepted()) << city;
  table.PlaceStation("O7");
  EXPECT_EQ(table.Waits(), "Ben company_auction");
}

// 6x-7.1a, 6x-7.3a, 6x-7.4a, 6x-7.4.1c
TEST(StockTurn, SellsAndThenBuysOneCertificate) {
  Table table = Grr()
                    .Holds("Ben", "GRR", 10)
                    .Floated("NW", {80, "Cy", 0, {"4"}, "M7"})
                    .InPool("NW", 10)
                    .StockTurnOf("Ben");
  table.Sell("GRR", 10);
  EXPECT_EQ(table.Cash("Ben"), 520);
  EXPECT_EQ(table.PercentInPool("GRR"), 10);
  EXPECT_THAT(table.Buy("GRR"), IsRefused(Rule::kSoldThisRound));
  table.Buy("NW");
  EXPECT_EQ(table.Cash("NW"), 80);
  EXPECT_THAT(table.As("Ben").Sell("NW", 10), IsRefused(Rule::kNotYourTurn));
  table.Buy("NW", "pool");
  EXPECT_EQ(table.Cash("Cy"), 340);
  EXPECT_EQ(table.Cash("NW"), 80);
  table.Pass();
  EXPECT_THAT(table.Buy("GRR", "pool"), IsRefused(Rule::kSoldThisRound));
}

// 6x-7.1b, 6x-7.6a
TEST(StockTurn, TheRoundEndsWhenAllPassInSuccession) {
  Table idle = Grr().StockTurnOf("Ben");
  Passes(idle, 3);
  EXPECT_EQ(idle.Priority(), "Ben");
  Table table = Grr().StockTurnOf("Ana");
  Passes(table, 2);
  table.Buy("GRR");
  table.Buy("GRR");
  Passes(table, 2);
  EXPECT_EQ(table.RoundName(), "SR 2");
  table.Pass();
  EXPECT_EQ(table.RoundName(), "OR 2.1");
  EXPECT_EQ(table.Priority(), "Ben");
}

// 6x-7.3.1a, 6x-4.3a, split_sales
TEST(Sales, OnlyThePresidentsMoveThePriceAndByOneStep) {
  const auto sell_two = [](Name seller, const std::vector<Name>& variants) {
    Table table = WithGrr(Russia("4", variants))
                      .Holds("Ana", "GRR", 60)
                      .Holds("Ben", "GRR", 30)
                      .StockTurnOf(seller);
    table.Sell("GRR", 20);
    EXPECT_EQ(table.Cash(seller), 620);
    return table;
  };
  EXPECT_EQ(sell_two("Ben", {}).Price("GRR"), 100);
  EXPECT_EQ(sell_two("Ana", {}).Price("GRR"), 90);
  EXPECT_THAT(sell_two("Ana", {}).Sell("GRR", 10), IsRefused(Rule::kOneSalePerCompany));
  Table site = sell_two("Ana", {"split_sales"});
  site.Sell("GRR", 10);
  EXPECT_EQ(site.Cash("Ana"), 710);
  EXPECT_EQ(site.Price("GRR"), 80);
}

// 6x-7.3.3a, 6x-7.3.1a, 6x-4.3c, Example 1
TEST(Sales, APresidentDumpsAMajor) {
  for (const auto& [market, row] : {std::pair{Russia("4"), 0}, {RussiaOnGrid("4"), 5}}) {
    Table table = WithGrr(market)
                      .Holds("Ana", "GRR", 60)
                      .Holds("Ben", "GRR", 20)
                      .Holds("Cy", "GRR", 10)
                      .StockTurnOf("Ana");
    EXPECT_THAT(table.Sell("GRR", 60), IsRefused(Rule::kPoolLimit, 50, 60));
    table.Sell("GRR", 50);
    EXPECT_EQ(table.Cash("Ana"), 920);
    EXPECT_EQ(table.CertificatesHeld("Ana", "GRR"), "10");
    EXPECT_EQ(table.CertificatesHeld("Ben", "GRR"), "20");
    EXPECT_EQ(table.Price("GRR"), 90);
    EXPECT_EQ(table.MarketRow("GRR"), row);
    table.SkipTo("Cy stock_turn");
    EXPECT_THAT(table.Sell("GRR", 10), IsRefused(Rule::kPoolLimit));
  }
}

// 6x-7.3.2a, 6x-7.3.3b
TEST(Sales, TheSuccessorNeedsTwoSharesAndATieGoesClockwise) {
  EXPECT_THAT(Grr().Holds("Ben", "GRR", 10).StockTurnOf("Ana").Sell("GRR", 10),
              IsRefused(Rule::kNoSuccessor));
  for (const auto& [of_cy, successor] : {std::pair{20, "Ben"}, {30, "Cy"}}) {
    Table table = Grr()
                      .Holds("Ana", "GRR", 30)
                      .Holds("Ben", "GRR", 20)
                      .Holds("Cy", "GRR", of_cy)
                      .StockTurnOf("Ana");
    table.Sell("GRR", 20);
    EXPECT_EQ(table.President("GRR"), successor);
  }
}

// 6x-7.3.3c, 6x-7.3.3d
TEST(Sales, NotOfMinorsPrivatesOrAMajorThatHasNotOperated) {
  Table table = Russia("4")
                    .Floated("N", {100, "Ana"})
                    .Owns("Ana", "TSR")
                    .JustFloated("GRR", {100, "Ana", 0, {}, "L12"})
                    .Holds("Ana", "GRR", 30)
                    .StockTurnOf("Ana");
  EXPECT_THAT(table.Sell("N", 10), IsRefused(Rule::kSharesNotHeld));
  EXPECT_THAT(table.Sell("N", 100), IsRefused(Rule::kSharesNotHeld));
  EXPECT_THAT(table.SellPrivate("TSR", "Ben", 30), IsRefused(Rule::kPrivateNotForSale));
  EXPECT_THAT(table.Sell("GRR", 10), IsRefused(Rule::kNotOperated));
}

// 6x-3.3b
TEST(Purchases, MoreSharesThanThePresidentTakeThePresidency) {
  Table table = Grr().Holds("Ben", "GRR", 10).StockTurnOf("Ben");
  table.Buy("GRR");
  EXPECT_EQ(table.President("GRR"), "Ana");
  Passes(table, 2);
  table.Buy("GRR");
  EXPECT_EQ(table.CertificatesHeld("Ben", "GRR"), "20 10");
  EXPECT_EQ(table.CertificatesHeld("Ana", "GRR"), "10 10");
}

// 6x-7.4.1a, 61-16.1a
TEST(Purchases, StopAt60PercentOr70ForTwoPlayers) {
  EXPECT_THAT(Grr().Holds("Ana", "GRR", 60).StockTurnOf("Ana").Buy("GRR"),
              IsRefused(Rule::kHoldingLimit, 60, 70));
  Table table = WithGrr(Scenario("1861", {"Ana", "Ben"}).Phase("4"))
                    .Holds("Ana", "GRR", 60)
                    .StockTurnOf("Ana");
  table.Buy("GRR");
  table.Pass();
  EXPECT_THAT(table.Buy("GRR"), IsRefused(Rule::kHoldingLimit, 70, 80));
}

// 6x-7.4.1b, 6x-7.5a, 6x-7.5b, B7
TEST(Purchases, TheCertificateLimitBarsSharesAndMinors) {
  Scenario scenario = Grr().Holds("Ana", "GRR", 30).Floated("N", {100, "Ana"}).Owns("Ana", "TSR");
  Table table = scenario.CertificateLimit(4).StockTurnOf("Ana");
  EXPECT_EQ(table.CertificateCount("Ana"), 4);
  EXPECT_THAT(table.Buy("GRR"), IsRefused(Rule::kCertificateLimit));
  EXPECT_THAT(table.Par("NW", 70), IsRefused(Rule::kCertificateLimit));
  EXPECT_THAT(table.BidForMinor("KB", 100), IsRefused(Rule::kCertificateLimit));
  table.Pass();
  table.BidForMinor("KB", 100);
  table.Pass();
  EXPECT_EQ(table.President("KB"), "Ben");

  Table over = scenario.CertificateLimit(2).StockTurnOf("Ana");
  EXPECT_THAT(over.Pass(), IsRefused(Rule::kMustSell));
  over.Sell("GRR", 10);
  EXPECT_THAT(over.Pass(), IsAccepted());
}

// 6x-7.5b
TEST(Sales, AMajorIsSoldOnlyOnceSoTheSaleMustBeLargeEnoughForTheLimit) {
  Scenario scenario = Grr().Holds("Ana", "GRR", 50).CertificateLimit(2);
  Table table = scenario.StockTurnOf("Ana");
  EXPECT_THAT(table.Sell("GRR", 10), IsRefused(Rule::kMustSell));
  table.Sell("GRR", 20);
  EXPECT_THAT(table.Pass(), IsAccepted());

  Table spread = scenario.Floated("NW", {80, "Cy", 0, {"4"}, "M7"})
                     .Holds("Ana", "NW", 10)
                     .CertificateLimit(3)
                     .StockTurnOf("Ana");
  spread.Sell("GRR", 10);
  EXPECT_THAT(spread.Pass(), IsRefused(Rule::kMustSell));
  spread.Sell("NW", 10);
  EXPECT_EQ(spread.CertificateCount("Ana"), 3);

  // The president's certificate turns into two, so giving it up with one share sheds nothing.
  Table dump =
      Grr().Holds("Ben", "GRR", 20).Owns("Ana", "TSR").CertificateLimit(1).StockTurnOf("Ana");
  EXPECT_THAT(dump.Sell("GRR", 10), IsRefused(Rule::kMustSell));
  EXPECT_THAT(dump.Sell("GRR", 20), IsAccepted());
}

// 6x-7.4b, 6x-7.4c, B6
TEST(Founding, FromPhase4InAnUnconnectedCity) {
  EXPECT_THAT(Russia("3").StockTurnOf("Ana").Par("GRR", 100), IsRefused(Rule::kCannotFound));
  Table table = Ontario("4").Floated("BO", {50, "Ben", 0, {"3"}, "L12"}).StockTurnOf("Ana");
  EXPECT_THAT(table.Par("CPR", 65), IsRefused(Rule::kParPrice));
  EXPECT_THAT(table.Par("CS", 70), IsRefused(Rule::kCannotFound));
  table.Par("CPR", 200);
  for (const Name city : {"E13", "L12b", "F16b"})
    EXPECT_THAT(table.PlaceStation(city), IsRefused(Rule::kNoHome)) << city;
  table.PlaceStation("O7");
  EXPECT_EQ(table.Cash("CPR"), 400);
  EXPECT_EQ(table.Cash("Ana"), 20);
  EXPECT_EQ(table.PercentHeld("bank", "CPR"), 80);
  table.SkipTo("CPR lay_track");
  EXPECT_EQ(table.RoundName(), "OR 2.1");
}

// B6, unconnected_means_no_stop
TEST(Founding, TrackToATownLeavesACityUnconnectedButAReservationBarsIt) {
  const auto found = [](Name city, const std::vector<Name>& variants) {
    Table table = Russia("4", variants).Tile("L12", "6", 0).Tile("K11", "4", 2).StockTurnOf("Ana");
    table.Par("GRR", 100);
    return table.PlaceStation(city);
  };
  EXPECT_THAT(found("L12", {}), IsAccepted());
  EXPECT_THAT(found("L12", {"unconnected_means_no_stop"}), IsRefused(Rule::kNoHome));
  EXPECT_THAT(found("D20", {}), IsRefused(Rule::kNoHome));
}

// 61-7.4d, 67-7.4e
TEST(Founding, Only1867FallsBackOnAConnectedCity) {
  const Scenario russia = Russia("4")
                              .Tile("L12", "57", 0)
                              .Tile("L10", "9", 0)
                              .Tile("L8", "8", 0)
                              .Tile("K7", "207", 5)
                              .Floated("KB", {50, "Ben"});
  EXPECT_THAT(WithOnlyCities(russia, {"L12", "K7"}).Par("GRR", 100), IsRefused(Rule::kNoHome));
  Table canada = WithOnlyCities(Ontario("4"), {"E13", "E15", "E17"});
  canada.Par("CPR", 100);
  EXPECT_THAT(canada.PlaceStation("E13"), IsAccepted());
  EXPECT_THAT(WithOnlyCities(Canada("4"), {}).Par("CPR", 100), IsRefused(Rule::kNoHome));
}

Table AfterSoldOut(Scenario scenario, Money price, int row, Name last_holder = "Cy") {
  Table table = scenario.Floated("GRR", {price, "Ana", 0, {"4"}, "L12", row})
                    .Holds("Ana", "GRR", 50)
                    .Holds("Ben", "GRR", 40)
                    .Holds(last_holder, "GRR", 10)
                    .Floated("N", {100, "Ana", 0, {"3"}})
                    .StockTurnOf("Ana");
  table.SkipRound();
  return table;
}

// 6x-7.6b, 6x-4.3a, 6x-4.3c, 6x-4.3d
TEST(SoldOut, AMajorThatPlayersHoldWhollyRises) {
  EXPECT_EQ(AfterSoldOut(Russia("4"), 100, 0).Price("GRR"), 110);
  EXPECT_EQ(AfterSoldOut(Russia("4"), 100, 0).Price("N"), 100);
  EXPECT_EQ(AfterSoldOut(Russia("4"), 100, 0, "pool").Price("GRR"), 100);
  EXPECT_EQ(AfterSoldOut(Russia("4"), 100, 0, "bank").Price("GRR"), 100);
  EXPECT_EQ(AfterSoldOut(Russia("4"), 540, 0).Price("GRR"), 540);
  EXPECT_EQ(AfterSoldOut(RussiaOnGrid("4"), 100, 4).MarketRow("GRR"), 3);
  const Table top = AfterSoldOut(RussiaOnGrid("4"), 200, 0);
  EXPECT_EQ(top.Price("GRR"), 200);
  EXPECT_EQ(top.MarketRow("GRR"), 1);
}

// 6x-4.3f
TEST(Sales, LeaveAMarkerAtTheFootOfItsColumn) {
  Table table = RussiaOnGrid("4")
                    .Floated("GRR", {80, "Ana", 0, {}, "L12", 6})
                    .Holds("Ana", "GRR", 30)
                    .StockTurnOf("Ana");
  table.Sell("GRR", 10);
  EXPECT_EQ(table.Price("GRR"), 80);
}

}  // namespace
}  // namespace railhead::g1861_1867
