#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

// Ana presides over RCS at 100.
Scenario Rcs(Percent anas, const std::vector<Name>& variants = {}) {
  return Sicily("4", variants)
      .Floated("RCS", {.price = 100, .president = "Ana"})
      .Holds("Ana", "RCS", anas);
}

// SIC-9.5a, D4
TEST(Presidency, PassesToAPlayerWhoHoldsMore) {
  Table tied = Rcs(30).Holds("Ben", "RCS", 20).StockTurnOf("Ben");
  tied.Buy("RCS");
  EXPECT_EQ(tied.President("RCS"), "Ana");

  Table table = Rcs(30).Holds("Ben", "RCS", 30).StockTurnOf("Ben");
  table.Buy("RCS");
  EXPECT_EQ(table.President("RCS"), "Ben");
  EXPECT_EQ(table.CertificatesHeld("Ben", "RCS"), "20 10 10");
  EXPECT_EQ(table.CertificatesHeld("Ana", "RCS"), "10 10 10");
}

// SIC-9.5a
TEST(Presidency, OfTiedSuccessorsTheFirstToTheLeftWins) {
  Table table = Sicily()
                    .Floated("RCS", {.price = 100, .president = "Cy"})
                    .Holds("Ben", "RCS", 20)
                    .Holds("Ana", "RCS", 20)
                    .StockTurnOf("Cy");
  table.Sell("RCS", 10);
  EXPECT_EQ(table.President("RCS"), "Ana");
}

// SIC-9.5b, D5
TEST(Presidency, IsPaidWithTheLastCertificateIfTwoTensAreLacking) {
  Table table = Rcs(30).HoldsDouble("Ben", "RCS").Holds("Ben", "RCS", 30).StockTurnOf("Ana");
  table.Sell("RCS", 10);
  EXPECT_EQ(table.CertificatesHeld("Ben", "RCS"), "20 10");
  EXPECT_EQ(table.CertificatesHeld("Ana", "RCS"), "double");
  EXPECT_EQ(table.Waits(), "Ana stock_turn");
}

// SIC-9.5b, D6
TEST(Presidency, TheOutgoingPresidentChoosesWhatToTake) {
  Table table = Rcs(40).HoldsDouble("Ben", "RCS").Holds("Ben", "RCS", 40).StockTurnOf("Ana");
  table.Sell("RCS", 10);
  EXPECT_EQ(table.President("RCS"), "Ben");
  EXPECT_EQ(table.Waits(), "Ana choose_handover");
  EXPECT_THAT(table.As("Ben").Choose("20"), IsRefused(Rule::kNotYourTurn));
  EXPECT_THAT(table.Choose("10+5+5"), IsRefused(Rule::kNoSuchOption));
  Table tens = table.Copy();
  tens.Choose("10+10");
  EXPECT_EQ(tens.CertificatesHeld("Ana", "RCS"), "10 10 10");
  EXPECT_EQ(tens.CertificatesHeld("Ben", "RCS"), "20 double");

  table.Choose("20");
  EXPECT_EQ(table.CertificatesHeld("Ana", "RCS"), "10 double");
  EXPECT_EQ(table.CertificatesHeld("Ben", "RCS"), "20 10 10");
}

// SIC-9.5b
TEST(Presidency, TheOutgoingPresidentAlsoChoosesInTheBuyersTurn) {
  Table table = Rcs(30).HoldsDouble("Ben", "RCS").Holds("Ben", "RCS", 30).StockTurnOf("Ben");
  table.Buy("RCS");
  EXPECT_EQ(table.Waits(), "Ana choose_handover");
  table.Choose("20");
  EXPECT_EQ(table.CertificatesHeld("Ana", "RCS"), "10 double");
  EXPECT_EQ(table.Waits(), "Cy stock_turn");
}

// SIC-9.5c
TEST(Presidency, IsSoldOnlyToASuccessorAndNeverEntersThePool) {
  EXPECT_THAT(Rcs(20).Holds("Ben", "RCS", 10).StockTurnOf("Ana").Sell("RCS", 20),
              IsRefused(Rule::kNoSuccessor));

  Table table = Rcs(30).Holds("Ben", "RCS", 20).StockTurnOf("Ana");
  table.Sell("RCS", 20);
  EXPECT_EQ(table.CertificatesHeld("Ben", "RCS"), "20");
  EXPECT_EQ(table.CertificatesHeld("Ana", "RCS"), "10");
  EXPECT_EQ(table.CertificatesHeld("pool", "RCS"), "10 10");

  Table last = Rcs(20).HoldsDouble("Ben", "RCS").StockTurnOf("Ana");
  last.Sell("RCS", 20);
  EXPECT_EQ(last.CertificatesHeld("Ben", "RCS"), "20");
  EXPECT_EQ(last.CertificatesHeld("pool", "RCS"), "double");
}

// SIC-9.5c, SIC-9.6b
TEST(Presidency, ItsSellerMayKeepATenAndSellTheLastCertificateReceived) {
  Table table = Rcs(30).HoldsDouble("Ben", "RCS").StockTurnOf("Ana");
  table.SellCertificates("RCS", Certificates::President());
  EXPECT_EQ(table.CertificatesHeld("Ana", "RCS"), "10");
  EXPECT_EQ(table.CertificatesHeld("pool", "RCS"), "double");
  EXPECT_EQ(table.President("RCS"), "Ben");
}

// R15, half_presidency_through_pool
TEST(Presidency, HalfOfItIsNotSoldAgainstTheLastCertificate) {
  const auto set = [](const std::vector<Name>& variants, Percent pool) {
    return Rcs(20, variants).HoldsDouble("Ben", "RCS").InPool("RCS", pool).StockTurnOf("Ana");
  };
  EXPECT_THAT(set({}, 10).Sell("RCS", 10), IsRefused(Rule::kLastCertificateSplit));
  EXPECT_THAT(set({"half_presidency_through_pool"}, 0).Sell("RCS", 10),
              IsRefused(Rule::kLastCertificateSplit));

  Table site = set({"half_presidency_through_pool"}, 10);
  site.Sell("RCS", 10);
  EXPECT_EQ(site.CertificatesHeld("Ana", "RCS"), "10");
  EXPECT_EQ(site.CertificatesHeld("pool", "RCS"), "double");
  EXPECT_EQ(site.Cash("Ana"), 375 + 100);
}

}  // namespace
}  // namespace railhead::g1849
