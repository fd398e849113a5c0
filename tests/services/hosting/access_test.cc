// Who may call what: every RPC, in every role, about a private game and a private table.

#include <absl/strings/str_replace.h>

#include <array>
#include <optional>
#include <set>

#include "services/wire/action.h"
#include "tests/services/hosting/any_rpc.h"
#include "tests/services/hosting/hosted_stack.h"
#include "tests/support/game_client.h"

namespace railhead::test {
namespace {

// The player has a seat in the game, hosts the table, and organises the league.
constexpr std::array kRoles = {"nobody", "a stranger", "a player", "an admin", "the operator"};
using Outcomes = std::array<std::string, kRoles.size()>;

constexpr char kOk[] = "OK";
constexpr char kSignIn[] = "SIGN_IN_REQUIRED";
constexpr char kDenied[] = "NOT_ALLOWED";
constexpr char kHidden[] = "TABLE_NOT_FOUND";
constexpr char kNoKey[] = "SERVICE_KEY_REQUIRED";

const Outcomes kAnybody = {kOk, kOk, kOk, kOk, kOk};
const Outcomes kSignedIn = {kSignIn, kOk, kOk, kOk, kOk};
const Outcomes kAccounts = {kSignIn, kOk, kOk, kOk, kDenied};
const Outcomes kInsiders = {kSignIn, kDenied, kOk, kOk, kOk};
const Outcomes kOwner = {kSignIn, kDenied, kOk, kDenied, kDenied};
const Outcomes kHost = {kSignIn, kHidden, kOk, kDenied, kDenied};
const Outcomes kHostOrAdmins = {kSignIn, kHidden, kOk, kOk, kOk};
const Outcomes kAdmins = {kSignIn, kDenied, kDenied, kOk, kOk};
const Outcomes kOperator = {kNoKey, kNoKey, kNoKey, kNoKey, kOk};

struct Row {
  std::string rpc;
  std::string request;  // with the $words of AccessTest::Fill
  Outcomes outcomes;
};

const std::vector<Row> kRows = {
    {"GameService.ListTitles", "", kAnybody},
    {"GameService.CreateGame", "$id title: '18MEX' players [{name: 'A'}, {name: 'B'}, {name: 'C'}]",
     kSignedIn},
    {"GameService.GetGame", "$game", kInsiders},
    {"GameService.ListGames", "", kAnybody},
    {"GameService.ListOffers", "$game", kInsiders},
    {"GameService.SubmitAction", "$move", kOwner},
    {"GameService.WatchGame", "$game stop_when_caught_up: true from_message: 0", kInsiders},
    {"GameService.ImportGame", "$file", kSignedIn},
    {"GameService.ExportGame", "$game", kInsiders},
    {"GameService.GetBestRoutes", "$run", kInsiders},
    {"GameService.GetAdvice", "$run", kInsiders},

    {"SeatService.RequestUndo", "$game $id seat: 1 expected_sequence: 1 to_sequence: 0", kOwner},
    {"SeatService.AnswerUndo", "$asked $id seat: 1 expected_sequence: 2 agree: true", kOwner},
    {"SeatService.Resign", "$game $id seat: 1", kOwner},
    {"SeatService.ReplacePlayer", "$game $id seat: 0 bot: 'random'", kAdmins},
    {"SeatService.SetStandingOrder", "$game order {seat: 1}", kOwner},
    {"SeatService.PostMessage", "$game $id text: 'Hello'", {kSignIn, kDenied, kOk, kOk, kDenied}},
    {"SeatService.ListMessages", "$game", kInsiders},

    {"StudyService.GetPosition", "$game", kInsiders},
    {"StudyService.ForkGame", "$game $id", kInsiders},
    {"StudyService.ReviewRuns", "$run", kInsiders},
    {"StudyService.TraceRun", "$run", kInsiders},

    {"LobbyService.CreateTable", "$id title: '18MEX' seats: 3", kAccounts},
    {"LobbyService.GetTable", "$table", {kHidden, kHidden, kOk, kOk, kOk}},
    {"LobbyService.ListTables", "", kAnybody},
    {"LobbyService.JoinTable", "$table", kHost},
    {"LobbyService.LeaveTable", "$table account_name: 'Partner'", kHostOrAdmins},
    {"LobbyService.InviteToTable", "$table account_name: 'Partner'", kHost},
    {"LobbyService.ArrangeTable", "$table", kHost},
    {"LobbyService.StartTable", "$table bot: 'random'", kHost},
    {"LobbyService.CloseTable", "$table", kHostOrAdmins},

    {"AccountService.Register", "$unused_name password: $password", kAnybody},
    {"AccountService.SignIn", "name: 'Partner' password: $password", kAnybody},
    {"AccountService.SignOut", "", kAccounts},
    {"AccountService.GetAccount", "", kAccounts},
    {"AccountService.ChangePassword", "password: $password new_password: $password", kAccounts},
    {"AccountService.CreateApiToken", "label: 'bot'", kAccounts},
    {"AccountService.ListTokens", "", kAccounts},
    {"AccountService.RevokeToken", "token_id: 'gone'", kAccounts},
    {"AccountService.SetWebhook", "", kAccounts},
    {"AccountService.DeleteAccount", "$other password: $password", kAdmins},
    {"AccountService.ListAccounts", "", kAdmins},
    {"AccountService.SetAdmin", "$other admin: true", kAdmins},
    {"AccountService.IssuePasswordReset", "$other", kAdmins},
    {"AccountService.ResetPassword", "$code new_password: $password", kAnybody},

    {"StatisticsService.RecordGame", "source_key: 'over' $record", kOperator},
    {"StatisticsService.ListHistory", "", kAnybody},
    {"StatisticsService.GetGameHistory", "source_key: 'over'", kAnybody},
    {"StatisticsService.GetPlayerRecord", "player: 'Seat 0'", kAnybody},

    {"ArchiveService.ImportResults", "file: 'date,title,p1,s1,p2,s2\\n2026-01-01,1830,A,2,B,1'",
     kAdmins},
    {"ArchiveService.CorrectResult", "source_key: 'over' reason: 'x' date: '2026-01-02'", kAdmins},
    {"ArchiveService.MarkResult", "source_key: 'over' reason: 'x' mark: RESULT_MARK_RATE", kAdmins},
    {"ArchiveService.MergePlayers", "alias: 'A' into: 'Seat 0' reason: 'x'", kAdmins},
    {"ArchiveService.UnmergePlayer", "alias: 'A' reason: 'x'", kAdmins},
    {"ArchiveService.ListAmendments", "", kAnybody},
    {"ArchiveService.RebuildArchive", "", kAdmins},

    {"ScoreboardService.GetLeaderboard", "", kAnybody},
    {"ScoreboardService.GetPredictionReport", "", kAnybody},
    {"ScoreboardService.GetPlayerReport", "player: 'A'", kAnybody},
    {"ScoreboardService.GetHeadToHead", "player: 'A' opponent: 'B'", kAnybody},
    {"ScoreboardService.GetRecords", "", kAnybody},
    {"ScoreboardService.GetOverview", "", kAnybody},
    {"ScoreboardService.GetSeatAdvantage", "", kAnybody},
    {"ScoreboardService.SearchPlayers", "", kAnybody},

    {"FiguresService.GetFigures", "", kAnybody},
    {"FiguresService.GetGameReport", "source_key: 'over'", kAnybody},

    {"BalanceService.RecordShard",
     "shards: 1 design {name: 'x' players: 2 seeds: 1 "
     "conditions {title: 'T' arm: 'baseline' bots: ['a', 'a']}}",
     kAdmins},
    {"BalanceService.ListExperiments", "", kAnybody},
    {"BalanceService.DeleteExperiment", "name: 'gone'", kAdmins},
    {"BalanceService.GetBalanceReport", "", kAnybody},

    {"LeagueService.ListLeagues", "", kAnybody},
    {"LeagueService.GetLeague", "$league", kAnybody},
    {"LeagueService.GetLeagueReport", "$league", kAnybody},
    {"LeagueService.CreateLeague", "league: 'cup'", kAdmins},
    {"LeagueService.UpdateLeague", "$league name: 'Ours'", kInsiders},
    {"LeagueService.CreateSeason", "$league $id divisions {}", kInsiders},
    {"LeagueService.ChangeSeason", "$league $id close {}", kInsiders},
    {"LeagueService.StartFixtures", "$league", kInsiders},
    {"LeagueService.ImportSeasonResults", "$league", kInsiders},

    {"OptimiserService.Solve", "problem {}", kOperator},
    {"OptimiserService.SolveBatch", "problem {}", kOperator},
};

TEST(AccessTable, HasOneRowForEachRpc) {
  std::vector<std::string> listed;
  for (const Row& row : kRows) listed.push_back(row.rpc);
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(AnyRpc().names()));
}

class AccessTest : public HostedStack {
 protected:
  AccessTest() { operator_.account.Call(&AccountRpc::SetAdmin, "name: 'Admin' admin: true"); }

