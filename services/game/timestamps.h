#pragma once

#include <google/protobuf/util/time_util.h>

#include <string>

#include "services/runtime/wall_clock.h"

namespace railhead::game {

inline google::protobuf::Timestamp ToTimestamp(runtime::Time time) {
  return google::protobuf::util::TimeUtil::MicrosecondsToTimestamp(time.time_since_epoch().count());
}

inline runtime::Time ToTime(const google::protobuf::Timestamp& time) {
  return runtime::Time(
      std::chrono::microseconds(google::protobuf::util::TimeUtil::TimestampToMicroseconds(time)));
}

// As a parameter of type timestamptz.
inline std::string ToSql(const google::protobuf::Timestamp& time) {
  return google::protobuf::util::TimeUtil::ToString(time);
}

}  // namespace railhead::game
