#include "services/game/accounts/account_store.h"

#include <absl/cleanup/cleanup.h>

#include "services/game/accounts/secrets.h"
#include "services/runtime/database.h"
#include "services/runtime/sql_time.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

using runtime::Bytes;
using runtime::Caller;
using runtime::Row;
using runtime::Rows;
using runtime::SqlTime;
using runtime::TimeAt;
using runtime::Transaction;

std::string AccountColumns() {
  return "id, number, name, password_hash, admin, coalesce(webhook_url, ''), webhook_shape, "
         "extract(epoch FROM created_at)";
}

std::string AccountsWhere(const std::string& condition) {
  return "SELECT " + AccountColumns() + " FROM game.accounts WHERE deleted_at IS NULL AND " +
         condition;
}

StoredAccount AccountOf(const Row& row) {
  return {.id = row.Text(0),
          .number = row.Int64(1),
          .name = row.Text(2),
          .password_hash = row.Text(3),
          .admin = row.Bool(4),
          .webhook_url = row.Text(5),
          .webhook_shape = row.Int(6),
          .created_at = TimeAt(row, 7)};
}

std::optional<StoredAccount> AccountIn(const Rows& rows) {
  if (rows.empty()) return std::nullopt;
  return AccountOf(rows.front());
}

std::optional<runtime::Time> ExpiryAt(const Row& row, int column) {
  if (row.IsNull(column)) return std::nullopt;
  return TimeAt(row, column);
}

std::optional<StoredAccount> Lock(Transaction& transaction, const std::string& id) {
  return AccountIn(transaction.Execute(AccountsWhere("id = $1 FOR NO KEY UPDATE"), {id}));
}

// The caller's token may have been revoked since it was checked.
void LockOwn(Transaction& transaction, const Caller& owner) {
  if (!Lock(transaction, owner.account_id) ||
      transaction.Execute("SELECT 1 FROM game.tokens WHERE id = $1", {owner.token_id}).empty()) {
    RefuseToken();
  }
}

std::string InsertToken(Transaction& transaction, const std::string& account_id,
                        const StoredToken& token) {
  std::string secret = NewSecret(token.expires_at ? "rhs_" : "rha_");
  transaction.Execute(
      R"(INSERT INTO game.tokens (id, account_id, secret_hash, label, created_at, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6))",
      {token.id, account_id, Bytes{HashOfSecret(secret)}, token.label, SqlTime(token.created_at),
       token.expires_at ? SqlTime(*token.expires_at) : std::nullopt});
  return secret;
}

void ReplacePassword(Transaction& transaction, const std::string& account_id,
                     const std::optional<std::string>& password_hash,
                     const std::string& kept_token_id) {
  transaction.Execute(R"(
    WITH revoked AS (DELETE FROM game.tokens WHERE account_id = $1 AND id <> $3),
         voided AS (DELETE FROM game.password_resets WHERE account_id = $1)
    UPDATE game.accounts SET password_hash = $2 WHERE id = $1)",
                      {account_id, password_hash, kept_token_id});
}

}  // namespace

void RefuseToken() {
  throw runtime::StatusError(
      runtime::ErrorStatus(grpc::UNAUTHENTICATED, "BAD_TOKEN",
                           "The token is unknown, has expired or was revoked. Sign in again."));
}

AccountStore::AccountStore(runtime::Database& database, runtime::WallClock clock,
                           DeletionHook on_deletion)
    : database_(database), clock_(std::move(clock)), on_deletion_(std::move(on_deletion)) {}

std::optional<StoredAccount> AccountStore::Find(const std::string& id) {
  return AccountIn(database_.Query(AccountsWhere("id = $1"), {id}));
}

std::optional<StoredAccount> AccountStore::FindByName(const std::string& name) {
  return AccountIn(database_.Query(AccountsWhere("folded_name = $1"), {FoldName(name)}));
}

