#pragma once

#include "engine/flow/title.h"
#include "railhead/v1/statistics.pb.h"

namespace railhead::statistics {

// Checks a delivery, plays its log through, and gives its history. Throws a runtime::StatusError
// that names the first fault. A record without a finish time finishes now.
v1::GameHistory Replay(const TitleRegistry& titles, const v1::RecordGameRequest& delivery);

}  // namespace railhead::statistics
