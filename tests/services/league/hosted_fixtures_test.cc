// Where leagues meet the game service: accounts and hosted games.

#include <csignal>
#include <future>

#include "railhead/v1/seat.grpc.pb.h"
#include "tests/services/league/league_stack.h"

namespace railhead::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr char kOk[] = "OK";
constexpr char kCup[] = "league: 'cup' ";

// One fixture of 18MEX for Ana, Ben and Cy.
class HostedFixtures : public LeagueStack {
 protected:
  HostedFixtures() {
    League({"season", "cup", "--title", "18mex", "--division", "Ana,Ben,Cy"});
    League({"add-fixture", "cup", "Cy,Ana,Ben"});
  }

  v1::StartFixturesResponse Start() const {
    return organiser_.Call(&LeagueRpc::StartFixtures, kCup);
  }
  std::string GameId() const { return Season().fixtures(0).game_id(); }
  void Play(const std::string& game_id) { PlayToEnd(game_id, script_, {&cy_, &ana_, &ben_}); }

  // As if the service had died between making the game and noting it.
  std::string StartAndLoseTheAnswer() {
    const Words ticket = Select("SELECT ticket FROM statistics.fixtures");
    Start();
    const std::string game_id = GameId();
    database_.Execute("UPDATE statistics.fixtures SET game_id = NULL, ticket = $1", {ticket.at(0)});
    return game_id;
  }

  const GameScript script_ = BotScript("18MEX", 3, 1);
  const Person ana_ = Register("ANA");
  const Person ben_ = Register("Ben");
  const Person cy_ = Register("Cy");
};

TEST_F(HostedFixtures, AGameHasTheFixturesSeatsAndTheSeasonsTerms) {
  const std::string option = operator_.games.Call(&PlayRpc::ListTitles).titles(0).options(0).name();
  ASSERT_EQ(operator_.games.Call(&PlayRpc::ListTitles).titles(0).name(), "18MEX");
  League({"rules", "cup", "--title", "18MEX=" + option, "--rated", "--hours-per-turn", "36",
          "--on-expiry", "auto-move", "--route-help", "off", "--undo", "never"});
  EXPECT_THAT(Start().started(), ElementsAre(1));
  const auto seen = ana_.games.Call(&PlayRpc::GetGame, InGame(GameId()));
  EXPECT_THAT(seen.your_seats(), ElementsAre(1));
  EXPECT_FALSE(seen.game().sandbox());
  EXPECT_THAT(seen.game().setup().options(), ElementsAre(option));
  const v1::TableSettings& settings = seen.game().settings();
  EXPECT_EQ(settings.name(), "The Cup, season 1, fixture 1");
  EXPECT_TRUE(settings.rated());
  EXPECT_EQ(settings.clock().asynchronous().hours_per_turn(), 36);
  EXPECT_EQ(settings.clock().on_expiry(), v1::EXPIRY_AUTO_MOVE);
  EXPECT_EQ(settings.route_help(), v1::ROUTE_HELP_OFF);
  EXPECT_EQ(settings.undo(), v1::UNDO_POLICY_NEVER);

  EXPECT_THAT(Start().started(), IsEmpty());
  EXPECT_EQ(Change("substitute {fixture: 1 player: 'Ana' substitute: 'Sam'}"), "FIXTURE_BEGUN");
  EXPECT_EQ(Change("enter_result {fixture: 1}"), "FIXTURE_BEGUN");
  const std::string first = GameId();
  League({"void", "cup", "1", "--reason", "Again"});
  Start();
  EXPECT_NE(GameId(), first);
  EXPECT_THAT(HttpGet(statistics_.metrics_address(), "/metrics"),
              HasSubstr("railhead_statistics_fixtures_started_total 2"));
}

