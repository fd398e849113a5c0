#include "tests/services/hosting/hosted_stack.h"

#include "tests/support/game_client.h"

namespace railhead::test {
namespace {

Command ListeningOn(const ClosedPort& port, Command command) {
  command.arguments.insert(command.arguments.end(), {"--listen", port.address()});
  return command;
}

}  // namespace

HostedStack::HostedStack(const std::vector<std::string>& game_flags)
    : statistics_({{STATISTICS_PROGRAM, "--service-key-file", key_file_, "--database",
                    test_database_.url(), "--game", game_port_.address()}}),
      game_(ListeningOn(game_port_, GameCommand(game_flags))) {}

Command HostedStack::GameCommand(std::vector<std::string> flags) const {
  flags.insert(flags.begin(),
               {GAME_PROGRAM, "--service-key-file", key_file_, "--database", test_database_.url(),
                "--optimiser", optimiser_.address(), "--statistics", statistics_.address()});
  return {std::move(flags)};
}

Person HostedStack::Register(const std::string& name) const {
  const auto made = operator_.account.Call(
      &AccountRpc::Register, "name: " + Quoted(name) + " password: " + Quoted(kPassword));
  return {game_.address(), name, made.token()};
}

std::string HostedStack::OpenTable(const Person& host, const std::string& terms, int seats) {
  const std::string request = NewRequestId() + "title: '18MEX' seats: " + std::to_string(seats);
  return host.lobby.Call(&LobbyRpc::CreateTable, request + " " + terms).table().id();
}

std::string HostedStack::StartGame(const std::vector<const Person*>& players,
                                   const std::string& terms) {
  const Person& host = *players.front();
  const std::string id = OpenTable(host, terms, std::max<int>(3, std::ssize(players)));
  const auto table = host.lobby.Call(&LobbyRpc::GetTable, AtTable(id)).table();
  std::string order;
  for (const Person* player : players) {
    player->lobby.Call(&LobbyRpc::JoinTable,
                       AtTable(id) + "invitation_code: " + Quoted(table.invitation_code()));
    order += " players: " + Quoted(player->name);
  }
  host.lobby.Call(&LobbyRpc::ArrangeTable, AtTable(id) + order);
  return host.lobby.Call(&LobbyRpc::StartTable, AtTable(id) + "bot: 'random'").game().id();
}

std::string HostedStack::FirstMove(const std::string& game_id) {
  const auto offers = operator_.games.Call(&PlayRpc::ListOffers, InGame(game_id));
  return InGame(game_id) + NewRequestId() +
         "expected_sequence: " + std::to_string(offers.sequence()) + " action {" +
         offers.offers(0).action().ShortDebugString() + "}";
}

}  // namespace railhead::test
