#include "services/game/accounts/account_service.h"

#include <fmt/format.h>
#include <google/protobuf/util/time_util.h>

#include <limits>

#include "railhead/v1/account.grpc.pb.h"
#include "services/game/accounts/account_store.h"
#include "services/game/accounts/doorkeeper.h"
#include "services/game/accounts/passwords.h"
#include "services/game/accounts/webhook_hosts.h"
#include "services/runtime/guard.h"
#include "services/runtime/log.h"
#include "services/runtime/paging.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

using grpc::ServerContext;
using grpc::Status;
using runtime::Caller;
using runtime::ErrorStatus;
using runtime::InvalidField;
using runtime::Rate;
using runtime::StatusError;
using std::chrono::seconds;

constexpr Rate kPasswordChecksByAddress{.burst = 60, .one_more_every = seconds(1)};
constexpr Rate kFailuresByAddress{.burst = 30, .one_more_every = seconds(20)};
constexpr Rate kFailuresByName{.burst = 10, .one_more_every = seconds(60)};
constexpr std::size_t kMaxWebhookBytes = 512;

google::protobuf::Timestamp ToWire(runtime::Time time) {
  return google::protobuf::util::TimeUtil::MicrosecondsToTimestamp(time.time_since_epoch().count());
}

v1::Account ForOthers(const StoredAccount& stored) {
  v1::Account account;
  account.set_id(stored.id);
  account.set_name(stored.name);
  account.set_admin(stored.admin);
  *account.mutable_create_time() = ToWire(stored.created_at);
  return account;
}

v1::Account ForOwner(const StoredAccount& stored) {
  v1::Account account = ForOthers(stored);
  if (!stored.webhook_url.empty()) {
    account.mutable_webhook()->set_url(stored.webhook_url);
    account.mutable_webhook()->set_shape(static_cast<v1::WebhookShape>(stored.webhook_shape));
  }
  return account;
}

v1::TokenSummary Summarise(const StoredToken& token, const Caller& caller) {
  v1::TokenSummary summary;
  summary.set_id(token.id);
  summary.set_label(token.label);
  summary.set_api(!token.expires_at);
  summary.set_current(token.id == caller.token_id);
  *summary.mutable_create_time() = ToWire(token.created_at);
  if (token.expires_at) *summary.mutable_expire_time() = ToWire(*token.expires_at);
  return summary;
}

template <typename Response>
void Answer(const Session& session, Response& response) {
  *response.mutable_account() = ForOwner(session.account);
  response.set_token(session.secret);
}

void RequireSession(const Caller& caller) {
  runtime::RequireAccount(caller);
  if (caller.uses_api_token) {
    runtime::Deny(caller, "An API token cannot manage its account. Sign in with the password.");
  }
}

void LogChange(std::string_view what, const StoredAccount& account, const Caller& by) {
  runtime::LogInfo(
      what, {{"account", account.id}, {"by", by.is_operator() ? "operator" : by.account_id}});
}

struct Call {
  Caller caller;
  std::string address;
};

class AccountService final : public v1::AccountService::Service {
 public:
  AccountService(AccountStore& store, Doorkeeper& doorkeeper, const AccountOptions& options)
      : store_(store),
        doorkeeper_(doorkeeper),
        hasher_(options.password_cost),
        webhook_hosts_(options.webhook_hosts),
        registrations_({.burst = options.registrations_per_hour,
                        .one_more_every = std::chrono::microseconds(std::chrono::hours(1)) /
                                          options.registrations_per_hour},
                       options.clock),
        password_checks_(kPasswordChecksByAddress, options.clock),
        failures_by_address_(kFailuresByAddress, options.clock),
        failures_by_name_(kFailuresByName, options.clock) {}

  Status Register(ServerContext* context, const v1::RegisterRequest* request,
                  v1::RegisterResponse* response) override {
    return ServeAnybody(*context, [&](const Call& call) {
      const AccountName name = CheckAccountName(request->name());
      CheckNewPassword(request->password(), "password");
      if (!call.caller.is_operator()) {
        registrations_.TakeOrRefuse(call.address, "new accounts from your address");
      }
      const std::optional<Session> session = store_.Create(name, hasher_.Hash(request->password()));
      if (!session) {
        throw StatusError(ErrorStatus(grpc::ALREADY_EXISTS, "NAME_TAKEN",
                                      "That name, or one that looks like it, is taken.", "name"));
      }
      Answer(*session, *response);
    });
  }

  Status SignIn(ServerContext* context, const v1::SignInRequest* request,
                v1::SignInResponse* response) override {
    return ServeAnybody(*context, [&](const Call& call) {
      const std::optional<StoredAccount> account = store_.FindByName(request->name());
      const bool right = TryPassword(call, FoldName(request->name()), request->password(),
                                     account ? account->password_hash : "");
      const std::optional<Session> session = right ? store_.OpenSession(*account) : std::nullopt;
      if (!session) {
        throw StatusError(ErrorStatus(grpc::UNAUTHENTICATED, "WRONG_CREDENTIALS",
                                      "The name or the password is wrong."));
      }
      Answer(*session, *response);
    });
  }

