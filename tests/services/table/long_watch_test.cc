// A stream can last for weeks, and its caller's rights can end meanwhile.

#include "railhead/v1/account.grpc.pb.h"
#include "tests/services/table/club.h"

namespace railhead::test {
namespace {

using AccountRpc = v1::AccountService::Stub;

class LongWatch : public Club {
 protected:
  // Open, and with all that the game has so far behind it.
  struct Stream {
    Stream(LongWatch& club, const Member& who) : stub(club.channel_), call(club.CallAs(who)) {
      auto request = club.About<v1::WatchGameRequest>();
      request.set_from_sequence(club.Game().sequence());
      request.set_from_message(0);
      reader = stub.WatchGame(call.get(), request);
      EXPECT_TRUE(reader->Read(&news));
    }

    bool GetsAMove() { return reader->Read(&news) && news.entry().has_action(); }
    std::string End() {
      if (reader->Read(&news)) return "goes on with " + news.DebugString();
      return Outcome(reader->Finish());
    }

    GameRpc stub;
    std::unique_ptr<grpc::ClientContext> call;
    std::unique_ptr<grpc::ClientReader<v1::WatchGameResponse>> reader;
    v1::WatchGameResponse news;
  };

  LongWatch() {
    options_.watch_poll_period = std::chrono::milliseconds(20);
    Restart();
    v1::TableSettings settings;
    settings.set_visibility(v1::VISIBILITY_PRIVATE);
    Begin(settings);
  }

  void SetAdmin(const Member& who, bool is_admin) {
    v1::SetAdminRequest request;
    request.set_name(who.name);
    request.set_admin(is_admin);
    Call(admin_, &AccountRpc::SetAdmin, request);
  }
};

TEST_F(LongWatch, EndsWhenItsTokenIsRevoked) {
  Stream leaving(*this, members_[3]);
  Stream staying(*this, members_[2]);
  Call(members_[3], &AccountRpc::SignOut, v1::SignOutRequest());
  EXPECT_EQ(leaving.End(), "UNAUTHENTICATED BAD_TOKEN");
  Play();
  EXPECT_TRUE(staying.GetsAMove());
}

TEST_F(LongWatch, EndsWhenItsSessionExpires) {
  Stream stream(*this, members_[3]);
  Wait(std::chrono::days(91));
  EXPECT_EQ(stream.End(), "UNAUTHENTICATED BAD_TOKEN");
}

TEST_F(LongWatch, EndsWithTheAdminRoleUnlessItsCallerHasASeat) {
  for (const Member& who : {members_[3], stranger_}) SetAdmin(who, true);
  Stream seated(*this, members_[3]);
  Stream unseated(*this, stranger_);
  for (const Member& who : {members_[3], stranger_}) SetAdmin(who, false);
  EXPECT_EQ(unseated.End(), "PERMISSION_DENIED NOT_ALLOWED");
  Play();
  EXPECT_TRUE(seated.GetsAMove());
}

TEST_F(LongWatch, EndsWhenItsCallerLosesTheSeat) {
  Stream stream(*this, members_[3]);
  ASSERT_EQ(Replace(admin_, 3, stranger_.name), "OK");
  EXPECT_EQ(stream.End(), "PERMISSION_DENIED NOT_ALLOWED");
}

TEST_F(LongWatch, GetsALineOfChatThatNobodyAnnounced) {
  Stream stream(*this, members_[3]);
  database_.Execute(R"(
    WITH counted AS (UPDATE game.games SET message_count = 1)
    INSERT INTO game.messages VALUES ($1, 1, 'request', '', 'Ana', 'Hello', 0, now()))",
                    {id_});
  ASSERT_TRUE(stream.reader->Read(&stream.news));
  EXPECT_EQ(stream.news.message().text(), "Hello");
}

}  // namespace
}  // namespace railhead::test
