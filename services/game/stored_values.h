#pragma once

#include "services/game/timestamps.h"
#include "services/runtime/sql_values.h"
#include "services/runtime/status.h"

namespace railhead::game {

template <typename Message>
Message Parse(const runtime::Row& row, int column) {
  Message message;
  if (!message.ParseFromString(row.Bytea(column))) {
    throw runtime::StatusError(runtime::ErrorStatus(
        grpc::DATA_LOSS, "GAME_DAMAGED", "A stored " + message.GetTypeName() + " is damaged."));
  }
  return message;
}

// The column holds microseconds since 1970.
inline google::protobuf::Timestamp TimeAt(const runtime::Row& row, int column) {
  return ToTimestamp(runtime::Time(std::chrono::microseconds(row.Int64(column))));
}

}  // namespace railhead::game
