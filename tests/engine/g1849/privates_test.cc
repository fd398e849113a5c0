#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

Scenario Ift(Name phase = "6") {
  return Sicily(phase).Floated("IFT", {.price = 100, .president = "Ana", .cash = 500});
}

// IFT closes SMS as its turn begins.
Table Landing(const Scenario& scenario) {
  Table table = Scenario(scenario).Owns("IFT", "SMS").TurnOf("IFT");
  table.Choose("close_private");
  return table;
}

// SIC-7.1a, SIC-7.1b, SIC-7.1c, SIC-7.1d, SIC-7.1e, SIC-7.1f, SIC-10a
TEST(Privates, PayTheirOwnersAsAnOperatingRoundBegins) {
  for (const auto& [name, income] :
       {std::pair{"SCE", 5}, {"SIGI", 10}, {"CNM", 15}, {"SMS", 20}, {"RSA", 25}}) {
    EXPECT_EQ(Ift().Owns("Ben", name).OperatingRound().Cash("Ben"), 375 + income) << name;
  }
  Table table = Ift().Owns("IFT", "SIGI").OperatingRound();
  EXPECT_EQ(table.Cash("IFT"), 510);
  table.SkipRound();
  EXPECT_EQ(table.Cash("IFT"), 520);
}

// SIC-7.1g
TEST(Privates, AreBoughtInPhasesSixToTenForUpToTwiceTheirFaceValue) {
  EXPECT_THAT(Ift("4").Owns("Ana", "SCE").TurnOf("IFT").BuyPrivate("SCE", 20),
              IsRefused(Rule::kPrivateNotForSale));
  for (const Name phase : {"6", "8", "10"}) {
    for (const auto& [name, most] :
         {std::pair{"SCE", 40}, {"SIGI", 90}, {"CNM", 150}, {"SMS", 220}}) {
      Table table = Ift(phase).Owns("Ana", name).StepOf("IFT", "issue_or_redeem");
      EXPECT_THAT(table.BuyPrivate(name, 0), IsRefused(Rule::kPrivatePrice, 1, 0));
      EXPECT_THAT(table.BuyPrivate(name, most + 1), IsRefused(Rule::kPrivatePrice, most, most + 1));
      table.BuyPrivate(name, most);
      EXPECT_EQ(table.Owner(name), "IFT");
      EXPECT_EQ(table.Cash("Ana"), 375 + most);
    }
  }
}

// SIC-7.1g
TEST(Privates, AreBoughtAtAnyPointOfATurnIfTheirOwnerAgrees) {
  Table table = Ift().Owns("Ben", "SCE").TurnOf("IFT");
  for (const Name step :
       {"IFT lay_track", "IFT buy_trains", "IFT issue_or_redeem", "IFT privates"}) {
    table.SkipTo(step);
    table.BuyPrivate("SCE", 1);
    EXPECT_EQ(table.Waits(), "Ben consent");
    table.Decline();
    EXPECT_EQ(table.Owner("SCE"), "Ben");
  }
  table.BuyPrivate("SCE", 1);
  table.Agree();
  EXPECT_EQ(table.Owner("SCE"), "IFT");
}

// SIC-7.1e, SIC-7.1h
TEST(Privates, NeitherRsaNorACorporationsIsForSale) {
  Table table = Ift()
                    .Floated("SFA", {.price = 68, .president = "Ana"})
                    .Owns("Ana", "RSA")
                    .Owns("SFA", "SCE")
                    .TurnOf("IFT");
  EXPECT_THAT(table.BuyPrivate("RSA", 150), IsRefused(Rule::kPrivateNotForSale));
  EXPECT_THAT(table.BuyPrivate("SCE", 20), IsRefused(Rule::kPrivateNotForSale));
}

// SIC-7.1a
TEST(Sce, BlocksAcirealeWhileAPlayerOwnsIt) {
  Scenario scenario = Ift().Tile("H12", "653", 1);
  EXPECT_THAT(scenario.TurnOf("IFT").Lay("G13", "58", 1), IsAccepted());
  EXPECT_THAT(Scenario(scenario)
                  .Floated("SFA", {.price = 68, .president = "Ben"})
                  .Owns("SFA", "SCE")
                  .TurnOf("IFT")
                  .Lay("G13", "58", 1),
              IsAccepted());

  Table table = scenario.Owns("Ana", "SCE").TurnOf("IFT");
  EXPECT_THAT(table.Lay("G13", "58", 1), IsRefused(Rule::kHexBlocked));
  table.BuyPrivate("SCE", 1);
  EXPECT_THAT(table.Lay("G13", "58", 1), IsAccepted());
}

