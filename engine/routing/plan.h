#pragma once

#include <array>
#include <span>

#include "engine/base/money.h"
#include "engine/routing/route.h"
#include "engine/routing/size_limits.h"

namespace railhead::routing {

// The routes that the search has chosen on its way down, and the best set that it has held.
template <class Stops>
class Plan {
 public:
  void Reset() { size_ = revenue_ = best_size_ = best_revenue_ = 0; }

  // The route must share no track with those chosen, and its links must last until Pop.
  void Push(const RouteView<Stops>& route) {
    routes_[size_++] = route;
    revenue_ += route.revenue;
    if (revenue_ <= best_revenue_) return;
    for (int i = 0; i < size_; ++i) best_[i].Assign(routes_[i]);
    best_size_ = size_;
    best_revenue_ = revenue_;
  }
  void Pop() { revenue_ -= routes_[--size_].revenue; }
  void PopTo(int size) {
    while (size_ > size) Pop();
  }

  int size() const { return size_; }
  // Further routes improve on the best only if together they earn more than this.
  Money shortfall() const { return best_revenue_ - revenue_; }

  Money best_revenue() const { return best_revenue_; }
  std::span<const StoredRoute<Stops>> best() const { return std::span(best_).first(best_size_); }

 private:
  std::array<RouteView<Stops>, kMaxTrains> routes_;
  int size_ = 0;
  Money revenue_ = 0;
  std::array<StoredRoute<Stops>, kMaxTrains> best_;
  int best_size_ = 0;
  Money best_revenue_ = 0;
};

}  // namespace railhead::routing
