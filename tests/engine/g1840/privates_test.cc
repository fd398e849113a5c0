#include "tests/engine/g1840/positions.h"

namespace railhead::g1840 {
namespace {

// 40-4.2a, 40-8.2a
TEST(Privates, HaveAFaceValueAnIncomeAndAHex) {
  const struct {
    Name name;
    Money face, income;
    Name hex;
  } rows[] = {{"PR", 10, 5, "D28"},  {"KK", 20, 10, "E21"}, {"SB", 30, 15, "H22"},
              {"HB", 40, 20, "E19"}, {"SD", 50, 25, "D20"}, {"SSB", 60, 30, "K7"}};
  for (const auto& row : rows) {
    Tramways table = Vienna().Owns("Ben", row.name).In("CR 2");
    EXPECT_EQ(table.Cash("Ben"), 300 + row.income);
    table.Return(row.name);
    EXPECT_EQ(table.Cash("Ben"), 300 + row.income + row.face);
    const NameBook& names = table.names();
    EXPECT_EQ(names.data().privates[names.PrivateOf(row.name)].bonus_area, names.HexOf(row.hex));
  }
}

// 40-8.2a
TEST(Privates, PayACompanyIntoItsTreasuryAndOnlyInCompanyRounds) {
  Tramways table = Vienna().Line("4", "WT").Owns("WT", "SD").In("LR 2.1").PlayTo("LR 2.2");
  EXPECT_EQ(table.Cash("WT"), 500);
  table.PlayTo("CR 3");
  EXPECT_EQ(table.Cash("WT"), 525);
  EXPECT_EQ(table.RevenueBox("WT"), 0);
}

// 40-4.2b
TEST(Privates, AreReturnedByTheirOwnerAtAnyTime) {
  for (const Name round : {"SR 2", "LR 2.1", "CR 3"}) {
    Tramways table = Vienna().Line("4", "WT").Owns("SJE", "SD").Owns("Cy", "KK").In(round);
    const std::string waits = table.Waits();
    const Money treasury = table.Cash("SJE");
    const ReturnPrivate move{table.names().PrivateOf("SD")};
    EXPECT_THAT(table.As("Ben").Play(move), IsRefused(Rule::kPrivateNotForSale));
    EXPECT_THAT(table.As("Ana", "SJE").Play(move), IsRefused(Rule::kPrivateNotForSale));
    table.Return("SD");
    table.Return("KK");
    EXPECT_EQ(table.Cash("SJE"), treasury + 50);
    EXPECT_EQ(table.Owner("SD"), "box");
    EXPECT_EQ(table.Waits(), waits);
    EXPECT_THAT(table.Return("SD"), IsRefused(Rule::kPrivateNotForSale));
  }
  EXPECT_THAT(NewGame().Return("SD"), IsRefused(Rule::kPrivateNotForSale));
}

// B4
TEST(Privates, ReturningOneDoesNotUndoAPass) {
  Tramways table = Vienna().Line("4", "WT").Owns("Ana", "KK").Owns("Cy", "SD").In("SR 2");
  table.Pass();
  table.Pass();
  table.Return("KK");
  table.Return("SD");
  table.Pass();
  EXPECT_EQ(table.RoundName(), "LR 2.1");
}

// limited_free_actions
TEST(Privates, OnTheSiteAreReturnedOnlyAtSetMoments) {
  const Vienna vienna = Vienna({"limited_free_actions"})
                            .Line("4", "WT")
                            .Owns("Ana", "PR")
                            .Owns("WT", "KK")
                            .Owns("Ben", "SD");
  EXPECT_THAT(vienna.In("SR 2").Return("SD"), IsAccepted());
  EXPECT_THAT(vienna.In("LR 2.1").Return("SD"), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(vienna.In("LR 2.1").Return("KK"), IsAccepted());
  EXPECT_THAT(vienna.In("LR 2.1").Return("PR"), IsAccepted());
  Tramways table = vienna.In("CR 2").PlayTo("WT buy_trains");
  EXPECT_THAT(table.Return("KK"), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Return("PR"), IsAccepted());
}

// 40-4.2c
TEST(Privates, AreBoughtInALinesTurnFromTheSecondSetForUpToFaceValue) {
  Vienna vienna = Vienna().Line("4", "WT").Owns("Ana", "SD").Owns("SJE", "KK");
  EXPECT_THAT(vienna.In("LR 1.2").BuyPrivate("SD", 50), IsRefused(Rule::kPrivateNotForSale));
  EXPECT_THAT(vienna.In("CR 3").PlayTo("WT buy_trains").BuyPrivate("SD", 50),
              IsRefused(Rule::kWrongStep));
  Tramways table = vienna.In("LR 2.1");
  EXPECT_THAT(table.BuyPrivate("SD", 0), IsRefused(Rule::kPrivatePrice, 1, 0));
  EXPECT_THAT(table.BuyPrivate("SD", 51), IsRefused(Rule::kPrivatePrice, 50, 51));
  EXPECT_THAT(table.BuyPrivate("KK", 20), IsRefused(Rule::kPrivateNotForSale));
  table.BuyPrivate("SD", 33);
  EXPECT_EQ(table.Owner("SD"), "WT");
  EXPECT_EQ(table.Cash("WT"), 467);
  EXPECT_EQ(table.Cash("Ana"), 333);
  EXPECT_THAT(vienna.Cash("WT", 5).Cash("4", 100).In("LR 2.1").BuyPrivate("SD", 6),
              IsRefused(Rule::kNotEnoughCash, 5, 6));
}

// 40-4.2c
TEST(Privates, OfAnotherPlayerNeedConsent) {
  Tramways table = Vienna().Line("4", "WT").Owns("Ben", "SD").In("LR 2.1");
  table.Pass();
  table.BuyPrivate("SD", 1);
  EXPECT_EQ(table.Waits(), "Ben consent");
  table.Decline();
  EXPECT_EQ(table.Owner("SD"), "Ben");
  table.BuyPrivate("SD", 50);
  table.Agree();
  EXPECT_EQ(table.Owner("SD"), "WT");
  EXPECT_EQ(table.Cash("Ben"), 350);
}

}  // namespace
}  // namespace railhead::g1840
