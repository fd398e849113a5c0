#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// Ben heads NdM with 30%. Cy's PAC, which cannot merge, is about to buy the first 5-train.
Scenario BeforeFirstFive(const std::vector<Name>& variants = {}) {
  return Mex("4", variants)
      .NewTrainsLeft("4", 0)
      .Floated("PAC", {.price = 90, .president = "Cy", .cash = 1000})
      .Floated("NdM", {.price = 60, .president = "Ben"})
      .Holds("Ben", "NdM", 30);
}

Table BuyFirstFive(const Scenario& scenario, Name buyer = "PAC") {
  Table table = scenario.StepOf(buyer, "buy_trains");
  table.BuyTrain("5");
  return table;
}

// Ana's CHI stands at $75.
Scenario WithChi(const std::vector<Name>& variants = {}) {
  return BeforeFirstFive(variants).Floated("CHI", {.price = 75, .president = "Ana"});
}

Table MergeChi(const Scenario& scenario) {
  Table table = BuyFirstFive(scenario);
  table.Merge("CHI");
  return table;
}

// Ben founds these, which puts them out of the merger's reach.
Scenario BenFounds(Scenario scenario, const std::vector<Name>& majors) {
  for (const Name major : majors) scenario.Founded(major, {.price = 60, .president = "Ben"});
  return scenario;
}

void ExpectNoMerger(const Table& table) {
  EXPECT_EQ(table.Waits(), "PAC buy_trains");
  EXPECT_EQ(table.CertificatesHeld("reserve", "NdM"), "5 5");
  EXPECT_EQ(table.view().state().certificate_limit, 19 + 1);
  EXPECT_EQ(table.view().company(table.names().CompanyOf("NdM")).tokens, 4);
}

// MEX-5.3a, MEX-5.3l, R18
TEST(Merger, NeedsAFloatedNdm) {
  const Table table =
      BuyFirstFive(Mex("4")
                       .NewTrainsLeft("4", 0)
                       .Floated("PAC", {.price = 90, .president = "Cy", .cash = 1000})
                       .Floated("CHI", {.price = 75, .president = "Ana"})
                       .Founded("NdM", {.price = 60, .president = "Ben"}));
  ExpectNoMerger(table);
  EXPECT_EQ(table.CertificatesHeld("bank", "NdM"), "10 10 10 10 10 10 10");
}

// MEX-5.3a, MEX-5.3b, MEX-5.3c
TEST(Merger, HappensOnceAndTheFirstOfferIsTaken) {
  Table table = MergeChi(WithChi().Floated("MC", {.price = 60, .president = "Cy"}));
  EXPECT_EQ(table.Waits(), "PAC buy_trains");
  table.BuyTrain("5");
  EXPECT_EQ(table.Status("MC"), CompanyStatus::kFloated);
  EXPECT_EQ(table.Waits(), "NdM lay_track");
  EXPECT_EQ(table.view().state().certificate_limit, 19);
}

// MEX-5.3b, MEX-5.3c, MEX-5.3d, D3
TEST(Merger, OffersGoClockwiseFromTheBuyerAndThenNdmMustPick) {
  Table table = BuyFirstFive(BeforeFirstFive()
                                 .Floated("CHI", {.price = 90, .president = "Ben", .cash = 450})
                                 .Floated("SPM", {.price = 80, .president = "Ana"})
                                 .Floated("TM", {.price = 80, .president = "Ana"})
                                 .Floated("UdY", {.price = 70, .president = "Cy"}),
                             "CHI");
  EXPECT_THAT(table.Merge("PAC"), IsRefused(Rule::kCannotMerge));
  EXPECT_THAT(table.As("Ana", "SPM").Merge("SPM"), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.As("Cy", "UdY").Pass(), IsAccepted());
  EXPECT_THAT(table.Merge("TM"), IsRefused(Rule::kCannotMerge));
  EXPECT_THAT(table.As("Ana", "SPM").Pass(), IsAccepted());

  EXPECT_EQ(table.Waits(), "NdM merger");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kMustMerge));
  for (const Name major : {"CHI", "SPM", "UdY", "NdM"}) {
    EXPECT_THAT(table.Merge(major), IsRefused(Rule::kCannotMerge)) << major;
  }
  EXPECT_THAT(table.Copy().Merge("MC"), IsAccepted());
  EXPECT_THAT(table.Merge("MEX"), IsAccepted());
}

