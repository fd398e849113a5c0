#pragma once

#include <gmock/gmock.h>

#include <fstream>
#include <memory>
#include <string>
#include <vector>

#include "railhead/v1/account.grpc.pb.h"
#include "railhead/v1/game.grpc.pb.h"
#include "railhead/v1/lobby.grpc.pb.h"
#include "services/runtime/database.h"
#include "tests/support/rpc_client.h"
#include "tests/support/service_process.h"
#include "tests/support/test_database.h"

namespace railhead::test {

using AccountRpc = v1::AccountService::Stub;
using LobbyRpc = v1::LobbyService::Stub;
using PlayRpc = v1::GameService::Stub;

inline constexpr char kServiceKey[] = "the-service-key-of-these-tests";
inline constexpr char kPassword[] = "open sesame";

// A caller of the game service's program.
struct Person {
  Person(const std::string& address, std::string own_name, std::string own_token)
      : name(std::move(own_name)),
        token(std::move(own_token)),
        account(address, token),
        lobby(address, token),
        games(address, token) {}

  std::string name;
  std::string token;
  RpcClient<v1::AccountService> account;
  RpcClient<v1::LobbyService> lobby;
  RpcClient<v1::GameService> games;
};

// The three services as a host runs them: real processes that share a key.
class HostedStack : public testing::Test {
 protected:
  explicit HostedStack(const std::vector<std::string>& game_flags = {});

  Command GameCommand(std::vector<std::string> flags) const;
  Person Register(const std::string& name) const;

  // Gives the id. `terms` adds to a request for four seats of 18MEX.
  std::string OpenTable(const Person& host, const std::string& terms = {}, int seats = 4);
  // Through the lobby, with these players in this order. Gives the id.
  std::string StartGame(const std::vector<const Person*>& players, const std::string& terms = {});
  // A SubmitActionRequest for the game's first offer.
  std::string FirstMove(const std::string& game_id);
  std::string NewRequestId() { return "request_id: 'r" + std::to_string(++requests_) + "' "; }

  ScratchDirectory files_;
  const std::string key_file_ = WriteKey();
  TestDatabase test_database_;
  runtime::Database database_{{.url = test_database_.url()}};
  ServiceProcess optimiser_{{{OPTIMISER_PROGRAM, "--service-key-file", key_file_}}};
  // Kept for the game service, which the statistics service must be told of before either starts.
  ClosedPort game_port_;
  ServiceProcess statistics_;
  ServiceProcess game_;
  const Person nobody_{game_.address(), "", ""};
  const Person operator_{game_.address(), "", kServiceKey};

 private:
  std::string WriteKey() const {
    std::ofstream(files_.PathOf("key")) << kServiceKey;
    return files_.PathOf("key");
  }

  int requests_ = 0;
};

inline std::string AtTable(const std::string& id) { return "table_id: '" + id + "' "; }
inline std::string InGame(const std::string& id) { return "game_id: '" + id + "' "; }

}  // namespace railhead::test
