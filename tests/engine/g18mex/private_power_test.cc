#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// Ana's MC, far from Copper Canyon, owns KCMO.
Scenario McOwnsKcmo(const std::vector<Name>& variants = {}) {
  return Mex("3", variants)
      .Floated("MC", {.price = 70, .president = "Ana", .cash = 300})
      .Owns("MC", "KCMO");
}

// Ben's CHI, next to Copper Canyon, operates after MC.
Scenario WithChi(Scenario scenario) {
  return scenario.Floated("CHI", {.price = 60, .president = "Ben", .cash = 500});
}

// MEX-T3h
TEST(CopperCanyon, CostsSixtyUnconnectedAndBesideTheNormalLays) {
  Table table = McOwnsKcmo().TurnOf("MC");
  table.Lay("I8", "57", 2);
  Table in_between = table.Copy();
  table.Lay("H7", "9", 2);
  EXPECT_THAT(table.Lay("F5", "470", 0, "KCMO"), IsAccepted());
  EXPECT_EQ(table.Cash("MC"), 300 - 60);

  in_between.Lay("F5", "470", 0, "KCMO");
  EXPECT_THAT(in_between.Lay("H7", "9", 2), IsAccepted());
}

// MEX-T3h
TEST(CopperCanyon, GoesWithAnUpgradeToo) {
  Table table = McOwnsKcmo().Tile("I8", "57", 2).TurnOf("MC");
  table.Lay("F5", "470", 0, "KCMO");
  EXPECT_THAT(table.Lay("I8", "14", 2), IsAccepted());
}

// MEX-T3h
TEST(CopperCanyon, IsOneTileOnOneHexInTheOwnersTrackStep) {
  Table table = McOwnsKcmo().TurnOf("MC");
  EXPECT_THAT(table.Lay("F7", "470", 0, "KCMO"), IsRefused(Rule::kPowerUnavailable));
  EXPECT_THAT(table.Lay("F5", "9", 0, "KCMO"), IsRefused(Rule::kPowerUnavailable));
  EXPECT_THAT(table.Lay("F5", "470", 0, "MIR"), IsRefused(Rule::kPowerUnavailable));
  table.Pass();
  EXPECT_THAT(table.Lay("F5", "470", 0, "KCMO"), IsRefused(Rule::kWrongStep));

  EXPECT_THAT(McOwnsKcmo().Cash("MC", 59).TurnOf("MC").Lay("F5", "470", 0, "KCMO"),
              IsRefused(Rule::kNotEnoughCash, 59, 60));
}

// MEX-T3h
TEST(CopperCanyon, NobodyElseLaysIt) {
  Table table = WithChi(McOwnsKcmo()).TurnOf("CHI");
  EXPECT_THAT(table.Lay("F5", "470", 1), IsRefused(Rule::kTileNeedsPower));
  EXPECT_THAT(table.Lay("F5", "470", 1, "KCMO"), IsRefused(Rule::kPowerUnavailable));

  Table presidents = McOwnsKcmo().Owns("Ana", "KCMO").TurnOf("MC");
  EXPECT_THAT(presidents.Lay("F5", "470", 1, "KCMO"), IsRefused(Rule::kPowerUnavailable));
  presidents.BuyPrivate("KCMO", 20);
  EXPECT_THAT(presidents.Lay("F5", "470", 1, "KCMO"), IsAccepted());
}

// MEX-T3i; switch `kcmo_closes_on_use`
TEST(CopperCanyon, LeavesKcmoOpenExceptOnTheSite) {
  const auto owner_after_lay = [](const std::vector<Name>& variants) {
    Table table = McOwnsKcmo(variants).TurnOf("MC");
    table.Lay("F5", "470", 0, "KCMO");
    return table.Owner("KCMO");
  };
  EXPECT_EQ(owner_after_lay({}), "MC");
  EXPECT_EQ(owner_after_lay({"kcmo_closes_on_use"}), "box");
}

// MEX-T3i
TEST(CopperCanyon, IsNeverUpgradedAndAnyoneRunsOverIt) {
  Table table = WithChi(McOwnsKcmo()).Tile("F5", "470", 1).Trains("CHI", {"2"}).TurnOf("CHI");
  EXPECT_THAT(table.Lay("F5", "474", 0), IsRefused(Rule::kHexFixed));
  table.SkipTo("CHI run_trains");
  EXPECT_THAT(table.Run({{"2", "E6 F5", 20 + 20}}), IsAccepted());
}