std::vector<StoredAccount> AccountStore::List(std::int64_t before_number, int limit) {
  std::vector<StoredAccount> accounts;
  for (const Row& row : database_.Query(AccountsWhere("number < $1 ORDER BY number DESC LIMIT $2"),
                                        {before_number, limit})) {
    accounts.push_back(AccountOf(row));
  }
  return accounts;
}

std::optional<TokenHolder> AccountStore::FindHolder(const std::string& secret_hash) {
  const Rows rows = database_.Query(R"(
    SELECT a.id, a.name, a.admin, t.id, extract(epoch FROM t.expires_at)
    FROM game.tokens t JOIN game.accounts a ON a.id = t.account_id
    WHERE t.secret_hash = $1 AND (t.expires_at IS NULL OR t.expires_at > $2))",
                                    {Bytes{secret_hash}, SqlTime(clock_())});
  if (rows.empty()) return std::nullopt;
  const Row& row = rows.front();
  const bool api = row.IsNull(4);
  return TokenHolder{
      .caller = {.role = row.Bool(2) && !api ? Caller::Role::kAdmin : Caller::Role::kPlayer,
                 .account_id = row.Text(0),
                 .name = row.Text(1),
                 .token_id = row.Text(3),
                 .uses_api_token = api},
      .expires_at = ExpiryAt(row, 4)};
}

std::vector<StoredToken> AccountStore::ListTokens(const std::string& account_id) {
  std::vector<StoredToken> tokens;
  for (const Row& row : database_.Query(R"(
         SELECT id, label, extract(epoch FROM created_at), extract(epoch FROM expires_at)
         FROM game.tokens WHERE account_id = $1 AND (expires_at IS NULL OR expires_at > $2)
         ORDER BY number DESC)",
                                        {account_id, SqlTime(clock_())})) {
    tokens.push_back({.id = row.Text(0),
                      .label = row.Text(1),
                      .created_at = TimeAt(row, 2),
                      .expires_at = ExpiryAt(row, 3)});
  }
  return tokens;
}

std::optional<Session> AccountStore::Create(const AccountName& name,
                                            const std::string& password_hash) {
  std::optional<Session> session;
  database_.Transact([&](Transaction& transaction) {
    const std::optional<StoredAccount> account = AccountIn(transaction.Execute(
        R"(INSERT INTO game.accounts (id, name, folded_name, name_skeleton, password_hash, created_at)
           VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING RETURNING )" +
            AccountColumns(),
        {NewRandomId(), name.shown, name.folded, name.skeleton, password_hash, SqlTime(clock_())}));
    if (account) session = Session{*account, AddSession(transaction, account->id)};
  });
  return session;
}

std::optional<Session> AccountStore::OpenSession(const StoredAccount& account) {
  std::optional<Session> session;
  Revise([&](Transaction& transaction) {
    const std::optional<StoredAccount> present = Lock(transaction, account.id);
    if (present && present->password_hash == account.password_hash) {
      session = Session{*present, AddSession(transaction, account.id)};
    }
  });
  return session;
}

std::optional<NewToken> AccountStore::AddApiToken(const Caller& owner, const std::string& label) {
  std::optional<NewToken> added;
  database_.Transact([&](Transaction& transaction) {
    LockOwn(transaction, owner);
    const Rows held = transaction.Execute(
        "SELECT 1 FROM game.tokens WHERE account_id = $1 AND expires_at IS NULL",
        {owner.account_id});
    if (std::ssize(held) >= kMaxTokens) return;
    const StoredToken token{.id = NewRandomId(), .label = label, .created_at = clock_()};
    added = NewToken{token, InsertToken(transaction, owner.account_id, token)};
  });
  return added;
}

void AccountStore::RevokeToken(const std::string& account_id, const std::string& token_id) {
  Revise([&](Transaction& transaction) {
    Lock(transaction, account_id);
    transaction.Execute("DELETE FROM game.tokens WHERE account_id = $1 AND id = $2",
                        {account_id, token_id});
  });
}

