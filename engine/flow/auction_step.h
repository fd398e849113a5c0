#pragma once

#include "engine/flow/step.h"

namespace railhead {

// A step in which bidders outbid each other, one lot at a time, until only one is left.
class AuctionStep : public Step {
 public:
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, Bid>(); }
};

}  // namespace railhead
