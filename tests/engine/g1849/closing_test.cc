#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

// RCS, IFT, SFA, ATA and AFG are in play, so a CTL that closes is alone in the queue.
Scenario WithAllOthers(Scenario scenario) {
  for (const Name corporation : {"RCS", "IFT", "SFA", "ATA"})
    scenario.Floated(corporation, {.price = 147, .president = "Di"});
  return WithAfg(scenario, {.price = 147, .president = "Di"}, {"H8"});
}

// CTL buys the 12H in the last operating round of a set.
Table Earthquake(Scenario scenario) {
  Table table = scenario.Floated("CTL", {.price = 216, .president = "Ana", .cash = 800})
                    .NewTrainsLeft("10H", 0)
                    .InSet(2, 3)
                    .StepOf("CTL", "buy_trains");
  table.BuyTrain("12H");
  return table;
}

// IFT, with a second station in Messina.
Scenario IftInMessina(const std::vector<Name>& variants = {}) {
  return EasternLine("10", variants)
      .Floated("IFT", {.price = 144, .president = "Ben", .trains = {"8H"}})
      .Station("IFT", "B14");
}

// SIC-5f
TEST(Closing, FollowsAnyMoveIntoTheClosedCell) {
  const auto at = [](Money price, int row) {
    return Sicily("8", {"bonds"})
        .Floated("SFA", {.price = 68, .president = "Di"})
        .Floated("RCS", {.price = price, .president = "Ben", .cash = 900, .row = row})
        .Holds("Ana", "RCS", 10);
  };
  Table sold = at(27, 8).StockTurnOf("Ana");
  sold.Sell("RCS", 10);
  Table pooled = at(27, 8).InPool("RCS", 10).StockTurnOf("Ana");
  pooled.SkipRound();
  Table idle = at(24, 9).TurnOf("RCS");
  idle.Pass();
  Table issued = at(27, 8).StepOf("RCS", "issue_or_redeem");
  issued.Issue(1);
  Table bonded = at(24, 9).StepOf("RCS", "bond");
  bonded.Choose("issue_bond");
  for (const Table& table : {sold, pooled, idle, issued, bonded}) {
    EXPECT_EQ(table.CompaniesClosed(), "RCS");
    EXPECT_FALSE(table.Waits().starts_with("RCS"));
  }
}

// SIC-11a, SIC-11b
TEST(Closing, TakesEverythingAndGivesNothingBack) {
  Table table = WithAllOthers(Sicily("6"))
                    .Floated("CTL", {.price = 24, .president = "Ana", .cash = 90, .trains = {"6H"}})
                    .Holds("Ben", "CTL", 20)
                    .Station("CTL", "M9")
                    .Owns("CTL", "SIGI")
                    .Owns("CTL", "CNM")
                    .InSet(2, 2)
                    .StepOf("CTL", "run_trains");
  const Money bank = table.Cash("bank");
  table.Choose("N8");
  table.Run({});
  EXPECT_EQ(table.Stations("CTL"), "");
  EXPECT_EQ(table.Cash("bank"), bank + 90);
  EXPECT_EQ(table.Score("Ben"), 375);

  table.SkipTo("Ana stock_turn");
  table.Par("CTL", 68);
  EXPECT_EQ(table.Cash("CTL"), 136 - 40);
  EXPECT_EQ(table.Owner("SIGI"), "box");
  EXPECT_EQ(table.Trains("CTL") + table.Trains("pool"), "");
  EXPECT_EQ(table.NewTrainsLeft("6H"), 3);
  EXPECT_FALSE(table.view().company(table.names().CompanyOf("CTL")).marked_hex);
}

// SIC-11c, Trap 4
TEST(Closing, PutsTheCorporationAtTheBackOfTheQueue) {
  Table table = Sicily().Floated("RCS", {.price = 24, .president = "Di"}).OperatingRound();
  table.SkipRound();
  EXPECT_EQ(table.OnOffer(), "CTL IFT SFA ATA AFG RCS");
  EXPECT_THAT(table.Par("RCS", 68), IsRefused(Rule::kFirstCompany));
}

// SIC-9.2e, SIC-11c
TEST(Closing, TheCorporationIsFoundedAnewFromTheNextStockRound) {
  Table table = WithAllOthers(Sicily())
                    .Floated("CTL", {.price = 27, .president = "Ben", .row = 8})
                    .Holds("Ana", "CTL", 10)
                    .StockTurnOf("Ana");
  table.Sell("CTL", 10);
  EXPECT_EQ(table.OnOffer(), "CTL");
  EXPECT_THAT(table.Par("CTL", 68), IsRefused(Rule::kCannotFound));
  table.SkipRound();
  table.SkipTo("Ana stock_turn");
  table.Par("CTL", 100);
  table.Buy("CTL");
  table.Pass();
  EXPECT_EQ(table.CertificatesHeld("bank", "CTL"), "10 10 10 10 10 double");
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Sell("CTL", 10), IsRefused(Rule::kNotOperated));
}

