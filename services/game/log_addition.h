#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "services/runtime/sql_values.h"

namespace railhead::game {

class Draft;

// A draft as the values that store it.
struct LogAddition {
  struct Entry {
    std::string action;
    std::string table_event;
    std::string outcome;
    std::int64_t digest = 0;
    std::string made_by;
  };

  LogAddition(const Draft& draft, std::optional<std::string> first_request_id);

  std::string game_id;
  std::int64_t first_sequence = 0;
  int seats_version = 0;  // that the draft began with
  std::optional<std::string> request_id;
  std::vector<Entry> entries;
  std::string time;
  std::optional<int> waiting_for;
  std::optional<std::string> finish_time;
  std::optional<std::string> deadline;
  std::optional<std::int64_t> turn_sequence;
  int server_seats = 0;
};

struct AdditionResult {
  enum class Kind {
    kPassedOver,  // its game's row was not to be had
    kOutdated,    // the game has moved on, or its seats have changed
    kStored,
  };

  Kind kind = Kind::kPassedOver;
  bool waits_for_server = false;
};

enum class IfLocked { kPassOver, kWait };

// One statement that stores additions to different games, each whole or not at all.
class AdditionStatement {
 public:
  AdditionStatement(std::span<const LogAddition* const> additions, IfLocked if_locked);

  // A request id that is taken fails the whole statement, with kUniqueViolation.
  std::string_view sql() const { return sql_; }
  const runtime::Parameters& parameters() const { return parameters_; }
  // One for each addition.
  std::vector<AdditionResult> ResultsOf(const runtime::Rows& rows) const;

 private:
  std::size_t count_;
  std::string_view sql_;
  runtime::Parameters parameters_;
};

}  // namespace railhead::game