// MEX-5.3c
TEST(Merger, TheBuyersPresidentIsAskedLastAndAMajorNeedNotHaveOperated) {
  Table table = BuyFirstFive(WithChi().JustFloated("MC", {.price = 80, .president = "Cy"}));
  EXPECT_THAT(table.As("Ana", "CHI").Pass(), IsAccepted());
  EXPECT_THAT(table.As("Cy", "MC").Merge("MC"), IsAccepted());
  EXPECT_EQ(table.Stations("NdM"), "I8 O10");
}

// MEX-5.3c
TEST(Merger, OnePresidentsMajorsAreAskedInThisRoundsOrder) {
  Table table = BuyFirstFive(WithChi()
                                 .Floated("MC", {.price = 80, .president = "Ana"})
                                 .Floated("SPM", {.price = 100, .president = "Ana"}));
  for (const Name major : {"SPM", "MC", "CHI"}) {
    EXPECT_THAT(table.As("Ana", major).Pass(), IsAccepted()) << major;
  }
}

// MEX-5.3d
TEST(Merger, AnUnfoundedMajorIsPickedBeforeAFoundedOne) {
  Scenario scenario = BenFounds(BeforeFirstFive(), {"SPM", "UdY"})
                          .Founded("CHI", {.price = 60, .president = "Ana"});
  EXPECT_THAT(BuyFirstFive(scenario).Merge("CHI"), IsRefused(Rule::kCannotMerge));

  scenario.Founded("MC", {.price = 60, .president = "Cy"});
  EXPECT_EQ(BuyFirstFive(scenario).Status("MEX"), CompanyStatus::kClosed);

  Table table = BuyFirstFive(BenFounds(scenario, {"MEX"}));
  EXPECT_THAT(table.Merge("MEX"), IsRefused(Rule::kCannotMerge));
  EXPECT_THAT(table.As("Ben", "NdM").Merge("CHI"), IsAccepted());
  EXPECT_EQ(table.Status("CHI"), CompanyStatus::kClosed);
  EXPECT_EQ(table.CertificatesHeld("Ana", "NdM"), "10");
}

// MEX-5.3d, MEX-5.3l
TEST(Merger, DoesNotHappenWithNoOfferAndNothingToPick) {
  Table table = BuyFirstFive(BenFounds(WithChi(), {"MC", "MEX", "SPM", "UdY"}));
  table.Pass();
  ExpectNoMerger(table);
}

// Switch `merger_pass_strikes_candidate`
TEST(Merger, OnTheSiteNdmsPassStrikesTheFirstCandidate) {
  Table table =
      BuyFirstFive(BenFounds(BeforeFirstFive({"merger_pass_strikes_candidate"}), {"MEX", "SPM"}));
  table.Pass();
  EXPECT_THAT(table.Merge("CHI"), IsRefused(Rule::kCannotMerge));
  table.Pass();
  EXPECT_EQ(table.Status("UdY"), CompanyStatus::kClosed);
}

// MEX-5.3e, MEX-5.3f
TEST(MergerShares, ThePresidentGetsAShareOfNdmAndAllOtherSharesPayHalf) {
  const Table table = MergeChi(WithChi()
                                   .Holds("Ana", "CHI", 40)
                                   .Holds("Ben", "CHI", 30)
                                   .Holds("Cy", "CHI", 10)
                                   .InPool("CHI", 10)
                                   .CertificateLimit(1));
  EXPECT_EQ(table.CertificatesHeld("Ana", "NdM"), "10");
  EXPECT_EQ(table.Cash("Ana"), 625 + 75);
  EXPECT_EQ(table.Cash("Ben"), 625 + 113);
  EXPECT_EQ(table.Cash("Cy"), 625 + 38);
  EXPECT_EQ(table.Cash("NdM"), 0);
  EXPECT_EQ(table.Price("NdM"), 60);
  EXPECT_EQ(table.Priority(), "Ana");
  EXPECT_EQ(table.Waits(), "PAC buy_trains");
}

