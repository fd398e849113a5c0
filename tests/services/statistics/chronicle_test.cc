#include "services/statistics/chronicle.h"

#include <gmock/gmock.h>

#include "engine/flow/game.h"
#include "engine/titles/registry.h"

namespace railhead::statistics {
namespace {

class ChronicleTest : public testing::Test {
 protected:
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
  std::shared_ptr<const Ruleset> rules_ =
      titles_.Rules(titles_.NewSetup("18MEX", 3, {}, RulesSource::kRulebook, 1));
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

}  // namespace
}  // namespace railhead::statistics
