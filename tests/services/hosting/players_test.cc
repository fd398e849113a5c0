// What players send and leave behind, across all three services.

#include <csignal>

#include "railhead/v1/seat.grpc.pb.h"
#include "railhead/v1/statistics.grpc.pb.h"
#include "services/runtime/addresses.h"
#include "services/runtime/message_limit.h"
#include "tests/services/hosting/hosted_stack.h"

namespace railhead::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using HistoryRpc = v1::StatisticsService::Stub;
using SeatRpc = v1::SeatService::Stub;

class PlayersTest : public HostedStack {
 protected:
  RpcClient<v1::SeatService> SeatOf(const Person& person) const {
    return RpcClient<v1::SeatService>(game_.address(), person.token);
  }

  bool ComesToHaveARecord(const std::string& name) const {
    return Eventually([&] {
      return history_.Try(&HistoryRpc::GetPlayerRecord, "player: " + Quoted(name)) == "OK";
    });
  }

  // As after ./dev up.
  Finished Cli(std::vector<std::string> arguments, const std::string& variable = "UNUSED=") const {
    const std::string addresses = files_.PathOf("addresses");
    runtime::WriteAddressFile(addresses,
                              {{"game", game_.address()}, {"service-key-file", key_file_}});
    arguments.insert(arguments.begin(), CLI_PROGRAM);
    return RunToEnd({arguments, {"RAILHEAD_ADDRESSES_FILE=" + addresses, variable}});
  }

  const RpcClient<v1::StatisticsService> history_{statistics_.address()};
};

TEST_F(PlayersTest, MarkupAndSqlStayTextFromTheLobbyToTheHistory) {
  for (const std::string text :
       {"<img src=x onerror=f()>", "'); DROP TABLE game.seats; --", "{1} %s \\\" $1"}) {
    const Person person = Register(text);
    const std::string id = StartGame({&person}, "settings {name: " + Quoted(text) + "}");
    const v1::Table table = nobody_.lobby.Call(&LobbyRpc::GetTable, AtTable(id)).table();
    EXPECT_EQ(table.host(), text);
    EXPECT_EQ(table.settings().name(), text);
    const auto listed = nobody_.games.Call(&PlayRpc::ListGames, "player: " + Quoted(text));
    ASSERT_EQ(listed.games_size(), 1);
    EXPECT_EQ(listed.games(0).settings().name(), text);

    SeatOf(person).Call(&SeatRpc::PostMessage,
                        InGame(id) + NewRequestId() + "text: " + Quoted(text));
    const v1::ChatMessage line =
        SeatOf(nobody_).Call(&SeatRpc::ListMessages, InGame(id)).messages().at(0);
    EXPECT_EQ(line.author(), text);
    EXPECT_EQ(line.text(), text);
    EXPECT_EQ(
        SeatOf(person).Call(&SeatRpc::Resign, InGame(id) + NewRequestId()).entry().description(),
        text + " resigns");
    EXPECT_TRUE(ComesToHaveARecord(text));
  }
}

TEST_F(PlayersTest, DeletionReachesTheHistory) {
  const Person ann = Register("Ann");
  SeatOf(ann).Call(&SeatRpc::Resign, InGame(StartGame({&ann})) + NewRequestId());
  ASSERT_TRUE(ComesToHaveARecord("Ann"));
  ann.account.Call(&AccountRpc::DeleteAccount, "password: " + Quoted(kPassword));
  ASSERT_TRUE(ComesToHaveARecord("Deleted player 1"));
  EXPECT_EQ(history_.Try(&HistoryRpc::GetPlayerRecord, "player: 'Ann'"), "PLAYER_NOT_FOUND player");
  EXPECT_EQ(history_.Call(&HistoryRpc::ListHistory).results_size(), 1);
}

