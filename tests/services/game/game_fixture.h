#pragma once

#include <gmock/gmock.h>
#include <prometheus/registry.h>

#include <memory>
#include <string>

#include "services/game/game_host.h"
#include "services/runtime/status.h"
#include "tests/support/bare_server.h"
#include "tests/support/game_client.h"
#include "tests/support/test_database.h"

namespace railhead::test {

// A game service in this process, on a real socket.
class Replica {
 public:
  explicit Replica(const game::GameHostOptions& options);
  ~Replica() { host_.Drain(); }

  const GameClient* operator->() const { return &client_; }
  const GameClient& client() const { return client_; }
  std::string address() const { return server_.address(); }
  void Drain() { host_.Drain(); }

  // The sum of railhead_game_NAME's series, or of those that have a label of this value.
  double Metric(const std::string& name, const std::string& label = {}) const;

 private:
  prometheus::Registry metrics_;
  game::GameHost host_;
  BareServer server_;
  GameClient client_;
};

// An empty database, with the optimiser and the statistics service down.
class GameServiceTest : public testing::Test {
 protected:
  static const GameScript& Script();
  int Count(const std::string& table);

  TestDatabase test_database_;
  runtime::Database database_{{.url = test_database_.url()}};
  ClosedPort nobody_;
  game::GameHostOptions options_{.database = database_.options(),
                                 .optimiser_address = nobody_.address(),
                                 .statistics_address = nobody_.address()};
  const GameScript& script_ = Script();
};

v1::ErrorDetail DetailOf(const grpc::Status& status);

// As "ABORTED STALE_SEQUENCE expected_sequence": the code, the reason and the field; or "OK".
std::string Outcome(const grpc::Status& status);

}  // namespace railhead::test
