#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

// Of AFG's five cities only Trapani is free, and CTL reaches it. SFA has two of the others.
Scenario LastSlot(const std::vector<Name>& variants = {}, Money sfas_price = 68) {
  return AfgFirst("6", variants)
      .Floated("CTL", {.price = 144, .president = "Ana", .cash = 100, .trains = {"4H"}})
      .Floated("RCS", {.price = 100, .president = "Ben", .cash = 100})
      .Floated("SFA", {.price = sfas_price, .president = "Cy"})
      .Station("CTL", "M9")
      .Station("RCS", "M9")
      .Station("RCS", "H8")
      .Station("SFA", "B14")
      .Station("SFA", "M11")
      .InSet(2, 2);
}

Table AfterLastSlotIsTaken(const Scenario& scenario) {
  Table table = scenario.StepOf("CTL", "place_station");
  table.PlaceStation("C1");
  return table;
}

// SIC-9.4a
TEST(Founding, TakesOnlyTheHeadOfTheQueue) {
  Table table = Sicily().StockTurnOf("Ana");
  EXPECT_THAT(table.Par("RCS", 68), IsRefused(Rule::kFirstCompany));
  EXPECT_THAT(table.Par("CTL", 71), IsRefused(Rule::kParPrice));
  EXPECT_THAT(Sicily().Cash("Ana", 199).StockTurnOf("Ana").Par("CTL", 100),
              IsRefused(Rule::kNotEnoughCash, 199, 200));
  table.Par("CTL", 68);
  table.Pass();
  EXPECT_THAT(table.Par("CTL", 68), IsRefused(Rule::kCannotFound));
  EXPECT_THAT(table.Par("RCS", 68), IsAccepted());
}

// SIC-9.4b, SIC-9.4c, D3
TEST(Founding, TheTreasuryGetsWhatTheFounderPaysLessTheFee) {
  Table table = Sicily().Cash("Ana", 552).StockTurnOf("Ana");
  table.Par("CTL", 100);
  table.Buy("CTL");
  table.Buy("CTL");
  EXPECT_EQ(table.Cash("CTL"), 360);
  EXPECT_EQ(table.Waits(), "Ben stock_turn");
  table.SkipTo("Ana stock_turn");
  table.Buy("CTL");
  EXPECT_EQ(table.Cash("CTL"), 460);
  EXPECT_EQ(table.Cash("Ana"), 52);
  EXPECT_EQ(table.Stations("CTL"), "E1");
  EXPECT_EQ(table.TokensLeft("CTL"), 2);
}

// SIC-9.4b
TEST(Founding, TheFounderAddsOnlyItsTensAndKeepsTheCertificateLimit) {
  Scenario scenario = Sicily().Floated("CTL", {.price = 68, .president = "Di"});
  Table table = scenario.CertificateLimit(2).StockTurnOf("Ana");
  table.Par("RCS", 68);
  EXPECT_THAT(table.Buy("CTL"), IsRefused(Rule::kOnePurchase));
  EXPECT_THAT(table.Buy("RCS", "bank", 20), IsRefused(Rule::kLastCertificate));
  table.Buy("RCS");
  EXPECT_EQ(table.Waits(), "Ben stock_turn");
}

// SIC-9.4c
TEST(Founding, ThePresidencyAloneLetsItOperate) {
  Table table = Sicily().StockTurnOf("Ana");
  table.Par("CTL", 68);
  table.SkipRound();
  EXPECT_EQ(table.Waits(), "CTL lay_track");
}

// SIC-7.2a
TEST(Founding, EachCorporationHasItsHomeAndFee) {
  struct Case {
    Name corporation;
    Name home;
    Money fee;
  };
  Table table = Sicily().Cash("Ana", 400).Cash("Ben", 400).StockTurnOf("Ana");
  for (const auto [corporation, home, fee] :
       {Case{"CTL", "E1", 40}, Case{"RCS", "C5", 130}, Case{"IFT", "H12", 90},
        Case{"SFA", "J6", 40}, Case{"ATA", "M13", 30}, Case{"AFG", "H8", 40}}) {
    table.Par(corporation, 100);
    if (corporation == "AFG") table.PlaceStation(home);
    EXPECT_EQ(table.Stations(corporation), home);
    EXPECT_EQ(table.Cash(corporation), 200 - fee);
    if (table.Waits().ends_with("founder_shares")) table.Pass();
  }
}

