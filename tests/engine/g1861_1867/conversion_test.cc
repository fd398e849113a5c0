#include "tests/engine/g1861_1867/positions.h"

namespace railhead::g1861_1867 {
namespace {

Table Converted(const std::vector<Name>& variants = {}) {
  Table table = Ontario("3", variants)
                    .Cash("Ana", 900)
                    .Floated("BO", {110, "Ana", 30, {"2", "3"}, "E13"})
                    .Loans("BO", 1)
                    .Owns("BO", "NFB")
                    .MergerRound();
  table.Choose("convert");
  table.Merge("CPR");
  return table;
}

Outcome Convert(Scenario scenario, Money price, std::optional<int> row = {}) {
  return scenario.Floated("N", {price, "Ana", 0, {}, {}, row}).MergerRound().Choose("convert");
}

// 6x-4.1b, 6x-9.1a, B4
TEST(Conversion, IsOnlyFromTheZone) {
  EXPECT_THAT(Convert(Russia("3"), 90), IsRefused(Rule::kCannotConvert));
  for (const Money price : {100, 165}) EXPECT_THAT(Convert(Russia("3"), price), IsAccepted());
  EXPECT_THAT(Convert(RussiaOnGrid("3"), 100, 4), IsRefused(Rule::kCannotConvert));
  EXPECT_THAT(Convert(RussiaOnGrid("3"), 150, 0), IsRefused(Rule::kCannotConvert));
  EXPECT_THAT(Convert(RussiaOnGrid("3"), 100, 5), IsAccepted());
}

// 6x-9.1a, 6x-4.4a
TEST(Conversion, PutsTheMajorOnTheStartingCellBeneathOthers) {
  Table table = RussiaOnGrid("3")
                    .Floated("NW", {100, "Ben", 0, {"3"}, "L12"})
                    .Floated("N", {100, "Ana", 0, {"3"}, {}, 5})
                    .MergerRound();
  EXPECT_THAT(table.Choose("nationalise"), IsRefused(Rule::kNoSuchOption));
  EXPECT_THAT(table.As("Ben", "N").Choose("convert"), IsRefused(Rule::kNotYourTurn));
  table.Choose("convert");
  for (const Name company : {"NW", "KB", "N", "RSR"})
    EXPECT_THAT(table.Merge(company), IsRefused(Rule::kCannotMerge)) << company;
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  table.Merge("GRR");
  EXPECT_EQ(table.Price("GRR"), 100);
  EXPECT_EQ(table.MarketRow("GRR"), 4);
  table.SkipTo("GRR lay_track");
  EXPECT_EQ(table.TurnsTaken(), "NW GRR");
}

// 6x-9.1b, 6x-3.2b
TEST(Conversion, HandsEverythingToTheMajor) {
  Table table = Converted();
  EXPECT_EQ(table.Cash("CPR"), 30);
  EXPECT_EQ(table.Trains("CPR"), "2 3");
  EXPECT_EQ(table.Loans("CPR"), 1);
  EXPECT_EQ(table.Owner("NFB"), "CPR");
  EXPECT_EQ(table.Stations("CPR"), "E13");
  EXPECT_EQ(table.TokensLeft("CPR"), 2);
  table.SkipTo("CPR place_station");
  table.PlaceStation("E15");
  EXPECT_EQ(table.Received("bank", CashReason::kStation), 20);
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.BidForMinor("BO", 100), IsRefused(Rule::kLotNotOpen));
}

// 6x-9.1c
TEST(Conversion, TheOwnerBuysUpTo60PercentAndThenEachOtherPlayerOneShare) {
  Table table = Converted();
  EXPECT_EQ(table.CertificatesHeld("Ana", "CPR"), "20");
  EXPECT_THAT(table.As("Ben").Buy("CPR"), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.Buy("CPR", "pool"), IsRefused(Rule::kShareUnavailable));
  EXPECT_THAT(table.Buy("CPR", "bank", 20), IsRefused(Rule::kShareUnavailable));
  EXPECT_THAT(table.Buy("NYC"), IsRefused(Rule::kShareUnavailable));
  EXPECT_THAT(table.Sell("CPR", 10), IsRefused(Rule::kWrongStep));
  Table modest = table;
  Passes(modest, 3);
  EXPECT_EQ(modest.RoundName(), "OR 2.2");
  for (const Name buyer : {"Ana", "Ana", "Ana", "Ana", "Ben", "Cy"}) table.As(buyer).Buy("CPR");
  EXPECT_EQ(table.Received("CPR", CashReason::kShares), 660);
  EXPECT_EQ(table.RoundName(), "OR 2.2");
}

// 6x-7.3.3d
TEST(Conversion, TheMinorsTurnsDoNotMakeTheMajorSaleable) {
  Table table = Ontario().InSet(2, 2).Floated("BO", {110, "Ana", 0, {"3"}, "E13"}).MergerRound();
  table.Choose("convert");
  table.Merge("CPR");
  table.Buy("CPR");
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Sell("CPR", 10), IsRefused(Rule::kNotOperated));
}

// 6x-9a
TEST(Conversion, AndMergerNeedAnUnformedMajor) {
  Scenario scenario =
      Ontario().Floated("BO", {110, "Ana", 0, {}, "E13"}).Floated("CS", {50, "Ana", 0, {}, "E15"});
  for (const Name major : {"CNR", "CPR", "C&O", "GTR", "GWR", "ICR", "NTR", "NYC"})
    scenario.Floated(major, {100, "Ben"});
  Table table = scenario.MergerRound();
  EXPECT_THAT(table.Choose("convert"), IsRefused(Rule::kCannotConvert));
  EXPECT_THAT(table.Merge("CS"), IsRefused(Rule::kCannotMerge));
}

}  // namespace
}  // namespace railhead::g1861_1867
