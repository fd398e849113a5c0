#include "services/game/accounts/accounts.h"

#include <gmock/gmock.h>
#include <grpcpp/health_check_service_interface.h>

#include <atomic>
#include <future>

#include "railhead/v1/account.grpc.pb.h"
#include "services/game/accounts/account_store.h"
#include "services/game/accounts/webhook_hosts.h"
#include "services/runtime/database.h"
#include "services/runtime/migrations.h"
#include "tests/support/bare_server.h"
#include "tests/support/rpc_client.h"
#include "tests/support/test_database.h"

namespace railhead::game {

std::span<const runtime::Migration> Migrations();

namespace {

using std::chrono::seconds;
using test::Quoted;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Client = test::RpcClient<v1::AccountService>;
using Role = runtime::Caller::Role;
using Rpc = Client::Stub;

const std::string kKey = "the-service-key-of-this-test";

std::string Login(const std::string& name, const std::string& password = "open sesame") {
  return "name: " + Quoted(name) + " password: " + Quoted(password);
}

struct AccountServer {
  AccountServer(runtime::Database& database, const AccountOptions& options, DeletionHook hook)
      : accounts(database, options, std::move(hook)) {}

  Client As(const std::string& token, std::map<std::string, std::string> headers = {}) const {
    return Client(server.address(), token, std::move(headers));
  }

  Accounts accounts;
  test::BareServer server{accounts.service()};
};

class AccountsTest : public testing::Test {
 protected:
  // Without it, every channel logs that its health check is not answered.
  static void SetUpTestSuite() { grpc::EnableDefaultHealthCheckService(true); }

  AccountsTest() { runtime::Migrate(database_, "game", Migrations()); }

  void Pass(std::chrono::microseconds time) { now_ = now_.load() + time; }
  Client As(const std::string& token) const { return server_.As(token); }
  Client From(const std::string& address, const std::string& gateway_key = kKey) const {
    return server_.As(
        "", {{"railhead-client-address", address}, {"railhead-gateway-key", gateway_key}});
  }
  std::string Register(const std::string& name) {
    return operator_.Call(&Rpc::Register, Login(name)).token();
  }
  std::string SignIn(const std::string& name) {
    return nobody_.Call(&Rpc::SignIn, Login(name)).token();
  }
  std::string ApiToken(const std::string& session) {
    return As(session).Call(&Rpc::CreateApiToken, "label: 'bot'").token();
  }
  std::string Use(const std::string& token) { return As(token).Try(&Rpc::GetAccount); }
  std::string Everything() {
    return database_
        .Query(R"(SELECT concat((SELECT string_agg(a::text, '') FROM game.accounts a),
                    (SELECT string_agg(t::text || encode(secret_hash, 'escape'), '') FROM game.tokens t),
                    (SELECT string_agg(encode(code_hash, 'escape'), '') FROM game.password_resets)))")
        .at(0)
        .Text(0);
  }

