#include "tests/engine/g1861_1867/positions.h"

namespace railhead::g1861_1867 {
namespace {

struct Minor {
  Name owner;
  Money price;
  Name home;
};

constexpr Name kNames[] = {"BO", "CS", "CV", "KP", "OP", "TN", "AE", "CA", "NO", "PM", "BBG"};

// The minors take the names above in order. The first has a 3-train.
Scenario With(Scenario scenario, const std::vector<Minor>& minors) {
  for (std::size_t index = 0; index < minors.size(); ++index) {
    const auto& [owner, price, home] = minors[index];
    scenario.Floated(kNames[index], {price, owner, 0, {}, home});
  }
  return scenario.Trains("BO", {"3"});
}

void Join(Table& table, Name partner) {
  table.Merge(partner);
  if (table.Waits().ends_with("consent")) table.Agree();
}

// BO merges with all the others, into CPR.
Table Merged(const Scenario& scenario, const std::vector<Minor>& minors) {
  Table table = With(scenario, minors).MergerRound();
  table.SkipTo("BO merger_turn");
  for (std::size_t index = 1; index < minors.size(); ++index) Join(table, kNames[index]);
  table.Merge("CPR");
  return table;
}

// Ontario with two slots in each city.
Scenario Green(const std::vector<Name>& variants = {}) {
  return Canada("3", variants).Tile("E13", "14", 0).Tile("E15", "14", 0).Tile("E17", "208", 0);
}

// Kiev's second and third cities are joined, and lead on to Smolensk and Ekaterinoslav.
Table MergedInKiev(const std::vector<Name>& variants) {
  Table table = Russia("3", variants)
                    .Tile("C13", "7", 4)
                    .Tile("D12", "8", 5)
                    .Tile("E13", "87", 0)
                    .Tile("E11", "4", 0)
                    .Tile("E9", "14", 0)
                    .Tile("E15", "9", 0)
                    .Tile("E17", "8", 3)
                    .Tile("F18", "57", 2)
                    .Floated("KB", {60, "Ana", 300, {"3"}})
                    .Floated("KK", {50, "Ana"})
                    .MergerRound();
  table.Merge("KK");
  table.Merge("SW");
  return table;
}

// 6x-9.2d, 6x-9.2e, 6x-9.2f, Example 8
TEST(Merger, TwoMinorsOfOnePlayerBecomeAMajor) {
  Table table = Russia("3")
                    .Tile("B4", "201", 5)
                    .Tile("B6", "9", 0)
                    .Tile("B8", "3", 3)
                    .Floated("SPW", {60, "Ana", 25, {"3"}})
                    .Floated("RO", {50, "Ana", 5, {"2"}})
                    .MergerRound();
  table.Merge("RO");
  table.Merge("NW");
  EXPECT_EQ(table.Price("NW"), 110);
  EXPECT_EQ(table.CertificatesHeld("Ana", "NW"), "20");
  table.Buy("NW");
  Passes(table, 2);
  table.As("Ben").Buy("NW");
  table.As("Cy").Buy("NW");
  EXPECT_EQ(table.Cash("NW"), 360);
  EXPECT_EQ(table.Trains("NW"), "2 3");
  EXPECT_EQ(table.PercentHeld("bank", "NW"), 50);
  EXPECT_EQ(table.Stations("NW"), "B4 E1");
  EXPECT_EQ(table.TokensLeft("NW"), 1);
}

// 6x-9.2a, 6x-9.2b
TEST(Merger, NeedsConnectedMinorsAndEveryOwnersConsent) {
  Table table = With(Ontario(), {{"Ana", 100, "E13"}, {"Ben", 50, "E15"}, {"Ana", 50, "E17"}})
                    .Floated("NYC", {100, "Ana", 0, {}, "D8"})
                    .MergerRound();
  for (const Name company : {"BO", "NYC", "CPR", "KP", "CN"})
    EXPECT_THAT(table.Merge(company), IsRefused(Rule::kCannotMerge)) << company;
  EXPECT_THAT(table.Merge("CV"), IsRefused(Rule::kMergerNotConnected));
  table.Merge("CS");
  EXPECT_EQ(table.Decider(), "Ben");
  table.Decline();
  EXPECT_THAT(table.Merge("CV"), IsRefused(Rule::kMergerNotConnected));
  Join(table, "CS");
  EXPECT_THAT(table.Choose("convert"), IsRefused(Rule::kCannotConvert));
  EXPECT_THAT(table.Merge("CV"), IsAccepted());
  EXPECT_THAT(
      With(Canada("3"), {{"Ana", 60, "L12"}, {"Ana", 50, "L12b"}}).MergerRound().Merge("CS"),
      IsRefused(Rule::kMergerNotConnected));
}

// 6x-9.2a, 6x-9.2d
TEST(Merger, JoinsAtMostTenAndSixOfOnePlayerWithAllTheirLoans) {
  std::vector<Minor> minors;
  for (const Name home :
       {"E15", "E15", "E13", "E13", "E17", "E17", "D16", "D16", "C17", "C17", "G15"}) {
    minors.push_back({minors.size() < 6 || home == "G15" ? "Ana" : "Ben", 50, home});
  }
  Scenario scenario = With(
      Green().Tile("D16", "622", 4).Tile("C17", "15", 4).Tile("F14", "8", 5).Tile("G15", "5", 1),
      minors);
  for (const Name minor : kNames) scenario.Loans(minor, 1);
  Table table = scenario.MergerRound();
  for (int index = 1; index < 6; ++index) Join(table, kNames[index]);
  EXPECT_THAT(table.Merge("BBG"), IsRefused(Rule::kMergerTooLarge));
  for (int index = 6; index < 10; ++index) Join(table, kNames[index]);
  EXPECT_EQ(table.Waits(), "BO name_major");
  table.Merge("CPR");
  EXPECT_EQ(table.Loans("CPR"), 10);
  EXPECT_EQ(table.PercentHeld("Ana", "CPR"), 60);
  EXPECT_EQ(table.PercentHeld("Ben", "CPR"), 40);
}

// 6x-9.2b, merger_chain
TEST(Merger, OneMinorMustReachAllTheOthers) {
  // The junction joins Peterborough and Toronto each to Barrie and to Guelph, and nothing else.
  const auto waits = [](const std::vector<Name>& variants) {
    Table table =
        With(Canada("5", variants)
                 .Tile("F14", "43", 5)
                 .Tile("F16", "120", 1)
                 .Tile("G15", "5", 2)
                 .Tile("E13", "5", 4)
                 .Tile("E15", "57", 1),
             {{"Ana", 50, "G15"}, {"Ana", 50, "E13"}, {"Ana", 50, "F16b"}, {"Ana", 50, "E15"}})
            .MergerRound();
    table.Merge("CS");
    table.Merge("CV");
    return table.Waits();
  };
  EXPECT_EQ(waits({}), "BO name_major");
  EXPECT_EQ(waits({"merger_chain"}), "BO merger_turn");
}

// 6x-9.2c, B15
TEST(Merger, ThePriceIsTheHighestPlusTheLowestFrom100To200) {
  for (const auto& [high, middle, low, price] : {std::array{45, 40, 35, 100},
                                                 {90, 80, 55, 135},
                                                 {120, 110, 70, 180},
                                                 {165, 165, 100, 200}}) {
    EXPECT_EQ(Merged(Ontario(), {{"Ana", high, "E13"}, {"Ana", middle, "E15"}, {"Ana", low, "E17"}})
                  .Price("CPR"),
              price);
  }
}

// 6x-9.2e, merger_president_first_to_two
TEST(Merger, ATieForThePresidencyGoesToTheEarliestMinor) {
  const std::vector<Minor> minors{
      {"Ana", 80, "E13"}, {"Ben", 70, "E13"}, {"Ben", 60, "E15"}, {"Ana", 50, "E15"}};
  EXPECT_EQ(Merged(Green(), minors).CertificatesHeld("Ana", "CPR"), "20");
  EXPECT_EQ(Merged(Green(), minors).President("CPR"), "Ana");
  EXPECT_EQ(Merged(Green({"merger_president_first_to_two"}), minors).President("CPR"), "Ben");
}

// 6x-9.2f, 6x-9.2h, merger_buying_from_top_minor
TEST(Merger, ThePresidentKeepsTwoStationsAndThenBuysFirst) {
  const std::vector<Minor> minors{{"Ana", 80, "E13"}, {"Ben", 70, "E15"}, {"Ben", 60, "E17"}};
  Table table = Merged(Ontario(), minors);
  EXPECT_EQ(table.Decider(), "Ben");
  EXPECT_THAT(table.Buy("CPR"), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kWrongStep));
  EXPECT_THAT(table.Choose("F16/0"), IsRefused(Rule::kNoSuchOption));
  EXPECT_THAT(table.As("Ana", "CPR").Choose("E15/0"), IsRefused(Rule::kNotYourTurn));
  table.Choose("E15/0");
  EXPECT_EQ(table.Waits(), "Ben merger_shares");
  table.Buy("CPR");
  table.SkipTo("CPR place_station");
  table.PlaceStation("E15");
  EXPECT_EQ(table.Received("bank", CashReason::kStation), 40);
  Table site = Merged(Ontario("3", {"merger_buying_from_top_minor"}), minors);
  site.Choose("E15/0");
  EXPECT_EQ(site.Waits(), "Ana merger_shares");
}

// 6x-9.2g, Trap 1, merger_free_station
TEST(Merger, InsideOneHexKeepsOneStationAndPaysForBothOthers) {
  for (const auto& [variants, second] :
       {std::pair{std::vector<Name>{}, 60}, {{"merger_free_station"}, 0}}) {
    Table table = MergedInKiev(variants);
    table.Choose("D14/1");
    EXPECT_EQ(table.TokensLeft("SW"), 2);
    table.SkipTo("SW place_station");
    table.PlaceStation("E9");
    EXPECT_EQ(table.Received("bank", CashReason::kStation), second);
    table.SkipTo("SW place_station");
    table.PlaceStation("F18");
    EXPECT_EQ(table.Received("bank", CashReason::kStation), second + 120);
  }
}

// 6x-9.2f, Trap 1
TEST(Merger, WithTwoInMontrealKeepsTheStationOutside) {
  Table table = Merged(Canada("3")
                           .Tile("K13", "58", 2)
                           .Tile("L10", "3", 0)
                           .Tile("K11", "9", 1)
                           .Tile("J12", "201", 4),
                       {{"Ana", 60, "J12"}, {"Ana", 55, "L12"}, {"Ana", 50, "L12b"}});
  EXPECT_THAT(table.Choose("J12/0"), IsRefused(Rule::kNoSuchOption));
  table.Choose("L12/0");
  EXPECT_EQ(table.Stations("CPR"), "J12 L12");
}

// 6x-9a, 6x-9.2e, 6x-9.2h, 6x-9.2j, Trap 7
TEST(Merger, TheOwnerOfTheEarlierMinorLeadsWhoeverProposes) {
  Table table = With(Ontario(), {{"Cy", 50, "E13"}, {"Ben", 60, "E15"}}).MergerRound();
  EXPECT_EQ(table.Waits(), "CS merger_turn");
  table.Pass();
  Join(table, "CS");
  table.Merge("CPR");
  table.As("Ben").Buy("CPR");
  table.As("Ben").Pass();
  table.As("Cy").Buy("CPR");
  EXPECT_EQ(table.President("CPR"), "Ben");
  table.As("Cy").Buy("CPR");
  EXPECT_EQ(table.CertificatesHeld("Cy", "CPR"), "20 10");
  table.As("Cy").Pass();
  for (const Name buyer : {"Cy", "Ana", "Ben"}) table.As(buyer).Buy("CPR");
  EXPECT_EQ(table.RoundName(), "OR 2.2");
}

// 6x-9.2h, 6x-9.2j
TEST(Merger, SharesStayWithinTheCertificateLimit) {
  Table table = Merged(Ontario().CertificateLimit(2), {{"Ana", 50, "E13"}, {"Ana", 50, "E15"}});
  table.Buy("CPR");
  EXPECT_EQ(table.Waits(), "Ben merger_shares");
}

// 6x-9.2j, merger_no_second_ask
TEST(Merger, TheSecondLapAsksEveryoneAgain) {
  for (const auto& [variants, asked] :
       {std::pair{std::vector<Name>{}, "Ana"}, {{"merger_no_second_ask"}, "Ben"}}) {
    Table table = Merged(Ontario("3", variants), {{"Ana", 50, "E13"}, {"Ana", 50, "E15"}});
    table.Pass();
    EXPECT_EQ(table.Decider(), asked);
  }
}

// 6x-9.2i
TEST(Merger, IsUndoneIfNobodyReaches20Percent) {
  Table table = With(Ontario(), {{"Ana", 80, "E13"}, {"Ben", 60, "E15"}, {"Cy", 60, "E17"}})
                    .Cash("BO", 25)
                    .Loans("CS", 2)
                    .Owns("CV", "QB")
                    .Trains("CV", {"2"})
                    .MergerRound();
  Join(table, "CS");
  Join(table, "CV");
  table.Merge("CPR");
  table.Choose("E15/0");
  Passes(table, 3);
  EXPECT_EQ(table.Status("CPR"), CompanyStatus::kUnfounded);
  EXPECT_EQ(table.Cash("BO"), 25);
  EXPECT_EQ(table.Price("BO"), 80);
  EXPECT_EQ(table.Trains("BO") + table.Trains("CV"), "32");
  EXPECT_EQ(table.Loans("CS"), 2);
  EXPECT_EQ(table.Stations("CS"), "E15");
  EXPECT_EQ(table.Owner("QB"), "CV");
  EXPECT_EQ(table.CertificatesHeld("Ben", "CS") + table.CertificatesHeld("Ben", "CPR"), "100");
  EXPECT_EQ(table.Waits(), "CS merger_turn");
  Join(table, "CV");
  table.Pass();
  table.Merge("CPR");
  table.Buy("CPR");
  EXPECT_EQ(table.CertificatesHeld("Ben", "CPR"), "20");
  EXPECT_EQ(table.Loans("CPR"), 2);
}

// merger_cannot_fail
TEST(Merger, UnderTheSwitchMustFindAPresident) {
  const std::vector<Minor> minors{{"Ana", 60, "E13"}, {"Ben", 50, "E15"}};
  const Scenario site = Ontario("3", {"merger_cannot_fail"});
  EXPECT_THAT(With(site, minors).Cash("Ana", 0).Cash("Ben", 109).MergerRound().Merge("CS"),
              IsRefused(Rule::kMergerNeedsPresident));
  Table table = Merged(site, minors);
  table.Pass();
  EXPECT_THAT(table.Pass(), IsRefused(Rule::kMergerNeedsPresident));
  EXPECT_EQ(Merged(Ontario().Cash("Ana", 0).Cash("Ben", 109), minors).Waits(), "CS merger_turn");
}

// 6x-9.2k
TEST(Merger, SurplusTrainsAreDiscardedLast) {
  Table table = Merged(Ontario().Trains("BO", {"2"}).Trains("CS", {"2", "2"}).Trains("CV", {"2"}),
                       {{"Ana", 50, "E13"}, {"Ana", 50, "E15"}, {"Ana", 50, "E17"}});
  table.Choose("E15/0");
  Passes(table, 4);
  EXPECT_EQ(table.Waits(), "CPR discard_trains");
  table.Discard("3");
  EXPECT_EQ(table.Trains("pool"), "3");
  EXPECT_EQ(table.RoundName(), "OR 2.2");
}

}  // namespace
}  // namespace railhead::g1861_1867