  Status SignOut(ServerContext* context, const v1::SignOutRequest*, v1::SignOutResponse*) override {
    return Serve(*context, runtime::RequireAccount, [&](const Call& call) {
      store_.RevokeToken(call.caller.account_id, call.caller.token_id);
    });
  }

  Status GetAccount(ServerContext* context, const v1::GetAccountRequest*,
                    v1::GetAccountResponse* response) override {
    return Serve(*context, runtime::RequireAccount, [&](const Call& call) {
      const StoredAccount account = Own(call.caller);
      // A webhook's URL is a secret, and a bot has no use for it.
      *response->mutable_account() =
          call.caller.uses_api_token ? ForOthers(account) : ForOwner(account);
      for (const std::string& host : webhook_hosts_.entries()) response->add_webhook_hosts(host);
    });
  }

  Status ChangePassword(ServerContext* context, const v1::ChangePasswordRequest* request,
                        v1::ChangePasswordResponse*) override {
    return Serve(*context, RequireSession, [&](const Call& call) {
      CheckNewPassword(request->new_password(), "new_password");
      ConfirmPassword(call, request->password());
      store_.ChangePassword(call.caller, hasher_.Hash(request->new_password()));
    });
  }

  Status CreateApiToken(ServerContext* context, const v1::CreateApiTokenRequest* request,
                        v1::CreateApiTokenResponse* response) override {
    return Serve(*context, RequireSession, [&](const Call& call) {
      CheckTokenLabel(request->label());
      const std::optional<NewToken> added = store_.AddApiToken(call.caller, request->label());
      if (!added) {
        throw StatusError(ErrorStatus(
            grpc::RESOURCE_EXHAUSTED, "TOO_MANY_TOKENS",
            fmt::format("An account has at most {} API tokens. Revoke one first.", kMaxTokens)));
      }
      *response->mutable_summary() = Summarise(added->token, call.caller);
      response->set_token(added->secret);
    });
  }

  Status ListTokens(ServerContext* context, const v1::ListTokensRequest*,
                    v1::ListTokensResponse* response) override {
    return Serve(*context, RequireSession, [&](const Call& call) {
      for (const StoredToken& token : store_.ListTokens(call.caller.account_id)) {
        *response->add_tokens() = Summarise(token, call.caller);
      }
    });
  }

  Status RevokeToken(ServerContext* context, const v1::RevokeTokenRequest* request,
                     v1::RevokeTokenResponse*) override {
    return Serve(*context, RequireSession, [&](const Call& call) {
      if (request->token_id().empty()) {
        throw StatusError(InvalidField("token_id", "The id of a token is required."));
      }
      store_.RevokeToken(call.caller.account_id, request->token_id());
    });
  }

  Status SetWebhook(ServerContext* context, const v1::SetWebhookRequest* request,
                    v1::SetWebhookResponse*) override {
    return Serve(*context, RequireSession, [&](const Call& call) {
      const v1::Webhook& webhook = request->webhook();
      if (!webhook.url().empty()) CheckWebhook(webhook);
      store_.SetWebhook(call.caller.account_id, webhook.url(),
                        webhook.url().empty() ? v1::WEBHOOK_SHAPE_UNSPECIFIED : webhook.shape());
    });
  }

  Status DeleteAccount(ServerContext* context, const v1::DeleteAccountRequest* request,
                       v1::DeleteAccountResponse*) override {
    return Serve(*context, runtime::RequireSignedIn, [&](const Call& call) {
      const Caller& caller = call.caller;
      const bool own =
          request->name().empty() ||
          (!caller.is_operator() && FoldName(request->name()) == FoldName(caller.name));
      own ? RequireSession(caller) : runtime::RequireAdmin(caller);
      const StoredAccount account = own ? Own(caller) : Named(request->name());
      if (!caller.is_operator()) ConfirmPassword(call, request->password());
      store_.Delete(account);
      LogChange("account deleted", account, caller);
    });
  }

  Status ListAccounts(ServerContext* context, const v1::ListAccountsRequest* request,
                      v1::ListAccountsResponse* response) override {
    return Serve(*context, runtime::RequireAdmin, [&](const Call&) {
      const int size = runtime::PageSize(request->page_size());
      const auto last = runtime::DecodePageToken(request->page_token(), {"accounts"});
      std::vector<StoredAccount> accounts =
          store_.List(last ? last->number : std::numeric_limits<std::int64_t>::max(), size + 1);
      if (std::ssize(accounts) > size) {
        accounts.pop_back();
        response->set_next_page_token(
            runtime::EncodePageToken({.number = accounts.back().number}, {"accounts"}));
      }
      for (const StoredAccount& account : accounts) *response->add_accounts() = ForOthers(account);
    });
  }

  Status SetAdmin(ServerContext* context, const v1::SetAdminRequest* request,
                  v1::SetAdminResponse*) override {
    return Serve(*context, runtime::RequireAdmin, [&](const Call& call) {
      const StoredAccount account = Named(request->name());
      store_.SetAdmin(account.id, request->admin());
      LogChange(request->admin() ? "admin role given" : "admin role taken", account, call.caller);
    });
  }