void AccountStore::ChangePassword(const Caller& owner, const std::string& password_hash) {
  Revise([&](Transaction& transaction) {
    LockOwn(transaction, owner);
    ReplacePassword(transaction, owner.account_id, password_hash, owner.token_id);
  });
}

ResetCode AccountStore::IssueReset(const std::string& account_id) {
  ResetCode reset{.code = NewSecret("rhr_"), .expires_at = clock_() + kResetCodeLife};
  database_.Execute(R"(
    INSERT INTO game.password_resets (account_id, code_hash, expires_at) VALUES ($1, $2, $3)
    ON CONFLICT (account_id) DO UPDATE SET code_hash = $2, expires_at = $3)",
                    {account_id, Bytes{HashOfSecret(reset.code)}, SqlTime(reset.expires_at)});
  return reset;
}

std::optional<Session> AccountStore::UseReset(const std::string& code,
                                              const std::string& password_hash) {
  std::optional<Session> session;
  Revise([&](Transaction& transaction) {
    const auto owner = [&] {
      return transaction.Execute(
          "SELECT account_id FROM game.password_resets WHERE code_hash = $1 AND expires_at > $2",
          {Bytes{HashOfSecret(code)}, SqlTime(clock_())});
    };
    const Rows found = owner();
    if (found.empty()) return;
    const std::optional<StoredAccount> account = Lock(transaction, found.front().Text(0));
    // Another use of the code may have had the lock first.
    if (!account || owner().empty()) return;
    ReplacePassword(transaction, account->id, password_hash, "");
    session = Session{*account, AddSession(transaction, account->id)};
  });
  return session;
}

void AccountStore::SetAdmin(const std::string& account_id, bool admin) {
  Revise([&](Transaction& transaction) {
    transaction.Execute("UPDATE game.accounts SET admin = $2 WHERE id = $1 AND deleted_at IS NULL",
                        {account_id, admin});
  });
}

void AccountStore::SetWebhook(const std::string& account_id, const std::string& url, int shape) {
  database_.Execute(R"(
    UPDATE game.accounts SET webhook_url = nullif($2, ''), webhook_shape = $3
    WHERE id = $1 AND deleted_at IS NULL)",
                    {account_id, url, shape});
}

void AccountStore::Delete(const StoredAccount& account) {
  const std::string anonymous_name = AnonymousName(account.number);
  Revise([&](Transaction& transaction) {
    const Rows deleted = transaction.Execute(R"(
      UPDATE game.accounts
      SET name = $2, folded_name = NULL, name_skeleton = NULL, admin = false, webhook_url = NULL,
          webhook_shape = 0, deleted_at = $3
      WHERE id = $1 AND deleted_at IS NULL RETURNING id)",
                                             {account.id, anonymous_name, SqlTime(clock_())});
    if (deleted.empty()) return;
    ReplacePassword(transaction, account.id, std::nullopt, "");
    on_deletion_(transaction, account.id, anonymous_name);
  });
}

void AccountStore::Revise(const std::function<void(Transaction&)>& work) {
  // Also after a failure, since a commit's outcome can be unknown.
  const absl::Cleanup revise = [this] { ++revision_; };
  database_.Transact(work);
}

std::string AccountStore::AddSession(Transaction& transaction, const std::string& account_id) {
  const runtime::Time now = clock_();
  transaction.Execute(R"(
    DELETE FROM game.tokens
    WHERE id IN (SELECT id FROM game.tokens WHERE account_id = $1 AND expires_at IS NOT NULL
                 ORDER BY number DESC OFFSET $2))",
                      {account_id, kMaxTokens - 1});
  return InsertToken(transaction, account_id,
                     {.id = NewRandomId(), .created_at = now, .expires_at = now + kSessionLife});
}

}  // namespace railhead::game
