#include <gmock/gmock.h>

#include "tests/support/eventually.h"
#include "tests/support/service_process.h"
#include "tests/support/test_certificate.h"
#include "tests/support/test_database.h"

namespace railhead::test {
namespace {

using testing::HasSubstr;

// All four programs, with TLS on every hop.
class EncryptedStack : public testing::Test {
 protected:
  Command Service(std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {"--service-key-file", key_file_, "--log-calls",
                                       "--tls-ca-file", certificate_.file()});
    return certificate_.Serving({arguments});
  }

  Finished Cli(std::vector<std::string> arguments, const std::string& authority) const {
    arguments.insert(arguments.begin(), CLI_PROGRAM);
    return RunToEnd({.arguments = arguments,
                     .variables = {"RAILHEAD_GAME_ADDRESS=" + game_address_,
                                   "RAILHEAD_STATISTICS_ADDRESS=tls://" + statistics_.address(),
                                   "RAILHEAD_TOKEN=" + key_, "RAILHEAD_TLS_CA_FILE=" + authority}});
  }

  ScratchDirectory files_;
  const std::string key_ = "the-service-key-of-this-test";
  const std::string key_file_ = files_.Write("key", key_);
  TestCertificate certificate_;
  TestDatabase database_;
  ClosedPort game_port_;
  const std::string game_address_ = "tls://" + game_port_.address();
  ServiceProcess optimiser_{Service({OPTIMISER_PROGRAM})};
  ServiceProcess statistics_{
      Service({STATISTICS_PROGRAM, "--database", database_.url(), "--game", game_address_})};
  ServiceProcess game_{Service({GAME_PROGRAM, "--listen", game_port_.address(), "--database",
                                database_.url(), "--optimiser", "tls://" + optimiser_.address(),
                                "--statistics", "tls://" + statistics_.address()})};
};

TEST_F(EncryptedStack, HostsAGameToItsEndForThoseWhoTrustItsCertificate) {
  const Finished played =
      Cli({"play", "--title", "1849", "--players", "3", "--bots", "3", "--seed", "2", "--quiet"},
          certificate_.file());
  ASSERT_EQ(played.exit_code, 0) << played.errors;
  EXPECT_TRUE(Eventually([&] {
    return Cli({"history", "--json"}, certificate_.file()).output.find("1849") != std::string::npos;
  }));

  const TestCertificate stranger;
  const Finished refused = Cli({"games"}, stranger.file());
  EXPECT_EQ(refused.exit_code, 1);
  EXPECT_THAT(refused.errors, HasSubstr("certificate verify failed"));
}

TEST_F(EncryptedStack, ARequestHasOneIdInTheLogOfEachServiceOnItsWay) {
  std::filesystem::create_directory(files_.PathOf("client"));
  files_.Write("client/index.html", "Railhead");
  ServiceProcess gateway(
      Service({GATEWAY_PROGRAM, "--client", files_.PathOf("client"), "--game", game_address_,
               "--statistics", "tls://" + statistics_.address()}));
  // The statistics service asks the game service whose token that is.
  const Finished call =
      RunToEnd({{"curl", "--silent", "--noproxy", "*", "--cacert", certificate_.file(), "--header",
                 "Content-Type: application/grpc-web", "--header", "Authorization: Bearer unknown",
                 "--header", "X-Request-Id: follow-me", "--data-binary",
                 "@" + files_.Write("empty-request", std::string(5, '\0')),
                 "https://" + gateway.address() + "/railhead.v1.LeagueService/CreateLeague"}});
  ASSERT_NE(call.output.find("grpc-status: 16"), std::string::npos) << call.output;
  for (ServiceProcess* service : {&gateway, &statistics_, &game_}) {
    EXPECT_THAT(service->process().errors(), HasSubstr(R"("request":"follow-me")"));
  }
}

}  // namespace
}  // namespace railhead::test
