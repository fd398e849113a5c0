#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

Scenario WithChi(Name phase) {
  return Mex(phase).Floated("CHI", {.price = 90, .president = "Ana", .cash = 2000});
}

// MEX-T1b, MEX-T1c, MEX-T1d, MEX-T1e, MEX-T1f, MEX-T1g, MEX-T1h, MEX-T1i, R3
TEST(Phases, EachStartsWithItsTrainOfTableOne) {
  struct Sale {
    Name train;
    Money price;
    std::vector<Name> phase_after_each_copy;
  };
  const Sale sales[] = {{"2", 100, {"2", "2", "2", "2", "2", "2"}},
                        {"3", 180, {"3", "3", "3", "3", "3½", "3½"}},
                        {"4", 300, {"4", "4", "4"}},
                        {"5", 450, {"5", "5"}},
                        {"6", 600, {"6", "6½"}},
                        {"4D", 700, {"4D", "4D", "4D", "4D", "4D", "4D", "4D"}}};
  Name phase = "1";
  std::vector<Name> sold_out;
  for (const Sale& sale : sales) {
    int left = static_cast<int>(sale.phase_after_each_copy.size());
    for (const Name next_phase : sale.phase_after_each_copy) {
      Scenario scenario = WithChi(phase).NewTrainsLeft(sale.train, left--);
      for (const Name train : sold_out) scenario.NewTrainsLeft(train, 0);
      Table table = scenario.StepOf("CHI", "buy_trains");
      table.BuyTrain(sale.train, "bank", sale.price);
      EXPECT_EQ(table.Phase(), next_phase) << sale.train << " with " << left << " left";
      phase = next_phase;
    }
    sold_out.push_back(sale.train);
  }
}

// MEX-T1d, MEX-T1h
TEST(Phases, AUsedTrainStartsNone) {
  Table table = WithChi("6")
                    .Floated("MC", {.price = 60, .president = "Ana"})
                    .Trains("MC", {"6"})
                    .StepOf("CHI", "buy_trains");
  table.BuyTrain("6", "MC");
  EXPECT_EQ(table.Phase(), "6");
}

// MEX-T1a, MEX-T1b, MEX-T1c, MEX-T1d, MEX-T1e, MEX-T1f, MEX-T1g, MEX-T1h, MEX-T1i
TEST(Phases, SetTheTrainLimit) {
  struct Case {
    Name phase;
    Name major;
    std::vector<Name> one_below_limit;
    Name last;
  };
  for (const Case& limit :
       {Case{"2", "CHI", {"2", "2"}, "2"}, Case{"3", "CHI", {"2", "2"}, "2"},
        Case{"3½", "CHI", {"2", "2"}, "2"}, Case{"3½", "NdM", {"2", "2", "2"}, "2"},
        Case{"4", "CHI", {"3"}, "3"}, Case{"4", "NdM", {"3", "3"}, "3"},
        Case{"5", "CHI", {"3"}, "3"}, Case{"5", "NdM", {"3", "3"}, "3"},
        Case{"6", "CHI", {"5"}, "5"}, Case{"6", "NdM", {"5", "4"}, "5"},
        Case{"6½", "CHI", {"5"}, "5"}, Case{"6½", "NdM", {"5", "6"}, "5"},
        Case{"4D", "CHI", {"5"}, "5"}, Case{"4D", "NdM", {"5", "6"}, "5"}}) {
    SCOPED_TRACE(std::string(limit.major) + " in phase " + std::string(limit.phase));
    Scenario scenario = Mex(limit.phase)
                            .Floated(limit.major, {.price = 90, .president = "Ana", .cash = 900})
                            .Trains(limit.major, limit.one_below_limit);
    const auto purchases = [&] {
      return scenario.StepOf(limit.major, "buy_trains").OfferCount(MoveKinds::Of<BuyTrain>());
    };
    EXPECT_EQ(purchases(), 1);
    scenario.Trains(limit.major, {limit.last});
    EXPECT_EQ(purchases(), 0);
  }
}

// MEX-1.1a, MEX-T1a, MEX-T1b, MEX-T1c, MEX-T1d, MEX-T1e, MEX-T1f, MEX-T1g, MEX-T1h, MEX-T1i
TEST(Phases, SetTheNumberOfOperatingRounds) {
  for (const auto& [phase, rounds] : {std::pair{"1", 1},
                                      {"2", 1},
                                      {"3", 2},
                                      {"3½", 2},
                                      {"4", 2},
                                      {"5", 3},
                                      {"6", 3},
                                      {"6½", 3},
                                      {"4D", 3}}) {
    Table table = WithChi(phase).StockTurnOf("Ana");
    for (int round = 1; round <= rounds; ++round) {
      table.SkipRound();
      EXPECT_EQ(table.RoundName(), "OR 2." + std::to_string(round)) << "phase " << phase;
    }
    table.SkipRound();
    EXPECT_EQ(table.RoundName(), "SR 3") << "phase " << phase;
  }
}

// MEX-7a, MEX-1.2a
TEST(Phases, AChangeHoldsAtOnceButAddsNoRoundToThisSet) {
  Table table = WithChi("2")
                    .NewTrainsLeft("2", 0)
                    .Owns("Ana", "MCAR")
                    .Floated("MC", {.price = 60, .president = "Ben"})
                    .Tile("I8", "57", 0)
                    .StepOf("CHI", "buy_trains");
  table.BuyTrain("3");
  EXPECT_THAT(table.As("Ana", "CHI").BuyPrivate("MCAR", 30), IsAccepted());
  EXPECT_THAT(table.As("Ben", "MC").Lay("I8", "14", 0), IsAccepted());
  EXPECT_EQ(table.RoundName(), "SR 3");
}

// MEX-T1e, MEX-4.3.4g
TEST(Phases, TheFirstFourRustsTheTwos) {
  Scenario scenario =
      WithChi("3½").Floated("MC", {.price = 60, .president = "Ben"}).Trains("MC", {"2", "3"});
  Table last_three = scenario.StepOf("CHI", "buy_trains");
  last_three.BuyTrain("3");
  EXPECT_EQ(last_three.Trains("MC"), "2 3");

  Table first_four = scenario.NewTrainsLeft("3", 0).StepOf("CHI", "buy_trains");
  first_four.BuyTrain("4");
  EXPECT_EQ(first_four.Trains("MC"), "3");
}

// MEX-T1f, R9
TEST(Phases, TheFirstFiveClosesEveryPrivateUnpaid) {
  Table table = WithChi("4")
                    .NewTrainsLeft("4", 1)
                    .Owns("Ana", "MCAR")
                    .Owns("CHI", "KCMO")
                    .Owns("Ben", "MIR")
                    .Owns("Cy", "MNR")
                    .StepOf("CHI", "buy_trains");
  table.BuyTrain("4");
  EXPECT_EQ(table.Owner("MCAR"), "Ana");
  table.BuyTrain("5");
  for (const Name name : {"MCAR", "KCMO", "MIR", "MNR"})
    EXPECT_EQ(table.Owner(name), "box") << name;
  EXPECT_EQ(table.Score("Cy"), 625);
}

}  // namespace
}  // namespace railhead::g18mex
