#include "services/game/table/chat_store.h"

#include <fmt/core.h>

#include "services/game/request_id.h"
#include "services/game/stored_values.h"
#include "services/runtime/database.h"

namespace railhead::game {
namespace {

constexpr std::string_view kPost = R"(
  WITH counted AS (
    UPDATE game.games SET message_count = message_count + 1
    WHERE id = $1 AND message_count < $7 RETURNING message_count, head_seq)
  INSERT INTO game.messages (game_id, number, request_id, account_id, author, text, seq, at)
  SELECT $1, message_count, $2, $3, $4, $5, head_seq, $6 FROM counted)";

std::string SelectMessages(std::string_view condition) {
  return std::string(R"(
    SELECT number, author, text, seq, (extract(epoch FROM at) * 1000000)::bigint
    FROM game.messages WHERE game_id = $1 AND )") += condition;
}

v1::ChatMessage ReadMessage(const runtime::Row& row) {
  v1::ChatMessage message;
  message.set_number(row.Int64(0));
  message.set_author(row.Text(1));
  message.set_text(row.Text(2));
  message.set_sequence(row.Int64(3));
  *message.mutable_time() = TimeAt(row, 4);
  return message;
}

}  // namespace

v1::ChatMessage ChatStore::Post(const std::string& game_id, const std::string& request_id,
                                const runtime::Caller& author, const std::string& text,
                                runtime::Time now) {
  try {
    database_.Execute(kPost, {game_id, request_id, author.account_id, author.name, text,
                              ToSql(ToTimestamp(now)), kMaxMessages});
  } catch (const runtime::DatabaseError& error) {
    if (error.fault() != runtime::DatabaseFault::kUniqueViolation) throw;
  }
  const runtime::Rows stored =
      database_.Query(SelectMessages("account_id = $2 AND request_id = $3"),
                      {game_id, author.account_id, request_id});
  if (stored.empty()) {
    throw runtime::StatusError(runtime::ErrorStatus(
        grpc::RESOURCE_EXHAUSTED, "CHAT_TOO_LONG",
        fmt::format("A game's chat holds at most {} messages.", kMaxMessages)));
  }
  v1::ChatMessage message = ReadMessage(stored.front());
  if (message.text() != text) throw RequestIdReused();
  return message;
}

std::vector<v1::ChatMessage> ChatStore::Read(const std::string& game_id, std::int64_t from,
                                             int limit) {
  std::vector<v1::ChatMessage> messages;
  for (const runtime::Row& row : database_.Query(
           SelectMessages("number >= $2 ORDER BY number LIMIT $3"), {game_id, from, limit})) {
    messages.push_back(ReadMessage(row));
  }
  return messages;
}

}  // namespace railhead::game
