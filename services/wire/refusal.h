#pragma once

#include "engine/base/refusal.h"
#include "engine/model/title_data.h"
#include "railhead/v1/error.pb.h"

namespace railhead::wire {

// Without the section, which depends on the title.
v1::BrokenRule ToWire(const Refusal& refusal);

// The detail of a RULE_BROKEN error.
v1::ErrorDetail ToWire(const TitleData& data, const Refusal& refusal);

}  // namespace railhead::wire
