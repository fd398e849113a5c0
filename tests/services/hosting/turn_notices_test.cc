#include "services/game/lobby/turn_notices.h"

#include <future>
#include <nlohmann/json.hpp>

#include "services/game/lobby/webhook.h"
#include "tests/services/hosting/hosted_stack.h"
#include "tests/services/hosting/webhook_server.h"

namespace railhead::test {
namespace {

using nlohmann::json;
using std::chrono::minutes;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::StartsWith;

// The game service sends nothing here: the test does, with a clock of its own.
class TurnNoticesTest : public HostedStack {
 protected:
  TurnNoticesTest() {
    database_.Execute("UPDATE game.accounts SET webhook_url = $1 || name, webhook_shape = $2",
                      {hook_.origin() + "/", static_cast<int>(v1::WEBHOOK_SHAPE_DISCORD)});
  }

  // As a replica that has just started.
  void SendDue() { game::TurnNotices(database_, options_).SendDue(); }

  WebhookServer hook_;
  runtime::Time now_ = runtime::SystemTime();
  game::TurnNoticeOptions options_{
      .webhook_hosts = hook_.origin(), .clock = [this] { return now_; }, .poll_period = {}};
  const Person ann_ = Register("Ann");
  const Person ben_ = Register("Ben");
};

TEST_F(TurnNoticesTest, EachTurnHasOneWhicheverReplicasLook) {
  const std::string id = StartGame({&ann_, &ben_});
  for (int turn = 1; turn <= 2; ++turn) {
    std::vector<std::future<void>> replicas(4);
    for (auto& replica : replicas) replica = std::async(std::launch::async, [&] { SendDue(); });
    for (auto& replica : replicas) replica.get();
    now_ += minutes(60);
    SendDue();
    ASSERT_THAT(hook_.posts(), SizeIs(turn));
    if (turn == 1) ann_.games.Call(&PlayRpc::SubmitAction, FirstMove(id));
  }
  EXPECT_THAT(hook_.posts()[0].head, StartsWith("POST /Ann "));
  EXPECT_THAT(hook_.posts()[1].head, StartsWith("POST /Ben "));
}

TEST_F(TurnNoticesTest, NoneForSandboxesLiveClocksOrAHostThatIsNoLongerAllowed) {
  ann_.games.Call(&PlayRpc::CreateGame,
                  "request_id: 'a' title: '18MEX' players [{name: 'A'}, {name: 'B'}, {name: 'C'}]");
  StartGame({&ann_, &ben_}, "settings {clock {live {bank_seconds: 3600}}}");
  SendDue();
  StartGame({&ann_, &ben_});
  options_.webhook_hosts = "";
  SendDue();
  EXPECT_THAT(hook_.posts(), IsEmpty());

  options_.webhook_hosts = hook_.origin();
  StartGame({&ann_, &ben_}, "settings {clock {asynchronous {hours_per_turn: 24}}}");
  SendDue();
  EXPECT_THAT(hook_.posts(), SizeIs(1));
}

TEST_F(TurnNoticesTest, BusyHostIsTriedFourTimes) {
  StartGame({&ann_, &ben_});
  hook_.AnswerWith(429);
  std::vector<int> minutes_of_posts;
  for (int minute = 0; minute < 60; ++minute, now_ += minutes(1)) {
    SendDue();
    minutes_of_posts.resize(hook_.posts().size(), minute);
  }
  EXPECT_THAT(minutes_of_posts, testing::ElementsAre(0, 1, 5, 14));
}

TEST_F(TurnNoticesTest, RedirectionIsNeitherFollowedNorTriedAgain) {
  StartGame({&ann_, &ben_});
  hook_.AnswerWith(307);
  SendDue();
  now_ += minutes(60);
  SendDue();
  EXPECT_THAT(hook_.posts(), SizeIs(1));
}

TEST_F(HostedStack, GameServiceSendsNoticesWithALinkAndPastAnyProxy) {
  const WebhookServer hook;
  const WebhookServer proxy;
  const Person ann = Register("Ann");
  const std::string webhook =
      "webhook {shape: WEBHOOK_SHAPE_SLACK url: '" + hook.origin() + "/secret'}";
  EXPECT_EQ(ann.account.Try(&AccountRpc::SetWebhook, webhook), "INVALID_FIELD webhook.url");

  Command command =
      GameCommand({"--webhook-hosts", hook.origin(), "--public-url", "https://trains.example/"});
  command.variables = {"http_proxy=" + proxy.origin(), "no_proxy=", "NO_PROXY="};
  const ServiceProcess replica(command);
  Person(replica.address(), ann.name, ann.token).account.Call(&AccountRpc::SetWebhook, webhook);
  const std::string id = StartGame({&ann}, "settings {name: 'Friday'}");
  ASSERT_TRUE(Eventually([&] { return !hook.posts().empty(); }));
  EXPECT_THAT(hook.posts()[0].head, HasSubstr("Content-Type: application/json"));
  EXPECT_EQ(json::parse(hook.posts()[0].body).at("text"),
            "Ann, it is your turn in 18MEX: Friday\nhttps://trains.example/game/" + id);
  EXPECT_THAT(proxy.posts(), IsEmpty());
}

TEST(WebhookBodies, UsersTextCannotMentionOrMarkUp) {
  const game::TurnNotice notice{
      .player = "<!channel> &", .title = "1849", .game_name = "@everyone **[a](b)** \"\\"};
  const json slack = json::parse(game::SlackBody(notice));
  const json& shown = slack.at("blocks").at(0).at("text");
  EXPECT_EQ(shown.at("type"), "plain_text");
  EXPECT_EQ(shown.at("text"),
            R"(&lt;!channel&gt; &amp;, it is your turn in 1849: @everyone **[a](b)** "\)");
  EXPECT_EQ(slack.at("text"), shown.at("text"));
  EXPECT_EQ(slack.at("mrkdwn"), false);

  const json discord = json::parse(game::DiscordBody(notice));
  EXPECT_EQ(discord.at("content"),
            R"(\<\!channel\> \&, it is your turn in 1849: \@everyone \*\*\[a\]\(b\)\*\* \"\\)");
  EXPECT_EQ(discord.at("allowed_mentions").at("parse"), json::array());
}

}  // namespace
}  // namespace railhead::test
