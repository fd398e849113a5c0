#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

// Ana's CTL has a route and no train.
Scenario Electric(Name phase, Money cash, Money price = 216) {
  return Sicily(phase, {"acquiring_station_tokens", "bonds", "electric_dreams"})
      .Floated("CTL", {.price = price, .president = "Ana", .cash = cash});
}

Table TrainStep(const Scenario& scenario) { return scenario.StepOf("CTL", "buy_trains"); }

// SIC-14a, electric_dreams
TEST(Variants, HaveTheirStepsInOrder) {
  Table table = Electric("12", 2000)
                    .Trains("CTL", {"8H"})
                    .Loans("CTL", 1)
                    .Tile("D2", "8", 5)
                    .Tile("E3", "8", 2)
                    .Tile("D4", "58", 1)
                    .Tile("B4", "7", 5)
                    .Tile("C5", "651", 5)
                    .Floated("SFA", {.price = 68, .president = "Ben"})
                    .Station("SFA", "C5")
                    .TurnOf("CTL");
  for (const std::string step : {"lay_track", "place_station"}) {
    EXPECT_EQ(table.Waits(), "CTL " + step);
    table.Pass();
  }
  table.Run({{"8H", "E1 C1"}});
  table.Withhold();
  for (const std::string step : {"buy_station", "buy_permit", "buy_trains", "issue_or_redeem"}) {
    EXPECT_EQ(table.Waits(), "CTL " + step);
    EXPECT_EQ(table.Cash("CTL"), 2080);
    table.Pass();
  }
  EXPECT_EQ(table.Cash("CTL"), 2030);
  table.Choose("repay_bond");
  table.Choose("issue_bond");
  EXPECT_EQ(table.Waits(), "SFA lay_track");
}

// SIC-14.3b
TEST(EToken, TheFirstIsDearerAndPhaseSixteenCheaper) {
  const auto prices = [](Name phase) {
    Table table = Electric(phase, 1100)
                      .Trains("CTL", {"10H"})
                      .Floated("RCS", {.price = 100, .president = "Ben", .cash = 1100})
                      .StepOf("CTL", "buy_permit");
    EXPECT_THAT(table.Choose("issue_bond"), IsRefused(Rule::kNoSuchOption));
    table.Choose("buy_permit");
    table.SkipTo("RCS buy_permit");
    table.Choose("buy_permit");
    return std::pair(1100 - table.Cash("CTL"), 1100 - table.Cash("RCS"));
  };
  EXPECT_EQ(prices("12"), std::pair(1100, 800));
  EXPECT_EQ(prices("16"), std::pair(800, 550));
}

// SIC-14.3b, SIC-14.3c
TEST(EToken, IsBoughtOnceFromPhaseTwelveWithTheCorporationsOwnCash) {
  for (const Scenario& scenario :
       {Electric("10", 2000), Electric("12", 1099), Electric("12", 2000).Permit("CTL")}) {
    EXPECT_THAT(scenario.StepOf("CTL", "buy_permit").Choose("buy_permit"),
                IsRefused(Rule::kWrongStep));
  }
}

// SIC-14.3d
TEST(EToken, ComesTooLateForTheBuyerOfThe12H) {
  Table table = TrainStep(Electric("10", 3000).NewTrainsLeft("10H", 0));
  table.BuyTrain("12H");
  EXPECT_THAT(table.Choose("buy_permit"), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.BuyTrain("E"), IsRefused(Rule::kTrainNeedsPermit));
}

// R21
TEST(EToken, IsLostOnClosing) {
  Table table = Electric("12", 0, 24).Permit("CTL").TurnOf("CTL");
  table.SkipTo("Ana stock_turn");
  EXPECT_EQ(table.CompaniesClosed(), "CTL");
  EXPECT_FALSE(table.view().company(table.names().CompanyOf("CTL")).has_permit);
}

// SIC-14.3e, R21
TEST(ETrain, NeedsTheTokenFromAnySourceAndCountsTowardsTheLimit) {
  Scenario scenario = Electric("12", 2000)
                          .Floated("RCS", {.price = 68, .president = "Ana", .trains = {"E"}})
                          .Permit("RCS")
                          .Trains("pool", {"E"});
  for (const Name source : {"bank", "pool", "RCS"})
    EXPECT_THAT(TrainStep(scenario).BuyTrain("E", source), IsRefused(Rule::kTrainNeedsPermit));

  Table table = TrainStep(scenario.Permit("CTL"));
  EXPECT_EQ(table.NewTrainsLeft("E"), 6 - 2);
  table.BuyTrain("E", "bank", 550);
  EXPECT_EQ(table.Phase(), "12");
  Table next_phase = table.Copy();
  next_phase.BuyTrain("16H");
  EXPECT_EQ(next_phase.Trains("CTL"), "16H E");
  table.BuyTrain("E", "RCS", 1);
  EXPECT_EQ(table.Waits(), "CTL issue_or_redeem");
}

// R21, Trap 8
TEST(ETrain, IsTheCheapestTrainOnlyForACorporationWithTheToken) {
  Scenario scenario = Electric("12", 100).Cash("Ana", 1000);
  Table without = TrainStep(scenario);
  EXPECT_THAT(without.BuyTrain("E"), IsRefused(Rule::kTrainNeedsPermit));
  without.BuyTrain("16H");
  EXPECT_EQ(without.Cash("Ana"), 0);

  Table with = TrainStep(scenario.Permit("CTL"));
  EXPECT_THAT(with.BuyTrain("16H"), IsRefused(Rule::kCheapestTrain, 550, 1100));
  with.BuyTrain("E");
  EXPECT_EQ(with.Cash("Ana"), 1000 - 450);
}

}  // namespace
}  // namespace railhead::g1849
