#include "engine/advice/advice.h"

#include "engine/advice/checked_run.h"
#include "engine/advice/notes.h"
#include "engine/routing/solver.h"
#include "tests/engine/g1861_1867/positions.h"
#include "tests/engine/g18mex/positions.h"

namespace railhead::advice {
namespace {

using g1861_1867::Ontario;
using g18mex::NorthernLine;
using routing::RouteProblem;
using routing::Solution;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::Not;

std::vector<Solution> SolveEach(std::span<const RouteProblem> problems) {
  std::vector<Solution> solutions;
  for (const RouteProblem& problem : problems) solutions.push_back(routing::Solve(problem));
  return solutions;
}

Advice AdviceAt(const Table& table, const BatchSolver& solve = SolveEach,
                MoveKinds kinds = kAdvisedKinds) {
  return Advise(table.names().rules(), table.view().state(), solve, kinds);
}

// Each as "I10 gains 40 for 40", or as "4 gains -10 for 300: starts phase 4; loses 2, 2".
std::vector<std::string> Lines(const Table& table, const std::vector<Option>& options) {
  const TitleData& data = table.names().data();
  std::vector<std::string> lines;
  for (const Option& option : options) {
    const Move& move = option.offer.action.move;
    std::string line;
    if (const auto* lay = std::get_if<LayTile>(&move)) line = data.hexes[lay->hex].name;
    if (const auto* at = std::get_if<PlaceStation>(&move)) line = data.hexes[at->city.hex].name;
    if (const auto* buy = std::get_if<BuyTrain>(&move)) line = data.trains[buy->train].name;
    line += " gains " + std::to_string(option.gain) + " for " + std::to_string(option.offer.cost);
    const std::string notes = NotesOn(data, option);
    lines.push_back(notes.empty() ? line : line.append(": ").append(notes));
  }
  return lines;
}

std::vector<std::string> TrainLines(const Table& table) {
  return Lines(table, AdviceAt(table).trains);
}

// Its 2-trains earn 50 to Ciudad Juárez and 40 to Torreón.
Scenario Chi(Name phase, const std::vector<Name>& trains, Money cash = 500) {
  return NorthernLine(phase).Floated("CHI", {90, "Ana", cash, trains});
}

TEST(TileAdvice, CoversEveryOfferAndPutsTheBestFirst) {
  const Table table = Chi("3", {"2", "2"}).TurnOf("CHI");
  const Advice advice = AdviceAt(table);
  const std::vector<std::string> tiles = Lines(table, advice.tiles);

  EXPECT_EQ(advice.revenue, 90);
  EXPECT_EQ(std::ssize(tiles), table.OfferCount(MoveKinds::Of<LayTile>()));
  // Both trains run from Chihuahua, and only one to Torreón.
  EXPECT_EQ(tiles.front(), "E6 gains 20 for 0");
  EXPECT_EQ(advice.tiles.front().revenue, 110);
  EXPECT_THAT(tiles, Contains("I8 gains 10 for 0"));
  EXPECT_THAT(tiles, Contains("H7 gains 0 for 0"));
  EXPECT_THAT(advice.tiles, Each(Field(&Option::legal_now, true)));
}

TEST(TileAdvice, GainsNothingWithoutATrain) {
  EXPECT_THAT(AdviceAt(Chi("3", {}).TurnOf("CHI")).tiles,
              testing::AllOf(Not(IsEmpty()), Each(Field(&Option::revenue, 0))));
}

TEST(StationAdvice, IsGivenFromTheStartOfTheTurnUntilItsStepIsPast) {
  Table table = Chi("3", {"2", "2", "2"}).TurnOf("CHI");
  const auto for_the_third_train = ElementsAre("I10 gains 40 for 40", "I12 gains 40 for 40");
  EXPECT_THAT(Lines(table, AdviceAt(table).stations), for_the_third_train);
  EXPECT_THAT(AdviceAt(table).stations, Each(Field(&Option::legal_now, false)));

  table.Pass();
  EXPECT_THAT(AdviceAt(table).tiles, IsEmpty());
  EXPECT_THAT(Lines(table, AdviceAt(table).stations), for_the_third_train);
  EXPECT_THAT(AdviceAt(table).stations, Each(Field(&Option::legal_now, true)));

  table.Pass();
  EXPECT_THAT(AdviceAt(table).stations, IsEmpty());
}

TEST(StationAdvice, WeighsTheGainAgainstTheCost) {
  // From Barrie, a station costs 20 a hex. Either lets the second train run Guelph to Hamilton.
  const Table table =
      Ontario().Floated("CPR", {100, "Ana", 500, {"2", "2"}, "E13"}).StepOf("CPR", "place_station");
  EXPECT_THAT(Lines(table, AdviceAt(table).stations),
              ElementsAre("E15 gains 50 for 20", "E17 gains 50 for 40"));
}

TEST(TrainAdvice, NamesATrainThatIsTooDearAndWhatTheCashLacks) {
  // The 3-train runs on from Chihuahua to Monterrey.
  const Table poor = Chi("3", {"2"}, 100).StepOf("CHI", "run_trains");
  EXPECT_THAT(TrainLines(poor), ElementsAre("3 gains 60 for 180: cash is $80 short"));
  EXPECT_FALSE(AdviceAt(poor).trains.at(0).legal_now);

  const Table rich = Chi("3", {"2"}, 180).StepOf("CHI", "buy_trains");
  EXPECT_THAT(TrainLines(rich), ElementsAre("3 gains 60 for 180"));
  EXPECT_TRUE(AdviceAt(rich).trains.at(0).legal_now);
}

TEST(TrainAdvice, ATrainThatRustsTheOthersCanLoseRevenue) {
  // Two 2-trains earn 60 and 50; one 4-train earns 100.
  const Table table =
      Chi("3½", {"2", "2"}).Tile("E6", "14", 0).NewTrainsLeft("3", 0).StepOf("CHI", "buy_trains");
  EXPECT_THAT(TrainLines(table), ElementsAre("4 gains -10 for 300: starts phase 4; loses 2, 2"));
}

TEST(TrainAdvice, AtTheLimitThereIsNone) {
  const Advice advice = AdviceAt(Chi("3", {"2", "2", "2"}).TurnOf("CHI"));
  EXPECT_THAT(advice.trains, IsEmpty());
  EXPECT_TRUE(advice.at_train_limit);
  EXPECT_FALSE(AdviceAt(Chi("3", {"2", "2"}).TurnOf("CHI")).at_train_limit);
}

TEST(TrainAdvice, OverTheNewLimitTheBetterTrainIsKept) {
  // A minor keeps one train from phase 4. The 4-train goes on to the lake.
  const Table table = Ontario()
                          .NewTrainsLeft("3", 0)
                          .Floated("BO", {100, "Ana", 400, {"3"}, "E13"})
                          .StepOf("BO", "buy_trains");
  EXPECT_THAT(TrainLines(table), ElementsAre("4 gains 10 for 350: starts phase 4; loses 3"));
}

TEST(TrainAdvice, AnotherPlayersTrainIsValuedAsIfTheyAgree) {
  const Table table = Chi("3", {"2"}, 200)
                          .Floated("TM", {60, "Ben", 0, {"3"}})
                          .Floated("UdY", {60, "Ana", 0, {"2"}})
                          .StepOf("CHI", "buy_trains");
  EXPECT_THAT(
      TrainLines(table),
      ElementsAre("3 gains 60 for 180", "3 gains 60 for 1: needs consent", "2 gains 40 for 1"));
  EXPECT_EQ(AdviceAt(table).trains.at(1).offer.amount->max, 200);
}

TEST(TrainAdvice, CountsTheExportThatThePurchaseBringsOn) {
  // With the last 5-train bought, the round's export is a 6-train, which rusts the 3-train.
  const Table table = Ontario("5")
                          .NewTrainsLeft("5", 1)
                          .Floated("CPR", {100, "Ana", 900, {"3"}, "E13"})
                          .StepOf("CPR", "buy_trains");
  EXPECT_THAT(TrainLines(table), ElementsAre(testing::EndsWith(" for 550: loses 3")));
}

TEST(TrainAdvice, ATradeInLosesTheOldTrain) {
  const Table table =
      Ontario("8").Floated("CPR", {100, "Ana", 900, {"5", "5"}, "E13"}).StepOf("CPR", "buy_trains");
  EXPECT_THAT(TrainLines(table), Contains("8 gains 0 for 725: loses 5"));
}

TEST(TrainAdvice, SaysWhenThePurchaseClosesTheCompany) {
  const Table table = Ontario("7")
                          .NewTrainsLeft("7", 0)
                          .Floated("BO", {100, "Ana", 1000, {}, "E13"})
                          .StepOf("BO", "buy_trains");
  EXPECT_THAT(TrainLines(table),
              ElementsAre("8 gains 0 for 1000: starts phase 8; the company closes"));
}

TEST(Advice, PosesEachDifferentProblemOnceInOneBatch) {
  std::vector<std::vector<RouteProblem>> batches;
  const Advice advice = AdviceAt(Chi("3", {"2", "2"}).TurnOf("CHI"), [&](auto problems) {
    batches.emplace_back(problems.begin(), problems.end());
    return SolveEach(problems);
  });
  ASSERT_EQ(batches.size(), 1);
  EXPECT_LT(batches[0].size(), advice.tiles.size());
  for (const RouteProblem& problem : batches[0]) {
    EXPECT_EQ(std::ranges::count(batches[0], problem), 1);
  }
}

TEST(Advice, CoversOnlyTheKindsAskedFor) {
  const Advice advice =
      AdviceAt(Chi("3", {"2"}).TurnOf("CHI"), SolveEach, MoveKinds::Of<PlaceStation>());
  EXPECT_THAT(advice.tiles, IsEmpty());
  EXPECT_THAT(advice.stations, Not(IsEmpty()));
  EXPECT_THAT(advice.trains, IsEmpty());
}

TEST(Advice, NoGainIsProvedIfTheRunThatItIsMeasuredFromIsNot) {
  const Advice advice = AdviceAt(Chi("3", {"2"}).TurnOf("CHI"), [](auto problems) {
    std::vector<Solution> solutions = SolveEach(problems);
    solutions.front().optimal = false;
    return solutions;
  });
  EXPECT_FALSE(advice.optimal);
  EXPECT_THAT(advice.tiles, Each(Field(&Option::optimal, false)));
}

TEST(Advice, BelievesNoSolutionThatFailsTheCheck) {
  const Table table = Chi("3", {"2"}).TurnOf("CHI");
  const auto boasts = [](auto problems) {
    std::vector<Solution> solutions = SolveEach(problems);
    solutions.back().revenue += 10;
    return solutions;
  };
  EXPECT_THROW(AdviceAt(table, boasts), WrongSolution);
  EXPECT_THROW(AdviceAt(table, [](auto problems) { return SolveEach(problems.subspan(1)); }),
               WrongSolution);
}

}  // namespace
}  // namespace railhead::advice
