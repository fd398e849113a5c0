#include "services/statistics/chronicle.h"

#include <gmock/gmock.h>

#include "engine/flow/game.h"
#include "engine/titles/registry.h"

namespace railhead::statistics {
namespace {

class ChronicleTest : public testing::Test {
 protected:
  explicit ChronicleTest(std::string_view title = "18MEX")
      : rules_(titles_.Rules(titles_.NewSetup(title, 3, {}, RulesSource::kRulebook, 1))) {}

  v1::GameHistory HistoryOf(const Events& events) {
    Chronicle chronicle(data_);
    chronicle.Add(events);
    Events ignored;
    const State start = Start(*rules_, ignored);
    return std::move(chronicle).Finish(View(data_, start));
  }

  static RoundBegan Stock(int set) { return {{RoundKind::kStock, set}}; }
  static RoundBegan Operating(int set) { return {{RoundKind::kOperating, set, 1}}; }

  TitleRegistry titles_ = AllTitles();
  std::shared_ptr<const Ruleset> rules_;
  const TitleData& data_ = rules_->data();
  CompanyId chi_ = data_.FindCompany("CHI");
  CompanyId ndm_ = data_.FindCompany("NdM");
  TrainId two_ = data_.FindTrain("2");
  TrainId three_ = data_.FindTrain("3");
};

TEST_F(ChronicleTest, RunBelongsToThePresidentOfItsTime) {
  const v1::GameHistory history = HistoryOf({
      Operating(1),
      PresidentChanged{chi_, Seat(0)},
      RouteRan{chi_, two_, 40},
      RouteRan{chi_, three_, 70},
      RevenueDistributed{chi_, DividendKind::kPayOut, 110},
      PresidentChanged{chi_, Seat(2)},
      Operating(2),
      RevenueDistributed{chi_, DividendKind::kWithhold, 0},
  });
  ASSERT_EQ(history.runs_size(), 2);
  EXPECT_EQ(history.runs(0).ShortDebugString(),
            R"(round: "OR 1.1" company: "CHI" president: 0 revenue: 110 )"
            R"(dividend: DIVIDEND_KIND_PAY_OUT )"
            R"(routes { train: "2" revenue: 40 } routes { train: "3" revenue: 70 })");
  EXPECT_EQ(history.runs(1).ShortDebugString(),
            R"(round: "OR 2.1" company: "CHI" president: 2 dividend: DIVIDEND_KIND_WITHHOLD)");
  EXPECT_EQ(history.companies(0).revenue(), 110);
}

TEST_F(ChronicleTest, CompanyFoundedAgainHasASecondCareer) {
  const v1::GameHistory history = HistoryOf({
      Stock(1),
      CompanyFounded{chi_, 70},
      Stock(2),
      CompanyFloated{chi_},
      Operating(3),
      CompanyClosed{chi_, ndm_},
      Stock(4),
      CompanyFounded{chi_, 90},
  });
  ASSERT_EQ(history.companies_size(), 2);
  EXPECT_EQ(history.companies(0).ShortDebugString(),
            R"(company: "CHI" founded_in: "SR 1" par: 70 floated_in: "SR 2" closed_in: "OR 3.1" )"
            R"(merged_into: "NdM")");
  EXPECT_EQ(history.companies(1).ShortDebugString(),
            R"(company: "CHI" founded_in: "SR 4" par: 90)");
}

TEST_F(ChronicleTest, OnlyTrainsThatWerePaidForArePurchases) {
  const v1::GameHistory history = HistoryOf({
      Operating(1),
      TrainMoved{three_, ndm_, chi_, 1},
      TrainMoved{three_, chi_, ndm_, 0},
      TrainMoved{two_, chi_, kBox, 0},
  });
  ASSERT_EQ(history.trains_size(), 1);
  EXPECT_EQ(history.trains(0).ShortDebugString(),
            R"(round: "OR 1.1" company: "CHI" train: "3" from { company: "NdM" } price: 1)");
}

class ChronicleOf1867 : public ChronicleTest {
 protected:
  ChronicleOf1867() : ChronicleTest("1867") {}

