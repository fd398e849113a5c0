#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/routing/branch.h"
#include "engine/routing/packing_program.h"
#include "engine/routing/route_finder.h"
#include "engine/routing/shares.h"

namespace railhead::routing {

struct Appraisal {
  Money bound = 0;
  RoutePool plan;                  // empty unless it beats the revenue given
  std::optional<Dispute> dispute;  // none if the branch holds no better plan, or after a stop
  std::shared_ptr<const Branch::Legacy> legacy;
};

// Bounds a branch by putting a price on each bit of track.
//
// Whatever the prices, no plan earns more than their sum plus each train's best profit after paying
// them. Good prices come from a linear programme that shares the track among the routes met so far,
// and each round's most profitable routes join it (column generation). Odd sets that the shares
// overuse get prices too, which closes most of the gap between shares and whole routes.
class Appraiser {
 public:
  Appraiser(const Puzzle& puzzle, StopSignal& stop);

  Appraisal Appraise(const Branch& branch, Money revenue_to_beat);

 private:
  struct Column {
    int route;
    int squad;
  };

  void Begin(const Branch& branch, Money revenue_to_beat);
  void StateProgram();
  void GenerateColumns();
  bool AddOddSets();
  void DropUnpricedSets();
  void SetTolls(const Branch::Squad& squad);
  void ListColumns();
  void ReadShares();
  void BlendPrices(double weight_of_best);
  bool HasUsefulColumn(int first) const;
  void FindRoutes();
  Worth FindRouteFor(int squad);
  Worth ProfitOf(int column) const;
  void TryPlan();
  std::optional<Dispute> FindDisputeWithoutPrices();
  std::shared_ptr<const Branch::Legacy> MakeLegacy();

  Money RoundDown(Worth worth) const { return ToMoney(worth) / unit_ * unit_; }
  bool Settled() const { return result_.bound <= revenue_to_beat_ || stop_.raised(); }

  const Puzzle& puzzle_;
  const int bits_;
  const Money unit_;  // every revenue is a multiple of it
  StopSignal& stop_;
  std::vector<RouteFinder> finders_;  // by fleet
  PackingProgram program_;

  const Branch* branch_ = nullptr;
  Money revenue_to_beat_ = 0;
  Appraisal result_;
  RoutePool routes_;
  int routes_listed_ = 0;
  std::vector<Column> columns_;
  std::vector<Share> shares_;
  std::vector<Worth> prices_;  // of each bit of track, then of each odd set
  std::vector<Worth> best_prices_;
  Worth best_bound_ = 0;
  Tolls tolls_;
  std::vector<OddSet> odd_sets_;
  std::vector<std::uint64_t> sets_of_bit_;
  std::vector<std::uint16_t> rows_;
};

}  // namespace railhead::routing
