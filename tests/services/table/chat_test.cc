#include "tests/services/table/club.h"

namespace railhead::test {
namespace {

class Chat : public Club {
 protected:
  Chat() { Begin(); }

  std::string Say(const Member& who, const std::string& text) {
    auto request = About<v1::PostMessageRequest>();
    request.set_text(text);
    return Try(who, &SeatRpc::PostMessage, request);
  }

  std::vector<std::string> Lines() {
    const auto page = Call(visitor_, &SeatRpc::ListMessages, About<v1::ListMessagesRequest>());
    std::vector<std::string> lines;
    for (const v1::ChatMessage& line : page.messages())
      lines.push_back(line.author() + ": " + line.text());
    return lines;
  }
};

TEST_F(Chat, MarkupAndSqlStayTextAcrossARestart) {
  const std::string text =
      "<script>alert(1)</script> '); DROP TABLE game.messages; --\n{0} \\x00 ü";
  ASSERT_EQ(Say(members_[1], text), "OK");
  Restart();
  EXPECT_THAT(Lines(), testing::ElementsAre("Ben: " + text));
}

TEST_F(Chat, SpectatorsReadButDoNotWrite) {
  EXPECT_EQ(Say(stranger_, "Hello"), "PERMISSION_DENIED NOT_ALLOWED");
  EXPECT_EQ(Say(visitor_, "Hello"), "UNAUTHENTICATED SIGN_IN_REQUIRED");
  EXPECT_THAT(Lines(), testing::IsEmpty());
}

TEST_F(Chat, ARepeatIsStoredOnce) {
  auto request = About<v1::PostMessageRequest>();
  request.set_text("Once");
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_EQ(Call(members_[0], &SeatRpc::PostMessage, request).message().number(), 1);
  }
  request.set_text("Twice");
  EXPECT_EQ(Try(members_[0], &SeatRpc::PostMessage, request),
            "ALREADY_EXISTS REQUEST_ID_REUSED request_id");
  EXPECT_EQ(Call(members_[1], &SeatRpc::PostMessage, request).message().number(), 2);
}

TEST_F(Chat, TooLongTooManyAndControlCharactersAreRefused) {
  for (const std::string& text :
       {std::string(1'001, 'x'), std::string(" \n"), std::string("a\x1b[2J")}) {
    EXPECT_EQ(Say(members_[0], text), "INVALID_ARGUMENT INVALID_FIELD text");
  }
  for (int line = 0; line < 20; ++line) ASSERT_EQ(Say(members_[0], std::string(1'000, 'x')), "OK");
  EXPECT_EQ(Say(members_[0], "More"), "RESOURCE_EXHAUSTED RATE_LIMITED");
  EXPECT_EQ(last_status_.error_message(), "Too many messages. Try again in 3 s.");
  Wait(std::chrono::seconds(3));
  EXPECT_EQ(Say(members_[0], "More"), "OK");
}

TEST_F(Chat, AWatcherOnAnotherReplicaGetsOldLinesThenNewOnesAndMoves) {
  for (int line = 1; line <= 70; ++line) {
    Wait(std::chrono::seconds(3));
    ASSERT_EQ(Say(members_[0], std::to_string(line)), "OK");
  }
  const Replica other(options_);
  auto request = About<v1::WatchGameRequest>();
  request.set_from_sequence(Game().sequence() + 1);
  request.set_from_message(2);
  GameRpc stub(PlainChannel(other.address()));
  const auto call = CallAs(visitor_);
  const auto stream = stub.WatchGame(call.get(), request);
  v1::WatchGameResponse news;
  for (int line = 2; line <= 70; ++line) {
    ASSERT_TRUE(stream->Read(&news));
    ASSERT_EQ(news.message().text(), std::to_string(line));
  }
  ASSERT_EQ(Say(members_[1], "New"), "OK");
  ASSERT_TRUE(stream->Read(&news));
  EXPECT_EQ(news.message().text(), "New");
  Play();
  ASSERT_TRUE(stream->Read(&news));
  EXPECT_TRUE(news.entry().has_action());
  call->TryCancel();
}

}  // namespace
}  // namespace railhead::test
