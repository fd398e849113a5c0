#pragma once

#include <string>

namespace railhead::runtime {
class Transaction;
}

namespace railhead::game {

// For an account that is being deleted: takes its name out of all games and its words out of their
// chat, resigns its running games, and has the finished ones sent to statistics again.
void AnonymiseInGames(runtime::Transaction& transaction, const std::string& account_id,
                      const std::string& anonymous_name);

}  // namespace railhead::game
