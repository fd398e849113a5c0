#include <csignal>

#include "tests/services/gateway/gateway_fixture.h"
#include "tests/support/service_process.h"

namespace railhead::test {
namespace {

using testing::HasSubstr;

class Program : public GatewayTest {
 protected:
  Command With(std::vector<std::string> flags) {
    flags.insert(flags.begin(), {GATEWAY_PROGRAM, "--game", game_->address(), "--statistics",
                                 statistics_.address()});
    return {flags};
  }

  std::string Complaint(std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--metrics", "127.0.0.1:0"});
    const Finished run = RunToEnd(With(flags));
    EXPECT_EQ(run.exit_code, 1);
    return run.errors;
  }

  const std::string key_file_ = files_.Write("key", options_.service_key);
};

TEST_F(Program, ServesCallsAndMetricsAndStopsWithAStreamOpen) {
  ServiceProcess program(
      With({"--client", options_.client_folder, "--service-key-file", key_file_}));
  WebClient client(program.address());
  EXPECT_TRUE(client.Call(kGetGame, "").status.ok());
  const std::string metrics = HttpGet(program.metrics_address(), "/metrics");
  EXPECT_THAT(metrics, HasSubstr("railhead.v1.GameService/GetGame"));
  const Finished lint = RunToEnd({.arguments = {"promtool", "check", "metrics"}, .input = metrics});
  EXPECT_EQ(lint.exit_code, 0) << lint.errors;

  client.SendCall(kWatchGame, "hang");
  client.ReadHead();
  EXPECT_EQ(program.Stop(SIGTERM), 0);
}

TEST_F(Program, SaysWhyItWillNotStart) {
  const std::string& client = options_.client_folder;
  EXPECT_THAT(Complaint({"--client", client, "--service-key-file", key_file_, "--listen",
                         "192.0.2.1:18600"}),
              HasSubstr("--allow-insecure-remote"));
  EXPECT_THAT(
      Complaint({"--client", client, "--service-key-file", key_file_, "--listen", address()}),
      HasSubstr("cannot listen on " + address()));
  EXPECT_THAT(Complaint({"--client", client, "--trust-callers", "--listen", "127.0.0.1:0"}),
              HasSubstr("needs --service-key-file"));
  EXPECT_THAT(Complaint({"--client", client + "/assets", "--service-key-file", key_file_,
                         "--listen", "127.0.0.1:0"}),
              HasSubstr("has no index.html"));
}

}  // namespace
}  // namespace railhead::test