TEST_F(HostedFixtures, AGameThatEndsBeforeTheFixtureKnowsOfItStillCounts) {
  const std::string game_id = StartAndLoseTheAnswer();
  Play(game_id);
  EXPECT_EQ(Season().fixtures(0).state(), v1::FIXTURE_STATE_SCHEDULED);
  const v1::Fixture fixture = Start().season().fixtures(0);
  EXPECT_EQ(fixture.game_id(), game_id);
  EXPECT_EQ(fixture.state(), v1::FIXTURE_STATE_FINISHED);
  for (int seat = 0; seat < 3; ++seat)
    EXPECT_EQ(fixture.seats(seat).net_worth(), script_.scores[seat]);
  EXPECT_THAT(Select("SELECT league FROM analytics.games"), ElementsAre("cup"));

  // A deleted account keeps its place, and its name goes from every report.
  admin_.Call(&LeagueRpc::CreateLeague, "league: 'other' name: 'Other'");
  admin_.Call(&LeagueRpc::CreateSeason,
              "league: 'other' request_id: 's' rules {titles {name: '1830'}}");
  admin_.Call(&LeagueRpc::ChangeSeason, "league: 'other' request_id: 'r' rename: 'Big Ben'");
  const Words points = Table({"points"});
  operator_.account.Call(&AccountRpc::DeleteAccount, "name: 'Ben'");
  ASSERT_TRUE(Eventually([&] { return Report().DebugString().find("Ben") == std::string::npos; }));
  EXPECT_EQ(Table({"points"}), points);
  EXPECT_THAT(Report("kind: LEAGUE_REPORT_KIND_TRAIL").DebugString(),
              HasSubstr("Fixture 1 is added: Cy, Ana, Deleted player "));
  EXPECT_THAT(Season().DebugString(), Not(HasSubstr("Ben")));
  EXPECT_THAT(Select("SELECT league FROM analytics.season_changes WHERE change LIKE '%Ben%'"),
              ElementsAre("other"));
}

TEST_F(HostedFixtures, TwoReplicasThatAreAskedAtOnceScheduleAndStartItOnce) {
  const ServiceProcess replica({{STATISTICS_PROGRAM, "--service-key-file", key_file_, "--database",
                                 test_database_.url(), "--game", game_.address()}});
  const RpcClient<v1::LeagueService> other(replica.address(), olga_.token);
  const auto ask_both = [&](auto method, const std::string& request) {
    auto rival = std::async(std::launch::async, [&] { return other.Call(method, request); });
    const auto answer = organiser_.Call(method, request);
    EXPECT_EQ(rival.get().season().DebugString(), answer.season().DebugString());
  };
  ask_both(&LeagueRpc::ChangeSeason,
           kCup + NewRequestId() + "add_fixture {players: ['Ben', 'Cy', 'Ana']}");
  ask_both(&LeagueRpc::StartFixtures, kCup);
  EXPECT_THAT(Select("SELECT id FROM game.games ORDER BY number"),
              ElementsAre(GameId(), Season().fixtures().at(1).game_id()));
}

TEST_F(HostedFixtures, AGameWithoutAClockEndsWhenAllButOneResign) {
  Start();
  for (const auto& [person, seat] : {std::pair(&cy_, "seat: 0 "), std::pair(&ana_, "seat: 1 ")}) {
    RpcClient<v1::SeatService>(game_.address(), person->token)
        .Call(&v1::SeatService::Stub::Resign, InGame(GameId()) + seat + NewRequestId());
  }
  ASSERT_TRUE(
      Eventually([&] { return Season().fixtures(0).state() == v1::FIXTURE_STATE_FINISHED; }));
  EXPECT_EQ(Table().front(), "Ben 10");
}

TEST_F(HostedFixtures, EachThatCannotStartSaysWhyAndAnAliasFindsTheAccount) {
  League({"join", "cup", "Di Jones"});
  League({"add-fixture", "cup", "Ana,Ben,Di Jones"});
  League({"add-fixture", "cup", "Ana,Ben"});
  const Finished run = TryCommand({"start", "cup"});
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.output, HasSubstr("Fixture 1 is the game"));
  EXPECT_THAT(run.errors, HasSubstr("Fixture 2: No account is called: Di Jones."));
  EXPECT_THAT(run.errors, HasSubstr("Fixture 3: 18MEX"));

  const Person di = Register("dj");
  archive_.Call(&ArchiveRpc::MergePlayers, "alias: 'Di Jones' into: 'dj' reason: 'Her account'");
  archive_.Call(&ArchiveRpc::MergePlayers, "alias: 'dj' into: 'Diana' reason: 'Her name'");
  const v1::Fixture fixture = Start().season().fixtures(1);
  EXPECT_EQ(fixture.seats(2).player(), "Diana");
  EXPECT_THAT(di.games.Call(&PlayRpc::GetGame, InGame(fixture.game_id())).your_seats(),
              ElementsAre(2));
}

