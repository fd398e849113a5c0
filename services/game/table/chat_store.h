#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "railhead/v1/table.pb.h"
#include "services/runtime/caller.h"
#include "services/runtime/wall_clock.h"

namespace railhead::runtime {
class Database;
}

namespace railhead::game {

// Games' chat in PostgreSQL. Safe to use from any thread. Throws a StatusError or a DatabaseError.
class ChatStore {
 public:
  static constexpr int kMaxMessages = 10'000;  // in one game

  explicit ChatStore(runtime::Database& database) : database_(database) {}

  // Repeating a request gives the first message.
  v1::ChatMessage Post(const std::string& game_id, const std::string& request_id,
                       const runtime::Caller& author, const std::string& text, runtime::Time now);
  std::vector<v1::ChatMessage> Read(const std::string& game_id, std::int64_t from, int limit);

 private:
  runtime::Database& database_;
};

}  // namespace railhead::game