// SIC-7.1c
TEST(Cnm, ClosesToMarkOnePortForItsCorporationAlone) {
  const RouteText to_port{"6H", "A5 C5 B4 D4"};
  Table table = WesternLines("6")
                    .Floated("RCS", {.price = 144, .president = "Ana", .trains = {"6H"}})
                    .Floated("CTL", {.price = 68, .president = "Ben", .trains = {"6H"}})
                    .Station("CTL", "C5")
                    .Owns("RCS", "CNM")
                    .StepOf("RCS", "run_trains");
  table.Choose("A5");
  EXPECT_EQ(table.Owner("CNM"), "box");
  EXPECT_THAT(table.Choose("N8"), IsRefused(Rule::kPowerUnavailable));
  table.Run({to_port});
  EXPECT_EQ(table.Revenue("RCS"), 10 + 20 + 90 + 10);
  table.SkipTo("CTL run_trains");
  table.Run({to_port});
  EXPECT_EQ(table.Revenue("CTL"), 10 + 90 + 10);
  table.SkipTo("RCS run_trains");
  table.Run({to_port});
  EXPECT_EQ(table.Revenue("RCS"), 130);
}

// SIC-7.1c, R8
TEST(Cnm, NeedsAnOwningCorporationAndAPort) {
  EXPECT_THAT(Ift().Owns("Ana", "CNM").TurnOf("IFT").Choose("A5"),
              IsRefused(Rule::kPowerUnavailable));
  Table table = Ift().Owns("IFT", "CNM").TurnOf("IFT");
  EXPECT_EQ(table.OfferCount(MoveKinds::Of<Choose>()), 4);
  EXPECT_THAT(table.Choose("C15"), IsRefused(Rule::kWrongStep));
  for (const Name port : {"a12", "A5", "L14", "N8"})
    EXPECT_THAT(table.Copy().Choose(port), IsAccepted()) << port;
}

// SIC-7.1d
TEST(Sms, BuildsATileAndAStationInOneUnconnectedCoastalCity) {
  Table table = Landing(Ift().Trains("IFT", {"4H"}));
  EXPECT_EQ(table.Owner("SMS"), "box");
  table.Lay("B14", "655", 0);
  EXPECT_THAT(table.PlaceStation("M9"), IsRefused(Rule::kPowerUnavailable));
  table.PlaceStation("B14");
  EXPECT_EQ(table.Stations("IFT"), "B14 H12");

  table.SkipRound();
  EXPECT_THAT(table.Lay("C5", "651", 5), IsRefused(Rule::kTileNotConnected));
}

// SIC-7.1d
TEST(Sms, MayDoEitherOrNeitherButReplacesBothSteps) {
  Table table = Landing(Ift());
  EXPECT_THAT(table.Lay("H10", "9", 2), IsRefused(Rule::kPowerUnavailable));
  EXPECT_THAT(table.Lay("H8", "657", 0), IsRefused(Rule::kPowerUnavailable));
  table.Pass();
  for (const Name inland : {"H8", "M11"})
    EXPECT_THAT(table.PlaceStation(inland), IsRefused(Rule::kPowerUnavailable));
  EXPECT_THAT(table.Copy().PlaceStation("C1"), IsAccepted());
  table.Pass();
  EXPECT_EQ(table.Waits(), "IFT buy_trains");
}

// SIC-7.1d
TEST(Sms, KeepsCostsAndReservedSlots) {
  Table table = Landing(Ift());
  EXPECT_THAT(table.Lay("C5", "655", 0), IsRefused(Rule::kTileLabel));
  table.Lay("J6", "644", 3);
  EXPECT_EQ(table.Cash("IFT"), 500 - 40);
  EXPECT_THAT(table.PlaceStation("J6"), IsRefused(Rule::kSlotReserved));
}

// SIC-7.1d
TEST(Sms, IsOfferedBeforeTheTileInEveryTurnAndAtOnceWhenBought) {
  Table table = Ift().Owns("Ana", "SMS").TurnOf("IFT");
  EXPECT_THAT(table.Choose("close_private"), IsRefused(Rule::kWrongStep));
  table.BuyPrivate("SMS", 1);
  EXPECT_EQ(table.Waits(), "IFT choose_landing");
  EXPECT_THAT(table.Choose("B14"), IsRefused(Rule::kNoSuchOption));
  table.Choose("keep_private");
  EXPECT_THAT(table.Lay("B14", "655", 0), IsRefused(Rule::kTileNotConnected));
  table.SkipRound();
  EXPECT_EQ(table.Waits(), "IFT choose_landing");
}

// sms_skips_upgrade_test
TEST(Sms, EveryUpgradeOfACityRaisesItsValueSoWaivingThatTestChangesNothing) {
  const Table table = Sicily("16").Opening();
  const View game = table.view();
  int upgrades = 0;
  const auto check = [&](const Face& old_face, std::string_view label) {
    if (old_face.stops.empty() || old_face.stops[0].kind != StopKind::kCity) return;
    for (const TileId id : game.data().tiles.ids()) {
      const TileData& tile = game.data().tiles[id];
      if (tile.label != label || tile.face.colour <= old_face.colour || tile.face.stops.empty() ||
          tile.face.stops[0].kind != StopKind::kCity)
        continue;
      ++upgrades;
      EXPECT_GT(game.Revenue(tile.face.stops[0]), game.Revenue(old_face.stops[0])) << tile.name;
    }
  };
  for (const HexId id : game.data().hexes.ids())
    check(game.FaceOn(id), game.data().hexes[id].label);
  for (const TileId id : game.data().tiles.ids())
    check(game.data().tiles[id].face, game.data().tiles[id].label);
  EXPECT_GT(upgrades, 100);
}

}  // namespace
}  // namespace railhead::g1849
