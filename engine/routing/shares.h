#pragma once

// What a long search makes of the fractions of routes that its linear programme chooses.

#include <optional>
#include <span>

#include "engine/routing/branch.h"
#include "engine/routing/puzzle.h"
#include "engine/routing/route_pool.h"
#include "engine/routing/worth.h"

namespace railhead::routing {

struct Share {
  RoutePool::Route route;
  int squad;
  double amount;
};

// A legal plan: the shares' routes in order as far as they fit, and then the richest of the others.
RoutePool RoundToPlan(const Puzzle& puzzle, std::span<const Share> shares, const RoutePool& others);

// The dearest bit of track that is most evenly shared. Nothing if no two trains share any.
std::optional<Dispute> FindDispute(const Branch& branch, std::span<const Share> shares,
                                   std::span<const Worth> price_of_bit);

}  // namespace railhead::routing
