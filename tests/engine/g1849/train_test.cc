#include "engine/mechanics/trains.h"
#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

Scenario Buyer(Scenario scenario, const std::vector<Name>& trains = {}, Money cash = 2000) {
  return scenario.Floated("CTL",
                          {.price = 100, .president = "Ana", .cash = cash, .trains = trains});
}

Table TrainStep(const Scenario& scenario) { return scenario.StepOf("CTL", "buy_trains"); }

// SIC-6a, SIC-6b, SIC-6c, SIC-6d, SIC-6e, SIC-6f, SIC-9.4a, SIC-10.5.2a
TEST(Phases, SetTheLimitTilesParsRoundsAndGrayValues) {
  struct Case {
    Name phase;
    Name train;
    int limit;
    Colour tiles;
    int pars;
    std::string rounds;
    Money gray_city;
  };
  const std::string one = "OR 2.1, SR 3";
  const std::string two = "OR 2.1, OR 2.2, SR 3";
  const std::string three = "OR 2.1, OR 2.2, OR 2.3, SR 3";
  for (const Case& row : {Case{"4", "4H", 4, Colour::kYellow, 2, one, 20},
                          Case{"6", "6H", 4, Colour::kGreen, 3, two, 20},
                          Case{"8", "8H", 3, Colour::kGreen, 3, two, 30},
                          Case{"10", "10H", 2, Colour::kBrown, 4, three, 30},
                          Case{"12", "12H", 2, Colour::kBrown, 4, three, 40},
                          Case{"16", "16H", 2, Colour::kBrown, 4, three, 40}}) {
    SCOPED_TRACE(row.phase);
    Table table = Buyer(Sicily(row.phase), {row.train}).Cash("Ana", 500).StockTurnOf("Ana");
    EXPECT_EQ(TrainLimit(table.view(), table.names().CompanyOf("CTL")), row.limit);
    EXPECT_EQ(table.view().phase().best_tile, row.tiles);
    EXPECT_EQ(table.OfferCount(MoveKinds::Of<Par>()), row.pars);
    const Money pars[] = {68, 100, 144, 216};
    EXPECT_THAT(table.Copy().Par("RCS", pars[row.pars - 1]), IsAccepted());
    table.SkipTo("CTL run_trains");
    table.Run({{row.train, "E1 C1"}});
    EXPECT_EQ(table.Revenue("CTL"), 2 * row.gray_city);
    table.SkipTo("Ana stock_turn");
    EXPECT_EQ(table.RoundsBegun(), row.rounds);
  }
}

// SIC-6a, SIC-6b, SIC-6c, SIC-6d, SIC-6e, SIC-6f, SIC-6g, SIC-6h, SIC-10.6b
TEST(Phases, StartWithTheFirstTrainOfAKindWhichRustsOthersEverywhere) {
  struct Case {
    Name before;
    Name old_train;  // RCS and the pool have one each
    Name after;
    Money price;
    bool rusts;
  };
  for (const Case& row : {Case{"4", "4H", "6", 200, false}, Case{"6", "4H", "8", 350, true},
                          Case{"8", "6H", "10", 550, true}, Case{"10", "8H", "12", 800, false},
                          Case{"12", "8H", "16", 1100, true}}) {
    SCOPED_TRACE(row.after);
    const std::string train = std::string(row.after) + "H";
    Table table =
        TrainStep(Buyer(Sicily(row.before).NewTrainsLeft(std::string(row.before) + "H", 0))
                      .Floated("RCS", {.price = 68, .president = "Ben", .trains = {row.old_train}})
                      .Trains("pool", {row.old_train}));
    table.BuyTrain(train, "bank", row.price);
    EXPECT_EQ(table.Phase(), row.after);
    EXPECT_EQ(table.Trains("RCS"), row.rusts ? "" : row.old_train);
    EXPECT_EQ(table.Trains("pool"), row.rusts ? "" : row.old_train);
    EXPECT_EQ(table.Cash("RCS"), 0);
  }
}

// SIC-6g
TEST(Phases, OnlyTheNumberOfOperatingRoundsWaits) {
  Table table = TrainStep(
      Buyer(Sicily().NewTrainsLeft("4H", 0)).Floated("RCS", {.price = 68, .president = "Ben"}));
  table.BuyTrain("6H");
  table.SkipTo("RCS lay_track");
  EXPECT_THAT(table.Lay("C5", "651", 5), IsAccepted());
  table.SkipRound();
  EXPECT_EQ(table.RoundName(), "SR 3");
  table.SkipRound();
  table.SkipRound();
  EXPECT_EQ(table.RoundName(), "OR 3.2");
}