  test::TestDatabase test_database_;
  runtime::Database database_{{.url = test_database_.url()}};
  std::atomic<runtime::Time> now_ = runtime::Time(std::chrono::microseconds(1'800'000'000'000'007));
  const AccountOptions options_{.service_key = kKey,
                                .clock = [this] { return now_.load(); },
                                .password_cost = kLeastPasswordCost,
                                .calls_per_second = 50,
                                .registrations_per_hour = 3,
                                .webhook_hosts = "hooks.example.com"};
  DeletionHook on_deletion_ = [](auto&, auto&, auto&) {};
  AccountServer server_{database_, options_, [this](auto&... all) { on_deletion_(all...); }};
  const Client nobody_ = As("");
  const Client operator_ = As(kKey);
};

TEST_F(AccountsTest, RegistersAndSignsInWhateverTheCase) {
  const auto made = nobody_.Call(&Rpc::Register, Login("  Zoë   Ng "));
  EXPECT_EQ(made.account().name(), "Zoë Ng");
  EXPECT_EQ(made.account().create_time().seconds(), 1'800'000'000);
  EXPECT_EQ(made.account().create_time().nanos(), 7'000);
  const runtime::Caller caller = server_.accounts.Identify({.token = SignIn("ZOË ng")});
  EXPECT_EQ(caller.role, Role::kPlayer);
  EXPECT_EQ(caller.account_id, made.account().id());
  EXPECT_EQ(server_.accounts.FindByName("zoëng").value().name, "Zoë Ng");
  EXPECT_EQ(nobody_.Try(&Rpc::SignIn, Login("Zoë Ng", "open Sesame")), "WRONG_CREDENTIALS");
  EXPECT_EQ(nobody_.Try(&Rpc::SignIn, Login("Nemo")), "WRONG_CREDENTIALS");
  EXPECT_EQ(As("a-dead-token").Try(&Rpc::SignIn, Login("Zoë Ng")), "OK");
}

TEST_F(AccountsTest, OnlyAServerWithoutAKeyTrustsCallersWithoutAToken) {
  EXPECT_EQ(server_.accounts.Identify({}).role, Role::kNobody);
  EXPECT_EQ(server_.accounts.Identify({.token = kKey}).role, Role::kOperator);
  EXPECT_EQ(Use(kKey + "x"), "BAD_TOKEN");
  Accounts trusting(database_, {}, {});
  EXPECT_EQ(trusting.Identify({}).role, Role::kOperator);
}

TEST_F(AccountsTest, SecretsAreStoredOnlyAsHashes) {
  const std::string session = Register("Ann");
  const std::string api = ApiToken(session);
  const std::string code = operator_.Call(&Rpc::IssuePasswordReset, "name: 'Ann'").code();
  const std::string stored = Everything();
  EXPECT_THAT(stored, HasSubstr("$argon2id$"));
  for (const std::string& secret : {session, api, code, std::string("open sesame")}) {
    EXPECT_THAT(stored, Not(HasSubstr(secret)));
  }
}

TEST_F(AccountsTest, NamesCannotPassForOneAnother) {
  Register("Alice B");
  for (const char* name : {"alice b", "ALICE B", "AliceB", "Alice\u00a0B", "Al\u200bice B",
                           "\u0410lice B", "AIice B", "\uff21lice B"}) {
    EXPECT_EQ(operator_.Try(&Rpc::Register, Login(name)), "NAME_TAKEN name") << name;
  }
  for (const std::string& name : std::vector<std::string>{
           "", "  ", "\u200b", "\u3164", "a\nb", "a\u202eb", std::string("a\0b", 3),
           std::string(33, 'x'), "Bot 1", "bot2", "B0T greedy", "Deleted player 1", "DELETED"}) {
    EXPECT_EQ(operator_.Try(&Rpc::Register, Login(name)), "INVALID_FIELD name") << name;
  }
  for (const char* name : {"Botha", "Alice C", "山田太郎", "1830"}) {
    EXPECT_EQ(operator_.Try(&Rpc::Register, Login(name)), "OK") << name;
  }
}

TEST_F(AccountsTest, MarkupAndSqlStayText) {
  for (const char* text :
       {"<img src=x onerror=f()>", "'; DROP TABLE game.tokens; --", "%_\\\"{0}"}) {
    Register(text);
    const Client client = As(SignIn(text));
    EXPECT_EQ(client.Call(&Rpc::GetAccount).account().name(), text);
    client.Call(&Rpc::CreateApiToken, "label: " + Quoted(text));
    EXPECT_EQ(client.Call(&Rpc::ListTokens).tokens(0).label(), text);
  }
  EXPECT_FALSE(server_.accounts.FindByName("%").has_value());
}

TEST_F(AccountsTest, OversizedFieldsAreRefusedByName) {
  const std::string huge(100'000, 'x');
  const Client ann = As(Register("Ann"));
  EXPECT_EQ(nobody_.Try(&Rpc::Register, Login(huge)), "INVALID_FIELD name");
  EXPECT_EQ(nobody_.Try(&Rpc::Register, Login("Ben", huge)), "INVALID_FIELD password");
  EXPECT_EQ(nobody_.Try(&Rpc::Register, Login("Ben", "1234567")), "INVALID_FIELD password");
  EXPECT_EQ(nobody_.Try(&Rpc::SignIn, Login(huge, huge)), "WRONG_CREDENTIALS");
  EXPECT_EQ(ann.Try(&Rpc::CreateApiToken, "label: " + Quoted(huge)), "INVALID_FIELD label");
  EXPECT_EQ(ann.Try(&Rpc::SetWebhook, "webhook {url: 'https://hooks.example.com/" + huge + "'}"),
            "INVALID_FIELD webhook.url");
}

TEST_F(AccountsTest, OneOfRacingRegistrationsWins) {
  std::vector<std::future<std::string>> calls;
  for (int count = 0; count < 6; ++count) {
    calls.push_back(std::async([&] { return operator_.Try(&Rpc::Register, Login("Ann")); }));
  }
  std::map<std::string, int> outcomes;
  for (auto& call : calls) ++outcomes[call.get()];
  EXPECT_EQ(outcomes, (std::map<std::string, int>{{"OK", 1}, {"NAME_TAKEN name", 5}}));
}

TEST_F(AccountsTest, RevocationHoldsAtOnceHereAndSoonOnAnotherReplica) {
  const AccountServer other(database_, options_, {});
  const std::string token = Register("Ann");
  ASSERT_EQ(Use(token), "OK");
  ASSERT_EQ(other.As(token).Try(&Rpc::GetAccount), "OK");
  As(token).Call(&Rpc::SignOut);
  EXPECT_EQ(Use(token), "BAD_TOKEN");
  Pass(kRevocationDelay);
  EXPECT_EQ(other.As(token).Try(&Rpc::GetAccount), "BAD_TOKEN");
}

TEST_F(AccountsTest, OnlyItsOwnerRevokesAToken) {
  const Client ann = As(Register("Ann"));
  const auto made = ann.Call(&Rpc::CreateApiToken, "label: 'bot'");
  const std::string request = "token_id: " + Quoted(made.summary().id());
  As(Register("Ben")).Call(&Rpc::RevokeToken, request);
  EXPECT_EQ(Use(made.token()), "OK");
  ann.Call(&Rpc::RevokeToken, request);
  EXPECT_EQ(Use(made.token()), "BAD_TOKEN");
  const auto left = ann.Call(&Rpc::ListTokens).tokens();
  ASSERT_EQ(left.size(), 1);
  EXPECT_TRUE(left[0].current());
}

TEST_F(AccountsTest, SessionsExpireAndApiTokensDoNot) {
  const std::string session = Register("Ann");
  const std::string api = ApiToken(session);
  Pass(kSessionLife - seconds(1));
  EXPECT_EQ(Use(session), "OK");
  Pass(seconds(1));
  EXPECT_EQ(Use(session), "BAD_TOKEN");
  EXPECT_EQ(Use(api), "OK");
}

TEST_F(AccountsTest, ApiTokenNeitherManagesTheAccountNorActsAsAdmin) {
  const std::string session = Register("Ann");
  operator_.Call(&Rpc::SetAdmin, "name: 'Ann' admin: true");
  As(session).Call(&Rpc::SetWebhook,
                   "webhook {url: 'https://hooks.example.com/a' shape: WEBHOOK_SHAPE_SLACK}");
  const Client bot = As(ApiToken(session));
  EXPECT_FALSE(bot.Call(&Rpc::GetAccount).account().has_webhook());
  EXPECT_THAT((std::vector{bot.Try(&Rpc::ListAccounts), bot.Try(&Rpc::ListTokens),
                           bot.Try(&Rpc::CreateApiToken), bot.Try(&Rpc::RevokeToken),
                           bot.Try(&Rpc::SetWebhook), bot.Try(&Rpc::ChangePassword),
                           bot.Try(&Rpc::DeleteAccount, "password: 'open sesame'")}),
              testing::Each("NOT_ALLOWED"));
}

TEST_F(AccountsTest, TokensOfAnAccountAreBounded) {
  const std::string first = Register("Ann");
  const Client ann = As(first);
  for (int count = 0; count < kMaxTokens; ++count) ann.Call(&Rpc::CreateApiToken, "label: 'bot'");
  EXPECT_EQ(ann.Try(&Rpc::CreateApiToken, "label: 'bot'"), "TOO_MANY_TOKENS");
  for (int count = 1; count < kMaxTokens; ++count) SignIn("Ann");
  EXPECT_EQ(Use(first), "OK");
  EXPECT_EQ(As(SignIn("Ann")).Call(&Rpc::ListTokens).tokens_size(), 2 * kMaxTokens);
  EXPECT_EQ(Use(first), "BAD_TOKEN");
}

TEST_F(AccountsTest, NewPasswordRevokesTheOtherTokens) {
  const std::string kept = Register("Ann");
  const std::string other = SignIn("Ann");
  const std::string api = ApiToken(other);
  EXPECT_EQ(As(kept).Try(&Rpc::ChangePassword, "password: 'guess' new_password: 'a new secret'"),
            "WRONG_PASSWORD password");
  As(kept).Call(&Rpc::ChangePassword, "password: 'open sesame' new_password: 'a new secret'");
  EXPECT_THAT((std::vector{Use(kept), Use(other), Use(api)}),
              ElementsAre("OK", "BAD_TOKEN", "BAD_TOKEN"));
  EXPECT_EQ(nobody_.Try(&Rpc::SignIn, Login("Ann")), "WRONG_CREDENTIALS");
  EXPECT_EQ(nobody_.Try(&Rpc::SignIn, Login("Ann", "a new secret")), "OK");
}

TEST_F(AccountsTest, ResetCodeWorksOnceWhileItIsTheLatestAndFresh) {
  const std::string old = Register("Ann");
  const auto issue = [&] {
    return "new_password: 'a new secret' code: " +
           Quoted(operator_.Call(&Rpc::IssuePasswordReset, "name: 'ann'").code());
  };
  const std::string stale = issue();
  Pass(kResetCodeLife);
  EXPECT_EQ(nobody_.Try(&Rpc::ResetPassword, stale), "BAD_RESET_CODE code");
  const std::string replaced = issue();
  const std::string latest = issue();
  EXPECT_EQ(nobody_.Try(&Rpc::ResetPassword, replaced), "BAD_RESET_CODE code");
  EXPECT_EQ(Use(old), "OK");
  EXPECT_EQ(Use(nobody_.Call(&Rpc::ResetPassword, latest).token()), "OK");
  EXPECT_EQ(Use(old), "BAD_TOKEN");
  EXPECT_EQ(nobody_.Try(&Rpc::ResetPassword, latest), "BAD_RESET_CODE code");
  EXPECT_EQ(nobody_.Try(&Rpc::SignIn, Login("Ann", "a new secret")), "OK");
}

TEST_F(AccountsTest, AdminRoleComesAndGoesAtOnce) {
  const Client ann = As(Register("Ann"));
  Register("Ben");
  EXPECT_EQ(ann.Try(&Rpc::ListAccounts), "NOT_ALLOWED");
  operator_.Call(&Rpc::SetAdmin, "name: 'Ann' admin: true");
  const auto first = ann.Call(&Rpc::ListAccounts, "page_size: 1");
  const auto last = ann.Call(&Rpc::ListAccounts, "page_token: " + Quoted(first.next_page_token()));
  EXPECT_EQ(first.accounts(0).name(), "Ben");
  EXPECT_EQ(last.accounts(0).name(), "Ann");
  EXPECT_EQ(last.next_page_token(), "");
  EXPECT_EQ(ann.Try(&Rpc::SetAdmin, "name: 'Nemo'"), "ACCOUNT_NOT_FOUND name");
  ann.Call(&Rpc::SetAdmin, "name: 'Ann'");
  EXPECT_EQ(ann.Try(&Rpc::ListAccounts), "NOT_ALLOWED");
}

TEST_F(AccountsTest, DeletionLeavesNothingOfTheOwner) {
  const std::string token = Register("Annabel");
  const std::string id = server_.accounts.FindByName("Annabel").value().id;
  As(token).Call(&Rpc::SetWebhook,
                 "webhook {url: 'https://hooks.example.com/a' shape: WEBHOOK_SHAPE_SLACK}");
  std::vector<std::string> told;
  on_deletion_ = [&](auto&, auto& account_id, auto& name) { told = {account_id, name}; };
  EXPECT_EQ(As(token).Try(&Rpc::DeleteAccount, "password: 'guess'"), "WRONG_PASSWORD password");
  As(token).Call(&Rpc::DeleteAccount, "password: 'open sesame'");
  EXPECT_THAT(told, ElementsAre(id, "Deleted player 1"));
  EXPECT_EQ(Use(token), "BAD_TOKEN");
  for (const char* trace : {"nnabel", "argon2", "hooks."}) {
    EXPECT_THAT(Everything(), Not(HasSubstr(trace)));
  }
  EXPECT_FALSE(server_.accounts.FindByName("Deleted player 1").has_value());
  EXPECT_NE(nobody_.Call(&Rpc::Register, Login("Annabel")).account().id(), id);
}

TEST_F(AccountsTest, DeletionIsWholeOrNotAtAll) {
  const std::string token = Register("Ann");
  on_deletion_ = [](auto&, auto&, auto&) {
    throw std::runtime_error("the games cannot be changed");
  };
  EXPECT_EQ(operator_.Try(&Rpc::DeleteAccount, "name: 'Ann'"), "INTERNAL");
  EXPECT_EQ(As(token).Call(&Rpc::GetAccount).account().name(), "Ann");
}

TEST_F(AccountsTest, WrongPasswordsAreLimitedByName) {
  const Client ann = As(Register("Ann"));
  Register("Ben");
  for (int count = 0; count < 10; ++count) {
    ASSERT_EQ(From("192.0.2." + std::to_string(count)).Try(&Rpc::SignIn, Login("ANN", "guess")),
              "WRONG_CREDENTIALS");
  }
  const grpc::Status refused = nobody_.Send(&Rpc::SignIn, Login("Ann"));
  EXPECT_EQ(refused.error_code(), grpc::RESOURCE_EXHAUSTED);
  EXPECT_EQ(refused.error_message(), "Too many wrong passwords for that name. Try again in 60 s.");
  EXPECT_EQ(nobody_.Try(&Rpc::SignIn, Login("Ben")), "OK");
  ann.Call(&Rpc::ChangePassword, "password: 'open sesame' new_password: 'a new secret'");
  Pass(seconds(60));
  EXPECT_EQ(nobody_.Try(&Rpc::SignIn, Login("Ann", "a new secret")), "OK");
}

TEST_F(AccountsTest, WrongPasswordsAreLimitedByNetwork) {
  Register("Ann");
  const Client guesser = From("2001:db8::1");
  for (int count = 0; count < 30; ++count) {
    ASSERT_EQ(guesser.Try(&Rpc::SignIn, Login(std::to_string(count))), "WRONG_CREDENTIALS");
  }
  EXPECT_EQ(From("2001:db8::2").Try(&Rpc::SignIn, Login("Ann")), "RATE_LIMITED");
  EXPECT_EQ(From("2001:db8:0:1::1").Try(&Rpc::SignIn, Login("Ann")), "OK");
}

TEST_F(AccountsTest, RegistrationsAreLimitedByAnAddressThatOnlyTheGatewayCanName) {
  for (const char* name : {"Ann", "Ben", "Cy"}) nobody_.Call(&Rpc::Register, Login(name));
  EXPECT_EQ(nobody_.Try(&Rpc::Register, Login("Di")), "RATE_LIMITED");
  EXPECT_EQ(From("192.0.2.1", "not-the-key").Try(&Rpc::Register, Login("Di")), "RATE_LIMITED");
  EXPECT_EQ(From("::ffff:127.0.0.1").Try(&Rpc::Register, Login("Di")), "RATE_LIMITED");
  EXPECT_EQ(From("192.0.2.1").Try(&Rpc::Register, Login("Di")), "OK");
}

TEST_F(AccountsTest, CallsAreLimitedForAllButTheOperator) {
  const std::string ann = Register("Ann");
  for (int count = 0; count < 3 * options_.calls_per_second; ++count) {
    for (const std::string& token : {ann, kKey, std::string()}) {
      server_.accounts.Identify({.token = token, .peer = "ipv4:127.0.0.1:1"});
    }
  }
  EXPECT_EQ(Use(ann), "RATE_LIMITED");
  EXPECT_EQ(Use(""), "RATE_LIMITED");
  EXPECT_EQ(Use(Register("Ben")), "OK");
  Pass(seconds(1));
  EXPECT_EQ(Use(ann), "OK");
}

TEST_F(AccountsTest, WebhookIsKeptOnlyForAnAllowedHost) {
  const Client ann = As(Register("Ann"));
  const auto set = [&](const std::string& url, const std::string& shape = "DISCORD") {
    return ann.Try(&Rpc::SetWebhook,
                   "webhook {url: '" + url + "' shape: WEBHOOK_SHAPE_" + shape + "}");
  };
  EXPECT_EQ(set("https://hooks.example.com/a"), "OK");
  EXPECT_EQ(set("https://example.org/b"), "INVALID_FIELD webhook.url");
  EXPECT_EQ(set("https://hooks.example.com/c", "UNSPECIFIED"), "INVALID_FIELD webhook.shape");
  const auto own = ann.Call(&Rpc::GetAccount);
  EXPECT_EQ(own.account().webhook().url(), "https://hooks.example.com/a");
  EXPECT_THAT(own.webhook_hosts(), ElementsAre("hooks.example.com"));
  EXPECT_FALSE(operator_.Call(&Rpc::ListAccounts).accounts(0).has_webhook());
  EXPECT_EQ(set(""), "OK");
  EXPECT_FALSE(ann.Call(&Rpc::GetAccount).account().has_webhook());
}

TEST(WebhookHostsTest, SchemeHostAndPortMustAllMatch) {
  const WebhookHosts hosts("a.example, http://b.example:8080");
  for (const char* url :
       {"https://a.example/x?y", "https://A.example:443/", "http://b.example:8080/x"}) {
    EXPECT_TRUE(hosts.Allow(url)) << url;
  }
  for (const char* url :
       {"http://a.example/", "https://a.example:444/", "https://a.example.c.example/",
        "https://a.example@c.example/", "https://me@a.example/", "https://c.example/a.example",
        "https://c.example#@a.example", "http://b.example/", "ftp://a.example/", "a.example",
        "https://a.example/x\r\ny", ""}) {
    EXPECT_FALSE(hosts.Allow(url)) << url;
  }
  EXPECT_FALSE(WebhookHosts("").Allow("https://a.example/"));
  EXPECT_THROW(WebhookHosts("a.example/path"), std::invalid_argument);
}

}  // namespace
}  // namespace railhead::game
