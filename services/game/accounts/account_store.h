#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "services/game/accounts/accounts.h"
#include "services/game/accounts/names.h"

namespace railhead::game {

inline constexpr std::chrono::days kSessionLife{90};
inline constexpr std::chrono::hours kResetCodeLife{24};
// Of each kind, for one account. One more session ends the oldest; one more API token is refused.
inline constexpr int kMaxTokens = 20;

struct StoredAccount {
  std::string id;
  std::int64_t number = 0;
  std::string name;
  std::string password_hash;
  bool admin = false;
  std::string webhook_url;
  int webhook_shape = 0;
  runtime::Time created_at;
};

struct StoredToken {
  std::string id;
  std::string label;
  runtime::Time created_at;
  std::optional<runtime::Time> expires_at;  // not for an API token
};

struct NewToken {
  StoredToken token;
  std::string secret;
};

struct Session {
  StoredAccount account;
  std::string secret;
};

struct TokenHolder {
  runtime::Caller caller;
  std::optional<runtime::Time> expires_at;
};

struct ResetCode {
  std::string code;
  runtime::Time expires_at;
};

// The SQL of accounts. It never gives a deleted account or an expired token. Whatever adds or
// revokes tokens locks the account's row first, so none slips past a change of password.
class AccountStore {
 public:
  AccountStore(runtime::Database& database, runtime::WallClock clock, DeletionHook on_deletion);

  std::optional<StoredAccount> Find(const std::string& id);
  std::optional<StoredAccount> FindByName(const std::string& name);
  // Newest first.
  std::vector<StoredAccount> List(std::int64_t before_number, int limit);
  std::optional<TokenHolder> FindHolder(const std::string& secret_hash);
  std::vector<StoredToken> ListTokens(const std::string& account_id);

  // Empty if the name is taken.
  std::optional<Session> Create(const AccountName& name, const std::string& password_hash);
  // Empty if the password has changed since the account was read.
  std::optional<Session> OpenSession(const StoredAccount& account);
  // Empty if the account has too many.
  std::optional<NewToken> AddApiToken(const runtime::Caller& owner, const std::string& label);
  void RevokeToken(const std::string& account_id, const std::string& token_id);
  void ChangePassword(const runtime::Caller& owner, const std::string& password_hash);
  ResetCode IssueReset(const std::string& account_id);
  // Empty if the code does not work.
  std::optional<Session> UseReset(const std::string& code, const std::string& password_hash);
  void SetAdmin(const std::string& account_id, bool admin);
  void SetWebhook(const std::string& account_id, const std::string& url, int shape);
  void Delete(const StoredAccount& account);

  // Grows after this replica may have changed what a token stands for.
  std::uint64_t revision() const { return revision_; }

 private:
  void Revise(const std::function<void(runtime::Transaction&)>& work);
  std::string AddSession(runtime::Transaction& transaction, const std::string& account_id);

  runtime::Database& database_;
  const runtime::WallClock clock_;
  const DeletionHook on_deletion_;
  std::atomic<std::uint64_t> revision_ = 0;
};

// Throws the StatusError for a token that does not work.
[[noreturn]] void RefuseToken();

}  // namespace railhead::game
