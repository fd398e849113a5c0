#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// Ana, Ben and Cy own A, B and C, whose stations are placed. Ana heads NdM, and her CHI is about
// to buy the fifth 3-train.
Scenario BeforeFifthThree(const std::vector<Name>& variants = {}) {
  return Mex("3", variants)
      .NewTrainsLeft("3", 2)
      .Owns("Ana", "A")
      .Owns("Ben", "B")
      .Owns("Cy", "C")
      .Station("A", "M12")
      .Station("B", "K6")
      .Station("C", "S12")
      .Founded("NdM", {.price = 75, .president = "Ana"})
      .Floated("CHI", {.price = 90, .president = "Ana", .cash = 2000});
}

Table BuyFifthThree(const Scenario& scenario) {
  Table table = scenario.StepOf("CHI", "buy_trains");
  table.BuyTrain("3");
  return table;
}

// MEX-5.2a, MEX-T1d, MEX-T3c, MEX-T3d, MEX-T3e, MEX-T3k
TEST(ClosingMinors, TheFifthThreeTurnsEachIntoItsReservedCertificate) {
  const Table fourth =
      BuyFifthThree(Mex("3")
                        .NewTrainsLeft("3", 3)
                        .Owns("Ana", "A")
                        .Floated("CHI", {.price = 90, .president = "Ana", .cash = 180}));
  EXPECT_EQ(fourth.Status("A"), CompanyStatus::kFloated);

  const Table table = BuyFifthThree(BeforeFifthThree());
  for (const Name minor : {"A", "B", "C"}) EXPECT_EQ(table.Status(minor), CompanyStatus::kClosed);
  EXPECT_EQ(table.CertificatesHeld("Ana", "NdM"), "20 5");
  EXPECT_EQ(table.CertificatesHeld("Ben", "NdM"), "5");
  EXPECT_EQ(table.CertificatesHeld("Cy", "UdY"), "10");
}

// MEX-5.1a, MEX-T1d
TEST(ClosingMinors, PutsNdmOnSale) {
  EXPECT_THAT(BeforeFifthThree().StockTurnOf("Ana").Buy("NdM"), IsRefused(Rule::kSharesLocked));
  Table table = BuyFifthThree(BeforeFifthThree());
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Buy("NdM"), IsAccepted());
}

// MEX-5.2b, R2
TEST(ClosingMinors, TheirCashGoesToNdmAndUdyFloatedOrNot) {
  const Table table = BuyFifthThree(BeforeFifthThree().Cash("A", 15).Cash("B", 30).Cash("C", 55));
  EXPECT_EQ(table.Cash("NdM"), 15 + 30);
  EXPECT_EQ(table.Cash("UdY"), 55);
  EXPECT_EQ(table.Status("NdM"), CompanyStatus::kFounded);
  EXPECT_EQ(table.Status("UdY"), CompanyStatus::kUnfounded);
}

// MEX-5.2c, MEX-4.3.2e, R2, Trap 7
TEST(ClosingMinors, LeavesNothingBehind) {
  Table table = BuyFifthThree(BeforeFifthThree()
                                  .Floated("TM", {.price = 60, .president = "Cy", .cash = 40})
                                  .Trains("TM", {"3"})
                                  .Tile("K12", "9", 0)
                                  .Tile("M12", "472", 1));
  for (const Name company : {"A", "B", "C", "NdM", "UdY"}) {
    EXPECT_EQ(table.Stations(company), "") << company;
    EXPECT_EQ(table.Trains(company), "") << company;
  }
  EXPECT_EQ(table.Trains("pool"), "");
  EXPECT_EQ(table.CertificateCount("Ben"), 0);
  EXPECT_EQ(table.Score("Ben"), 625 + 38);

  table.SkipTo("TM place_station");
  EXPECT_THAT(table.PlaceStation("M12"), IsAccepted());
  table.SkipRound();
  EXPECT_EQ(table.TurnsTaken(), "TM CHI");
}

// MEX-5.2d
TEST(ClosingMinors, CsOwnerCollectsFromCAndFromTheNewShareInOneRound) {
  Table table = BeforeFifthThree()
                    .Floated("UdY", {.price = 60, .president = "Ben"})
                    .Trains("UdY", {"2"})
                    .TurnOf("C");
  table.Run({{"2M", "S12 R13 Q14"}});
  table.SkipTo("CHI buy_trains");
  table.BuyTrain("3");
  table.SkipTo("UdY run_trains");
  table.Run({{"2", "Q14 R13 S12"}});
  table.PayOut();
  EXPECT_EQ(table.Cash("Cy"), 625 + 15 + 3);
}

// Ben has founded UdY, and 40% of it is sold.
Scenario UdyLacksOneShare(const std::vector<Name>& variants = {}) {
  return BeforeFifthThree(variants)
      .Founded("UdY", {.price = 60, .president = "Ben"})
      .Holds("Ben", "UdY", 40);
}

