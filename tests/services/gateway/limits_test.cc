#include "tests/services/gateway/gateway_fixture.h"

namespace railhead::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using Limits = GatewayTest;

TEST_F(Limits, ARequestTooLargeIsToldTheMostAndOnlyAnImportMayBeLarge) {
  const WebAnswer call = Connect().Call(kGetGame, std::string((64 << 10) + 1, 'x'));
  EXPECT_EQ(call.status.error_code(), grpc::RESOURCE_EXHAUSTED);
  EXPECT_THAT(call.status.error_message(), HasSubstr("64 KiB"));
  const WebAnswer import = Connect().Call(kImportGame, std::string(9 << 20, 'x'));
  EXPECT_EQ(import.reason(), "REQUEST_TOO_LARGE");
  EXPECT_THAT(import.status.error_message(), HasSubstr("8 MiB"));
  EXPECT_THAT(game_->calls(), IsEmpty());

  EXPECT_TRUE(Connect().Call(kGetGame, std::string(64 << 10, 'x')).status.ok());
  EXPECT_TRUE(Connect().Call(kImportGame, std::string(8 << 20, 'x')).status.ok());
  EXPECT_EQ(Connect().Get("/", "Cookie: " + std::string(40'000, 'x') + "\r\n").status, 431);
  EXPECT_EQ(Metric("railhead_gateway_refusals_total"), 3);
}

TEST_F(Limits, LargeUploadsShareABudgetThatSmallCallsDoNotNeed) {
  limits_.upload_bytes = 1'500'000;
  const std::string file(1'000'000, 'x');
  {
    WebClient stalled = Connect();
    stalled.SendCallHead(kImportGame, file.size());
    // Its head came first, so it has been read by the time that this is answered.
    EXPECT_TRUE(Connect().Call(kGetGame, "").status.ok());
    EXPECT_EQ(Connect().Call(kImportGame, file).reason(), "GATEWAY_BUSY");
    EXPECT_TRUE(Connect().Call(kGetGame, "").status.ok());
  }
  EXPECT_TRUE(Eventually([&] { return Connect().Call(kImportGame, file).status.ok(); }));
  EXPECT_TRUE(Connect().Call(kImportGame, file).status.ok());
}

TEST_F(Limits, EachNetworkHasARateOfRequests) {
  options_.rate = {.burst = 2, .one_more_every = std::chrono::seconds(3)};
  options_.proxies = 1;
  const auto call = [&](const std::string& from) {
    return Connect().Call(kGetGame, "", "X-Forwarded-For: " + from + "\r\n");
  };
  EXPECT_TRUE(call("2001:db8::1").status.ok());
  EXPECT_TRUE(call("2001:db8::2").status.ok());
  const WebAnswer refused = call("2001:db8::3");
  EXPECT_EQ(refused.reason(), "RATE_LIMITED");
  EXPECT_THAT(refused.status.error_message(), HasSubstr("Try again in 3 s"));
  Page page = Connect().Get("/", "X-Forwarded-For: 2001:db8::3\r\n");
  EXPECT_EQ(page.status, 429);
  EXPECT_EQ(page.headers["retry-after"], "3");

  EXPECT_TRUE(call("2001:db8:0:1::1").status.ok());
  now_ = now_.load() + std::chrono::seconds(3);
  EXPECT_TRUE(call("2001:db8::3").status.ok());
}

TEST_F(Limits, AnAddressHasOnlySoManyConnections) {
  limits_.connections_per_address = 1;
  {
    WebClient first = Connect();
    ASSERT_EQ(first.Get("/").status, 200);
    EXPECT_EQ(Connect().Call(kGetGame, "").reason(), "TOO_MANY_CONNECTIONS");
    EXPECT_EQ(first.Get("/").status, 200);
  }
  ASSERT_TRUE(Eventually([&] { return Metric("railhead_gateway_connections") == 0; }));
  EXPECT_EQ(Connect().Get("/").status, 200);
}

TEST_F(Limits, AFullGatewaySaysSo) {
  limits_.connections = 1;
  WebClient first = Connect();
  ASSERT_EQ(first.Get("/").status, 200);
  EXPECT_EQ(Connect().Get("/").status, 503);
}

TEST_F(Limits, SlowClientsAreLetGo) {
  limits_.patience = std::chrono::seconds(2);
  WebClient silent = Connect();
  WebClient stalled = Connect();
  stalled.SendCallHead(kGetGame, 100);
  WebClient deaf = Connect();
  deaf.SendCall(kWatchGame, "flood");
  WebClient watcher = Connect();
  watcher.SendCall(kWatchGame, "hang");

  EXPECT_EQ(silent.ReadToEnd(), "");
  EXPECT_EQ(stalled.ReadAnswer().reason(), "REQUEST_TOO_SLOW");
  EXPECT_TRUE(Eventually([&] { return game_->calls().size() == 2 && game_->open_calls() == 1; }));
  EXPECT_EQ(Metric("railhead_gateway_streams"), 1) << "a quiet stream is not a slow one";
}

TEST_F(Limits, MalformedRequestsAreToldWhatIsWrong) {
  const auto status_of = [&](const std::string& request) {
    WebClient client = Connect();
    client.Send(request);
    return client.ReadPage().status;
  };
  EXPECT_EQ(status_of("\x16\x03\x01 hello\r\n\r\n"), 400);
  EXPECT_EQ(status_of("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n"), 411);
  EXPECT_EQ(status_of("POST / HTTP/1.1\r\nContent-Type: text/plain\r\n\r\n"), 415);
  EXPECT_EQ(status_of("OPTIONS / HTTP/1.1\r\n\r\n"), 400);
  EXPECT_EQ(status_of("GET / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n"), 400);

  for (const std::string& body :
       {std::string(), Framed("a") + "b", Framed("ab").substr(0, 6), "\1" + Framed("").substr(1)}) {
    WebClient client = Connect();
    client.SendCallHead(kGetGame, body.size());
    client.Send(body);
    EXPECT_EQ(client.ReadAnswer().reason(), "MALFORMED_REQUEST");
  }
  EXPECT_EQ(Connect().Call(kGetGame, "", "grpc-timeout: -5S\r\n").reason(), "MALFORMED_REQUEST");
  EXPECT_EQ(Connect().Call(kGetGame, "", "Authorization: Bearer «\r\n").reason(),
            "MALFORMED_TOKEN");
  EXPECT_THAT(game_->calls(), IsEmpty());
}

}  // namespace
}  // namespace railhead::test