TEST_F(HostedFixtures, OnlyTheOperatorSeatsAccounts) {
  const auto request = [&](const std::string& third) {
    return NewRequestId() + "title: '18MEX' seat_accounts: true keep_seat_order: true players " +
           "[{name: 'ana'}, {name: 'Ben'}, " + third + "]";
  };
  EXPECT_EQ(ana_.games.Try(&PlayRpc::CreateGame, request("{name: 'Cy'}")), "NOT_ALLOWED");
  EXPECT_EQ(operator_.games.Try(&PlayRpc::CreateGame, request("{name: 'Zoe'}")),
            "ACCOUNT_NOT_FOUND players[2].name");
  EXPECT_EQ(operator_.games.Try(&PlayRpc::CreateGame, request("{name: 'Ana'}")),
            "INVALID_FIELD players[2].name");
  const v1::Game game =
      operator_.games
          .Call(&PlayRpc::CreateGame,
                request("{name: 'Robot' bot: 'random' played_by_server: true account_id: 'x'}"))
          .game();
  EXPECT_EQ(game.players(0).name(), "ANA");
  EXPECT_EQ(game.players(0).account_id(),
            ana_.account.Call(&AccountRpc::GetAccount).account().id());
  EXPECT_EQ(game.players(2).account_id(), "");
}

TEST_F(HostedFixtures, TheRightToOrganiseFollowsTheAccountAndNotItsName) {
  EXPECT_THAT(League({"update", "cup", "--add-organisers", "ben"}),
              HasSubstr("Organisers: Ben, Olga"));
  EXPECT_THAT(visitor_.Call(&LeagueRpc::GetLeague, kCup).organisers(), IsEmpty());
  EXPECT_EQ(LeaguesAs(ben_.token).Try(&LeagueRpc::UpdateLeague, kCup), kOk);
  operator_.account.Call(&AccountRpc::DeleteAccount, "name: 'Ben'");
  EXPECT_EQ(LeaguesAs(ben_.token).Try(&LeagueRpc::UpdateLeague, kCup), "BAD_TOKEN");
  EXPECT_EQ(LeaguesAs(Register("Ben").token).Try(&LeagueRpc::UpdateLeague, kCup), "NOT_ALLOWED");
  League({"update", "cup", "--remove-organisers", "Olga"});
  EXPECT_EQ(Change("close {}"), "NOT_ALLOWED");
}

TEST_F(HostedFixtures, AnAdminsApiTokenIsNoAdmin) {
  operator_.account.Call(&AccountRpc::SetAdmin, "name: 'Cy' admin: true");
  const std::string api_token =
      cy_.account.Call(&AccountRpc::CreateApiToken, "label: 'bot'").token();
  EXPECT_EQ(LeaguesAs(api_token).Try(&LeagueRpc::CreateLeague, "league: 'new'"), "NOT_ALLOWED");
  EXPECT_EQ(LeaguesAs(cy_.token).Try(&LeagueRpc::CreateLeague, "league: 'new'"), kOk);
}

TEST_F(HostedFixtures, ReadersAndTheOperatorDoWithoutTheGameService) {
  game_.Stop(SIGKILL);
  const auto page = organiser_.Call(&LeagueRpc::GetLeague, kCup);
  EXPECT_EQ(page.season().fixtures_size(), 1);
  EXPECT_FALSE(page.may_organise());
  EXPECT_EQ(Change("rename: 'Spring'"), "GAME_SERVICE_UNAVAILABLE");
  EXPECT_EQ(admin_.Try(&LeagueRpc::ChangeSeason, kCup + NewRequestId() + "rename: 'Spring'"), kOk);

  const ServiceProcess alone(
      {{STATISTICS_PROGRAM, "--service-key-file", key_file_, "--database", test_database_.url()}});
  const RpcClient<v1::LeagueService> olga(alone.address(), olga_.token);
  EXPECT_EQ(olga.Call(&LeagueRpc::GetLeague, kCup).season().name(), "Spring");
  EXPECT_EQ(olga.Try(&LeagueRpc::UpdateLeague, kCup), "NO_GAME_SERVICE");
}

}  // namespace
}  // namespace railhead::test
