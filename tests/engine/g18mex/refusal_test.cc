#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include "tests/engine/g18mex/positions.h"
#include "tests/engine/support/coverage.h"

namespace railhead::g18mex {
namespace {

// Ana heads CHI and MC, and CHI has a 3-train and $500.
Scenario Midgame() {
  return NorthernLine("3")
      .Floated("CHI", {.price = 90, .president = "Ana", .cash = 500})
      .Holds("Ana", "CHI", 30)
      .Trains("CHI", {"3"})
      .Floated("MC", {.price = 60, .president = "Ana"})
      .Tile("I8", "14", 2)
      .Owns("Ana", "MCAR")
      .Owns("Ben", "MIR");
}

Table MergerOffer() {
  Table table = Mex("4")
                    .NewTrainsLeft("4", 0)
                    .Floated("CHI", {.price = 90, .president = "Ana", .cash = 450})
                    .Station("CHI", "I10")
                    .Station("CHI", "M10")
                    .Trains("CHI", {"3"})
                    .Floated("NdM", {.price = 60, .president = "Ben"})
                    .Trains("NdM", {"3", "3"})
                    .StepOf("CHI", "buy_trains");
  table.BuyTrain("5");
  return table;
}

// Between them these offer every kind of move that 18MEX has, but the ending by hand.
std::vector<Table> Positions() {
  std::vector<Table> tables{Mex().Opening(), Midgame().StockTurnOf("Ana"),
                            Midgame().Revenue("CHI", 50).StepOf("CHI", "dividend"),
                            Midgame().Cash("Ana", 0).Phase("4").StepOf("MC", "buy_trains")};
  for (const Name step : {"lay_track", "place_station", "run_trains", "buy_trains"}) {
    tables.push_back(Midgame().StepOf("CHI", step));
  }
  tables.push_back(Midgame().TurnOf("CHI"));
  tables.back().BuyPrivate("MIR", 50);
  tables.push_back(MergerOffer());
  tables.push_back(tables.back());
  tables.back().Merge("CHI");
  tables.push_back(tables.back());
  tables.back().Choose("I10");
  return tables;
}

TEST(AlteredActions, EveryKindIsRefusedFromAnotherPlayerOrCompany) {
  MoveKinds open;
  MoveKinds tried;
  for (Table& table : Positions()) {
    const NameBook& names = table.names();
    open = open | OpenKinds(names.rules(), table.view().state());
    for (const Offer& offer : ListOffers(names.rules(), table.view().state())) {
      const auto& [by, company, move] = offer.action;
      SCOPED_TRACE(std::string(MoveKindName(KindOf(move))) + " in " + table.Waits());
      tried = tried | MoveKinds::Only(KindOf(move));
      const std::string own_company = names.NameOf(company);
      EXPECT_THAT(table.As(names.NameOf(names.data().LeftOf(by)), own_company).Play(move),
                  IsRefused(Rule::kNotYourTurn));
      EXPECT_THAT(table.As(names.NameOf(by), own_company == "MC" ? "CHI" : "MC").Play(move),
                  IsRefused(Rule::kNotYourTurn));
      if (company) {
        EXPECT_THAT(table.As(names.NameOf(by)).Play(move), IsRefused(Rule::kNotYourTurn));
      }
    }
  }
  for (int kind = 0; kind < kMoveKindCount; ++kind)
    EXPECT_EQ(tried.Has(kind), open.Has(kind)) << MoveKindName(kind);
}

TEST(AlteredActions, EveryKindIsRefusedInAStepThatDoesNotTakeIt) {
  std::vector<Table> tables = Positions();
  std::map<int, Move> moves;
  for (const Table& table : tables) {
    for (const Offer& offer : ListOffers(table.names().rules(), table.view().state())) {
      moves[KindOf(offer.action.move)] = offer.action.move;
    }
  }
  for (Table& table : tables) {
    const MoveKinds open = OpenKinds(table.names().rules(), table.view().state());
    for (const auto& [kind, move] : moves) {
      if (open.Has(kind)) continue;
      EXPECT_THAT(table.Play(move), IsRefused(Rule::kWrongStep))
          << MoveKindName(kind) << " in " << table.Waits();
    }
  }
}

TEST(AlteredActions, AnAmountJustOutsideItsOfferedRangeIsRefused) {
  int ranges = 0;
  for (Table& table : Positions()) {
    for (const Offer& offer : ListOffers(table.names().rules(), table.view().state())) {
      if (!offer.amount) continue;
      ++ranges;
      for (const Money amount :
           {offer.amount->min - 1, offer.amount->max + 1, INT32_MIN, INT32_MAX}) {
        EXPECT_THAT(table.Play(WithAmount(offer, amount).move), ::testing::Not(IsAccepted()))
            << MoveKindName(KindOf(offer.action.move)) << " at " << amount;
      }
    }
  }
  EXPECT_GT(ranges, 0);
}

TEST(AlteredActions, WhatIsNotInTheGameIsRefused) {
  Table table = Midgame().TurnOf("CHI");
  const NameBook& names = table.names();
  const CompanyId company(200);
  const PrivateId lot(200);
  const TrainId train(200);
  const HexId hex(200);
  for (const Move& move : std::vector<Move>{
           Bid{lot, 5}, Par{company, 60}, Par{CompanyId(), 60}, BuyShares{company},
           SellShares{company, 1}, BuyPrivate{lot, 5},
           SellPrivate{names.PrivateOf("MCAR"), Seat(3), 5}, LayTile{hex, names.TileOf("9")},
           LayTile{names.HexOf("F5"), TileId(200)},
           LayTile{names.HexOf("F5"), names.TileOf("9"), 1, lot}, PlaceStation{{hex, 0}},
           BuyTrain{train}, BuyTrain{names.TrainOf("3"), company, 1}, DiscardTrain{train},
           Merge{company}}) {
    EXPECT_THAT(table.Play(move), IsRefused(Rule::kUnknownItem)) << MoveKindName(KindOf(move));
  }
}

TEST(AlteredActions, NumbersBeyondATilesPartsAreRefused) {
  Table table = Midgame().TurnOf("CHI");
  for (const int rotation : {-1, 6, 7}) {
    EXPECT_THAT(table.Lay("F5", "9", rotation), IsRefused(Rule::kTileOrientation));
  }
  table.Pass();
  for (const int stop : {-1, 1}) {
    EXPECT_THAT(table.Play(PlaceStation{{table.names().HexOf("I10"), stop}}),
                IsRefused(Rule::kNotACity));
  }
  table.Pass();
  for (const int index : {-1, 3}) {
    Route from_nowhere = table.Trace({"3", "E6 C6 A6"});
    Route over_nothing = from_nowhere;
    from_nowhere.start.stop = index;
    over_nothing.track[0].segment = index;
    EXPECT_THAT(table.Play(RunTrains{{from_nowhere}}), IsRefused(Rule::kRouteBroken));
    EXPECT_THAT(table.Play(RunTrains{{over_nothing}}), IsRefused(Rule::kRouteBroken));
  }
}

// A step ends by itself once nothing is left to do in it, so a player who goes on is told that it
// is another's turn. This gives the moves to the waiting step alone, to reach the check behind.
Outcome LastOfMovesInOneStep(const Table& table, const std::vector<Move>& moves) {
  const Ruleset& rules = table.names().rules();
  State state = table.view().state();
  const Waiting waiting = WhoActs(rules, state);
  Events events;
  Context game(rules.data(), state, events);
  Verdict verdict;
  for (const Move& move : moves) {
    EXPECT_FALSE(verdict) << "an earlier move was refused";
    Frame& frame = state.frames.back();
    verdict = rules.step(frame.step).Apply(game, frame, {waiting.seat, waiting.company, move});
  }
  return table.Judged(verdict);
}

// MEX-3.2a
TEST(StepsThatEndByThemselves, TheStockTurnRefusesASaleAfterASaleAndAPurchase) {
  const Table table = Midgame().Holds("Ana", "CHI", 40).StockTurnOf("Ana");
  const SellShares sale{table.names().CompanyOf("CHI"), 1};
  EXPECT_THAT(LastOfMovesInOneStep(table, {sale, BuyShares{table.names().CompanyOf("MC")}, sale}),
              IsRefused(Rule::kSalesAroundPurchase));
}

// MEX-4.3.4d
TEST(StepsThatEndByThemselves, TheTrainStepRefusesATrainPastTheLimit) {
  const Table table = Midgame().Phase("4").Cash("CHI", 600).StepOf("CHI", "buy_trains");
  const BuyTrain four{table.names().TrainOf("4"), kBank, 300};
  EXPECT_THAT(LastOfMovesInOneStep(table, {four, four}), IsRefused(Rule::kTrainLimit));
}

// MEX-4.3.2d
TEST(StepsThatEndByThemselves, TheStationStepRefusesAStationWithoutAToken) {
  const Table table = Midgame().Cash("MC", 500).StepOf("MC", "place_station");
  EXPECT_THAT(LastOfMovesInOneStep(table, {PlaceStation{{table.names().HexOf("I10"), 0}},
                                           PlaceStation{{table.names().HexOf("I12"), 0}}}),
              IsRefused(Rule::kNoTokenLeft));
}

TEST(Explanations, NameTheRuleItsNumbersAndItsSection) {
  Table stock = Midgame().InPool("CHI", 50).Holds("Ana", "MC", 60).StockTurnOf("Ana");
  EXPECT_EQ(
      stock.Sell("CHI", 10).explanation(),
      "POOL_LIMIT: This sale would leave 60% in the pool; the limit is 50% (18MEX rule 3.2a).");
  EXPECT_EQ(stock.Buy("MC").explanation(),
            "HOLDING_LIMIT: The player would hold 70%; the limit is 60% (18MEX rule 3.3a).");
  EXPECT_EQ(Midgame().StepOf("CHI", "run_trains").Run({{"3", "E6 C6 A6", 51}}).explanation(),
            "REVENUE_CLAIM: The route earns 50, not 51 (18MEX rule 4.4.2.1).");
}

TEST(Explanations, CiteTheRulebookUnlessTheRuleIsNotFromIt) {
  const std::set<std::string_view> uncited{"UNKNOWN_ITEM", "NO_SUCH_OPTION", "NOT_ENOUGH_CASH",
                                           "HALF_SHARES_SELL_SINGLY", "HANDOVER_OF_HALVES"};
  const Items of_other_titles = RulesExpectedByNoTest("tests/engine/g18mex");
  const Table table = Mex().Opening();
  for (int number = 0; number < kRuleCount; ++number) {
    const auto rule = static_cast<Rule>(number);
    const std::string text = Explain(table.view().data(), {rule});
    EXPECT_TRUE(text.starts_with(std::string(RuleCode(rule)) + ": ")) << text;
    EXPECT_EQ(text.find('{'), std::string::npos) << text;
    if (std::ranges::count(of_other_titles, RuleCode(rule)) > 0) continue;
    EXPECT_EQ(text.find("(18MEX rule ") == std::string::npos, uncited.contains(RuleCode(rule)))
        << text;
  }
}

}  // namespace
}  // namespace railhead::g18mex
