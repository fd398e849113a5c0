#include <set>

#include "engine/flow/setup.h"
#include "engine/flow/title.h"
#include "tests/engine/g1861_1867/positions.h"

namespace railhead::g1861_1867 {
namespace {

std::vector<Name> Players(int count) {
  const std::vector<Name> all{"Ana", "Ben", "Cy", "Di", "Ed", "Flo"};
  return {all.begin(), all.begin() + count};
}

std::vector<Money> Prices(const MarketData& market, const std::vector<Cell>& cells) {
  std::vector<Money> prices;
  prices.reserve(cells.size());
  for (const Cell cell : cells) prices.push_back(market[cell].price);
  return prices;
}

std::string Privates(const Table& table) {
  std::string names;
  for (const PrivateData& lot : table.names().data().privates) names.append(lot.name).append(" ");
  return names;
}

// 6x-2a, 6x-2b, 6x-7.5a, 61-16.1a, 67-16a
TEST(Setup, CashAndCertificateLimitFollowThePlayerCount) {
  for (const Name title : {"1861", "1867"}) {
    for (const auto& [players, cash, limit] :
         {std::array{2, 420, 21}, {3, 420, 21}, {4, 315, 16}, {5, 252, 13}, {6, 210, 11}}) {
      const Table table = Scenario(title, Players(players)).Opening();
      EXPECT_EQ(table.Cash("Ben"), cash);
      EXPECT_EQ(table.Cash("bank"), 15000 - players * cash);
      EXPECT_EQ(table.view().state().certificate_limit, limit);
      EXPECT_EQ(table.Phase(), "2");
    }
  }
}

// 6x-2c
TEST(Setup, AnyPlayerCanDrawTheFirstSeatWhichHasPriority) {
  std::set<int> first;
  for (std::uint64_t seed = 0; seed < 100; ++seed) first.insert(DrawSeats(6, seed)[0]);
  EXPECT_EQ(first.size(), 6U);
  EXPECT_EQ(Russia().Opening().Priority(), "Ana");
}

// 6x-2d, 6x-4.1a, column_market, grid_market
TEST(Setup, EitherMarketServesEitherTitleWithTheSameStartingPrices) {
  for (const auto& [scenario, rows] : {std::pair{RussiaOnGrid(), 10U},
                                       {Russia(), 1U},
                                       {Canada(), 1U},
                                       {Canada("2", {"grid_market"}), 10U}}) {
    const Table table = scenario.Opening();
    const MarketData& market = table.names().data().market;
    EXPECT_EQ(market.rows.size(), rows);
    EXPECT_EQ(Prices(market, market.minor_par_cells),
              (std::vector{50, 55, 60, 65, 70, 80, 90, 100, 110, 120, 135}));
    EXPECT_EQ(Prices(market, market.par_cells),
              (std::vector{70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200}));
  }
}

// 67-2e, 6x-3.4a
TEST(Setup, TheNationalHasEightStationsAndNoShares) {
  const Table canada = Canada().Opening();
  EXPECT_EQ(canada.Stations("CN"), "F16");
  EXPECT_EQ(canada.TokensLeft("CN"), 7);
  const Table russia = Russia().Opening();
  EXPECT_EQ(russia.TokensLeft("RSR"), 8);
  EXPECT_EQ(russia.CertificatesHeld("bank", "RSR"), "");
  EXPECT_EQ(russia.Price("RSR"), 0);
}

// 6x-3.1a
TEST(Setup, FivePrivatesRiseInValue) {
  EXPECT_EQ(Privates(Russia().Opening()), "TSR BSS MYR MRR WVR ");
  EXPECT_EQ(Privates(Canada().Opening()), "C&SL NFB MB QB SCT ");
  for (const Table& table : {Russia().Opening(), Canada().Opening()}) {
    std::vector<int> facts;
    for (const PrivateData& lot : table.names().data().privates) {
      facts.insert(facts.end(), {lot.opening_bid, lot.face_value, lot.income});
    }
    EXPECT_EQ(facts, (std::vector{20, 30, 10, 30, 45, 15, 40, 60, 20, 50, 75, 25, 60, 90, 30}));
  }
}

// 6x-3.2a, 6x-3.3a, B3
TEST(Setup, SixteenMinorsAndEightMajors) {
  for (const auto& [table, green] : {std::pair{Russia().Opening(), "MB Y V TR SV E "},
                                     {Canada().Opening(), "BBG LPS QLS SLA TGB THB "}}) {
    int minors = 0;
    int majors = 0;
    std::string late;
    for (const CompanyData& company : table.names().data().companies) {
      if (company.kind == CompanyKind::kMinor) {
        ++minors;
        EXPECT_EQ(table.CertificatesHeld("bank", company.name), "100");
        EXPECT_EQ(table.TokensLeft(company.name), 1);
        if (company.founded_from_phase == "3") late.append(company.name).append(" ");
      } else if (company.kind == CompanyKind::kMajor) {
        ++majors;
        EXPECT_EQ(table.CertificatesHeld("bank", company.name), "20 10 10 10 10 10 10 10 10");
        EXPECT_EQ(table.TokensLeft(company.name), 3);
      }
    }
    EXPECT_EQ(minors, 16);
    EXPECT_EQ(majors, 8);
    EXPECT_EQ(late, green);
  }
  EXPECT_EQ(Russia().Opening().TokensLeft("M-K"), 1);
  EXPECT_EQ(Russia().Opening().TokensLeft("MK"), 3);
}

// 6x-11a, 61-16.1b, B17
TEST(Setup, TheDepotIsSmallerForTwo) {
  for (const Name title : {"1861", "1867"}) {
    const Table three = Scenario(title, Players(3)).Opening();
    const Table two = Scenario(title, Players(2)).Opening();
    for (const auto& [rank, usual, for_two, price] : {std::array{2, 10, 7, 100},
                                                      {3, 7, 5, 225},
                                                      {4, 4, 3, 350},
                                                      {5, 4, 3, 550},
                                                      {6, 2, 1, 650},
                                                      {7, 2, 1, 800}}) {
      const std::string train = std::to_string(rank);
      EXPECT_EQ(three.NewTrainsLeft(train), usual);
      EXPECT_EQ(two.NewTrainsLeft(train), for_two);
      EXPECT_EQ(three.names().data().trains[three.names().TrainOf(train)].price, price);
    }
  }
}

// 6x-11a
TEST(Setup, PhasesSetTrainLimitsAndTileColours) {
  for (const auto& [table, colours] :
       {std::pair{Russia().Opening(), "1223444"}, {Canada().Opening(), "1223344"}}) {
    std::string minor_limits;
    std::string major_limits;
    std::string best_tiles;  // yellow is 1
    for (const PhaseData& phase : table.names().data().phases) {
      if (phase.name != "8") minor_limits += std::to_string(phase.minor_train_limit);
      if (phase.name != "2") major_limits += std::to_string(phase.train_limit);
      best_tiles += std::to_string(static_cast<int>(phase.best_tile));
    }
    EXPECT_EQ(minor_limits, "221111");
    EXPECT_EQ(major_limits, "433222");
    EXPECT_EQ(best_tiles, colours);
  }
}

// 61-16.2a, 67-16a
TEST(Setup, TwoPlayersAuctionThreePrivatesThatTheSeedLeaves) {
  EXPECT_EQ(Privates(Scenario("1867", Players(2), {}, 12345).Opening()), "C&SL MB SCT ");
  Table table = Scenario("1861", Players(2), {}, 12345).Opening();
  for (const auto& [lot, bid] : {std::pair{"TSR", 20}, {"MYR", 40}, {"WVR", 60}}) {
    table.Bid(lot, bid);
    table.Pass();
  }
  EXPECT_EQ(table.RoundName(), "SR 1");
  EXPECT_EQ(table.Cash("Ana"), 340);
}

// B22, B23
TEST(Setup, ImpossibleOptionsAreRefused) {
  EXPECT_THROW(Scenario("1861", Players(6), {"starting_packages"}), InvalidSetup);
  EXPECT_THROW(Russia("2", {"short_ending", "long_game"}), InvalidSetup);
  EXPECT_THROW(Canada("2", {"starting_packages"}), InvalidSetup);
}

}  // namespace
}  // namespace railhead::g1861_1867