  CompanyId minor_ = data_.FindCompany("BO");
  CompanyId major_ = data_.FindCompany("CPR");
  CompanyId national_ = data_.FindCompany("CN");
};

TEST_F(ChronicleOf1867, AnUndoneMergerLeavesNoTrace) {
  const Events before = {Stock(1), CompanyFounded{minor_, 50}, PresidentChanged{minor_, Seat(1)},
                         RoundBegan{{RoundKind::kMerger, 2, 1}}};
  const Events after = {Operating(3), RevenueDistributed{minor_, DividendKind::kSplit, 40}};
  Events undone = before;
  undone.insert(undone.end(), {CompanyFounded{major_, 100}, CompanyClosed{minor_, major_},
                               CompanyClosed{major_}, MergerUndone{major_}});
  Events untried = before;
  for (Events* events : {&undone, &untried})
    events->insert(events->end(), after.begin(), after.end());
  EXPECT_EQ(HistoryOf(undone).DebugString(), HistoryOf(untried).DebugString());
}

TEST_F(ChronicleOf1867, ANationalisedMajorKeepsItsCareerWhenItIsFoundedAgain) {
  const v1::GameHistory history = HistoryOf({
      Stock(4),
      CompanyFounded{major_, 70},
      PresidentChanged{major_, Seat(1)},
      Operating(4),
      CompanyClosed{major_, national_},
      Stock(5),
      PresidentChanged{major_, Seat(2)},
      CompanyFounded{major_, 90},
  });
  ASSERT_EQ(history.companies_size(), 2);
  EXPECT_EQ(history.companies(0).ShortDebugString(),
            R"(company: "CPR" founded_in: "SR 4" par: 70 closed_in: "OR 4.1" merged_into: "CN" )"
            R"(president: 1 nationalised: true)");
  EXPECT_EQ(history.companies(1).ShortDebugString(),
            R"(company: "CPR" founded_in: "SR 5" par: 90 president: 2)");
}

TEST_F(ChronicleOf1867, AnExportIsNoPurchaseButATrainThatATradeInPaysForIs) {
  const v1::GameHistory history = HistoryOf({
      Operating(7),
      TrainMoved{data_.FindTrain("8"), kBank, kBox},
      TrainMoved{data_.FindTrain("4"), kPool, kBox},
      TrainMoved{data_.FindTrain("2+2"), kBank, major_, 0},
  });
  ASSERT_EQ(history.exports_size(), 1);
  EXPECT_EQ(history.exports(0).ShortDebugString(), R"(round: "OR 7.1" train: "8")");
  ASSERT_EQ(history.trains_size(), 1);
  EXPECT_EQ(history.trains(0).train(), "2+2");
}

class ChronicleOf1840 : public ChronicleTest {
 protected:
  ChronicleOf1840() : ChronicleTest("1840") {}

  CompanyId line_ = data_.FindCompany("4");
  CompanyId company_ = data_.FindCompany("WT");
  TrainId yellow_ = data_.FindTrain("yellow");
};

TEST_F(ChronicleOf1840, RevenueCountsForTheLineAndMaintenanceForItsRunWhoeverPays) {
  const v1::GameHistory history = HistoryOf({
      RoundBegan{{RoundKind::kLine, 4, 1}},
      LineAcquired{line_, company_},
      RouteRan{line_, yellow_, 150},
      RevenueDistributed{line_, DividendKind::kWithhold, 150},
      CashMoved{line_, kBank, 150, CashReason::kMaintenance},
      CashMoved{Seat(0), company_, 50, CashReason::kPresidentsContribution},
      CashMoved{company_, kBank, 50, CashReason::kMaintenance},
      RoundBegan{{RoundKind::kCompany, 5}},
      RevenueDistributed{company_, DividendKind::kAmount, 130, 100},
  });
  ASSERT_EQ(history.runs_size(), 1);
  EXPECT_EQ(history.runs(0).ShortDebugString(),
            R"(round: "LR 4.1" company: "4" revenue: 150 )"
            R"(routes { train: "yellow" revenue: 150 } adjustment: -200)");
  ASSERT_EQ(history.dividends_size(), 1);
  EXPECT_EQ(history.dividends(0).ShortDebugString(),
            R"(round: "CR 5" company: "WT" collected: 130 paid: 100)");
  EXPECT_EQ(history.companies(0).parent(), "WT");
  EXPECT_EQ(history.companies(0).revenue(), 150);
  EXPECT_EQ(history.companies(1).revenue(), 0);
}

TEST_F(ChronicleOf1840, ATramThatGoesOffSaleOrToALineIsNeitherExportedNorBought) {
  const v1::GameHistory history =
      HistoryOf({TrainMoved{yellow_, kBank, kBox}, TrainMoved{yellow_, company_, line_}});
  EXPECT_EQ(history.exports_size(), 0);
  EXPECT_EQ(history.trains_size(), 0);
}

}  // namespace
}  // namespace railhead::statistics
