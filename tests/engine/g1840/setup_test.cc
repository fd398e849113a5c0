#include <set>
#include "engine/bots/self_play.h"
#include "engine/mechanics/invariants.h"
#include "engine/titles/registry.h"
#include "tests/engine/g1840/positions.h"

namespace railhead::g1840 {
namespace {

using ::testing::ElementsAre;

template <typename Items>
std::string NamesOf(const Items& items) {
  std::string list;
  for (const auto& item : items) list.append(list.empty() ? "" : " ").append(item.name);
  return list;
}

std::string CompaniesOf(const Table& table, CompanyKind kind) {
  std::vector<CompanyData> companies;
  for (const CompanyData& company : table.names().data().companies) {
    if (company.kind == kind) companies.push_back(company);
  }
  return NamesOf(companies);
}

GameSetup Drawn(int players, std::uint64_t seed, RulesSource source = RulesSource::kRulebook) {
  return AllTitles().NewSetup("1840", players, {}, source, seed);
}

// 40-3.1a
TEST(Setup, TwoToSixPlayersSitInAnOrderOfChance) {
  EXPECT_THROW(Drawn(1, 0), InvalidSetup);
  EXPECT_THROW(Drawn(7, 0), InvalidSetup);
  std::set<std::vector<int>> orders;
  for (int seed = 0; seed < 60; ++seed) orders.insert(DrawSeats(3, seed));
  EXPECT_EQ(orders.size(), 6);
  EXPECT_EQ(NewGame(6).PlayingOrder(), "Ana Ben Cy Dee Eve Flo");
}

// 40-3.3a
TEST(Setup, ThePlayerCountSetsCashLimitTramsAndLines) {
  const struct {
    int players, cash, limit, yellow, others;
    Name lines;
  } rows[] = {{2, 350, 18, 2, 3, "4 5 6"},
              {3, 300, 16, 4, 4, "4 5 6 7"},
              {4, 260, 14, 6, 5, "4 5 6 7 15"},
              {5, 230, 13, 8, 6, "4 5 6 7 15 18"},
              {6, 200, 12, 10, 7, "1 4 5 6 7 15 18"}};
  for (const auto& row : rows) {
    const Tramways table = NewGame(row.players);
    EXPECT_EQ(table.Cash("Ben"), row.cash);
    EXPECT_EQ(table.view().state().certificate_limit, row.limit);
    EXPECT_EQ(table.NewTrainsLeft("yellow"), row.yellow);
    for (const Name tram : {"orange", "red", "pink", "purple"})
      EXPECT_EQ(table.NewTrainsLeft(tram), row.others);
    EXPECT_EQ(table.LinesOnOffer(), row.lines);
  }
}

// 40-3.2a
TEST(Setup, TheStateAndEventsTellNothingOfTheRestOfTheDeck) {
  const TitleRegistry titles = AllTitles();
  EXPECT_TRUE(titles.Get("1840").hides_draws);
  GameSetup setup = Drawn(3, 1);
  const auto start = [&] {
    const auto rules = titles.Rules(setup);
    Events events;
    const State state = Start(*rules, events);
    std::vector<CompanyId> shown;
    for (const Event& event : events) {
      if (const auto* line = std::get_if<CompanyOffered>(&event)) shown.push_back(line->company);
    }
    EXPECT_TRUE(std::ranges::is_permutation(shown, state.on_offer));
    return shown;
  };
  const std::vector<CompanyId> shown = start();
  EXPECT_EQ(shown.size(), 4);
  std::reverse(setup.draws.end() - 14, setup.draws.end());
  EXPECT_TRUE(start() == shown);
}

// 40-3.5b
TEST(Setup, TheFirstOfferIsAnyLinesButLineTwo) {
  std::set<std::string> first;
  std::set<std::string> second;
  for (int seed = 0; seed < 60; ++seed) {
    const std::vector<std::string> draws = Drawn(3, seed).draws;
    first.insert(draws.begin() + 3, draws.begin() + 7);
    second.insert(draws.begin() + 7, draws.begin() + 11);
  }
  EXPECT_EQ(first.size(), 17);
  EXPECT_FALSE(first.contains("2"));
  EXPECT_TRUE(second.contains("2"));
}

// random_companies
TEST(Setup, TheSitesDrawsFollowFromTheSeed) {
  std::vector<std::string> draws = Drawn(4, 12345, RulesSource::kSite).draws;
  draws.resize(14);
  EXPECT_THAT(draws, ElementsAre("BBG", "WT", "DT K&C", "SJE", "5", "13", "10", "14", "3", "9",
                                 "12", "8", "16", "2"));
  EXPECT_EQ(CompaniesOf(NewGame(3, {"random_companies"}), CompanyKind::kMajor), "WT SJE BBG");
}

TEST(Setup, DrawsThatAreNotTheWholeDeckAreRefused) {
  GameSetup setup = Drawn(3, 1);
  setup.draws.back() = setup.draws[3];
  EXPECT_THROW(AllTitles().Rules(setup), InvalidSetup);
}

// 40-3.5c, 40-4.1.3a
TEST(Setup, TheStadtbahnStartsOnTheMapAndTheMarket) {
  const Tramways table = NewGame(4);
  EXPECT_EQ(table.Stations("W"), "F24 I1 I9 I15");
  EXPECT_EQ(table.Stations("V"), "A13 A17 B10 C7 F6 G3");
  EXPECT_EQ(table.Stations("G"), "A17 D12 I11");
  EXPECT_EQ(table.Stations("D"), "A17 D22 E23 F24");
  Money price = 95;
  for (const Name company : {"W", "V", "G", "D"}) {
    EXPECT_EQ(table.Price(company), std::exchange(price, price - 10));
    EXPECT_EQ(table.CertificatesHeld("bank", company), "10 10 10 10 10 10 10 10 10 10");
  }
}

// 40-12a, 40-4.1.2a
TEST(Maps, TheFullMapHasEverything) {
  for (const Tramways& table : {NewGame(3), NewGame(4, {"three_player_small"}), NewGame(6)}) {
    EXPECT_EQ(CompaniesOf(table, CompanyKind::kLine),
              "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18");
    EXPECT_EQ(CompaniesOf(table, CompanyKind::kMunicipal), "W V G D");
    EXPECT_EQ(CompaniesOf(table, CompanyKind::kMajor), "WT DT K&C SJE BBG WKB GWStStB");
    EXPECT_EQ(table.CertificatesHeld("bank", "WKB"), "50 10 10 10 10 10");
    EXPECT_EQ(NamesOf(table.names().data().privates), "PR KK SB HB SD SSB");
  }
}

// 40-12b, three_player_small
TEST(Maps, TheSmallMapLacksVThePraterAndSixLines) {
  const Tramways table = NewGame(3, {"three_player_small"});
  EXPECT_EQ(CompaniesOf(table, CompanyKind::kLine), "1 2 3 4 5 6 7 8 11 12 15 18");
  EXPECT_EQ(CompaniesOf(table, CompanyKind::kMunicipal), "W G D");
  EXPECT_EQ(NamesOf(table.names().data().privates), "KK SB HB SD SSB");
  EXPECT_EQ(table.Stations("W"), "F24 I1 I9 I15");
}

// 40-13a, 40-13b
TEST(Maps, TheTwoPlayerMapHasNineLinesAndAShortW) {
  for (const Tramways& table : {NewGame(2), NewGame(2, {"three_player_small"})}) {
    EXPECT_EQ(CompaniesOf(table, CompanyKind::kLine), "1 2 3 4 5 6 7 15 18");
    EXPECT_EQ(CompaniesOf(table, CompanyKind::kMunicipal), "W G D");
    EXPECT_EQ(NamesOf(table.names().data().privates), "KK SB HB SD");
    EXPECT_EQ(table.Stations("W"), "F24 I11 I15");
  }
}

TEST(Maps, RandomGamesEndOnEachMapWithEachPlayerCount) {
  const std::pair<int, std::vector<Name>> tables[] = {
      {2, {}}, {3, {"three_player_small"}}, {3, {}}, {4, {}}, {5, {}}, {6, {}}};
  for (const auto& [players, options] : tables) {
    const Tramways table = NewGame(players, options);
    const State end = PlayOut(table.names().rules(), *MakeBot("random", players)).state;
    EXPECT_EQ(end.calendar.ended, EndReason::kLastRound);
    EXPECT_EQ(FindBrokenInvariant({table.names().data(), end}), std::nullopt);
  }
}

// one_tile_l16
TEST(Setup, TheBoxHasTwoOfTileL16) {
  EXPECT_EQ(NewGame().TilesLeft("L16"), 2);
  EXPECT_EQ(NewGame(3, {"one_tile_l16"}).TilesLeft("L16"), 1);
}

}  // namespace
}  // namespace railhead::g1840
