#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "services/runtime/caller.h"
#include "services/runtime/wall_clock.h"

namespace railhead::runtime {
class Database;
}

namespace railhead::game {

// By the token's id. One that no longer works has Role::kNobody.
using TokenRoles = std::unordered_map<std::string, runtime::Caller::Role>;

// For callers who were identified long ago: one query, which counts against nobody's limit.
TokenRoles ReadTokenRoles(runtime::Database& database, const std::vector<std::string>& token_ids,
                          runtime::Time now);

}  // namespace railhead::game
