#include "services/runtime/tls.h"

#include <gmock/gmock.h>

#include <csignal>

#include "railhead/v1/echo.grpc.pb.h"
#include "services/runtime/channel.h"
#include "services/runtime/listening.h"
#include "tests/support/eventually.h"
#include "tests/support/service_process.h"
#include "tests/support/test_certificate.h"

namespace railhead::runtime {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class Tls : public testing::Test {
 protected:
  Tls() { TrustAuthorities(certificate_.file()); }
  ~Tls() override { TrustAuthorities(""); }

  static grpc::StatusCode Say(const std::string& address) {
    sample::Text answer;
    return sample::Echo::Stub(OpenChannel(address))
        .Say(CallWithin(test::kPatience).get(), {}, &answer)
        .error_code();
  }

  test::TestCertificate certificate_;
  test::ServiceProcess echo_{certificate_.Serving({{ECHO_PROGRAM}})};
};

TEST_F(Tls, ServesOnlyEncryptedCalls) {
  EXPECT_EQ(Say("tls://" + echo_.address()), grpc::OK);
  EXPECT_EQ(Say(echo_.address()), grpc::UNAVAILABLE);
}

TEST_F(Tls, ClientRefusesAServerThatNobodyVouchesFor) {
  const test::TestCertificate stranger;
  TrustAuthorities(stranger.file());
  EXPECT_EQ(Say("tls://" + echo_.address()), grpc::UNAVAILABLE);
  TrustAuthorities("");
  EXPECT_EQ(Say("tls://" + echo_.address()), grpc::UNAVAILABLE);
}

TEST_F(Tls, ClientRefusesACertificateForAnotherNameAndAServerWithoutOne) {
  const test::TestCertificate elsewhere("DNS:elsewhere.example");
  const test::ServiceProcess impostor(elsewhere.Serving({{ECHO_PROGRAM}}));
  const test::ServiceProcess plain({{ECHO_PROGRAM}});
  TrustAuthorities(elsewhere.file());
  EXPECT_EQ(Say("tls://" + impostor.address()), grpc::UNAVAILABLE);
  EXPECT_EQ(Say("tls://" + plain.address()), grpc::UNAVAILABLE);
}

TEST_F(Tls, AListReachesTheReplicaThatIsLeft) {
  const test::ServiceProcess second(certificate_.Serving({{ECHO_PROGRAM}}));
  echo_.Stop(SIGKILL);
  EXPECT_EQ(Say("tls://" + echo_.address() + "," + second.address()), grpc::OK);
}

TEST_F(Tls, NamesTheFileThatIsWrong) {
  const test::TestCertificate other;
  const auto complaint = [](const std::string& certificate, const std::string& key) {
    const test::Finished run = test::RunToEnd(
        {{ECHO_PROGRAM, "--trust-callers", "--tls-certificate", certificate, "--tls-key", key}});
    EXPECT_EQ(run.exit_code, 1);
    return run.errors;
  };
  EXPECT_THAT(complaint(other.file() + "x", other.key_file()),
              HasSubstr("cannot read " + other.file() + "x"));
  EXPECT_THAT(complaint(other.key_file(), other.key_file()),
              HasSubstr(other.key_file() + " holds no certificate"));
  EXPECT_THAT(complaint(other.file(), other.file()),
              HasSubstr(other.file() + " holds no private key"));
  EXPECT_THAT(complaint(certificate_.file(), other.key_file()),
              HasSubstr(other.key_file() + " is not the key of the certificate"));

  TrustAuthorities(other.key_file());
  EXPECT_THAT([&] { Say("tls://" + echo_.address()); },
              ThrowsMessage<std::runtime_error>(HasSubstr("holds no certificate")));
}

TEST_F(Tls, CertificateAndKeyComeTogether) {
  for (const char* flag : {"--tls-certificate", "--tls-key"}) {
    EXPECT_EQ(
        test::RunToEnd({{ECHO_PROGRAM, "--trust-callers", flag, certificate_.file()}}).exit_code,
        2);
  }
}

TEST(ListeningBeyondLoopback, TakesTlsOrLeaveAndTheMetricsPageAlwaysLeave) {
  ServerOptions options{.listen = "0.0.0.0:0"};
  const auto check = [&] { CheckAddresses(options); };
  EXPECT_THAT(check, ThrowsMessage<std::runtime_error>(HasSubstr("--tls-certificate")));
  options.tls_certificate_file = "certificate.pem";
  EXPECT_NO_THROW(check());
  options.metrics = "0.0.0.0:0";
  EXPECT_THAT(check, ThrowsMessage<std::runtime_error>(HasSubstr("--allow-remote-metrics")));
  options.allow_remote_metrics = true;
  EXPECT_NO_THROW(check());
  options.tls_certificate_file.clear();
  EXPECT_THROW(check(), std::runtime_error);
}

}  // namespace
}  // namespace railhead::runtime