// SIC-11d, Trap 4
TEST(Closing, ReservesTheHomeAgain) {
  Table table = WesternLines("6")
                    .Floated("CTL", {.price = 24, .president = "Ben"})
                    .Floated("RCS", {.price = 100, .president = "Ana", .trains = {"4H"}})
                    .TurnOf("CTL");
  table.SkipTo("RCS place_station");
  EXPECT_EQ(table.CompaniesClosed(), "CTL");
  EXPECT_THAT(table.PlaceStation("E1"), IsRefused(Rule::kSlotReserved));
}

// closings_in_founding_order
TEST(Closing, ThoseThatCloseTogetherQueueInMarketOrderExceptOnTheSite) {
  const auto queue = [](const std::vector<Name>& variants) {
    Table table = Sicily("4", variants)
                      .Floated("RCS", {.price = 34, .president = "Di"})
                      .Floated("IFT", {.price = 27, .president = "Di", .row = 8})
                      .InPool("IFT", 10)
                      .Holds("Ana", "RCS", 10)
                      .StockTurnOf("Ana");
    table.Sell("RCS", 10);
    table.SkipRound();
    return table.OnOffer();
  };
  EXPECT_EQ(queue({}), "CTL SFA ATA AFG IFT RCS");
  EXPECT_EQ(queue({"closings_in_founding_order"}), "CTL SFA ATA AFG RCS IFT");
}

// SIC-10.4a, freed_slots_unseen
TEST(Closing, FreesItsSlotsAtOnceExceptOnTheSite) {
  const auto second_turn = [](const std::vector<Name>& variants) {
    Table table = Sicily("6", variants)
                      .Floated("CTL", {.price = 100, .president = "Ana", .trains = {"4H"}})
                      .Floated("SFA", {.price = 24, .president = "Ben"})
                      .Station("SFA", "C1")
                      .OperatingRound();
    table.SkipRound();
    table.Pass();
    return table.Waits();
  };
  EXPECT_EQ(second_turn({}), "CTL place_station");
  EXPECT_EQ(second_turn({"freed_slots_unseen"}), "CTL run_trains");
}

// SIC-6j
TEST(Earthquake, ComesWithTheClosingOfEveryPrivate) {
  const Table table = Earthquake(IftInMessina().Owns("Ben", "RSA").Owns("IFT", "SIGI"));
  EXPECT_EQ(table.Owner("RSA"), "box");
  EXPECT_EQ(table.Owner("SIGI"), "box");
  EXPECT_EQ(table.Cash("Ben"), 375);
  EXPECT_EQ(table.Cash("IFT"), 0);
  EXPECT_EQ(table.TileOn("B14"), "");
}

// SIC-12a, R12, quake_tile_leaves_game
TEST(Earthquake, DestroysMessinasStationsAndLiftsItsTile) {
  const Table table = Earthquake(IftInMessina());
  EXPECT_EQ(table.Stations("IFT"), "H12");
  EXPECT_EQ(table.TokensLeft("IFT"), 1);
  EXPECT_EQ(table.TilesLeft("655"), 1);
  EXPECT_EQ(table.view().state().boxed_tiles.size(), 0);

  const Table site = Earthquake(IftInMessina({"quake_tile_leaves_game"}));
  EXPECT_EQ(site.TilesLeft("655"), 1);
  EXPECT_EQ(site.view().state().boxed_tiles.size(), 1);
}

// SIC-12c, R12
TEST(Earthquake, MessinaTakesAStationButNoTileUntilAfterTheStockRound) {
  Table table = Earthquake(IftInMessina());
  table.SkipTo("IFT lay_track");
  EXPECT_THAT(table.Lay("B14", "655", 0), IsRefused(Rule::kHexLocked));
  table.Pass();
  table.PlaceStation("B14");
  table.Run({{"8H", "B14 D14 E13"}});
  EXPECT_EQ(table.Revenue("IFT"), 30 + 10);
  table.SkipTo("IFT lay_track");
  EXPECT_EQ(table.RoundName(), "OR 3.1");
  EXPECT_THAT(table.Lay("B14", "655", 0), IsAccepted());
}

// SIC-11d, SIC-12b
TEST(Earthquake, ClosesAnAfgWithNoOtherStationWhichLaterHasAllItsTokens) {
  Scenario scenario = Sicily("10");
  for (const Name corporation : {"RCS", "IFT", "SFA", "ATA"})
    scenario.Floated(corporation, {.price = 147, .president = "Di"});
  const Charter afg{.price = 100, .president = "Cy"};
  EXPECT_EQ(Earthquake(WithAfg(scenario, afg, {"B14", "H8"})).CompaniesClosed(), "");

  Table table = Earthquake(WithAfg(scenario, afg, {"B14"}));
  EXPECT_EQ(table.CompaniesClosed(), "AFG");
  table.SkipTo("Ana stock_turn");
  table.Par("AFG", 68);
  table.PlaceStation("B14");
  EXPECT_EQ(table.TokensLeft("AFG"), 2);
}

}  // namespace
}  // namespace railhead::g1849
