#include <future>

#include "tests/services/gateway/gateway_fixture.h"

namespace railhead::test {
namespace {

using Stopping = GatewayTest;

TEST_F(Stopping, ACallUnderWayIsAnsweredWhileStreamsAndIdleConnectionsEnd) {
  limits_.grace = std::chrono::minutes(10);
  std::future<void> stopped;
  WebClient busy = Connect();
  const std::string body = Framed("a move");
  ASSERT_EQ(busy.Get("/").status, 200);
  busy.SendCallHead(kGetGame, body.size());
  // The server has one thread, so it has read that head by the time that it has answered these.
  WebClient idle = Connect();
  ASSERT_EQ(idle.Get("/").status, 200);
  WebClient watcher = Connect();
  watcher.SendCall(kWatchGame, "hang");
  watcher.ReadHead();
  watcher.ReadChunk();

  stopped = std::async(std::launch::async, [this] { server_.reset(); });
  EXPECT_EQ(idle.ReadToEnd(), "");
  EXPECT_EQ(watcher.ReadToEnd(), "");
  busy.Send(body);
  EXPECT_THAT(busy.ReadAnswer().messages, testing::ElementsAre("a move"));
  EXPECT_EQ(busy.ReadToEnd(), "");
}

TEST_F(Stopping, ACallThatOutlastsTheGraceIsCancelled) {
  limits_.grace = std::chrono::milliseconds(50);
  WebClient client = Connect();
  client.SendCall(kGetGame, "hang");
  ASSERT_TRUE(Eventually([&] { return game_->open_calls() == 1; }));
  server_.reset();
  EXPECT_EQ(client.ReadToEnd(), "");
  EXPECT_TRUE(Eventually([&] { return game_->open_calls() == 0; }));
}

}  // namespace
}  // namespace railhead::test