TEST_F(PlayersTest, DeletionReachesTheHistoryPastADeliveryThatIsUnderWay) {
  const Person ann = Register("Ann");
  const std::string id = StartGame({&ann});
  statistics_.process().Signal(SIGSTOP);
  SeatOf(ann).Call(&SeatRpc::Resign, InGame(id) + NewRequestId());
  ASSERT_TRUE(Eventually(
      [&] { return !database_.Query("SELECT FROM game.outbox WHERE attempts > 0").empty(); }));
  ann.account.Call(&AccountRpc::DeleteAccount, "password: " + Quoted(kPassword));
  // As another replica does that takes the lease and dies.
  database_.Execute("UPDATE game.outbox SET attempts = attempts + 1");
  statistics_.process().Signal(SIGCONT);
  EXPECT_TRUE(ComesToHaveARecord("Deleted player 1"));
}

TEST_F(PlayersTest, OversizedRequestsAreToldTheirLimit) {
  const Person ann = Register("Ann");
  const grpc::Status chat =
      SeatOf(ann).Send(&SeatRpc::PostMessage, InGame(StartGame({&ann})) + NewRequestId() +
                                                  "text: " + Quoted(std::string(1'001, 'x')));
  EXPECT_EQ(chat.error_code(), grpc::INVALID_ARGUMENT);
  EXPECT_THAT(chat.error_message(), HasSubstr("1000 characters"));

  const grpc::Status huge = nobody_.account.Send(
      &AccountRpc::Register, "name: '" + std::string(runtime::kMaxMessageBytes, 'x') + "'");
  EXPECT_EQ(huge.error_code(), grpc::RESOURCE_EXHAUSTED);
  EXPECT_THAT(huge.error_message(), HasSubstr(std::to_string(runtime::kMaxMessageBytes)));
}

TEST_F(PlayersTest, TooFrequentCallsAreToldHowLongToWait) {
  const ServiceProcess strict(GameCommand({"--calls-per-second", "1"}));
  const Person ann(strict.address(), "Ann", Register("Ann").token);
  grpc::Status status;
  for (int call = 0; call < 1'000 && status.ok(); ++call)
    status = ann.games.Send(&PlayRpc::ListTitles, "");
  EXPECT_EQ(status.error_code(), grpc::RESOURCE_EXHAUSTED);
  EXPECT_EQ(status.error_message(), "Too many calls. Try again in 1 s.");
}

TEST_F(PlayersTest, HostManagesAccountsOnTheCommandLine) {
  const Person ann = Register("Ann");
  Register("Ben");
  EXPECT_EQ(Cli({"account", "promote", "ann"}).exit_code, 0);
  EXPECT_THAT(Cli({"account", "list"}).output, testing::ContainsRegex("Ben +player.*\nAnn +admin"));
  EXPECT_EQ(Cli({"account", "demote", "Ann"}).exit_code, 0);
  EXPECT_THAT(Cli({"account", "list", "--token", ann.token}).errors, HasSubstr("Only an admin"));
  EXPECT_THAT(Cli({"account", "promote", "Nemo"}).errors, HasSubstr("No account has that name"));

  std::string code = Cli({"account", "reset-password", "Ann"}).output;
  std::erase(code, '\n');
  EXPECT_EQ(nobody_.account.Try(&AccountRpc::ResetPassword,
                                "new_password: 'a new secret' code: " + Quoted(code)),
            "OK");
  EXPECT_THAT(Cli({"account", "delete", "Ben"}).errors, HasSubstr("add --yes"));
  EXPECT_EQ(Cli({"account", "delete", "Ben", "--yes"}).exit_code, 0);
  EXPECT_THAT(Cli({"account", "list", "--json"}).output, Not(HasSubstr("Ben")));
}

TEST_F(PlayersTest, CommandLineSendsTheKeyOnlyToItsOwnServices) {
  const ServiceProcess elsewhere(GameCommand({}));
  EXPECT_THAT(Cli({"account", "list"}, "RAILHEAD_GAME_ADDRESS=" + elsewhere.address()).errors,
              HasSubstr("--token"));
}

}  // namespace
}  // namespace railhead::test
