#pragma once

#include "engine/steps/stock_turn.h"
#include "engine/titles/g1849/config.h"

namespace railhead::g1849 {

// Floats a corporation that has just got its price: it leaves the queue, pays for its tokens and
// places its home, or chooses one.
void Establish(Context& game, const Config& config, CompanyId company);

// Only the head of the queue is founded, and its founder may add two shares.
std::shared_ptr<const FoundingPolicy> AddFounding(const Assembly& assembly);

}  // namespace railhead::g1849