  AnyRpc::Answer Call(const std::string& rpc, const std::string& request, std::size_t role) {
    const std::array<const Person*, kRoles.size()> callers = {
        &nobody_, &SignedIn(stranger_), &SignedIn(Player()), &SignedIn(admin_), &operator_};
    const std::set<std::string> of_game = {"Account", "Game", "Lobby", "Seat", "Study"};
    const std::string service = rpc.substr(0, rpc.find("Service."));
    const ServiceProcess& server = service == "Optimiser"      ? optimiser_
                                   : of_game.contains(service) ? game_
                                                               : statistics_;
    return rpcs_.Call(server.address(), callers[role]->token, rpc, Fill(request));
  }

  // So that one call's success does not decide the next call's outcome.
  void ClearScene() { scene_ = {}; }

  const std::string& Game() {
    if (scene_.game.empty()) {
      const Person host = Register(UnusedName());
      scene_.host_token = host.token;
      scene_.game =
          StartGame({&host, &Player()},
                    "settings {visibility: VISIBILITY_PRIVATE undo: UNDO_POLICY_BY_CONSENT}");
      host.games.Call(&PlayRpc::SubmitAction, FirstMove(scene_.game));
    }
    return scene_.game;
  }

  const std::string& Table() {
    if (scene_.table.empty()) {
      scene_.table = OpenTable(Player(), "settings {visibility: VISIBILITY_PRIVATE}");
    }
    return scene_.table;
  }

