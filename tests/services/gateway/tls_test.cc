#include <csignal>

#include "tests/services/gateway/gateway_fixture.h"
#include "tests/support/test_certificate.h"

namespace railhead::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Https : public GatewayTest {
 protected:
  void Start() {
    gateway_.emplace(options_, registry_, runtime::SystemTime);
    server_.emplace("127.0.0.1:0", limits_, *gateway_,
                    runtime::ReadTlsIdentity(certificate_.file(), certificate_.key_file()));
  }

  Command Curl(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(),
                     {"curl", "--silent", "--show-error", "--no-buffer", "--noproxy", "*",
                      "--max-time", "120", "--cacert", certificate_.file()});
    return {arguments};
  }

  Command CurlCall(const std::string& path, const std::string& message) {
    return Curl({"--header", "Content-Type: application/grpc-web", "--header", "Expect:",
                 "--data-binary", "@" + files_.Write("body", Framed(message)), Link(path)});
  }

  std::string Link(const std::string& path) { return "https://" + address() + path; }

  TestCertificate certificate_;
};

TEST_F(Https, CarriesPagesCallsAndStreams) {
  Start();
  const Finished pages = RunToEnd(Curl({"--write-out", "%{num_connects}", Link("/"), Link("/")}));
  EXPECT_EQ(pages.output, "<h1>Railhead</h1>1<h1>Railhead</h1>0") << pages.errors;
  const std::string large(3 << 20, 'x');
  EXPECT_TRUE(RunToEnd(CurlCall(kImportGame, large)).output.starts_with(Framed(large)));
  EXPECT_THAT(RunToEnd(CurlCall(kWatchGame, "count")).output,
              HasSubstr(Framed("1") + Framed("2") + Framed("3")));
}

TEST_F(Https, AClientThatLeavesCancelsItsStream) {
  limits_.filler_interval = std::chrono::hours(1);
  Start();
  ChildProcess client(CurlCall(kWatchGame, "hang"));
  client.WaitUntil([&] { return client.output().ends_with("waiting"); });
  client.Signal(SIGKILL);
  EXPECT_TRUE(Eventually([&] { return game_->open_calls() == 0; }));
}

TEST_F(Https, NothingIsServedInTheClear) {
  Start();
  const Finished plain = RunToEnd(Curl({"http://" + address() + "/"}));
  EXPECT_NE(plain.exit_code, 0);
  EXPECT_THAT(plain.output, Not(HasSubstr("Railhead")));
}

TEST_F(Https, AClientThatNeverShakesHandsIsDropped) {
  limits_.patience = std::chrono::milliseconds(50);
  Start();
  EXPECT_EQ(Connect().ReadToEnd(), "");
}

}  // namespace
}  // namespace railhead::test
