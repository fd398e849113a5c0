#pragma once

#include <optional>
#include <span>

#include "engine/model/view.h"

namespace railhead {

// What a train earns on these stops, counting the best ones where it may skip some. Nothing if it
// has no room to count one of the company's stations.
std::optional<Money> RouteRevenue(const View& game, CompanyId company, TrainId train,
                                  std::span<const StopRef> stops);

}  // namespace railhead
