#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

constexpr Name kPurchase = "acquiring_station_tokens";

// SIC-10.4a
TEST(Station, OneATurnIsFreeAtAnyDistance) {
  Table table = WesternLines("6")
                    .Floated("CTL", {.price = 100, .president = "Ana", .trains = {"4H"}})
                    .StepOf("CTL", "place_station");
  EXPECT_THAT(table.PlaceStation("M9"), IsRefused(Rule::kStationNotConnected));
  EXPECT_THAT(table.PlaceStation("D4"), IsRefused(Rule::kNotACity));
  table.PlaceStation("C5");
  EXPECT_EQ(table.Stations("CTL"), "C5 E1");
  EXPECT_EQ(table.Cash("CTL"), 0);
  EXPECT_THAT(table.PlaceStation("C1"), IsRefused(Rule::kWrongStep));
}

// SIC-10.4a
TEST(Station, NeedsATokenAndAFreeSlot) {
  Scenario scenario = WesternLines("6")
                          .Floated("RCS", {.price = 100, .president = "Ana", .trains = {"4H"}})
                          .Floated("CTL", {.price = 68, .president = "Ben", .trains = {"4H"}});
  EXPECT_EQ(scenario.StepOf("RCS", "place_station").Waits(), "RCS run_trains");
  EXPECT_EQ(scenario.StepOf("CTL", "place_station").Waits(), "CTL place_station");
  scenario.Station("CTL", "M9").Station("CTL", "H8");
  EXPECT_EQ(scenario.StepOf("CTL", "place_station").Waits(), "CTL run_trains");
}

// SIC-10.1b, SIC-10.4a
TEST(Station, IsNotPlacedBeyondAFullCity) {
  Table table = WesternLines("6")
                    .Floated("CTL", {.price = 68, .president = "Ben"})
                    .Floated("SFA", {.price = 100, .president = "Ana"})
                    .Station("SFA", "C5")
                    .Tile("H8", "662", 3)
                    .Tile("I7", "4", 1)
                    .Tile("J6", "644", 3)
                    .StepOf("SFA", "place_station");
  EXPECT_THAT(table.PlaceStation("E1"), IsRefused(Rule::kCityFull));
  EXPECT_THAT(table.PlaceStation("C1"), IsRefused(Rule::kStationNotConnected));
  EXPECT_THAT(table.PlaceStation("H8"), IsAccepted());
}

// SIC-10.4b
TEST(Station, ACorporationHasOneInAHex) {
  Table table = WesternLines("6")
                    .Floated("RCS", {.price = 100, .president = "Ana"})
                    .StepOf("RCS", "place_station");
  EXPECT_THAT(table.PlaceStation("C5"), IsRefused(Rule::kOneStationPerHex));
}

// SIC-10.4c, R10
TEST(Station, TheHomeOfAnUnfoundedCorporationInPlayKeepsASlot) {
  Scenario six = WesternLines("6").Floated("RCS", {.price = 100, .president = "Ana"});
  EXPECT_THAT(six.StepOf("RCS", "place_station").PlaceStation("E1"),
              IsRefused(Rule::kSlotReserved));

  Table without_ctl =
      Scenario("1849", {"Ana", "Ben", "Cy"}, {}, 0, {"RCS", "IFT", "SFA", "ATA", "AFG", "CTL"})
          .Floated("RCS", {.price = 100, .president = "Ana"})
          .Station("RCS", "C1")
          .StepOf("RCS", "place_station");
  EXPECT_THAT(without_ctl.PlaceStation("E1"), IsAccepted());
}

// R10
TEST(Station, OnceACorporationIsFoundedTheRestOfItsHomeIsFree) {
  Table table = WesternLines("6")
                    .Floated("CTL", {.price = 144, .president = "Ben", .trains = {"4H"}})
                    .StockTurnOf("Ana");
  table.Par("RCS", 68);
  table.SkipTo("CTL place_station");
  EXPECT_THAT(table.PlaceStation("C5"), IsAccepted());
}

// Ben's RCS has stations in Palermo, Trapani and Terranova. Ana's CTL reaches the first two.
Scenario Rivals(Name phase = "6", const std::vector<Name>& variants = {kPurchase}) {
  return WesternLines(phase, variants)
      .Floated("CTL", {.price = 100, .president = "Ana", .cash = 90, .trains = {"4H"}})
      .Floated("RCS", {.price = 68, .president = "Ben"})
      .Station("RCS", "C1")
      .Station("RCS", "M9");
}

Table PurchaseStep(const Scenario& scenario) { return scenario.StepOf("CTL", "buy_station"); }

// SIC-14.1a, SIC-14.1b, acquiring_station_tokens
TEST(StationPurchase, SwapsTheTokensIfTheSellerAgrees) {
  Table table = PurchaseStep(Rivals());
  table.BuyStation("C1", "RCS", 30);
  EXPECT_EQ(table.Waits(), "Ben consent");
  table.Decline();
  EXPECT_EQ(table.Stations("CTL"), "E1");
  table.BuyStation("C1", "RCS", 90);
  table.Agree();
  EXPECT_EQ(table.Stations("CTL"), "C1 E1");
  EXPECT_EQ(table.TokensLeft("CTL"), 1);
  EXPECT_EQ(table.Stations("RCS"), "C5 M9");
  EXPECT_EQ(table.TokensLeft("RCS"), 1);
  EXPECT_EQ(table.Cash("CTL"), 0);
  EXPECT_EQ(table.Cash("RCS"), 90);
}

