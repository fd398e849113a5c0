#pragma once

#include "engine/base/random.h"
#include "engine/flow/offer.h"
#include "engine/model/title_data.h"

namespace railhead::test {

// A copy of the action with one field changed: to a near value, or to nonsense.
Action Altered(Action action, const TitleData& data, Random& random);

// Whether the offers cover the action.
bool IsOffered(const Action& action, const std::vector<Offer>& offers, const TitleData& data);

}  // namespace railhead::test