// MEX-3.4c, MEX-3.4b
TEST(ClosingMinors, CanFloatUdyWhichFirstOperatesInTheNextRound) {
  Table table = BuyFifthThree(UdyLacksOneShare().Cash("C", 15));
  EXPECT_EQ(table.Status("UdY"), CompanyStatus::kFloated);
  EXPECT_EQ(table.Cash("UdY"), 600 + 15);
  EXPECT_EQ(table.RoundName(), "OR 2.2");
  table.SkipTo("UdY lay_track");
  EXPECT_EQ(table.TurnsTaken(), "CHI UdY");
}

// MEX-8a; switch `extra_yellow_needs_fresh_float`
TEST(ClosingMinors, AUdyFloatedByItKeepsItsThirdTileExceptOnTheSite) {
  const auto step_after_two_tiles = [](const std::vector<Name>& variants) {
    Table table = BuyFifthThree(UdyLacksOneShare(variants));
    table.SkipTo("UdY lay_track");
    table.Lay("P13", "473", 5);
    table.Lay("Q12", "8", 2);
    return table.Waits();
  };
  const std::vector<Name> site{"triple_yellow_first_or", "extra_yellow_needs_fresh_float"};
  EXPECT_EQ(step_after_two_tiles({"triple_yellow_first_or"}), "UdY lay_track");
  EXPECT_EQ(step_after_two_tiles(site), "UdY place_station");

  Table table = UdyLacksOneShare(site).StockTurnOf("Ana");
  table.Buy("UdY");
  table.SkipTo("UdY lay_track");
  table.Lay("P13", "473", 5);
  table.Lay("Q12", "8", 2);
  EXPECT_EQ(table.Waits(), "UdY lay_track");
}

// MEX-3.5a
TEST(ClosingMinors, CanChangeUdysPresident) {
  const Table table = BuyFifthThree(
      BeforeFifthThree().Founded("UdY", {.price = 60, .president = "Ben"}).Holds("Cy", "UdY", 20));
  EXPECT_EQ(table.President("UdY"), "Cy");
  EXPECT_EQ(table.CertificatesHeld("Cy", "UdY"), "20 10");
}

// MEX-3.3b, R4
TEST(ClosingMinors, CanTakeAPlayerToSeventyPercentUntilTheNextStockTurn) {
  Table table = BuyFifthThree(BeforeFifthThree()
                                  .Floated("UdY", {.price = 60, .president = "Cy"})
                                  .Trains("UdY", {"3"})
                                  .Holds("Cy", "UdY", 60));
  EXPECT_EQ(table.PercentHeld("Cy", "UdY"), 70);
  table.SkipTo("Cy stock_turn");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kMustSell));
  table.Sell("UdY", 10);
  EXPECT_THAT(table.Pass(), IsAccepted());
}

// MEX-8c; option `delay_minor_close`
TEST(LateMinors, OperateThroughPhaseFourUntilTheNextStockRound) {
  Table table = BuyFifthThree(BeforeFifthThree({"delay_minor_close"})
                                  .Floated("MC", {.price = 70, .president = "Ben", .cash = 180})
                                  .Floated("TM", {.price = 60, .president = "Cy", .cash = 300}));
  table.SkipTo("MC buy_trains");
  table.BuyTrain("3");
  table.SkipTo("TM buy_trains");
  table.BuyTrain("4");
  EXPECT_EQ(table.Phase(), "4");
  EXPECT_EQ(table.RoundName(), "OR 2.2");
  EXPECT_THAT(table.As("Ana", "A").Run({{"2M", "M12 M12b"}}), IsAccepted());

  table.SkipRound();
  EXPECT_EQ(table.RoundName(), "SR 3");
  EXPECT_EQ(table.Status("A"), CompanyStatus::kClosed);
  EXPECT_EQ(table.CertificatesHeld("Ben", "NdM"), "5");
  EXPECT_EQ(table.Cash("NdM"), 15);
  EXPECT_THAT(table.Buy("NdM"), IsAccepted());
}

// MEX-8c
TEST(LateMinors, OutliveAStockRoundBeforePhaseThreeAndAHalf) {
  Table table = BeforeFifthThree({"delay_minor_close"}).OperatingRound();
  table.SkipTo("Ana stock_turn");
  EXPECT_EQ(table.Status("A"), CompanyStatus::kFloated);
}

// R14
TEST(LateMinors, OutliveTheFirstFiveWithTheirSharesUnsold) {
  Table table = BeforeFifthThree({"delay_minor_close"})
                    .Phase("4")
                    .NewTrainsLeft("4", 0)
                    .Holds("Ana", "NdM", 40)
                    .StepOf("CHI", "buy_trains");
  table.BuyTrain("5");
  EXPECT_EQ(table.Owner("A"), "Ana");
  EXPECT_EQ(table.Status("NdM"), CompanyStatus::kFounded);
  EXPECT_EQ(table.view().state().certificate_limit, 19 + 1);

  table.SkipTo("Ana stock_turn");
  EXPECT_EQ(table.Owner("A"), "box");
  EXPECT_EQ(table.Status("NdM"), CompanyStatus::kFloated);
}

}  // namespace
}  // namespace railhead::g18mex
