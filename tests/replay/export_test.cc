#include <gmock/gmock.h>

#include "engine/flow/game.h"
#include "services/interchange/checkpoints.h"
#include "tests/replay/site_games.h"

namespace railhead::test {
namespace {

using interchange::Export;
using interchange::GameRecord;
using interchange::Import;
using testing::HasSubstr;

std::uint64_t FinalDigest(const GameRecord& game) {
  const auto rules = Titles().Rules(game.setup);
  Events events;
  State state = Start(*rules, events);
  for (const Action& action : game.actions) EXPECT_FALSE(Apply(*rules, state, action, events));
  return Digest(*rules, state);
}

TEST(Exports, OfBotGamesAreReadBackToTheSameEndUnderEitherRules) {
  const std::vector<std::string> every_option{"baja_variant", "delay_minor_close",
                                              "early_buy_of_kcmo", "hard_rust_t4",
                                              "triple_yellow_first_or"};
  for (int seed = 0; seed < 60; ++seed) {
    const GameRecord game =
        BotGame(seed % 2 == 0 ? RulesSource::kSite : RulesSource::kRulebook, seed, 3 + seed % 3,
                seed % 5 < 2 ? every_option : std::vector<std::string>());
    const GameRecord read_back = Import(Export(game, Titles()).json, Titles());
    EXPECT_EQ(read_back.setup, game.setup) << "seed " << seed;
    EXPECT_EQ(FinalDigest(read_back), FinalDigest(game)) << "seed " << seed;
  }
}

TEST(Exports, TellAStationOnAMarkersSlotFromOneBesideIt) {
  const auto replaces = [](const Action& action) {
    const auto* station = std::get_if<PlaceStation>(&action.move);
    return station != nullptr && station->replaces_marker;
  };
  std::ptrdiff_t replaced = 0;
  for (int seed = 0; seed < 200 && replaced < 3; ++seed) {
    const GameRecord game = BotGame(RulesSource::kSite, seed, 4, {}, "1840");
    const auto count = std::ranges::count_if(game.actions, replaces);
    if (count == 0) continue;
    replaced += count;
    const GameRecord read_back = Import(Export(game, Titles()).json, Titles());
    EXPECT_EQ(std::ranges::count_if(read_back.actions, replaces), count) << "seed " << seed;
    EXPECT_EQ(FinalDigest(read_back), FinalDigest(game)) << "seed " << seed;
  }
  EXPECT_GT(replaced, 0);
}

TEST(Exports, OfGamesWithLoansAndMergersAreReadBackToTheSameEnd) {
  for (int seed = 0; seed < 80; ++seed) {
    const bool is_short = seed % 8 == 3 && seed % 5 != 4;
    const GameRecord game = BotGame(
        seed % 2 == 0 ? RulesSource::kSite : RulesSource::kRulebook, seed, 2 + seed % 5,
        is_short ? std::vector<std::string>{"short_ending", "simple_rsr", "starting_packages"}
                 : std::vector<std::string>(),
        seed % 4 < 2 ? "1867" : "1861");
    const GameRecord read_back = Import(Export(game, Titles()).json, Titles());
    EXPECT_EQ(read_back.setup, game.setup) << "seed " << seed;
    EXPECT_EQ(FinalDigest(read_back), FinalDigest(game)) << "seed " << seed;
  }
}

TEST(Exports, OfGamesWithBondsOrTramsAreReadBackToTheSameEnd) {
  const std::vector<std::string> variants{"acquiring_station_tokens", "bonds", "delay_ift",
                                          "electric_dreams"};
  for (int seed = 0; seed < 60; ++seed) {
    const RulesSource source = seed % 2 == 0 ? RulesSource::kSite : RulesSource::kRulebook;
    const GameRecord game =
        seed < 40 ? BotGame(source, seed, 3 + seed % 3,
                            seed % 4 < 2 ? variants : std::vector<std::string>(), "1849")
                  : BotGame(source, seed, 2 + seed % 5, {"three_player_small"}, "1840");
    const GameRecord read_back = Import(Export(game, Titles()).json, Titles());
    EXPECT_EQ(read_back.setup, game.setup) << "seed " << seed;
    EXPECT_EQ(FinalDigest(read_back), FinalDigest(game)) << "seed " << seed;
  }
}

TEST(Exports, UnderTheSitesRulesHoldOnlyWhatItKnowsAndTheScores) {
  const Json file = Exported(BotGame(RulesSource::kSite, 3));
  EXPECT_EQ(file["settings"], Json::parse(R"({"seed":3,"optional_rules":[]})"));
  EXPECT_EQ(file["status"], "finished");
  EXPECT_EQ(file["result"].size(), 4U);
  int id = 0;
  for (const Json& action : file["actions"]) {
    EXPECT_EQ(action["id"], ++id);
    EXPECT_THAT(action["type"].get<std::string>(),
                testing::Not(testing::AnyOf("choose", "sell_company")));
    EXPECT_NE(action["entity"], "PAC");
  }
}

TEST(Exports, SayWhenTheSiteWillNotPlayThem) {
  EXPECT_EQ(Export(BotGame(RulesSource::kSite, 1), Titles()).warning, "");
  EXPECT_THAT(Export(BotGame(RulesSource::kRulebook, 1), Titles()).warning,
              HasSubstr("will not play it"));
  EXPECT_THAT(Export(BotGame(RulesSource::kSite, 1, 4, {"tournament_tie_break"}), Titles()).warning,
              HasSubstr("lacks the option tournament_tie_break"));
}

TEST(Exports, LeaveOutADealThatIsStillOpen) {
  GameRecord game = BotGame(RulesSource::kSite, 1);
  const auto answer = std::find_if(
      game.actions.begin(), game.actions.end(),
      [](const Action& action) { return std::holds_alternative<Consent>(action.move); });
  ASSERT_NE(answer, game.actions.end());
  game.actions.erase(answer, game.actions.end());
  const Json file = Exported(game);
  EXPECT_EQ(file["actions"].size(), game.actions.size() - 1);
  EXPECT_EQ(file["status"], "active");
}

TEST(Exports, KeepNamesAndIdsAsText) {
  GameRecord game = BotGame(RulesSource::kSite, 1, 3);
  game.players = {{"007", "\"}],<b>"}, {"0", "Zoë\n"}, {"Cy", "Cy"}};
  const GameRecord read_back = Import(Export(game, Titles()).json, Titles());
  for (int seat = 0; seat < 3; ++seat) {
    EXPECT_EQ(read_back.players[seat].id, game.players[seat].id);
    EXPECT_EQ(read_back.players[seat].name, game.players[seat].name);
  }
}

TEST(Checkpoints, TheFirstDifferenceIsReportedWithItsActionAndPlace) {
  const auto file = interchange::ReadSiteFile(
      R"({"title":"18MEX","players":[{"name":"A"},{"name":"B"},{"name":"C"}],
    "actions":[{"id":4,"type":"bid","entity":"A","entity_type":"player","company":"MCAR","price":20}]})",
      Titles());
  const std::string setup =
      R"({"id":0,"round":"Auction","phase":"2","next":"A","bank":7125,)"
      R"("set":{"players":{"A":{"cash":625},"B":{"cash":625},"C":{"cash":625}}}})"
      "\n";
  const auto compare = [&](const std::string& checkpoints) {
    interchange::Replay replay(file, Titles());
    return CompareWithCheckpoints(replay, checkpoints);
  };
  const auto with_cash = [&](const std::string& cash) {
    return setup + R"({"id":4,"round":"Auction","phase":"2","next":"B","bank":7145,)" +
           R"("set":{"players":{"A":{"privates":["MCAR"],"cash":)" + cash + "}}}}";
  };
  EXPECT_FALSE(compare(with_cash("605")));
  const auto difference = compare(with_cash("606"));
  ASSERT_TRUE(difference);
  EXPECT_THAT(*difference, testing::FieldsAre(4, "players.A.cash", "606", "605"));
  EXPECT_TRUE(compare(setup)) << "too few checkpoints";
  EXPECT_TRUE(compare(with_cash("605") + "\n" + setup)) << "too many";
  EXPECT_THROW(compare(""), interchange::FileError);
}

}  // namespace
}  // namespace railhead::test
