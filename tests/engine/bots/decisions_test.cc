#include <gtest/gtest.h>

#include "engine/bots/bot.h"
#include "engine/flow/game.h"
#include "tests/engine/g1840/positions.h"
#include "tests/engine/g1849/positions.h"
#include "tests/engine/g1861_1867/positions.h"
#include "tests/engine/g18mex/positions.h"

namespace railhead {
namespace {

using g18mex::Mex;
using g18mex::NorthernLine;

Move MoveOf(const Table& table, Name kind = "greedy") {
  return MakeBot(kind, 1)->Decide(table.names().rules(), table.view().state()).move;
}

// The bot plays until somebody else must act, or another step waits.
template <typename AnyTable>
AnyTable AfterStep(AnyTable table, Name kind = "greedy") {
  const std::string step = table.Waits();
  while (table.Waits() == step) {
    const Action action = MakeBot(kind, 1)->Decide(table.names().rules(), table.view().state());
    table.As(table.Decider(), table.names().NameOf(action.company)).Play(action.move);
  }
  return table;
}

bool Passes(const Table& table) { return std::holds_alternative<Pass>(MoveOf(table)); }

DividendKind DividendOf(const Scenario& scenario, Name company) {
  return std::get<PayDividend>(MoveOf(scenario.StepOf(company, "dividend"))).kind;
}

TEST(Greedy, BidsForAPrivateOnlyUpToItsWorth) {
  Table cheap = g1861_1867::Canada().Opening();
  Table dear = cheap.Copy();
  cheap.Bid("C&SL", 20);
  dear.Bid("C&SL", 100);
  EXPECT_EQ(std::get<Bid>(MoveOf(cheap)).amount, 25);
  EXPECT_TRUE(Passes(dear));
}

TEST(Greedy, BidsForTheBestBargainUnlessARivalHasBid) {
  const auto bid_after = [](const std::vector<std::pair<Name, Money>>& bids) {
    Table table = Mex().Opening();
    for (const auto& [lot, amount] : bids) table.Bid(lot, amount);
    return table.view().data().privates[std::get<Bid>(MoveOf(table)).lot].name;
  };
  EXPECT_EQ(bid_after({{"MIR", 300}}), "MNR");
  EXPECT_NE(bid_after({{"MIR", 300}, {"MNR", 145}}), "MNR");
}

TEST(Greedy, FoundsOnlyACompanyThatItCanFloat) {
  EXPECT_EQ(std::get<Par>(MoveOf(Mex("2").Cash("Ana", 360).StockTurnOf("Ana"))).price, 70);
  EXPECT_TRUE(Passes(Mex("2").Cash("Ana", 290).StockTurnOf("Ana")));
}

// CHI earns. SPM has no track.
Scenario TwoCompanies(const std::vector<Name>& trains_of_spm) {
  return NorthernLine("5")
      .Floated("CHI", {.price = 70, .president = "Ben", .trains = {"5"}})
      .Floated("SPM", {.price = 70, .president = "Cy", .trains = trains_of_spm})
      .Holds("Ben", "CHI", 50)
      .Holds("Cy", "SPM", 50);
}

TEST(Greedy, BuysTheShareOfTheCompanyThatEarns) {
  const Table table = TwoCompanies({}).Cash("Ana", 100).StockTurnOf("Ana");
  EXPECT_EQ(std::get<BuyShares>(MoveOf(table)).company, table.names().CompanyOf("CHI"));
}

TEST(Greedy, SellsOnePoorShareToBuyAGoodOneAndAllOfAFailingCompany) {
  const auto sold_with = [](const std::vector<Name>& trains) {
    const Table table =
        TwoCompanies(trains).Holds("Ana", "SPM", 20).Cash("Ana", 0).StockTurnOf("Ana");
    return std::get<SellShares>(MoveOf(table)).shares;
  };
  EXPECT_EQ(sold_with({"5"}), 1);
  EXPECT_EQ(sold_with({}), 2);
}

TEST(Greedy, BuildsTowardsTheOffboardArea) {
  const Table table =
      AfterStep(Mex("2")
                    .Floated("CHI", {.price = 70, .president = "Ana", .cash = 30, .trains = {"2"}})
                    .StepOf("CHI", "lay_track"));
  Table run = table.Copy();
  run.SkipTo("CHI run_trains");
  EXPECT_EQ(AfterStep(run).Revenue("CHI"), 50);
}

TEST(Greedy, MinorsSpendLessOnTrackWhileTheySaveForATrain) {
  const auto spent_of = [](Money cash) {
    Money spent = 0;
    for (const Name minor : {"RO", "KB", "OK", "KK", "SPW", "M-K", "MNN", "MV"}) {
      const Scenario scenario = g1861_1867::Russia("2").Floated(minor, {60, "Ana", cash, {"2"}});
      spent += cash - AfterStep(scenario.StepOf(minor, "lay_track")).Cash(minor);
    }
    return spent;
  };
  EXPECT_LT(spent_of(95), spent_of(300));
}

TEST(Greedy, PlacesAStationThatLetsASecondTrainRun) {
  const auto after = [](const std::vector<Name>& trains) {
    return AfterStep(
        NorthernLine("2")
            .Floated("TM", {.price = 70, .president = "Ana", .cash = 200, .trains = trains})
            .StepOf("TM", "place_station"));
  };
  EXPECT_EQ(after({"2", "2"}).Stations("TM"), "I10 I12");
}

TEST(Greedy, WithholdsOnlyForATrainThatItNeeds) {
  const auto with = [](Name train) {
    return NorthernLine("5")
        .NewTrainsLeft("5", 1)
        .Floated("CHI", {.price = 70, .president = "Ana", .cash = 400, .trains = {train}})
        .Revenue("CHI", 100);
  };
  EXPECT_EQ(DividendOf(with("3"), "CHI"), DividendKind::kWithhold);
  EXPECT_EQ(DividendOf(with("3").Cash("CHI", 700), "CHI"), DividendKind::kPayOut);
  EXPECT_EQ(DividendOf(with("5").Cash("CHI", 0), "CHI"), DividendKind::kPayOut);
}

TEST(Greedy, ReplacesATrainBeforeItRusts) {
  const Table table =
      AfterStep(NorthernLine("5")
                    .Floated("CHI", {.price = 70, .president = "Ana", .cash = 460, .trains = {"3"}})
                    .StepOf("CHI", "buy_trains"));
  EXPECT_EQ(table.Trains("CHI"), "3 5");
}

TEST(Greedy, TakesASpareTrainFromItsOtherCompanyRatherThanPayForOne) {
  const Table table =
      AfterStep(NorthernLine("5")
                    .Floated("CHI", {.price = 70, .president = "Ana", .cash = 50})
                    .Floated("MC", {.price = 70, .president = "Ana", .trains = {"4", "5"}})
                    .StepOf("CHI", "buy_trains"));
  EXPECT_EQ(table.Trains("CHI"), "4");
  EXPECT_EQ(table.Cash("Ana"), 625);
}

TEST(Greedy, SellsOnlyASpareTrainAndOnlyAtItsPrice) {
  const auto agrees = [](const std::vector<Name>& trains, Money price) {
    Table table = Mex("3")
                      .Floated("CHI", {.price = 70, .president = "Ana", .cash = 300})
                      .Floated("MC", {.price = 70, .president = "Ben", .trains = trains})
                      .StepOf("CHI", "buy_trains");
    table.BuyTrain("3", "MC", price);
    return std::get<Consent>(MoveOf(table)).agree;
  };
  EXPECT_TRUE(agrees({"3", "3"}, 180));
  EXPECT_FALSE(agrees({"3", "3"}, 179));
  EXPECT_FALSE(agrees({"3"}, 300));
}

TEST(Greedy, MergesItsOwnMinorsButNotWithAnothers) {
  const auto with_partner_of = [](Name owner) {
    Table table = g1861_1867::Ontario()
                      .Floated("BO", {90, "Ana", 0, {"3"}, "E15"})
                      .Floated("CS", {80, owner, 0, {"3"}, "E17"})
                      .Cash("Ana", 600)
                      .MergerRound();
    table.SkipTo("BO merger_turn");
    return table;
  };
  EXPECT_TRUE(std::holds_alternative<Merge>(MoveOf(with_partner_of("Ana"))));
  EXPECT_TRUE(Passes(with_partner_of("Ben")));
}

TEST(Greedy, MergesAllItsJoinedMinorsOnceItCanBuyShares) {
  const auto with = [](Money cash) {
    Table table = g1861_1867::Canada("3")
                      .Tile("E13", "14", 0)
                      .Tile("E15", "14", 0)
                      .Tile("E17", "208", 0)
                      .Floated("BO", {90, "Ana", 0, {"3"}, "E15"})
                      .Floated("CS", {80, "Ana", 0, {"3"}, "E17"})
                      .Floated("CV", {70, "Ana", 0, {"3"}, "E13"})
                      .Cash("Ana", cash)
                      .MergerRound();
    table.SkipTo("BO merger_turn");
    return table;
  };
  EXPECT_TRUE(Passes(with(200)));
  Table rich = with(600);
  rich.Merge("CS");
  EXPECT_EQ(std::get<Merge>(MoveOf(rich)).company, rich.names().CompanyOf("CV"));
}

TEST(Greedy, IssuesSharesOnlyWhenATrainIsDue) {
  const auto with = [](Name train) {
    return g1849::Sicily("10")
        .Floated("CTL", {.price = 100, .president = "Ana", .cash = 400, .trains = {train}})
        .StepOf("CTL", "issue_or_redeem");
  };
  EXPECT_TRUE(std::holds_alternative<IssueShares>(MoveOf(with("8H"))));
  EXPECT_TRUE(Passes(with("10H")));
}

TEST(Greedy, BuysATramOnlyForALineThatLacksOne) {
  const auto spare_after = [](Name tram) {
    return AfterStep(g1840::Belvedere(tram).In("CR 2").PlayTo("WT buy_trains")).Trains("WT");
  };
  EXPECT_NE(spare_after(""), "");
  EXPECT_EQ(spare_after("red"), "");
}

TEST(Greedy, KeepsRevenueForTramsUntilTheLastRound) {
  const auto paid_in = [](Name round) {
    const g1840::Vienna vienna = g1840::Belvedere("").Cash("WT", 0).Cash("18", 600);
    return std::get<PayDividend>(MoveOf(vienna.In(round))).amount;
  };
  EXPECT_LT(paid_in("CR 3"), 600);
  EXPECT_EQ(paid_in("CR 6"), 600);
}

// Nothing in the title's data says that the last dividend of the Stadtbahn is tenfold.
TEST(Search, ForeseesADividendThatGreedyDoesNot) {
  const Table table = g1840::Belvedere("pink").Cash("Ana", 100).In("SR 5");
  const auto kind_bought = [&](Name bot) {
    return table.view().KindOf(std::get<BuyShares>(MoveOf(table, bot)).company);
  };
  EXPECT_EQ(kind_bought("greedy"), CompanyKind::kMajor);
  EXPECT_EQ(kind_bought("search"), CompanyKind::kMunicipal);
}

}  // namespace
}  // namespace railhead
