#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

// Ana's CTL has a route, L.50 and no train. The next is an 8H, for L.350. Di's RCS is at 100.
Scenario Trainless(Money anas_cash, const std::vector<Name>& variants = {}) {
  return Sicily("8", variants)
      .Floated("CTL", {.price = 144, .president = "Ana", .cash = 50})
      .Floated("RCS", {.price = 100, .president = "Di"})
      .Holds("Di", "RCS", 40)
      .Cash("Ana", anas_cash);
}

Table TrainStep(const Scenario& scenario) { return scenario.StepOf("CTL", "buy_trains"); }

// SIC-10.7a, SIC-10.7b
TEST(Emergency, ThePresidentPaysExactlyWhatTheCheapestTrainLacks) {
  Table table = TrainStep(Trainless(375).Trains("pool", {"6H"}));
  EXPECT_THAT(table.BuyTrain("8H"), IsRefused(Rule::kCheapestTrain, 200, 350));
  table.BuyTrain("6H", "pool");
  EXPECT_EQ(table.Cash("Ana"), 375 - 150);
  EXPECT_EQ(table.Cash("CTL"), 0);
  EXPECT_EQ(table.Waits(), "CTL issue_or_redeem");
}

// SIC-10.7a, SIC-10.7b
TEST(Emergency, ThePresidentAddsNothingOtherwise) {
  EXPECT_THAT(TrainStep(Trainless(375).Cash("CTL", 200).Trains("pool", {"6H"})).BuyTrain("8H"),
              IsRefused(Rule::kNotEnoughCash, 200, 350));
  EXPECT_THAT(TrainStep(Trainless(375).Trains("CTL", {"6H"}).Trains("RCS", {"6H"})).BuyTrain("8H"),
              IsRefused(Rule::kNotEnoughCash, 50, 350));

  Table deal = TrainStep(Trainless(375).Trains("RCS", {"6H"}));
  EXPECT_THAT(deal.BuyTrain("6H", "RCS", 51), IsRefused(Rule::kNotEnoughCash, 50, 51));
  EXPECT_THAT(deal.BuyTrain("6H", "RCS", 50), IsAccepted());
}

// SIC-10.7b, SIC-10.7c
TEST(ForcedSale, StopsAsSoonAsTheSumIsReached) {
  Table table = TrainStep(Trainless(150).Holds("Ana", "RCS", 30).Trains("RCS", {"6H"}));
  EXPECT_THAT(table.BuyTrain("8H"), IsRefused(Rule::kNotEnoughCash, 200, 350));
  EXPECT_THAT(table.Sell("RCS", 30), IsRefused(Rule::kSaleNotNeeded));
  table.Sell("RCS", 20);
  EXPECT_EQ(table.Price("RCS"), 87);
  EXPECT_THAT(table.Sell("RCS", 10), IsRefused(Rule::kSaleNotNeeded));
  EXPECT_THAT(table.BuyTrain("6H", "RCS", 1), IsRefused(Rule::kCheapestTrain));
  table.BuyTrain("8H");
  EXPECT_EQ(table.Cash("Ana"), 50);
}

// SIC-10.7c, SIC-9.6b
TEST(ForcedSale, IsOfTheCertificatesThatThePresidentChooses) {
  Table table = TrainStep(Trainless(250).HoldsDouble("Ana", "RCS").Holds("Ana", "RCS", 30));
  EXPECT_THAT(table.SellCertificates("RCS", {.shares = 1, .doubles = 1}),
              IsRefused(Rule::kSaleNotNeeded));
  EXPECT_THAT(table.Copy().Sell("RCS", 10), IsAccepted());
  EXPECT_THAT(table.SellCertificates("RCS", kLast), IsAccepted());
}

// SIC-10.7c, R4, sales_in_several_lots
TEST(ForcedSale, IsOneLotOfACorporationWhichHoldsBackNothingThatIsNeeded) {
  EXPECT_THAT(TrainStep(Trainless(100).Holds("Ana", "RCS", 20)).Sell("RCS", 10),
              IsRefused(Rule::kOneSalePerCompany));

  Table table = TrainStep(Trainless(100).Holds("Ana", "RCS", 20).Holds("Ana", "CTL", 30));
  table.Sell("RCS", 10);
  EXPECT_THAT(table.Sell("RCS", 10), IsRefused(Rule::kOneSalePerCompany));
  EXPECT_THAT(table.Sell("CTL", 10), IsAccepted());

  Table site = TrainStep(Trainless(150, {"sales_in_several_lots"}).Holds("Ana", "RCS", 20));
  site.Sell("RCS", 10);
  EXPECT_THAT(site.Sell("RCS", 10), IsAccepted());
}

// SIC-10.7d
TEST(ForcedSale, KeepsOnlyTheOperatingPresidencyAndIssuesNothing) {
  Table table = TrainStep(Trainless(100)
                              .Holds("Ana", "CTL", 30)
                              .Holds("Ben", "CTL", 30)
                              .Floated("IFT", {.price = 100, .president = "Ana"})
                              .Holds("Ben", "IFT", 20));
  EXPECT_THAT(table.Sell("CTL", 10), IsRefused(Rule::kForcedSaleKeepsPresident));
  EXPECT_THAT(table.Issue(2), IsRefused(Rule::kWrongStep));
  table.Sell("IFT", 20);
  EXPECT_EQ(table.President("IFT"), "Ben");
}