// SIC-6i, SIC-10.6d, SIC-10.6e, D15
TEST(TrainLimit, AFallingLimitSendsTrainsToThePoolAfterRusting) {
  Table table = TrainStep(
      Buyer(Sicily("8").NewTrainsLeft("8H", 0), {"8H", "8H"})
          .Floated("RCS", {.price = 68, .president = "Ben", .trains = {"6H", "6H", "8H"}}));
  EXPECT_THAT(table.Discard("8H"), IsRefused(Rule::kWrongStep));
  table.BuyTrain("10H");
  EXPECT_EQ(table.Waits(), "CTL discard_trains");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Discard("12H"), IsRefused(Rule::kTrainNotOwned));
  EXPECT_THAT(table.Copy().Discard("10H"), IsAccepted());
  table.Discard("8H");
  EXPECT_EQ(table.Trains("CTL"), "8H 10H");
  EXPECT_EQ(table.Trains("pool"), "8H");
  EXPECT_EQ(table.Trains("RCS"), "8H");
  EXPECT_EQ(table.Cash("CTL"), 2000 - 550);
  EXPECT_EQ(table.Waits(), "CTL issue_or_redeem");
}

// SIC-10.6d, D16
TEST(TrainLimit, BarsEvenATrainThatWouldRustTheOthers) {
  Table table = TrainStep(Buyer(Sicily("12"), {"8H", "8H"}));
  EXPECT_EQ(table.Waits(), "CTL issue_or_redeem");
  EXPECT_THAT(table.BuyTrain("16H"), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(TrainStep(Buyer(Sicily("12"), {"8H"})).BuyTrain("16H"), IsAccepted());
}

// SIC-10.6a, R1
TEST(TrainPurchase, IsOwedByACorporationWithARouteAndNoTrain) {
  EXPECT_THAT(TrainStep(Buyer(Sicily())).Pass(), IsRefused(Rule::kMustBuyTrain));
  EXPECT_THAT(TrainStep(Buyer(Sicily(), {"4H"})).Pass(), IsAccepted());
}

// R22
TEST(TrainPurchase, IsExcusedWhenTheBankHasNoTrain) {
  Table table =
      TrainStep(Buyer(Sicily("16").NewTrainsLeft("16H", 0).NewTrainsLeft("R6H", 0))
                    .Floated("RCS", {.price = 68, .president = "Ben", .trains = {"10H"}}));
  EXPECT_THAT(table.Pass(), IsAccepted());
}

// SIC-10.6b
TEST(TrainPurchase, GoesInRisingOrderAtFaceValue) {
  Table table = TrainStep(Buyer(Sicily().NewTrainsLeft("4H", 2)));
  EXPECT_THAT(table.BuyTrain("6H"), IsRefused(Rule::kTrainUnavailable));
  EXPECT_THAT(table.BuyTrain("4H", "bank", 99), IsRefused(Rule::kTrainPrice, 100, 99));
  for (const Name train : {"4H", "4H", "6H"}) table.BuyTrain(train);
  EXPECT_EQ(table.Cash("CTL"), 2000 - 400);

  Table pool = TrainStep(Buyer(Sicily("10")).Trains("pool", {"8H"}));
  EXPECT_THAT(pool.BuyTrain("8H", "pool", 1), IsRefused(Rule::kTrainPrice, 350, 1));
  EXPECT_THAT(pool.BuyTrain("8H", "pool", 350), IsAccepted());
}

// SIC-6f, SIC-10.6b, R21
TEST(TrainPurchase, TheR6HComesWithTheFirst16H) {
  Table table = TrainStep(Buyer(Sicily("12")));
  EXPECT_THAT(table.BuyTrain("R6H"), IsRefused(Rule::kTrainUnavailable));
  table.BuyTrain("16H");
  table.BuyTrain("R6H", "bank", 350);
  EXPECT_EQ(table.Trains("CTL"), "16H R6H");
  EXPECT_EQ(table.Phase(), "16");
}

// SIC-10.6c
TEST(TrainPurchase, FromAnotherCorporationCostsWhatIsAgreed) {
  Table table = TrainStep(
      Buyer(Sicily()).Floated("RCS", {.price = 68, .president = "Ben", .trains = {"4H"}}));
  EXPECT_THAT(table.BuyTrain("4H", "RCS", 0), IsRefused(Rule::kTrainPriceTooLow));
  table.BuyTrain("4H", "RCS", 1);
  table.Decline();
  table.BuyTrain("4H", "RCS", 1500);
  table.Agree();
  EXPECT_EQ(table.Trains("CTL"), "4H");
  EXPECT_EQ(table.Cash("RCS"), 1500);
}

}  // namespace
}  // namespace railhead::g1849