  Status IssuePasswordReset(ServerContext* context, const v1::IssuePasswordResetRequest* request,
                            v1::IssuePasswordResetResponse* response) override {
    return Serve(*context, runtime::RequireAdmin, [&](const Call& call) {
      const StoredAccount account = Named(request->name());
      const ResetCode reset = store_.IssueReset(account.id);
      response->set_code(reset.code);
      *response->mutable_expire_time() = ToWire(reset.expires_at);
      LogChange("password reset issued", account, call.caller);
    });
  }

  Status ResetPassword(ServerContext* context, const v1::ResetPasswordRequest* request,
                       v1::ResetPasswordResponse* response) override {
    return ServeAnybody(*context, [&](const Call& call) {
      CheckNewPassword(request->new_password(), "new_password");
      failures_by_address_.TakeOrRefuse(call.address, "failed attempts from your address");
      const std::optional<Session> session =
          store_.UseReset(request->code(), hasher_.Hash(request->new_password()));
      if (!session) {
        throw StatusError(
            ErrorStatus(grpc::PERMISSION_DENIED, "BAD_RESET_CODE",
                        "The code is wrong, used or too old. Ask an admin for another.", "code"));
      }
      failures_by_address_.Refund(call.address);
      Answer(*session, *response);
    });
  }

 private:
  using Handler = std::function<void(const Call&)>;

  Status Serve(const ServerContext& context, void (*require)(const Caller&),
               const Handler& handler) {
    return runtime::Guard([&] {
      const runtime::Credentials credentials = runtime::CredentialsOf(context);
      const Caller caller = doorkeeper_.Identify(credentials);
      require(caller);
      handler({caller, doorkeeper_.AddressOf(credentials)});
      return Status::OK;
    });
  }

  Status ServeAnybody(const ServerContext& context, const Handler& handler) {
    return runtime::Guard([&] {
      const runtime::Credentials credentials = runtime::CredentialsOf(context);
      handler(
          {doorkeeper_.IdentifyWithoutAccount(credentials), doorkeeper_.AddressOf(credentials)});
      return Status::OK;
    });
  }

  StoredAccount Own(const Caller& caller) {
    std::optional<StoredAccount> account = store_.Find(caller.account_id);
    if (!account) RefuseToken();
    return *std::move(account);
  }

  StoredAccount Named(const std::string& name) {
    std::optional<StoredAccount> account = store_.FindByName(name);
    if (!account) RefuseAccountName("name");
    return *std::move(account);
  }

  // An attempt counts as a failure until it succeeds, so that many at once gain nothing.
  bool TryPassword(const Call& call, const std::string& target, const std::string& password,
                   const std::string& hash) {
    password_checks_.TakeOrRefuse(call.address, "sign-ins from your address");
    failures_by_address_.TakeOrRefuse(call.address, "failed attempts from your address");
    failures_by_name_.TakeOrRefuse(target, "wrong passwords for that name");
    if (!hasher_.Matches(password, hash)) return false;
    failures_by_address_.Refund(call.address);
    failures_by_name_.Refund(target);
    return true;
  }

  void ConfirmPassword(const Call& call, const std::string& password) {
    // Apart from sign-ins, or a stranger's guesses would keep the owner from changing it.
    const std::string target = "account " + call.caller.account_id;
    if (!TryPassword(call, target, password, Own(call.caller).password_hash)) {
      throw StatusError(ErrorStatus(grpc::PERMISSION_DENIED, "WRONG_PASSWORD",
                                    "That is not your password.", "password"));
    }
  }

  void CheckWebhook(const v1::Webhook& webhook) const {
    const auto refuse_url = [](const std::string& why) {
      throw StatusError(InvalidField("webhook.url", why));
    };
    if (webhook_hosts_.entries().empty()) refuse_url("This server sends no webhooks.");
    if (webhook.url().size() > kMaxWebhookBytes) {
      refuse_url(fmt::format("A webhook's URL has at most {} characters.", kMaxWebhookBytes));
    }
    if (!webhook_hosts_.Allow(webhook.url())) {
      refuse_url(fmt::format("A webhook must be an https:// URL on one of these hosts: {}.",
                             fmt::join(webhook_hosts_.entries(), ", ")));
    }
    if (webhook.shape() != v1::WEBHOOK_SHAPE_SLACK &&
        webhook.shape() != v1::WEBHOOK_SHAPE_DISCORD) {
      throw StatusError(InvalidField("webhook.shape", "Choose Slack or Discord."));
    }
  }

  AccountStore& store_;
  Doorkeeper& doorkeeper_;
  PasswordHasher hasher_;
  const WebhookHosts webhook_hosts_;
  runtime::RateLimiter registrations_;
  runtime::RateLimiter password_checks_;
  runtime::RateLimiter failures_by_address_;
  runtime::RateLimiter failures_by_name_;
};

}  // namespace

std::shared_ptr<grpc::Service> MakeAccountService(AccountStore& store, Doorkeeper& doorkeeper,
                                                  const AccountOptions& options) {
  return std::make_shared<AccountService>(store, doorkeeper, options);
}

}  // namespace railhead::game
