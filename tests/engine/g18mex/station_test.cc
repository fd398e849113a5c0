#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

Scenario WithChi(Scenario scenario, Money cash = 500) {
  return scenario.Floated("CHI", {.price = 90, .president = "Ana", .cash = cash});
}

Table StationStep(const Scenario& scenario) { return scenario.StepOf("CHI", "place_station"); }

// MEX-4.3.2a, MEX-4.3a
TEST(Stations, OneATurnGoesInAConnectedCityAtAnyDistance) {
  Table table = StationStep(WithChi(NorthernLine().Tile("G10", "57", 1)));
  EXPECT_THAT(table.PlaceStation("G10"), IsRefused(Rule::kStationNotConnected));
  EXPECT_THAT(table.PlaceStation("H7"), IsRefused(Rule::kNotACity));
  EXPECT_THAT(table.PlaceStation("A6"), IsRefused(Rule::kNotACity));
  EXPECT_THAT(table.PlaceStation("I12"), IsAccepted());
  EXPECT_THAT(table.PlaceStation("I10"), IsRefused(Rule::kWrongStep));
}

// MEX-4.3.2a
TEST(Stations, NeedAnEmptySlotAndAWayThatNoFullCityBlocks) {
  Table table = StationStep(
      WithChi(NorthernLine().Floated("MC", {.price = 60, .president = "Ben"}).Station("MC", "I12"))
          .Tile("F5", "9", 1)
          .Tile("G4", "8", 4)
          .Tile("I4", "5", 3));
  EXPECT_THAT(table.PlaceStation("I8"), IsRefused(Rule::kCityFull));
  EXPECT_THAT(table.PlaceStation("I10"), IsRefused(Rule::kStationNotConnected));
  EXPECT_THAT(table.PlaceStation("I4"), IsAccepted());
}

// MEX-4.3.2a
TEST(Stations, TheWayCannotReverseAtAJunction) {
  // The branch to Querétaro leaves the line towards Torreón's side only.
  const Scenario scenario =
      NorthernLine("3").Tile("J9", "24", 2).Tile("K10", "8", 0).Tile("M10", "57", 0);
  EXPECT_THAT(StationStep(WithChi(scenario)).PlaceStation("M10"), IsAccepted());

  Table table = Scenario(scenario)
                    .Floated("TM", {.price = 90, .president = "Ana", .cash = 500})
                    .StepOf("TM", "place_station");
  EXPECT_THAT(table.PlaceStation("M10"), IsRefused(Rule::kStationNotConnected));
}

// MEX-4.3.2a
TEST(Stations, TheWayCannotPassAnOffboardArea) {
  const auto place_in_oaxaca = [](Name major) {
    return Mex()
        .Tile("P13", "473", 5)
        .Tile("Q12", "8", 2)
        .Tile("O10", "479MC", 0)
        .Tile("P11", "479P", 0)
        .Floated(major, {.price = 90, .president = "Ana", .cash = 500})
        .StepOf(major, "place_station")
        .PlaceStation("S12");
  };
  EXPECT_THAT(place_in_oaxaca("MEX"), IsRefused(Rule::kStationNotConnected));
  EXPECT_THAT(place_in_oaxaca("UdY"), IsAccepted());
}

// MEX-4.3.2b, MEX-4.4.1c
TEST(Stations, AMajorHasAtMostOneInAHex) {
  const Scenario scenario = WithChi(NorthernLine("3").Tile("E6", "14", 0))
                                .Floated("MC", {.price = 60, .president = "Ben", .cash = 40})
                                .Tile("I8", "14", 2);
  EXPECT_THAT(StationStep(scenario).PlaceStation("E6"), IsRefused(Rule::kOneStationPerHex));
  EXPECT_THAT(scenario.StepOf("MC", "place_station").PlaceStation("E6"), IsAccepted());
}

// MEX-4.3.2c
TEST(Stations, OneSlotIsKeptForEachHomeNotYetPlaced) {
  Scenario scenario = WithChi(NorthernLine("3"));
  EXPECT_THAT(StationStep(scenario).PlaceStation("I8"), IsRefused(Rule::kSlotReserved));
  EXPECT_THAT(StationStep(scenario.Tile("I8", "14", 2)).PlaceStation("I8"), IsAccepted());

  scenario.Floated("MC", {.price = 60, .president = "Ben"}).Station("MC", "I12");
  EXPECT_THAT(StationStep(scenario).PlaceStation("I12"), IsRefused(Rule::kSlotReserved));
}

// MEX-4.3.2c
TEST(Stations, AMinorsHomeIsKeptOnlyWhileItIsInTheGame) {
  Scenario scenario =
      WithChi(NorthernLine("3")).Tile("J11", "24", 2).Tile("K12", "8", 0).Tile("M12", "472", 1);
  EXPECT_THAT(StationStep(scenario).PlaceStation("M12"), IsAccepted());
  EXPECT_THAT(StationStep(scenario.Owns("Ben", "A")).PlaceStation("M12"),
              IsRefused(Rule::kSlotReserved));
}

// MEX-4.3.2d, MEX-4.3.2e
TEST(Stations, CostFortySixtyAndEightyAndStayWhereTheyAre) {
  Table table = StationStep(WithChi(NorthernLine("3").Tile("I8", "14", 2)).Trains("CHI", {"3"}));
  Money spent = 0;
  for (const auto& [hex, price] : {std::pair{"I12", 40}, {"I8", 60}, {"I10", 80}}) {
    table.SkipTo("CHI place_station");
    table.PlaceStation(hex);
    spent += price;
    EXPECT_EQ(table.Received("bank", CashReason::kStation), spent);
  }
  EXPECT_EQ(table.Stations("CHI"), "E6 I8 I10 I12");
  EXPECT_EQ(table.TokensLeft("CHI"), 0);
}

// MEX-4.3.2d
TEST(Stations, TheStepIsSkippedWithoutATokenOrItsPrice) {
  EXPECT_EQ(StationStep(WithChi(NorthernLine(), 40)).Waits(), "CHI place_station");
  EXPECT_EQ(StationStep(WithChi(NorthernLine(), 39)).Waits(), "CHI buy_trains");

  const Table table = NorthernLine()
                          .Floated("MC", {.price = 70, .president = "Ana", .cash = 500})
                          .Station("MC", "I12")
                          .StepOf("MC", "place_station");
  EXPECT_EQ(table.Waits(), "MC buy_trains");
}

}  // namespace
}  // namespace railhead::g18mex