// MEX-T3j, MEX-1.3.1a, Trap 8
TEST(CopperCanyon, OrdinaryTrackEndsThePowerButNotKcmo) {
  Table table = WithChi(Mex("3")).Owns("Ben", "KCMO").Trains("CHI", {"2"}).TurnOf("CHI");
  EXPECT_THAT(table.Lay("F5", "9", 1), IsAccepted());
  EXPECT_EQ(table.Received("bank", CashReason::kTrack), 120);
  EXPECT_THAT(table.BuyPrivate("KCMO", 20), IsAccepted());
  EXPECT_THAT(table.Lay("F5", "470", 1, "KCMO"), IsRefused(Rule::kPowerUnavailable));

  table.SkipRound();
  EXPECT_EQ(table.Received("CHI", CashReason::kPrivateIncome), 10);
  EXPECT_THAT(table.Lay("F5", "24", 4), IsAccepted());
  EXPECT_EQ(table.Received("bank", CashReason::kTrack), 120);
}

// MEX-T3j
TEST(CopperCanyon, TheFirstFiveTrainEndsThePower) {
  Table table = WithChi(Mex("4"))
                    .NewTrainsLeft("4", 0)
                    .Floated("MC", {.price = 50, .president = "Ana", .cash = 300})
                    .Owns("MC", "KCMO")
                    .StepOf("CHI", "buy_trains");
  table.BuyTrain("5");
  table.SkipTo("MC lay_track");
  EXPECT_THAT(table.Lay("F5", "470", 0, "KCMO"), IsRefused(Rule::kPowerUnavailable));
}

Scenario Baja(Name phase) {
  return Mex(phase, {"baja_variant"})
      .Floated("CHI", {.price = 70, .president = "Ana", .cash = 300});
}

// Option `baja_variant`
TEST(Baja, CdbIsSoldSecondForThirtyAndPaysFive) {
  Table table = Mex("1", {"baja_variant"}).Opening();
  table.Bid("MCAR", 20);
  EXPECT_THAT(table.Bid("KCMO", 40), IsRefused(Rule::kBidTooLow));
  EXPECT_THAT(table.Bid("CdB", 30), IsAccepted());
  table.SkipRound();
  EXPECT_EQ(table.Cash("Ben"), 625 - 30 + 5);
}

// Option `baja_variant`
TEST(Baja, WithoutTheOptionThereIsNeitherCdbNorSantaRosalia) {
  const Table table = Mex().Opening();
  EXPECT_FALSE(table.view().data().FindPrivate("CdB"));
  EXPECT_FALSE(table.view().data().FindHex("H3"));
}

// Option `baja_variant`
TEST(Baja, AMajorBuysCdbEarlyForFifteenToThirty) {
  Table table = Baja("2").Owns("Ana", "CdB").TurnOf("CHI");
  EXPECT_THAT(table.BuyPrivate("CdB", 14), IsRefused(Rule::kPrivatePrice, 15, 14));
  EXPECT_THAT(table.BuyPrivate("CdB", 31), IsRefused(Rule::kPrivatePrice, 30, 31));
  EXPECT_THAT(table.PlaceStation("H3", "CdB"), IsRefused(Rule::kPowerUnavailable));
  EXPECT_THAT(table.Copy().BuyPrivate("CdB", 15), IsAccepted());
  EXPECT_THAT(table.BuyPrivate("CdB", 30), IsAccepted());
}

// Option `baja_variant`
TEST(Baja, CdbPlacesOneFreeUnconnectedStationBesideTheNormalOne) {
  Table table = Baja("2")
                    .Owns("CHI", "CdB")
                    .Tile("G6", "8", 1)
                    .Tile("H5", "9", 1)
                    .StepOf("CHI", "place_station");
  EXPECT_THAT(table.PlaceStation("I4", "CdB"), IsRefused(Rule::kPowerUnavailable));
  EXPECT_THAT(table.PlaceStation("H3", "CdB"), IsAccepted());
  EXPECT_EQ(table.Cash("CHI"), 300);
  EXPECT_EQ(table.Owner("CdB"), "CHI");
  EXPECT_THAT(table.PlaceStation("H3", "CdB"), IsRefused(Rule::kPowerUnavailable));
  EXPECT_THAT(table.PlaceStation("I4"), IsAccepted());
  EXPECT_EQ(table.Stations("CHI"), "E6 I4 H3");
}

// Option `baja_variant`
TEST(Baja, LosMochisTakesNoTile) {
  const auto lay_los_mochis = [](const std::vector<Name>& variants) {
    return Mex("2", variants)
        .Floated("CHI", {.price = 70, .president = "Ana", .cash = 300})
        .Tile("G6", "8", 1)
        .Tile("H5", "9", 1)
        .TurnOf("CHI")
        .Lay("I4", "5", 3);
  };
  EXPECT_THAT(lay_los_mochis({}), IsAccepted());
  EXPECT_THAT(lay_los_mochis({"baja_variant"}), IsRefused(Rule::kHexFixed));
}

}  // namespace
}  // namespace railhead::g18mex
