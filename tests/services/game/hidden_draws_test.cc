// The order of 1840's lines is the one secret of any title.

#include <algorithm>
#include <set>

#include "engine/flow/game.h"
#include "engine/titles/registry.h"
#include "services/wire/action.h"
#include "tests/services/game/game_fixture.h"

namespace railhead::test {
namespace {

class HiddenDraws : public GameServiceTest {
 protected:
  static void ExpectHidden(const v1::Game& game) {
    EXPECT_TRUE(game.draws_hidden());
    EXPECT_EQ(game.setup().seed(), 0);
    EXPECT_EQ(game.setup().draws_size(), 0);
  }

  const GameScript game_ = BotScript("1840", 4, 987'654'321);
};

TEST_F(HiddenDraws, NoCallShowsThemUntilTheGameIsOver) {
  const Replica service(options_);
  const v1::CreateGameRequest creation = CreateRequest(game_);
  const v1::Game created = service->Call(&GameRpc::CreateGame, creation).game();
  ExpectHidden(created);
  ExpectHidden(service->Call(&GameRpc::CreateGame, creation).game());
  ExpectHidden(service->Import(FileOf(game_, 3)).game());
  ExpectHidden(service->Get(created.id()).game());
  const v1::ListGamesResponse listed = service->Call(&GameRpc::ListGames, v1::ListGamesRequest());
  ASSERT_EQ(listed.games_size(), 2);
  for (const v1::Game& game : listed.games()) ExpectHidden(game);
  v1::ExportGameRequest exporting;
  exporting.set_game_id(created.id());
  EXPECT_EQ(Outcome(service->Try(&GameRpc::ExportGame, exporting)),
            "FAILED_PRECONDITION DRAWS_HIDDEN");

  service->Play(created.id(), game_, 0, game_.size());
  const v1::GetGameResponse over = Replica(options_)->Get(created.id());
  EXPECT_FALSE(over.game().draws_hidden() || over.has_stand_in_setup());
  EXPECT_TRUE(wire::FromWire(over.game().setup()) == game_.setup);
  EXPECT_EQ(ScriptOfFile(service->Call(&GameRpc::ExportGame, exporting).file()).scores,
            game_.scores);
}

TEST_F(HiddenDraws, OtherTitlesShowTheirs) {
  const Replica service(options_);
  const v1::Game game = service->Get(service->Create(script_)).game();
  EXPECT_FALSE(game.draws_hidden());
  EXPECT_EQ(game.setup().seed(), script_.setup.seed);
}

TEST_F(HiddenDraws, GamesThatDifferOnlyInTheSecretLookAlikeButAreNotOneGame) {
  const TitleRegistry titles = AllTitles();
  const auto first_lines = [](const GameSetup& setup) {
    return std::set(setup.draws.begin() + 2, setup.draws.begin() + 5);
  };
  GameScript one;
  one.players = {{.name = "Ana"}, {.name = "Ben"}};
  GameScript other = one;
  one.setup = titles.NewSetup("1840", 2, {}, RulesSource::kRulebook, 1);
  for (int seed = 2; seed == 2 || first_lines(one.setup) != first_lines(other.setup); ++seed) {
    other.setup = titles.NewSetup("1840", 2, {}, RulesSource::kRulebook, seed);
  }
  ASSERT_NE(one.setup.draws, other.setup.draws);

  const Replica service(options_);
  const auto seen = [&](const GameScript& script) {
    const std::string id = service->Create(script);
    const v1::GetGameResponse game = service->Get(id);
    std::vector<std::string> draws = wire::FromWire(game.stand_in_setup()).draws;
    std::sort(draws.begin() + 2, draws.begin() + 5);
    return testing::PrintToString(draws) + std::to_string(game.stand_in_setup().seed()) +
           game.state().DebugString() + std::to_string(service->Log(id).at(0).digest());
  };
  EXPECT_EQ(seen(one), seen(other));
  EXPECT_NE(service->Import(FileOf(one, 0)).game().id(),
            service->Import(FileOf(other, 0)).game().id());
}

TEST_F(HiddenDraws, TheStandInReplaysTheLogWhileEachGameKeepsItsOwnDeck) {
  const Replica service(options_);
  const GameScript other = BotScript("1840", 4, 2);
  service->Create(other);
  const std::string id = service->Create(game_);
  int played = game_.size() / 3;
  while (game_.IsAutomatic(played)) ++played;
  service->Play(id, game_, 0, played);

  GameScript replayed = game_;
  const GameSetup stand_in = wire::FromWire(service->Get(id).stand_in_setup());
  EXPECT_NE(stand_in.draws, game_.setup.draws);
  replayed.rules = AllTitles().Rules(stand_in);
  const std::uint64_t digest = service->Log(id).back().digest();
  EXPECT_EQ(Digest(*replayed.rules, replayed.StateAfter(played)), digest);
  EXPECT_EQ(Digest(*game_.rules, game_.StateAfter(played)), digest);
}

}  // namespace
}  // namespace railhead::test
