#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "railhead/v1/table.pb.h"

namespace railhead::runtime {
class Database;
}

namespace railhead::game {

struct StoredOrder {
  v1::StandingOrder terms;
  std::int64_t seen_sequence = 0;
  std::string round;        // its name at that entry
  std::int64_t number = 0;  // given by the store
};

// Standing orders in PostgreSQL. Safe to use from any thread. Throws DatabaseError.
class OrderStore {
 public:
  explicit OrderStore(runtime::Database& database) : database_(database) {}

  // It replaces the seat's order, unless the seats have changed hands since that version.
  bool Put(const std::string& game_id, int seats_version, const StoredOrder& order);
  void Cancel(const std::string& game_id, int seat);
  // Leaves alone an order that has replaced this one.
  void Stop(const std::string& game_id, const StoredOrder& order, const std::string& reason);
  // With those that have stopped.
  std::vector<StoredOrder> List(const std::string& game_id);

 private:
  runtime::Database& database_;
};

}  // namespace railhead::game
