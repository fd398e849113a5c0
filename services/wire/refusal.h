#pragma once

#include "engine/base/refusal.h"
#include "engine/model/title_data.h"
#include "railhead/v1/error.pb.h"

namespace railhead::wire {

// The detail of a RULE_BROKEN error.
v1::ErrorDetail ToWire(const TitleData& data, const Refusal& refusal);

}  // namespace railhead::wire
