#include <gmock/gmock.h>
#include <grpcpp/generic/generic_stub.h>

#include <csignal>
#include <fstream>
#include <future>

#include "railhead/v1/echo.grpc.pb.h"
#include "services/runtime/channel.h"
#include "services/runtime/message_limit.h"
#include "services/runtime/status.h"
#include "tests/support/eventually.h"
#include "tests/support/service_process.h"

namespace railhead::runtime {
namespace {

using namespace std::chrono_literals;
using test::kPatience;
using test::RunToEnd;
using testing::HasSubstr;
using testing::Not;

class ServerTest : public testing::Test {
 protected:
  // Text's one field has the number of the first field of most requests and answers, so it can
  // stand in for those of the standard services.
  grpc::Status Call(const std::string& method, const std::string& text) {
    sample::Text request;
    request.set_text(text);
    const auto context = CallWithin(kPatience);
    std::promise<grpc::Status> status;
    stub_.UnaryCall(context.get(), method, {}, &request, &answer_,
                    [&](const grpc::Status& result) { status.set_value(result); });
    return status.get_future().get();
  }

  grpc::Status Say(const std::string& text, std::chrono::milliseconds timeout = kPatience) {
    sample::Text request;
    request.set_text(text);
    return sample::Echo::Stub(channel_).Say(CallWithin(timeout).get(), request, &answer_);
  }

  std::string Metrics() { return test::HttpGet(echo_.metrics_address(), "/metrics"); }

