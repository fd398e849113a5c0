#include <fstream>
#include <regex>

#include "tests/services/gateway/gateway_fixture.h"

namespace railhead::test {
namespace {

using std::chrono::seconds;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Calls = GatewayTest;

std::vector<std::string> Values(const Backend::Call& call, const std::string& name) {
  std::vector<std::string> values;
  for (const auto& [key, value] : call.metadata) {
    if (key == name) values.push_back(value);
  }
  return values;
}

TEST_F(Calls, OneConnectionCarriesManyOfThem) {
  WebClient client = Connect();
  const std::string binary("\0\x80\r\n", 4);
  for (const std::string& message : {binary, std::string(), std::string(60'000, 'x')}) {
    const WebAnswer answer = client.Call(kGetGame, message);
    EXPECT_TRUE(answer.status.ok());
    EXPECT_THAT(answer.messages, ElementsAre(message));
  }
  EXPECT_THAT(client.Call(kWatchGame, "count").messages, ElementsAre("1", "2", "3"));
  EXPECT_EQ(client.Get("/").status, 200);
  EXPECT_EQ(Metric("railhead_gateway_calls_total"), 4);
}

TEST_F(Calls, SentWithoutWaitingAreAnsweredInOrder) {
  WebClient client = Connect();
  client.SendCall(kGetGame, "first");
  client.SendCall(kGetGame, "second");
  EXPECT_THAT(client.ReadAnswer().messages, ElementsAre("first"));
  EXPECT_THAT(client.ReadAnswer().messages, ElementsAre("second"));
}

TEST_F(Calls, KeepTheirErrorsAndDetails) {
  for (const char* path : {kGetGame, kWatchGame}) {
    const WebAnswer answer = Connect().Call(path, "fail");
    EXPECT_EQ(answer.status.error_code(), grpc::NOT_FOUND);
    EXPECT_EQ(answer.status.error_message(), "100%25 %C2%ABgone%C2%BB");
    EXPECT_EQ(answer.reason(), "GAME_NOT_FOUND");
  }
}

TEST_F(Calls, CarryTheTokenAndOnlyTheGatewaysWordForTheAddress) {
  Connect().Call(kGetGame, "",
                 "Authorization: Bearer mine\r\nRailhead-Client-Address: 192.0.2.1\r\n"
                 "Railhead-Gateway-Key: made-up\r\nX-Forwarded-For: 192.0.2.1\r\nCookie: a=b\r\n");
  Connect().Call(kGetGame, "");
  const std::vector<Backend::Call> calls = game_->calls();
  ASSERT_EQ(calls.size(), 2);
  EXPECT_THAT(Values(calls[0], "authorization"), ElementsAre("Bearer mine"));
  EXPECT_THAT(Values(calls[0], "railhead-client-address"), ElementsAre("127.0.0.1"));
  EXPECT_THAT(Values(calls[0], "railhead-gateway-key"), ElementsAre(options_.service_key));
  EXPECT_THAT(Values(calls[0], "cookie"), IsEmpty());
  EXPECT_THAT(Values(calls[1], "authorization"), IsEmpty());
}

TEST_F(Calls, HaveOneRequestIdForTheClientAndTheService) {
  for (const std::string given : {"", "from-the-proxy", "not an id"}) {
    WebClient client = Connect();
    client.SendCall(kGetGame, "", given.empty() ? "" : "X-Request-Id: " + given + "\r\n");
    const std::string id = client.ReadPage().headers.at("x-request-id");
    EXPECT_THAT(id, testing::MatchesRegex(given == "from-the-proxy" ? given : "[0-9a-f]{16}"));
    EXPECT_THAT(Values(game_->calls().back(), "x-request-id"), ElementsAre(id));
  }
}

TEST_F(Calls, BehindAProxyHaveTheAddressThatItAdded) {
  options_.proxies = 1;
  const std::map<std::string, std::string> addresses = {{"192.0.2.1, 192.0.2.2", "192.0.2.2"},
                                                        {"::ffff:192.0.2.3", "192.0.2.3"},
                                                        {"2001:DB8::1", "2001:db8::1"},
                                                        {"192.0.2.1, nonsense", "127.0.0.1"}};
  for (const auto& [header, expected] : addresses) {
    Connect().Call(kGetGame, "", "X-Forwarded-For: " + header + "\r\n");
    EXPECT_THAT(Values(game_->calls().back(), "railhead-client-address"), ElementsAre(expected));
  }
}

TEST_F(Calls, HaveTheirOwnDeadlineUpToTheGatewaysAndStreamsNeedNone) {
  options_.max_call_time = seconds(2000);
  const auto seconds_allowed = [&](const char* path, const std::string& headers) {
    Connect().Call(path, "", headers);
    return (game_->calls().back().deadline - std::chrono::system_clock::now()) / seconds(1);
  };
  EXPECT_NEAR(seconds_allowed(kGetGame, "grpc-timeout: 10M\r\n"), 600, 100);
  EXPECT_NEAR(seconds_allowed(kGetGame, "grpc-timeout: 99999999H\r\n"), 2000, 100);
  EXPECT_NEAR(seconds_allowed(kGetGame, ""), 2000, 100);
  EXPECT_GT(seconds_allowed(kWatchGame, "grpc-timeout: 99999999H\r\n"), 1'000'000);
  EXPECT_GT(seconds_allowed(kWatchGame, ""), 1'000'000'000);
  EXPECT_EQ(Connect().Call(kGetGame, "hang", "grpc-timeout: 50m\r\n").status.error_code(),
            grpc::DEADLINE_EXCEEDED);
}

TEST_F(Calls, AreCancelledWhenTheBrowserLeaves) {
  for (const char* path : {kGetGame, kWatchGame}) {
    options_.max_call_time = std::chrono::hours(1);
    limits_.filler_interval = std::chrono::hours(1);
    {
      WebClient client = Connect();
      client.SendCall(path, "hang");
      ASSERT_TRUE(Eventually([&] { return game_->open_calls() == 1; }));
    }
    EXPECT_TRUE(Eventually([&] { return game_->open_calls() == 0; })) << path;
  }
  EXPECT_TRUE(Eventually([&] {
    return Metric("railhead_gateway_connections") + Metric("railhead_gateway_streams") == 0;
  }));
}

TEST_F(Calls, AreCancelledWhenTheGatewayStops) {
  WebClient client = Connect();
  client.SendCall(kWatchGame, "flood");
  client.ReadHead();
  client.ReadChunk();
  server_.reset();
  EXPECT_TRUE(Eventually([&] { return game_->open_calls() == 0; }));
}

TEST_F(Calls, StreamEachMessageAsItComesAndEmptyOnesWhileQuiet) {
  limits_.filler_interval = std::chrono::milliseconds(20);
  WebClient client = Connect();
  client.SendCall(kWatchGame, "hang");
  client.ReadHead();
  std::string first;
  while ((first = client.ReadChunk()) == Framed("")) {
  }
  EXPECT_EQ(first, Framed("waiting"));
  EXPECT_EQ(client.ReadChunk(), Framed(""));
  EXPECT_EQ(Metric("railhead_gateway_streams"), 1);
}

TEST_F(Calls, StreamToAProxyThatSpeaksHttp10) {
  WebClient client = Connect();
  client.Send(std::string("POST ") + kWatchGame + " HTTP/1.0\r\nContent-Length: 10\r\n" +
              "Content-Type: application/grpc-web\r\n\r\n" + Framed("count"));
  EXPECT_THAT(client.ReadAnswer().messages, ElementsAre("1", "2", "3"));
}

TEST_F(Calls, FailClearlyWhileTheServiceIsDownAndWorkOnceItIsBack) {
  WebClient client = Connect();
  ASSERT_TRUE(client.Call(kGetGame, "").status.ok());
  const std::string game_address = game_->address();
  game_.reset();
  const WebAnswer answer = client.Call(kGetGame, "");
  EXPECT_EQ(answer.status.error_code(), grpc::UNAVAILABLE);
  EXPECT_EQ(answer.reason(), "SERVICE_UNREACHABLE");
  EXPECT_THAT(answer.status.error_message(), Not(HasSubstr("127.0.0.1")));
  game_.emplace(game_address);
  EXPECT_TRUE(Eventually([&] { return client.Call(kGetGame, "").status.ok(); }));
}

// A new RPC fails here until it is either listed in methods.cc or named as closed.
TEST_F(Calls, ReachEveryRpcOfTheProtosButThoseBetweenServices) {
  const std::regex declaration(R"(^service (\w+)|^  rpc (\w+))");
  const std::regex of_game("(Account|Game|Lobby|Seat|Study)Service");
  const std::regex closed("OptimiserService|RecordGame|RecordShard");
  for (const auto& proto : std::filesystem::directory_iterator("protos/railhead/v1")) {
    std::ifstream file(proto.path());
    std::string service;
    for (std::string line; std::getline(file, line);) {
      std::smatch match;
      if (!std::regex_search(line, match, declaration)) continue;
      if (match[1].matched) service = match[1];
      if (!match[2].matched) continue;
      const std::string path = "/railhead.v1." + service + "/" + match[2].str();
      const WebAnswer answer = Connect().Call(path, "");
      if (std::regex_search(path, closed)) {
        EXPECT_EQ(answer.reason(), "UNKNOWN_METHOD") << path;
        continue;
      }
      ASSERT_TRUE(answer.status.ok()) << path;
      EXPECT_EQ((std::regex_match(service, of_game) ? *game_ : statistics_).calls().back().method,
                path);
      EXPECT_EQ(gateway::FindMethod(path)->streams, line.find("(stream") != std::string::npos);
    }
  }
  EXPECT_GT(game_->calls().size(), 40);
}

}  // namespace
}  // namespace railhead::test