 private:
  struct Scene {
    std::optional<Person> player;
    std::string game;  // in which the player, in seat 1, must act
    std::string host_token;
    bool undo_asked = false;
    std::string run;  // a game of the player's in which a company must run
    std::string table;
    std::string league;  // as a field of a request
    std::string other;   // an account's name
  };

  std::string Fill(std::string request) {
    const std::vector<std::pair<std::string, std::function<std::string()>>> words = {
        {"$id", [&] { return NewRequestId(); }},
        {"$password", [&] { return Quoted(kPassword); }},
        {"$unused_name", [&] { return "name: " + Quoted(UnusedName()); }},
        {"$other", [&] { return "name: " + Quoted(Other()); }},
        {"$code", [&] { return "code: " + Quoted(ResetCode()); }},
        {"$game", [&] { return InGame(Game()); }},
        {"$move", [&] { return FirstMove(Game()); }},
        {"$asked", [&] { return InGame(GameWithAnUndoAsked()); }},
        {"$run", [&] { return InGame(GameAtARun()); }},
        {"$table", [&] { return AtTable(Table()); }},
        {"$league", [&] { return League(); }},
        {"$file", [&] { return FileField(); }},
        {"$record", [&] { return "record {" + FinishedGame().ShortDebugString() + "}"; }}};
    for (const auto& [word, make] : words) {
      if (request.find(word) != std::string::npos) absl::StrReplaceAll({{word, make()}}, &request);
    }
    return request;
  }

  std::string UnusedName() { return "Person " + std::to_string(++names_); }

  Person& Player() {
    if (!scene_.player) scene_.player = Register(UnusedName());
    return *scene_.player;
  }