// MEX-5.3e, MEX-5.3f
TEST(MergerShares, AnUnfoundedMajorPaysNothingAndTheReservedShareGoesOnSale) {
  const Table table = MergeChi(BeforeFirstFive().Holds("Ana", "CHI", 10));
  EXPECT_EQ(table.Cash("Ana"), 625);
  EXPECT_EQ(table.PercentHeld("Ana", "CHI"), 0);
  EXPECT_EQ(table.PercentHeld("bank", "NdM"), 50 + 10);
  EXPECT_EQ(table.view().state().certificate_limit, 19);
}

// MEX-5.3e, MEX-3.5a, MEX-5.3h
TEST(MergerShares, ANewPresidentOfNdmMakesTheLaterChoices) {
  Table table =
      MergeChi(WithChi().Holds("Ana", "NdM", 30, {2}).Station("CHI", "I10").Station("CHI", "M10"));
  table.As("Ana", "NdM").Choose("10+10");
  EXPECT_EQ(table.President("NdM"), "Ana");
  EXPECT_THAT(table.As("Ben", "NdM").Choose("I10"), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.Choose("E6"), IsRefused(Rule::kNoSuchOption));
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  table.As("Ana", "NdM").Choose("M10");
  EXPECT_EQ(table.Stations("NdM"), "E6 M10 O10");
  EXPECT_EQ(table.Stations("CHI"), "");
}

// CHI is in Chihuahua, Torreón, Querétaro and Mexico City, and NdM in the last two.
Scenario AsInAppendixTwo() {
  return WithChi()
      .Tile("I8", "14", 0)
      .Tile("M10", "14", 0)
      .Tile("O10", "479MC", 0)
      .Tile("P11", "479P", 0)
      .Station("CHI", "I8")
      .Station("CHI", "M10")
      .Station("CHI", "O10")
      .Station("NdM", "M10");
}

// MEX-5.3g, MEX-5.3h, MEX-5.3i, D4, Trap 4
TEST(MergerStations, NdmTakesTheHomeAndOneOtherForFree) {
  const Table table = MergeChi(AsInAppendixTwo().Cash("NdM", 100));
  EXPECT_EQ(table.Waits(), "PAC buy_trains");
  EXPECT_EQ(table.Stations("NdM"), "E6 I8 M10 O10");
  EXPECT_EQ(table.Stations("CHI"), "");
  EXPECT_EQ(table.TokensLeft("NdM"), 2);
  EXPECT_EQ(table.Cash("NdM"), 100);
}

// MEX-5.3i, D5
TEST(MergerStations, AnUnusedExchangeTokenCostsEighty) {
  Table table = MergeChi(AsInAppendixTwo()
                             .Station("NdM", "I8")
                             .Station("NdM", "D11")
                             .Tile("F11", "8", 1)
                             .Tile("G10", "57", 1)
                             .Trains("NdM", {"4"})
                             .Cash("NdM", 100));
  EXPECT_EQ(table.Stations("NdM"), "D11 E6 I8 M10 O10");
  EXPECT_EQ(table.TokensLeft("NdM"), 1);
  table.SkipTo("NdM place_station");
  table.PlaceStation("G10");
  EXPECT_EQ(table.Received("bank", CashReason::kStation), 80);
}

// MEX-4.3.2d, MEX-4.3.1c
TEST(MergerStations, NeitherAdvanceThePriceScaleNorEarnMail) {
  Table table = MergeChi(WithChi()
                             .Tile("E6", "14", 0)
                             .Station("CHI", "D11")
                             .Tile("F11", "8", 1)
                             .Tile("G10", "57", 1)
                             .Trains("NdM", {"4"})
                             .Cash("NdM", 100));
  table.SkipTo("NdM place_station");
  table.PlaceStation("G10");
  EXPECT_EQ(table.Received("bank", CashReason::kStation), 40);
  EXPECT_EQ(table.Received("NdM", CashReason::kMail), 20);
}

// MEX-5.3g, MEX-4.3.2c, Trap 4
TEST(MergerStations, NdmFillsAnUnfloatedMajorsHomeEvenWithoutATile) {
  Table table = BuyFirstFive(BeforeFirstFive());
  table.Merge("SPM");
  EXPECT_EQ(table.TileOn("O8"), "");
  EXPECT_EQ(table.Stations("NdM"), "O8 O10");
}

