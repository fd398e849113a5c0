// A title that the engine and the services have never heard of plays through them.

#include "tests/pocket/pocket.h"

#include <gmock/gmock.h>
#include <prometheus/registry.h>

#include "engine/bots/self_play.h"
#include "engine/flow/game.h"
#include "engine/mechanics/invariants.h"
#include "engine/mechanics/worth.h"
#include "services/game/game_host.h"
#include "services/runtime/database.h"
#include "services/statistics/archive/archive.h"
#include "services/statistics/statistics_service.h"
#include "tests/support/bare_server.h"
#include "tests/support/eventually.h"
#include "tests/support/game_client.h"
#include "tests/support/service_process.h"
#include "tests/support/test_database.h"

namespace railhead::test {
namespace {

TitleRegistry OnlyPocket() {
  TitleRegistry titles;
  titles.Add(pocket::Describe());
  return titles;
}

GameScript BotGame(int players, std::uint64_t seed, std::vector<std::string> options = {}) {
  const TitleRegistry titles = OnlyPocket();
  GameScript script;
  script.setup =
      titles.NewSetup("Pocket", players, std::move(options), RulesSource::kRulebook, seed);
  script.rules = titles.Rules(script.setup);
  const PlayedGame played = PlayOut(*script.rules, *MakeBot("random", seed));
  script.actions = played.actions;
  for (const Seat seat : script.rules->data().seats()) {
    script.players.push_back({.name = "Player " + std::to_string(seat.index() + 1)});
    script.scores.push_back(NetWorth({script.rules->data(), played.state}, seat));
  }
  return script;
}

TEST(Pocket, RandomGamesFinishWithEverythingConservedAndEachTileEarnsItsGrant) {
  for (int seed = 0; seed < 60; ++seed) {
    const bool is_large = seed % 2 == 0;
    const GameScript script =
        BotGame(2 + seed % 3, seed,
                is_large ? std::vector<std::string>{"large_grant"} : std::vector<std::string>());
    Events events;
    State state = Start(*script.rules, events);
    const View game(script.rules->data(), state);
    for (const Action& action : script.actions) {
      ASSERT_FALSE(Apply(*script.rules, state, action, events));
      ASSERT_EQ(FindBrokenInvariant(game), std::nullopt) << "seed " << seed;
    }
    EXPECT_TRUE(game.finished()) << "seed " << seed;
    Money grants = 0;
    int tiles = 0;
    for (const Event& event : events) {
      const auto* cash = std::get_if<CashMoved>(&event);
      if (cash != nullptr && cash->from == kBank && cash->reason == CashReason::kTrack)
        grants += cash->amount;
      tiles += std::holds_alternative<TileLaid>(event) ? 1 : 0;
    }
    EXPECT_GT(tiles, 0) << "seed " << seed;
    EXPECT_EQ(grants, tiles * (is_large ? 30 : 10)) << "seed " << seed;
  }
}

TEST(Pocket, IsExportedAndReadBack) {
  const GameScript script = BotGame(3, 1);
  const std::string file = interchange::Export(script, OnlyPocket()).json;
  EXPECT_EQ(interchange::Export(interchange::Import(file, OnlyPocket()), OnlyPocket()).json, file);
}

TEST(Pocket, PlaysToItsEndThroughTheUnchangedServices) {
  const TestDatabase test_database;
  runtime::Database database({.url = test_database.url()});
  prometheus::Registry metrics;
  const statistics::Archive archive(database);
  const auto statistics =
      statistics::MakeStatisticsService(OnlyPocket(), archive, metrics, /*service_key=*/"");
  const BareServer statistics_server(statistics.get());
  const ServiceProcess optimiser(Command{{OPTIMISER_PROGRAM}});
  game::GameHost host(OnlyPocket(),
                      {.database = database.options(),
                       .optimiser_address = optimiser.address(),
                       .statistics_address = statistics_server.address()},
                      metrics);
  const BareServer game_server(host.services());
  const GameClient client(game_server.address());

  const GameScript script = BotGame(3, 1);
  const std::string id = client.Create(script);
  const int run = script.FirstPayingRun();
  client.Play(id, script, 0, run);
  v1::GetBestRoutesRequest request;
  request.set_game_id(id);
  Money revenue = 0;
  for (const Route& route : std::get<RunTrains>(script.actions[run].move).routes)
    revenue += route.revenue.value_or(0);
  EXPECT_EQ(client.Call(&GameRpc::GetBestRoutes, request).revenue(), revenue);
  client.Play(id, script, run, script.size());

  const v1::Progress end = client.Get(id).state().progress();
  EXPECT_NE(end.end_reason(), "");
  EXPECT_THAT(end.scores(), testing::ElementsAreArray(script.scores));
  ASSERT_TRUE(Eventually([&] { return !HistoryAt(statistics_server.address()).empty(); }));
  EXPECT_EQ(HistoryAt(statistics_server.address())[0].title(), "Pocket");
  host.Drain();
}

// As a later release would have it, in which the large grant has become the rule.
TitleRegistry CorrectedPocket() {
  Title title = pocket::Describe();
  title.rules_version = 2;
  title.compose = [](const GameSetup& setup) {
    GameSetup corrected = setup;
    if (setup.rules_version >= 2) corrected.options = {"large_grant"};
    return pocket::Describe().compose(corrected);
  };
  TitleRegistry titles;
  titles.Add(title);
  return titles;
}

TEST(Pocket, AGameGoesOnUnderTheRulesThatItBeganWith) {
  const TestDatabase database;
  const ClosedPort nobody;
  const auto with_release = [&](const TitleRegistry& titles, const auto& play) {
    prometheus::Registry metrics;
    game::GameHost host(titles,
                        {.database = {.url = database.url()},
                         .optimiser_address = nobody.address(),
                         .statistics_address = nobody.address()},
                        metrics);
    const BareServer server(host.services());
    play(GameClient(server.address()));
    host.Drain();
  };
  const GameScript older = BotGame(3, 1);
  GameScript newer = BotGame(3, 1, {"large_grant"});
  newer.setup.options.clear();
  const auto bank_at_end = [](const GameScript& script) {
    const State state = script.StateAfter(script.size());
    return View(script.rules->data(), state).Cash(kBank);
  };
  ASSERT_NE(bank_at_end(older), bank_at_end(newer));

  std::string old_id;
  with_release(OnlyPocket(), [&](const GameClient& client) {
    old_id = client.Create(older);
    client.Play(old_id, older, 0, older.size() / 2);
  });
  with_release(CorrectedPocket(), [&](const GameClient& client) {
    const std::string new_id = client.Create(newer);
    client.Play(new_id, newer, 0, newer.size());
    client.Play(old_id, older, older.size() / 2, older.size());
    EXPECT_EQ(client.Get(old_id).state().bank_cash(), bank_at_end(older));
    EXPECT_EQ(client.Get(new_id).state().bank_cash(), bank_at_end(newer));
  });
}

}  // namespace
}  // namespace railhead::test
