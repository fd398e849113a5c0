#include <algorithm>
#include <set>
#include "engine/titles/registry.h"
#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {
namespace {

// MEX-1a
TEST(Setup, ThreeToFivePlayersTakePart) {
  const TitleRegistry titles = AllTitles();
  const auto start = [&](int players) {
    return titles.NewSetup("18MEX", players, {}, RulesSource::kRulebook, 0);
  };
  EXPECT_THROW(start(2), InvalidSetup);
  EXPECT_EQ(start(3).players, 3);
  EXPECT_EQ(start(5).players, 5);
  EXPECT_THROW(start(6), InvalidSetup);
}

// MEX-T2a, MEX-1.4a
TEST(Setup, CashAndCertificateLimitFollowThePlayerCount) {
  struct Case {
    std::vector<Name> players;
    Money cash;
    int limit;
    Money bank;
  };
  for (const Case& game :
       {Case{{"Ana", "Ben", "Cy"}, 625, 19, 7125}, Case{{"Ana", "Ben", "Cy", "Di"}, 500, 14, 7000},
        Case{{"Ana", "Ben", "Cy", "Di", "Ed"}, 450, 11, 6750}}) {
    const Table table = Scenario("18MEX", game.players).Opening();
    for (const Name player : game.players) EXPECT_EQ(table.Cash(player), game.cash);
    EXPECT_EQ(table.view().state().certificate_limit, game.limit);
    EXPECT_EQ(table.Cash("bank"), game.bank);
  }
}

// MEX-2a
TEST(Setup, ChanceCanGiveEveryOrderOfSeats) {
  const std::vector<int> players{0, 1, 2, 3};
  std::set<std::vector<int>> orders;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const std::vector<int> order = DrawSeats(4, seed);
    EXPECT_TRUE(std::is_permutation(order.begin(), order.end(), players.begin(), players.end()))
        << "seed " << seed;
    EXPECT_EQ(DrawSeats(4, seed), order) << "seed " << seed;
    orders.insert(order);
  }
  EXPECT_EQ(orders.size(), 24U);
}

// MEX-1.3.2a, MEX-2b
TEST(Setup, AllCertificatesAreInTheOfferingAndFourAreReserved) {
  const Table table = Mex().Opening();
  for (const Name major : {"CHI", "MC", "MEX", "PAC", "SPM", "TM"}) {
    EXPECT_EQ(table.CertificatesHeld("bank", major), "20 10 10 10 10 10 10 10 10") << major;
  }
  EXPECT_EQ(table.CertificatesHeld("bank", "NdM"), "20 10 10 10 10 10 10");
  EXPECT_EQ(table.CertificatesHeld("reserve", "NdM"), "10 5 5");
  EXPECT_EQ(table.CertificatesHeld("bank", "UdY"), "20 10 10 10 10 10 10 10");
  EXPECT_EQ(table.CertificatesHeld("reserve", "UdY"), "10");
}

// MEX-2b
TEST(Setup, NobodyBuysAReservedCertificate) {
  Table table = Mex()
                    .Floated("UdY", {.price = 60, .president = "Ben"})
                    .Holds("Ben", "UdY", 50)
                    .Holds("Cy", "UdY", 30)
                    .StockTurnOf("Ana");
  EXPECT_THAT(table.Buy("UdY", "reserve"), IsRefused(Rule::kShareUnavailable));
  EXPECT_THAT(table.Buy("UdY"), IsAccepted());
  table.Pass();
  EXPECT_THAT(table.Buy("UdY"), IsRefused(Rule::kShareUnavailable));
}

// MEX-1.3.3a
TEST(Setup, MinorsHaveNoCashAndATrainOutsideTheSupply) {
  const Table table = Mex().Opening();
  for (const Name minor : {"A", "B", "C"}) {
    EXPECT_EQ(table.Cash(minor), 0) << minor;
    EXPECT_EQ(table.Trains(minor), "2M") << minor;
  }
  EXPECT_EQ(table.Trains("bank"), "2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 5 5 6 6 4D 4D 4D 4D 4D 4D 4D");
}

// MEX-7b
TEST(Setup, ThePriceOfADealIsInTheEventsThatEveryoneSees) {
  Table table = Mex("2")
                    .Floated("CHI", {.price = 90, .president = "Ana", .cash = 50})
                    .Floated("MC", {.price = 60, .president = "Ana"})
                    .Trains("MC", {"2"})
                    .StepOf("CHI", "buy_trains");
  table.BuyTrain("2", "MC", 37);
  EXPECT_EQ(table.Received("MC", CashReason::kTrain), 37);
  EXPECT_TRUE(std::any_of(table.events().begin(), table.events().end(), [](const Event& event) {
    const auto* sale = std::get_if<TrainMoved>(&event);
    return sale != nullptr && sale->price == 37;
  }));
}

// Switch `minor_homes_at_setup`
TEST(Setup, OnlyTheSiteStartsWithTheMinorsStations) {
  const Table rulebook = Mex().Opening();
  const Table site = Mex("1", {"minor_homes_at_setup"}).Opening();
  EXPECT_EQ(rulebook.Stations("A") + rulebook.Stations("B") + rulebook.Stations("C"), "");
  EXPECT_EQ(site.Stations("A"), "M12");
  EXPECT_EQ(site.Stations("B"), "K6");
  EXPECT_EQ(site.Stations("C"), "S12");
}

TEST(Setup, AHostedGameHasNoOptionOrSwitchUnlessAsked) {
  const TitleRegistry titles = AllTitles();
  const GameSetup hosted = titles.NewSetup("18MEX", 3, {}, RulesSource::kRulebook, 0);
  EXPECT_TRUE(hosted.options.empty() && hosted.switches.empty());
  EXPECT_FALSE(titles.FollowsSite(hosted));
  EXPECT_TRUE(titles.FollowsSite(titles.NewSetup("18MEX", 3, {}, RulesSource::kSite, 0)));
}

}  // namespace
}  // namespace railhead::g18mex
