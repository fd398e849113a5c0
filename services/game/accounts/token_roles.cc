#include "services/game/accounts/token_roles.h"

#include "services/runtime/database.h"
#include "services/runtime/sql_time.h"

namespace railhead::game {

TokenRoles ReadTokenRoles(runtime::Database& database, const std::vector<std::string>& token_ids,
                          runtime::Time now) {
  using Role = runtime::Caller::Role;
  // An API token, which has no expiry, never acts as an admin.
  constexpr std::string_view kSelect = R"(
    SELECT t.id, a.admin AND t.expires_at IS NOT NULL
    FROM game.tokens t JOIN game.accounts a ON a.id = t.account_id
    WHERE t.id = ANY ($1) AND (t.expires_at IS NULL OR t.expires_at > $2))";
  TokenRoles roles;
  for (const std::string& id : token_ids) roles[id] = Role::kNobody;
  for (const runtime::Row& row : database.Query(kSelect, {token_ids, runtime::SqlTime(now)})) {
    roles[row.Text(0)] = row.Bool(1) ? Role::kAdmin : Role::kPlayer;
  }
  return roles;
}

}  // namespace railhead::game
