#include <set>

#include "engine/titles/registry.h"
#include "tests/engine/g1849/positions.h"

namespace railhead::g1849 {
namespace {

const std::vector<Name> kThree{"Ana", "Ben", "Cy"};
const std::vector<Name> kFour{"Ana", "Ben", "Cy", "Di"};
const std::vector<Name> kFive{"Ana", "Ben", "Cy", "Di", "Ed"};

GameSetup NewSetup(int players, const std::vector<std::string>& options = {}) {
  return AllTitles().NewSetup("1849", players, options, RulesSource::kRulebook, 0);
}

// SIC-1.1a, SIC-1.1b, SIC-1.1c, SIC-1.1d, SIC-2a, reduced_4p_corps
TEST(Setup, CorporationsCashAndLimitFollowThePlayerCount) {
  struct Case {
    std::vector<Name> players;
    std::vector<Name> options;
    int corporations;
    Money cash;
    int limit;
  };
  for (const Case& game : {Case{kThree, {}, 5, 500, 12}, Case{kFour, {}, 6, 375, 11},
                           Case{kFour, {"reduced_4p_corps"}, 5, 375, 9}, Case{kFive, {}, 6, 300, 9},
                           Case{kThree, {"reduced_4p_corps"}, 5, 500, 12},
                           Case{kFive, {"reduced_4p_corps"}, 6, 300, 9}}) {
    const Table table = Scenario("1849", game.players, game.options).Opening();
    EXPECT_EQ(table.view().state().on_offer.size(), game.corporations);
    for (const Name player : game.players) EXPECT_EQ(table.Cash(player), game.cash);
    EXPECT_EQ(table.view().state().certificate_limit, game.limit);
    EXPECT_EQ(table.Cash("bank"), 7760 - 1500);
  }
  EXPECT_THROW(NewSetup(2), InvalidSetup);
  EXPECT_THROW(NewSetup(6), InvalidSetup);
}

// SIC-2b
TEST(Setup, FiveCorporationsHaveThreeTrainsFewer) {
  EXPECT_EQ(Scenario("1849", kFour).Opening().Trains("bank"),
            "4H 4H 4H 4H 6H 6H 6H 6H 8H 8H 8H 10H 10H 12H 16H 16H 16H 16H 16H R6H R6H");
  const std::string fewer = "4H 4H 4H 4H 6H 6H 6H 8H 8H 10H 10H 12H 16H 16H 16H 16H R6H R6H";
  EXPECT_EQ(Scenario("1849", kThree).Opening().Trains("bank"), fewer);
  EXPECT_EQ(Scenario("1849", kFour, {"reduced_4p_corps"}).Opening().Trains("bank"), fewer);
}

// SIC-2.1a
TEST(Setup, AnyPlayerCanDrawTheFirstSeatAndItHasPriority) {
  std::set<int> first;
  for (std::uint64_t seed = 0; seed < 50; ++seed) first.insert(DrawSeats(5, seed)[0]);
  EXPECT_EQ(first.size(), 5U);
  const Table table = Sicily().Opening();
  EXPECT_EQ(table.Priority(), "Ana");
  EXPECT_EQ(table.Decider(), "Ana");
}

// SIC-2.2a
TEST(Setup, TheSeedDrawsTheQueueAndFiveCorporationsLeaveOutTheLast) {
  std::set<std::string> heads;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    const std::string six = Scenario("1849", kFour, {}, seed * 7919).Opening().OnOffer();
    EXPECT_EQ(Scenario("1849", kThree, {}, seed * 7919).Opening().OnOffer(), six.substr(0, 19));
    heads.insert(six.substr(0, 3));
  }
  EXPECT_EQ(heads.size(), 6U);
  EXPECT_THROW(Scenario("1849", kFour, {}, 0, {"CTL", "CTL", "IFT", "SFA", "ATA", "AFG"}),
               InvalidSetup);
}

// SIC-2.2b, delay_ift, delay_ift_by_swap
TEST(Setup, ADelayedIftComesFourth) {
  const auto queue = [](const std::vector<Name>& variants, const std::vector<Name>& drawn) {
    return Scenario("1849", kFour, variants, 0, drawn).Opening().OnOffer();
  };
  const std::vector<Name> early{"IFT", "CTL", "RCS", "SFA", "ATA", "AFG"};
  EXPECT_EQ(queue({}, early), "IFT CTL RCS SFA ATA AFG");
  EXPECT_EQ(queue({"delay_ift"}, early), "CTL RCS SFA IFT ATA AFG");
  EXPECT_EQ(queue({"delay_ift", "delay_ift_by_swap"}, early), "SFA CTL RCS IFT ATA AFG");
  EXPECT_EQ(queue({"delay_ift"}, {"CTL", "RCS", "SFA", "ATA", "IFT", "AFG"}),
            "CTL RCS SFA ATA IFT AFG");
}

// SIC-7.2b, R2
TEST(Setup, ThereAreOnlyCorporationsAndEachHasEightCertificatesAndThreeTokens) {
  const Table table = Sicily().Opening();
  EXPECT_EQ(table.names().data().companies.size(), 6);
  for (const Name corporation : {"AFG", "ATA", "CTL", "IFT", "RCS", "SFA"}) {
    EXPECT_EQ(table.view().KindOf(table.names().CompanyOf(corporation)), CompanyKind::kMajor);
    EXPECT_EQ(table.CertificatesHeld("bank", corporation), "20 10 10 10 10 10 10 double");
    EXPECT_EQ(table.TokensLeft(corporation), 3);
  }
}

// SIC-14.3a
TEST(Setup, ElectricDreamsNeedsBothOtherVariants) {
  EXPECT_THROW(NewSetup(4, {"electric_dreams"}), InvalidSetup);
  EXPECT_THROW(NewSetup(4, {"electric_dreams", "bonds"}), InvalidSetup);
  EXPECT_THROW(NewSetup(4, {"electric_dreams", "acquiring_station_tokens"}), InvalidSetup);
  EXPECT_NO_THROW(NewSetup(4, {"electric_dreams", "bonds", "acquiring_station_tokens"}));
}

}  // namespace
}  // namespace railhead::g1849