// SIC-14.1a, SIC-14.1c
TEST(StationPurchase, NeedsARouteAPriceAndAStationThatIsNoHome) {
  Table table = PurchaseStep(Rivals());
  EXPECT_THAT(table.BuyStation("M9", "RCS", 1), IsRefused(Rule::kStationNotConnected));
  EXPECT_THAT(table.BuyStation("C1", "RCS", 0), IsRefused(Rule::kStationPrice, 1, 0));
  EXPECT_THAT(table.BuyStation("C1", "RCS", 91), IsRefused(Rule::kNotEnoughCash, 90, 91));
  EXPECT_THAT(table.BuyStation("C5", "RCS", 1), IsRefused(Rule::kStationNotForSale));
  EXPECT_THAT(table.BuyStation("C1", "IFT", 1), IsRefused(Rule::kStationNotForSale));
  EXPECT_THAT(table.BuyStation("E1", "CTL", 1), IsRefused(Rule::kStationNotForSale));
}

// SIC-14.1b
TEST(StationPurchase, NeedsATokenAndAHexWithoutOneOfTheBuyers) {
  // With this switch the step waits even when nothing can be bought.
  const Scenario site = Rivals("6", {kPurchase, "station_purchase_unrestricted"});
  EXPECT_THAT(PurchaseStep(Scenario(site).Station("CTL", "M9")).BuyStation("M9", "RCS", 1),
              IsRefused(Rule::kOneStationPerHex));
  EXPECT_THAT(PurchaseStep(Scenario(site).Station("CTL", "M9").Station("CTL", "H8"))
                  .BuyStation("C1", "RCS", 1),
              IsRefused(Rule::kNoTokenLeft));
}

// SIC-14.1d
TEST(StationPurchase, FollowsTheRunAndIsExtraToTheTurnsStation) {
  Table table = Rivals().StepOf("CTL", "place_station");
  table.PlaceStation("C5");
  EXPECT_THAT(table.BuyStation("C1", "RCS", 1), IsRefused(Rule::kWrongStep));
  table.Run({});
  table.BuyStation("C1", "RCS", 1);
  table.Agree();
  EXPECT_EQ(table.Stations("CTL"), "C1 C5 E1");
}

// SIC-14.1a, station_purchase_unrestricted
TEST(StationPurchase, NeedsTheOptionAndPhaseSix) {
  Table plain = Rivals("6", {}).StepOf("CTL", "run_trains");
  plain.Run({});
  EXPECT_THAT(plain.BuyStation("C1", "RCS", 1), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(PurchaseStep(Rivals("4")).BuyStation("C1", "RCS", 1), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(PurchaseStep(Rivals("4", {kPurchase, "station_purchase_unrestricted"}))
                  .BuyStation("C1", "RCS", 1),
              IsAccepted());
}

// R18, station_purchase_unrestricted
TEST(StationPurchase, IsOnceATurn) {
  const auto buy_two = [](const std::vector<Name>& variants) {
    Table table = PurchaseStep(WesternLines("6", variants)
                                   .Floated("CTL", {.price = 100, .president = "Ana", .cash = 90})
                                   .Floated("SFA", {.price = 68, .president = "Ana"})
                                   .Station("SFA", "C1")
                                   .Station("SFA", "C5"));
    table.BuyStation("C1", "SFA", 1);
    return table.BuyStation("C5", "SFA", 1);
  };
  EXPECT_THAT(buy_two({kPurchase}), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(buy_two({kPurchase, "station_purchase_unrestricted"}), IsAccepted());
}

// SIC-14.1c, R18, station_purchase_unrestricted
TEST(StationPurchase, AfgsHomeIsTheCityItChoseAndNoOtherBecomesOne) {
  const auto set = [](const std::vector<Name>& stations, const std::vector<Name>& variants) {
    Table table =
        WithAfg(WesternLines("10", variants), {.price = 68, .president = "Ana"}, stations)
            .Floated("IFT", {.price = 216, .president = "Ben", .cash = 800})
            .Floated("CTL", {.price = 100, .president = "Ana", .cash = 9, .trains = {"8H"}})
            .NewTrainsLeft("10H", 0)
            .StepOf("IFT", "buy_trains");
    table.BuyTrain("12H");
    table.SkipTo("CTL run_trains");
    table.Run({});
    return table;
  };
  Table home = set({"C1", "C5"}, {kPurchase});
  EXPECT_THAT(home.BuyStation("C1", "AFG", 1), IsRefused(Rule::kStationNotForSale));
  EXPECT_THAT(set({"B14", "C1", "C5"}, {kPurchase}).BuyStation("C1", "AFG", 1), IsAccepted());
  EXPECT_EQ(set({"B14", "C1"}, {kPurchase}).OfferCount(MoveKinds::Of<BuyStation>()), 0);

  Table site = set({"B14", "C1", "C5"}, {kPurchase, "station_purchase_unrestricted"});
  EXPECT_THAT(site.BuyStation("C1", "AFG", 1), IsRefused(Rule::kStationNotForSale));
  EXPECT_THAT(site.BuyStation("C5", "AFG", 1), IsAccepted());
}

}  // namespace
}  // namespace railhead::g1849