// MEX-4.3.2c, Trap 4
TEST(MergerStations, TheMergedMajorsReservationEnds) {
  Table table = BuyFirstFive(BeforeFirstFive()
                                 .Tile("I8", "14", 2)
                                 .Station("NdM", "I8")
                                 .Floated("TM", {.price = 70, .president = "Ana", .cash = 40})
                                 .Trains("TM", {"4"})
                                 .Tile("J11", "8", 2)
                                 .Tile("I10", "6", 5)
                                 .Tile("J9", "8", 2));
  table.Merge("MC");
  EXPECT_EQ(table.TokensLeft("NdM"), 4);
  table.SkipTo("TM place_station");
  EXPECT_THAT(table.PlaceStation("I8"), IsAccepted());
}

// Trap 4
TEST(MergerStations, AnNdmThatHasNotOperatedStillGetsItsOwnHome) {
  Table table = MergeChi(Mex("4")
                             .NewTrainsLeft("4", 0)
                             .Floated("PAC", {.price = 90, .president = "Cy", .cash = 1000})
                             .JustFloated("NdM", {.price = 60, .president = "Ben"})
                             .Floated("CHI", {.price = 75, .president = "Ana"})
                             .Tile("O10", "479MC", 0)
                             .Tile("P11", "479P", 0)
                             .Station("CHI", "O10")
                             .Trains("CHI", {"4"}));
  table.SkipTo("NdM run_trains");
  EXPECT_EQ(table.Stations("NdM"), "E6 O10");
  EXPECT_THAT(table.Run({{"4", "O10 P11"}}), IsAccepted());
}

// R10; switch `merger_both_tokens_replace`
TEST(MergerStations, WithNdmInTheHomeOnlyTheSiteReplacesTwoOthers) {
  const auto ndm_in_the_home = [](const std::vector<Name>& variants) {
    return WithChi(variants)
        .Tile("E6", "14", 0)
        .Station("NdM", "E6")
        .Station("CHI", "I10")
        .Station("CHI", "M10");
  };
  Table rulebook = MergeChi(ndm_in_the_home({}));
  rulebook.Choose("I10");
  EXPECT_EQ(rulebook.Stations("NdM"), "E6 I10 O10");
  EXPECT_EQ(rulebook.TokensLeft("NdM"), 3);

  Scenario site = ndm_in_the_home({"merger_both_tokens_replace"});
  EXPECT_EQ(MergeChi(site).Stations("NdM"), "E6 I10 M10 O10");

  Table three_qualify = MergeChi(site.Station("CHI", "G10"));
  three_qualify.Choose("G10");
  EXPECT_EQ(three_qualify.Stations("NdM"), "E6 G10 O10");
}

// MEX-5.3j, R1
TEST(Merger, NdmTakesTheCashAndTrainsAndDiscardsOnlyTheExcess) {
  Table table = MergeChi(WithChi()
                             .Cash("CHI", 123)
                             .Trains("CHI", {"3", "4"})
                             .Cash("NdM", 10)
                             .Trains("NdM", {"3", "4"}));
  EXPECT_EQ(table.Cash("NdM"), 133);
  table.As("Ben", "NdM").Discard("3");
  EXPECT_EQ(table.Trains("NdM"), "3 4 4");
  EXPECT_EQ(table.Trains("pool"), "3");
  EXPECT_EQ(table.Waits(), "PAC buy_trains");
}

// MEX-5.3k
TEST(Merger, TheMergedMajorLeavesForGood) {
  Table table = MergeChi(WithChi().InPool("CHI", 20).Trains("NdM", {"4"}));
  EXPECT_EQ(table.PercentHeld("box", "CHI"), 100);
  EXPECT_EQ(table.TokensLeft("CHI"), 0);
  table.SkipTo("Ana stock_turn");
  EXPECT_EQ(table.TurnsTaken(), "NdM PAC NdM");
  EXPECT_THAT(table.Par("CHI", 60), IsRefused(Rule::kCannotFound));
  EXPECT_THAT(table.Buy("CHI", "pool"), IsRefused(Rule::kNotFounded));
}

// MEX-5.3j, MEX-5.3k
TEST(Merger, ABuyerThatMergesEndsItsTurnAndHandsOverTheNewTrain) {
  Table table = BuyFirstFive(WithChi().Cash("CHI", 1000), "CHI");
  table.Merge("CHI");
  EXPECT_EQ(table.Trains("NdM"), "5");
  EXPECT_EQ(table.Waits(), "NdM lay_track");
}

}  // namespace
}  // namespace railhead::g18mex