// SIC-9.2c, SIC-10.7c, Trap 6
TEST(ForcedSale, LeavesOutCorporationsThatHaveNotFinishedATurn) {
  Table table = Sicily("8")
                    .JustFloated("CTL", {.price = 144, .president = "Ana"})
                    .JustFloated("RCS", {.price = 100, .president = "Di"})
                    .Holds("Ana", "CTL", 40)
                    .Holds("Ana", "RCS", 20)
                    .Cash("Ana", 300)
                    .TurnOf("CTL");
  table.SkipTo("CTL buy_trains");
  EXPECT_THAT(table.Sell("CTL", 10), IsRefused(Rule::kNotOperated));
  EXPECT_THAT(table.Sell("RCS", 10), IsRefused(Rule::kNotOperated));
  EXPECT_THAT(table.DeclareBankruptcy(), IsAccepted());
}

// SIC-10.7e
TEST(Bankruptcy, IsAcceptedOnlyWhenATrainIsOwedAndOutOfReach) {
  EXPECT_THAT(TrainStep(Trainless(300)).DeclareBankruptcy(), IsRefused(Rule::kNotBankrupt));
  EXPECT_THAT(TrainStep(Trainless(200).Holds("Ana", "RCS", 10)).DeclareBankruptcy(),
              IsRefused(Rule::kNotBankrupt));
  EXPECT_THAT(
      TrainStep(Trainless(0).Trains("CTL", {"6H"}).Trains("RCS", {"6H"})).DeclareBankruptcy(),
      IsRefused(Rule::kNotBankrupt));
  EXPECT_THAT(Trainless(0).TurnOf("CTL").DeclareBankruptcy(), IsRefused(Rule::kWrongStep));
}

// SIC-10.7e, SIC-10.7f
TEST(Bankruptcy, SellsAllThatMayBeSoldAndAPresidentWithSharesLeftPlaysOn) {
  Table table = TrainStep(
      Trainless(99).Holds("Ana", "RCS", 20).Floated("IFT", {.price = 68, .president = "Ana"}));
  table.DeclareBankruptcy();
  EXPECT_EQ(table.CompaniesClosed(), "CTL");
  EXPECT_EQ(table.PercentInPool("RCS"), 20);
  EXPECT_EQ(table.Price("RCS"), 87);
  EXPECT_EQ(table.Cash("Ana"), 0);
  EXPECT_EQ(table.President("IFT"), "Ana");
  EXPECT_EQ(table.Waits(), "RCS lay_track");
}

// SIC-10.7e
TEST(Bankruptcy, OfEqualLotsSellsTheTensAndNotThePresidentsCertificate) {
  Table table = TrainStep(Trainless(0)
                              .Floated("IFT", {.price = 68, .president = "Ana"})
                              .Holds("Ana", "IFT", 40)
                              .HoldsDouble("Ben", "IFT")
                              .Holds("Ben", "IFT", 30)
                              .InPool("IFT", 30));
  table.DeclareBankruptcy();
  EXPECT_EQ(table.CertificatesHeld("pool", "IFT"), "10 10 10 10 10");
  EXPECT_EQ(table.CertificatesHeld("Ana", "IFT"), "double");
}

// SIC-10.7f, SIC-13e
TEST(Bankruptcy, APresidentWithoutSharesMayBorrow) {
  Table table = TrainStep(Trainless(0));
  table.DeclareBankruptcy();
  EXPECT_EQ(table.Waits(), "Ana choose_loan");
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Choose("issue_bond"), IsRefused(Rule::kNoSuchOption));
  table.Choose("take_loan");
  EXPECT_EQ(table.Cash("Ana"), 500);
  table.SkipTo("Ana stock_turn");
  EXPECT_THAT(table.Buy("RCS"), IsAccepted());
}

// SIC-10.7f, R13, privates_count_in_score
TEST(Bankruptcy, APlayerWhoLeavesHasNoTurnsPrivatesOrScore) {
  const auto leave = [](const std::vector<Name>& variants) {
    Table table = TrainStep(Trainless(0, variants).Owns("Ana", "SIGI"));
    table.DeclareBankruptcy();
    table.Choose("leave_game");
    table.SkipRound();
    table.SkipRound();
    return table;
  };
  Table table = leave({});
  EXPECT_EQ(table.Owner("SIGI"), "box");
  EXPECT_EQ(table.Score("Ana"), 0);
  for (const Name player : {"Ben", "Cy", "Di"}) {
    EXPECT_EQ(table.Decider(), player);
    table.Pass();
  }
  EXPECT_EQ(table.RoundName(), "OR 3.1");

  const Table site = leave({"privates_count_in_score"});
  EXPECT_EQ(site.Owner("SIGI"), "Ana");
  EXPECT_EQ(site.Score("Ana"), 45 + 10);
}

// SIC-10a, bankruptcy_keeps_order
TEST(Bankruptcy, ItsSalesChangeWhoIsNextExceptOnTheSite) {
  const auto next = [](const std::vector<Name>& variants) {
    Table table = Trainless(0, variants)
                      .Holds("Ana", "RCS", 10)
                      .Floated("IFT", {.price = 96, .president = "Ben"})
                      .OperatingRound();
    table.SkipTo("CTL buy_trains");
    table.DeclareBankruptcy();
    table.Choose("take_loan");
    return table.Waits();
  };
  EXPECT_EQ(next({}), "IFT lay_track");
  EXPECT_EQ(next({"bankruptcy_keeps_order"}), "RCS lay_track");
}

}  // namespace
}  // namespace railhead::g1849