  const std::string& Other() {
    if (scene_.other.empty()) scene_.other = Register(UnusedName()).name;
    return scene_.other;
  }

  // Again, after a call that signed out.
  const Person& SignedIn(Person& person) const {
    if (person.account.Try(&AccountRpc::GetAccount) != kOk) {
      const auto session = nobody_.account.Call(
          &AccountRpc::SignIn, "name: " + Quoted(person.name) + " password: " + Quoted(kPassword));
      person = Person(game_.address(), person.name, session.token());
    }
    return person;
  }

  std::string ResetCode() {
    return operator_.account.Call(&AccountRpc::IssuePasswordReset, "name: " + Quoted(Other()))
        .code();
  }

  const std::string& GameWithAnUndoAsked() {
    const std::string request = InGame(Game()) + NewRequestId() + "expected_sequence: 1";
    if (!std::exchange(scene_.undo_asked, true)) {
      EXPECT_EQ(rpcs_.Call(game_.address(), scene_.host_token, "SeatService.RequestUndo", request)
                    .outcome,
                kOk);
    }
    return scene_.game;
  }

  const std::string& League() {
    if (scene_.league.empty()) {
      scene_.league = "league: 'league-" + std::to_string(++names_) + "' ";
      rpcs_.Call(statistics_.address(), kServiceKey, "LeagueService.CreateLeague",
                 scene_.league + "organisers: " + Quoted(Player().name));
      rpcs_.Call(statistics_.address(), kServiceKey, "LeagueService.CreateSeason",
                 scene_.league + NewRequestId() + "rules {titles {name: '1830'}}");
    }
    return scene_.league;
  }

  std::string FileField() const {
    return "file: " + Quoted(FileOf(script_, script_.FirstPayingRun()));
  }

  const std::string& GameAtARun() {
    if (scene_.run.empty()) {
      scene_.run = Player().games.Call(&PlayRpc::ImportGame, FileField()).game().id();
    }
    return scene_.run;
  }

  v1::GameRecord FinishedGame() const {
    v1::GameRecord record;
    record.set_origin(v1::GAME_ORIGIN_IMPORTED);
    *record.mutable_setup() = wire::ToWire(script_.setup);
    for (int seat = 0; seat < script_.setup.players; ++seat) {
      record.add_players()->set_name("Seat " + std::to_string(seat));
    }
    for (const Action& action : script_.actions) {
      *record.add_actions() = wire::ToWire(script_.rules->data(), action);
    }
    return record;
  }

  AnyRpc rpcs_;
  const GameScript script_ = BotScript(1);
  const Person partner_ = Register("Partner");
  Person stranger_ = Register("Stranger");
  Person admin_ = Register("Admin");
  Scene scene_;
  int names_ = 0;
};

TEST_F(AccessTest, EachRpcAdmitsOnlyItsRoles) {
  for (const Row& row : kRows) {
    const bool reads = row.rpc.find(".Get") != std::string::npos ||
                       row.rpc.find(".List") != std::string::npos ||
                       row.request.find('$') == std::string::npos;
    for (std::size_t role = 0; role < kRoles.size(); ++role) {
      const std::string outcome = Call(row.rpc, row.request, role).outcome;
      EXPECT_EQ(outcome, row.outcomes[role]) << row.rpc << " as " << kRoles[role];
      if (outcome == kOk && !reads) ClearScene();
    }
  }
}

TEST_F(AccessTest, ListingsShowWhatIsPrivateOnlyToInsiders) {
  const auto shows = [&](const std::string& rpc, const std::string& id) {
    std::vector<bool> by_role;
    for (std::size_t role = 0; role < kRoles.size(); ++role) {
      by_role.push_back(Call(rpc, "", role).response.find(id) != std::string::npos);
    }
    return by_role;
  };
  EXPECT_THAT(shows("GameService.ListGames", Game()),
              testing::ElementsAre(false, false, true, true, true));
  EXPECT_THAT(shows("LobbyService.ListTables", Table()),
              testing::ElementsAre(false, false, true, false, false));
}

}  // namespace
}  // namespace railhead::test
