#include "services/runtime/request_trace.h"

#include <gmock/gmock.h>

#include "railhead/v1/echo.grpc.pb.h"
#include "services/runtime/channel.h"
#include "tests/support/eventually.h"
#include "tests/support/service_process.h"

namespace railhead::runtime {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;

// Gives the id that came back.
std::string Say(const test::ServiceProcess& echo, const std::string& text) {
  sample::Text message;
  message.set_text(text);
  const auto context = CallWithin(test::kPatience);
  sample::Echo::Stub(OpenChannel(echo.address())).Say(context.get(), message, &message);
  const auto& trailers = context->GetServerTrailingMetadata();
  const auto id = trailers.find(kTraceHeader);
  return id == trailers.end() ? "" : std::string(id->second.data(), id->second.size());
}

TEST(RequestTrace, AFailureCarriesTheIdOfItsLogLines) {
  test::ServiceProcess echo({{ECHO_PROGRAM}});
  const std::string id = Say(echo, "throw");
  ASSERT_THAT(id, MatchesRegex("[0-9a-f]{16}"));
  const std::string log = echo.process().errors();
  EXPECT_THAT(log, HasSubstr(R"("cause":"a private cause","request":")" + id));
  EXPECT_THAT(log, ContainsRegex(R"(Echo/Say","code":"INTERNAL"[^}]*"request":")" + id));
  EXPECT_NE(Say(echo, "throw"), id);
}

TEST(RequestTrace, GoesWithTheCallsThatAThreadMakes) {
  test::ServiceProcess echo({{ECHO_PROGRAM, "--log-calls"}});
  {
    const TraceScope scope("from-upstream");
    Say(echo, "hello");
  }
  EXPECT_EQ(CurrentTrace(), "");
  EXPECT_THAT(echo.process().errors(), ContainsRegex(R"("OK"[^}]*"request":"from-upstream")"));
}

TEST(RequestTrace, ACallersOwnMistakeIsNotLoggedUnasked) {
  test::ServiceProcess echo({{ECHO_PROGRAM}});
  const std::string id = Say(echo, "refuse");
  ASSERT_NE(id, "");
  // A loaded machine may make any call slow, which is logged.
  EXPECT_THAT(echo.process().errors(), Not(ContainsRegex(R"("ms":[0-9]{1,3},)")));
}

TEST(RequestTrace, AnOddIdIsReplaced) {
  EXPECT_EQ(TraceFrom("Req_1.a-b"), "Req_1.a-b");
  for (const std::string& odd :
       {std::string(), std::string("a\"b"), std::string("a\r\nb"), std::string(65, 'a')}) {
    EXPECT_THAT(TraceFrom(odd), MatchesRegex("[0-9a-f]{16}"));
  }
}

}  // namespace
}  // namespace railhead::runtime
