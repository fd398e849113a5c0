#include "engine/routing/solver.h"

#include <cassert>
#include <memory>

#include "engine/routing/bit_set.h"
#include "engine/routing/board.h"
#include "engine/routing/search.h"
#include "engine/routing/size_limits.h"

namespace railhead::routing {
namespace {

using OneWord = SetWidths<1, 1>;
using FewWords = SetWidths<3, 4>;
using Widest = SetWidths<kMaxStops / 64, kMaxTrackPieces / 64>;

// On the heap, so that a thread pays only for the widths that it meets.
template <class Widths>
Search<Widths>& ThreadSearch() {
  thread_local const auto search = std::make_unique<Search<Widths>>();
  return *search;
}

}  // namespace

Solution Solve(const RouteProblem& problem, const SolveLimits& limits) {
  assert(problem.stops.size() <= kMaxStops && problem.links.size() <= kMaxLinks &&
         problem.trains.size() <= kMaxTrains);
  thread_local Board board;
  board.Contract(problem);
  if (Search<OneWord>::Fits(board)) return ThreadSearch<OneWord>().Run(problem, board, limits);
  if (Search<FewWords>::Fits(board)) return ThreadSearch<FewWords>().Run(problem, board, limits);
  assert(Search<Widest>::Fits(board));
  return ThreadSearch<Widest>().Run(problem, board, limits);
}

}  // namespace railhead::routing