// SIC-9.4.1a
TEST(Afg, ChoosesAFreeSlotInOneOfFiveCities) {
  Table table = AfgFirst().StockTurnOf("Ana");
  table.Par("AFG", 68);
  EXPECT_EQ(table.OfferCount(MoveKinds::All()), 5);
  for (const Name city : {"H8", "B14", "M11", "M9", "C1"})
    EXPECT_THAT(table.Copy().PlaceStation(city), IsAccepted()) << city;
  EXPECT_THAT(table.PlaceStation("J6"), IsRefused(Rule::kNoHome));
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));

  Table crowded = LastSlot().StockTurnOf("Di");
  crowded.Par("AFG", 68);
  EXPECT_THAT(crowded.PlaceStation("M9"), IsRefused(Rule::kNoHome));
  EXPECT_THAT(crowded.PlaceStation("C1"), IsAccepted());
}

// SIC-9.4.1a, SIC-9.4.1b
TEST(Afg, IsPassedOverWhileItHasNoSlot) {
  Table table = AfterLastSlotIsTaken(LastSlot());
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Par("AFG", 68), IsRefused(Rule::kNoHome));
  EXPECT_THAT(table.Par("IFT", 68), IsAccepted());
}

// SIC-9.4.1b
TEST(Afg, RejoinsAtTheBackWhenASlotAppears) {
  Table table = AfterLastSlotIsTaken(LastSlot().Tile("H8", "657", 0));
  table.SkipTo("RCS lay_track");
  table.Lay("H8", "662", 0);
  table.SkipTo("Ana stock_turn");
  EXPECT_EQ(table.OnOffer(), "IFT ATA AFG");
  for (const Name corporation : {"IFT", "ATA"}) {
    EXPECT_THAT(table.Par("AFG", 68), IsRefused(Rule::kFirstCompany));
    table.Par(corporation, 68);
    table.Pass();
  }
  table.Par("AFG", 68);
  EXPECT_THAT(table.PlaceStation("H8"), IsAccepted());
}

// SIC-9.4.1b
TEST(Afg, ASlotThatAppearsInAStockRoundCountsFromTheNext) {
  Table table = AfterLastSlotIsTaken(LastSlot({}, 31)
                                         .Floated("IFT", {.price = 100, .president = "Di"})
                                         .Floated("ATA", {.price = 100, .president = "Di"})
                                         .Holds("Ana", "SFA", 10));
  table.SkipTo("Ana stock_turn");
  table.Sell("SFA", 10);
  EXPECT_EQ(table.OnOffer(), "SFA AFG");
  EXPECT_EQ(table.OfferCount(MoveKinds::Of<Par>()), 0);
  table.SkipRound();
  table.SkipTo("Ana stock_turn");
  table.Par("SFA", 68);
  table.Pass();
  EXPECT_THAT(table.Par("AFG", 68), IsAccepted());
}

// SIC-9.4.1b, afg_slot_checked_on_build
TEST(Afg, OnTheSiteTheEarthquakeDoesNotReleaseIt) {
  const auto found_afg = [](const std::vector<Name>& variants) {
    Table table = AfgFirst("10", variants)
                      .Floated("CTL", {.price = 144, .president = "Ana", .cash = 800})
                      .Floated("RCS", {.price = 100, .president = "Ben"})
                      .Floated("SFA", {.price = 100, .president = "Cy"})
                      .Floated("IFT", {.price = 100, .president = "Di"})
                      .Floated("ATA", {.price = 100, .president = "Di"})
                      .Station("CTL", "M9")
                      .Station("RCS", "M9")
                      .Station("RCS", "H8")
                      .Station("SFA", "B14")
                      .Station("SFA", "M11")
                      .NewTrainsLeft("10H", 0)
                      .InSet(2, 3)
                      .StepOf("CTL", "place_station");
    table.PlaceStation("C1");
    table.BuyTrain("12H");
    table.SkipTo("Ana stock_turn");
    return table.Par("AFG", 68);
  };
  EXPECT_THAT(found_afg({}), IsAccepted());
  EXPECT_THAT(found_afg({"afg_slot_checked_on_build"}), IsRefused(Rule::kNoHome));
}

}  // namespace
}  // namespace railhead::g1849