  test::ServiceProcess echo_{{{ECHO_PROGRAM}}};
  std::shared_ptr<grpc::Channel> channel_ = OpenChannel(echo_.address());
  grpc::TemplatedGenericStub<sample::Text, sample::Text> stub_{channel_};
  sample::Text answer_;
};

TEST_F(ServerTest, CountsAndTimesCallsByMethodAndCode) {
  ASSERT_TRUE(Say("one").ok());
  EXPECT_EQ(answer_.text(), "one");
  ASSERT_TRUE(Say("two").ok());
  ASSERT_FALSE(Say("refuse").ok());
  const std::string page = Metrics();
  EXPECT_THAT(page, HasSubstr(R"(_total{code="OK",method="railhead.sample.Echo/Say"} 2)"));
  EXPECT_THAT(page, HasSubstr(R"({code="INVALID_ARGUMENT",method="railhead.sample.Echo/Say"} 1)"));
  EXPECT_THAT(page, HasSubstr(R"(_seconds_count{method="railhead.sample.Echo/Say"} 3)"));
}

TEST_F(ServerTest, UnknownMethodMakesNoMetric) {
  EXPECT_EQ(Call("/made.up/Name", "").error_code(), grpc::UNIMPLEMENTED);
  EXPECT_THAT(Metrics(), Not(HasSubstr("made.up")));
}

TEST_F(ServerTest, AnswersHealthChecks) {
  ASSERT_TRUE(Call("/grpc.health.v1.Health/Check", "").ok());
  EXPECT_EQ(answer_.SerializeAsString(), "\x08\x01");  // status: SERVING
}

TEST_F(ServerTest, OffersReflection) {
  const std::string method = "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo";
  EXPECT_TRUE(Call(method, "host").ok());
}

TEST_F(ServerTest, DetailSurvivesLongAndUnprintableText) {
  std::string text = "refuse \x1b[2J\xff\xc2\x9b ";
  for (int count = 0; count < 20'000; ++count) text += "é";
  const grpc::Status status = Say(text);
  EXPECT_EQ(status.error_code(), grpc::INVALID_ARGUMENT);
  const v1::ErrorDetail detail = ReadErrorDetail(status).value();
  EXPECT_EQ(detail.reason(), "INVALID_FIELD");
  EXPECT_EQ(detail.field(), "text");
  EXPECT_EQ(detail.message(), status.error_message());
  EXPECT_THAT(detail.message(), testing::StartsWith("refuse ?[2J??? éé"));
  EXPECT_THAT(detail.message(), testing::EndsWith("é..."));
}

TEST_F(ServerTest, CauseOfAnInternalErrorGoesOnlyToTheLog) {
  const grpc::Status status = Say("throw");
  EXPECT_EQ(status.error_code(), grpc::INTERNAL);
  EXPECT_THAT(status.error_message(), Not(HasSubstr("private")));
  EXPECT_THAT(echo_.process().errors(),
              HasSubstr(R"("level":"error","service":"echo","message":"a call failed",)"
                        R"("cause":"a private cause",)"));
}

TEST_F(ServerTest, ClientRetriesWhileUnavailable) {
  EXPECT_TRUE(Say("flaky").ok());
  EXPECT_THAT(Metrics(), HasSubstr(R"({code="UNAVAILABLE",method="railhead.sample.Echo/Say"} 2)"));
}

TEST_F(ServerTest, ClientRetriesACallThatTheServerCancelled) { EXPECT_TRUE(Say("dropped").ok()); }

TEST_F(ServerTest, ClientGivesUpAtItsDeadline) {
  const grpc::Status status = Say("slow", 50ms);
  EXPECT_EQ(status.error_code(), grpc::DEADLINE_EXCEEDED);
  EXPECT_FALSE(ReadErrorDetail(status).has_value());
}

TEST_F(ServerTest, ClientFindsARestartedServer) {
  ASSERT_TRUE(Say("before").ok());
  echo_.Stop(SIGKILL);
  EXPECT_EQ(Say("during").error_code(), grpc::UNAVAILABLE);
  echo_.Start();
  EXPECT_TRUE(test::Eventually([&] { return Say("after").ok(); }));
}

TEST_F(ServerTest, MessagePastTheLimitIsRefused) {
  EXPECT_TRUE(Say(std::string(kMaxMessageBytes - 100, 'x')).ok());
  EXPECT_EQ(Say(std::string(kMaxMessageBytes, 'x')).error_code(), grpc::RESOURCE_EXHAUSTED);
}

TEST_F(ServerTest, SigtermLetsARunningCallFinish) {
  auto call = std::async(std::launch::async, [&] { return Say("slow"); });
  test::ChildProcess& process = echo_.process();
  process.WaitUntil([&] { return process.errors().find("slow call") != std::string::npos; });
  EXPECT_EQ(echo_.Stop(SIGTERM), 0);
  EXPECT_TRUE(call.get().ok());
}

TEST_F(ServerTest, BusyPortIsNotShared) {
  for (const auto& [flag, address] :
       {std::pair("--listen", echo_.address()), std::pair("--metrics", echo_.metrics_address())}) {
    const test::Finished second = RunToEnd({{ECHO_PROGRAM, "--trust-callers", flag, address}});
    EXPECT_EQ(second.exit_code, 1);
    EXPECT_THAT(second.errors, HasSubstr("cannot listen on " + address));
  }
}

TEST(ServiceFlags, AddressBeyondLoopbackOrMalformedIsRefused) {
  EXPECT_THAT(RunToEnd({{ECHO_PROGRAM, "--trust-callers", "--listen", "0.0.0.0:0"}}).errors,
              HasSubstr("--allow-insecure-remote"));
  for (const char* address : {"18601", "127.0.0.1:", "127.0.0.1:70000"}) {
    EXPECT_THAT(RunToEnd({{ECHO_PROGRAM, "--trust-callers", "--listen", address}}).errors,
                HasSubstr("HOST:PORT"));
  }
}

TEST(ServiceFlags, FlagBeatsVariableBeatsDefault) {
  const auto log_of = [](test::Command command) {
    return test::ServiceProcess(std::move(command)).process().errors();
  };
  const std::vector<std::string> variables = {"RAILHEAD_ECHO_VOLUME=5",
                                              "RAILHEAD_STATISTICS_ADDRESS=127.0.0.1:5"};
  EXPECT_THAT(log_of({{ECHO_PROGRAM}}), HasSubstr(R"("volume":1,"peer":"127.0.0.1:18603")"));
  EXPECT_THAT(log_of({{ECHO_PROGRAM}, variables}), HasSubstr(R"("volume":5,"peer":"127.0.0.1:5")"));
  EXPECT_THAT(log_of({{ECHO_PROGRAM, "--volume", "7", "--statistics", "127.0.0.1:7"}, variables}),
              HasSubstr(R"("volume":7,"peer":"127.0.0.1:7")"));
}

TEST(ServiceKey, ServiceStartsOnlyWithAGoodKeyOrTrust) {
  const test::Finished neither = RunToEnd({{ECHO_PROGRAM}});
  EXPECT_EQ(neither.exit_code, 2);
  EXPECT_THAT(neither.errors, HasSubstr("either --service-key-file or --trust-callers"));
  const test::ScratchDirectory files;
  const std::string path = files.PathOf("key");
  const test::Command with_key{{ECHO_PROGRAM, "--service-key-file", path}};
  EXPECT_THAT(RunToEnd(with_key).errors, HasSubstr("cannot read the service key"));
  for (const std::string& key : {std::string(), std::string("short"), std::string(257, 'k'),
                                 std::string("sixteen-characters and more")}) {
    std::ofstream(path) << key;
    EXPECT_THAT(RunToEnd(with_key).errors, HasSubstr("must hold a service key")) << key;
  }
}

TEST(ServiceKey, ChannelSendsItAndHealthChecksNeedNone) {
  const test::ScratchDirectory files;
  const std::string key = "0123456789abcdef";
  std::ofstream(files.PathOf("key")) << key << '\n';
  const test::ServiceProcess echo({{ECHO_PROGRAM, "--service-key-file", files.PathOf("key")}});
  // A channel sends nothing until its health check has passed.
  const auto code_for = [&](const std::string& token) {
    sample::Text text;
    return sample::Echo::Stub(OpenChannel(echo.address(), token))
        .Say(CallWithin(kPatience).get(), text, &text)
        .error_code();
  };
  EXPECT_EQ(code_for(key), grpc::OK);
  EXPECT_EQ(code_for(""), grpc::UNAUTHENTICATED);
  EXPECT_EQ(code_for("0123456789abcdeF"), grpc::UNAUTHENTICATED);
  EXPECT_THROW(code_for("two\nlines"), std::invalid_argument);
}

TEST(ServiceFlags, NumberOutOfRangeIsAUsageError) {
  const test::Finished run = RunToEnd({{ECHO_PROGRAM, "--volume", "12"}});
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.errors, HasSubstr("--volume"));
}

}  // namespace
}  // namespace railhead::runtime
