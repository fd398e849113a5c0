#pragma once

#include "engine/base/refusal.h"
#include "engine/model/view.h"

namespace railhead {

inline Verdict CheckAffordable(Money available, Money cost) {
  if (cost > available) return Refusal{Rule::kNotEnoughCash, available, cost};
  return kAllowed;
}

}  // namespace railhead
