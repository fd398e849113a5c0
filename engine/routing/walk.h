#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "engine/routing/payment.h"
#include "engine/routing/puzzle.h"
#include "engine/routing/route.h"
#include "engine/routing/stop_signal.h"
#include "engine/routing/train_map.h"
#include "engine/routing/worth.h"

namespace railhead::routing {

// The floor that ends a walk.
inline constexpr Worth kNoMoreRoutes = kPriceless;

// Finds each route of one train whose profit is above a floor, once, and hands it to a sink that
// answers with the new floor. It leaves out routes that earn as much without one of their ends.
//
// A route grows from its richest token: a first arm, then a second that leaves by a later leg.
template <class Widths>
class Walk {
  using Stops = typename Widths::Stops;
  using Track = typename Widths::Track;
  using Leg = typename TrainMap<Stops>::Leg;

 public:
  using Sink = std::function<Worth(const RouteView<Stops>& route, Worth profit)>;

  Walk(const TrainMap<Stops>& map, int fleet, std::span<const Track> track_of_link,
       StopSignal& stop, const Sink& sink)
      : map_(map),
        tariff_(map.tariff()),
        fleet_(static_cast<std::uint16_t>(fleet)),
        track_of_link_(track_of_link),
        stop_(stop),
        sink_(sink) {}

  void Run(const WalkOrder& order) {
    tolls_ = &order.tolls;
    part_ = order.part;
    Run({}, order.floor);
  }

  // On free track.
  void Run(const Track& taken, Worth floor) {
    taken_ = taken;
    floor_ = floor;
    FindOnwardStops();
    Progress empty{.open = tariff_.all(), .length_left = map_.max_length()};
    CloseFullCaps(empty);
    tariff_.tokens().ForEach([&](int token) {
      if (!empty.open.Has(token)) return;
      StartAt(token, Enter(empty, token, 0));
      empty.open.Remove(token);
    });
  }

 private:
  struct Progress {
    Stops visited;
    Stops open;            // the stops that the route may still enter
    Money forced_sum = 0;  // of the visited stops that cannot be skipped
    Money full_sum = 0;    // of all the visited stops
    int length_left = 0;
    int depth = 0;      // its number of links
    int signature = 0;  // of its first links
    Worth toll = 0;
    std::uint64_t odd_zones = 0;  // those in which its next link pays
  };

  bool IsFree(const Leg& leg) const {
    return !track_of_link_[leg.link()].Meets(taken_) &&
           (tolls_ == nullptr || tolls_->of_link[leg.link()] < kPriceless);
  }

  // The revenue that the route must beat.
  Money FloorOf(const Progress& route) const { return ToMoney(floor_ + route.toll); }

  void FindOnwardStops() {
    for (int rank = 0; rank < map_.size(); ++rank) {
      if (!map_.Blocks(rank)) onward_[rank] = Destinations(map_.LegsFrom(rank));
    }
    if (stop_.After(map_.size() / 8)) floor_ = kNoMoreRoutes;
  }

  Stops Destinations(std::span<const Leg> legs) const {
    Stops stops;
    for (const Leg& leg : legs) {
      if (IsFree(leg)) stops.Add(leg.to);
    }
    return stops;
  }

  Progress Enter(Progress route, int rank, int length) const {
    route.visited.Add(rank);
    route.open -= map_.ClosedBy(rank);
    if (!tariff_.skippable().Has(rank)) route.forced_sum += tariff_.value(rank);
    route.full_sum += tariff_.value(rank);
    route.length_left -= length;
    CloseFullCaps(route);
    return route;
  }

  void CloseFullCaps(Progress& route) const {
    for (const auto& cap : tariff_.visit_caps()) {
      if ((route.visited & cap.stops).Count() >= cap.limit) route.open -= cap.stops;
    }
  }

  // Whether a walk with tolls takes the leg, and if so what the route then owes.
  bool Charge(const Leg& leg, Progress& route) {
    if (route.depth == kDepthOfParts && (route.signature + leg.arc) % part_.count != part_.index) {
      return false;
    }
    const std::uint64_t zones = tolls_->zones_of_link[leg.link()];
    const Worth toll = tolls_->of_link[leg.link()] + tolls_->OfZones(route.odd_zones & zones);
    if (route.toll + toll >= kPriceless) return false;
    if (route.depth++ < kDepthOfParts) route.signature = 7 * (route.signature + leg.arc);
    route.toll += toll;
    route.odd_zones ^= zones;
    return true;
  }

  // Calls `grow` with the route made longer by `leg`, if it may take it.
  template <class Grow>
  void Take(const Leg& leg, const Progress& route, Grow grow) {
    if (!route.open.Has(leg.to) || leg.length > route.length_left) return;
    if (!IsFree(leg) || floor_ == kNoMoreRoutes) return;
    Progress longer = route;
    if (tolls_ != nullptr && !Charge(leg, longer)) return;
    if (stop_.After(1)) {
      floor_ = kNoMoreRoutes;
      return;
    }
    const Track& track = track_of_link_[leg.link()];
    taken_ |= track;
    grow(Enter(longer, leg.to, leg.length));
    taken_ -= track;
  }

  void StartAt(int token, const Progress& route) {
    const std::span<const Leg> legs = map_.LegsFrom(token);
    for (std::size_t i = 0; i < legs.size(); ++i) {
      second_legs_ = map_.Blocks(token) ? std::span<const Leg>() : legs.subspan(i + 1);
      Take(legs[i], route, [&](const Progress& longer) {
        second_stops_ = Destinations(second_legs_);
        token_ = token;
        GrowFirstArm(legs[i], longer, kMiddle - 1);
      });
    }
  }

  // `last` has just been taken, and goes in `links_[slot]`.
  void GrowFirstArm(const Leg& last, const Progress& route, int slot) {
    links_[slot] = last.link();
    Offer(route, {last.to, slot}, {token_, kMiddle});
    if (!CanImprove(route, Forced(route), onward_[last.to] | second_stops_)) return;
    if (!map_.Blocks(last.to)) {
      for (const Leg& leg : map_.LegsFrom(last.to)) {
        Take(leg, route, [&](const Progress& longer) { GrowFirstArm(leg, longer, slot - 1); });
      }
    }
    if (!tariff_.skippable().Has(last.to) ||
        CanImprove(route, ForcedWithEnd(route, last.to), second_stops_)) {
      GrowSecondArm(second_legs_, route, {last.to, slot}, kMiddle);
    }
  }

  struct End {
    int rank;
    int slot;  // the route's links are `links_[first.slot, last.slot)`
  };

  void GrowSecondArm(std::span<const Leg> legs, const Progress& route, End first, int slot) {
    for (const Leg& leg : legs) {
      Take(leg, route, [&](const Progress& longer) {
        links_[slot] = leg.link();
        Offer(longer, first, {leg.to, slot + 1});
        if (CanImprove(longer, ForcedWithEnd(longer, first.rank), onward_[leg.to])) {
          GrowSecondArm(map_.LegsFrom(leg.to), longer, first, slot + 1);
        }
      });
    }
  }

  void Offer(const Progress& route, End first, End last) {
    const Money most = route.full_sum + tariff_.Bonuses(route.visited);
    if (most > FloorOf(route)) Settle(route, most, first, last);
  }

  // `revenue` is what the route earns if it can be paid for all its stops.
  void Settle(const Progress& route, Money revenue, End first, End last) {
    Stops paid = route.visited;
    if (paid.Meets(tariff_.skippable()) && !tariff_.FitsPayCaps(paid)) {
      const Payment<Stops> payment = BestPayment(route, Forced(route), {});
      if (!payment.found()) return;
      paid = payment.paid();
      revenue = payment.revenue();
    } else if (!tariff_.MeetsMinimum(paid)) {
      return;
    }
    if (!Matters(first.rank, paid) || !Matters(last.rank, paid)) return;
    floor_ = sink_(
        RouteView<Stops>{
            .revenue = revenue,
            .fleet = fleet_,
            .first_rank = static_cast<std::uint16_t>(first.rank),
            .paid = paid,
            .links = {links_.data() + first.slot, links_.data() + last.slot},
        },
        ToWorth(revenue) - route.toll);
  }

  // If not, the route without this end earns as much on less track.
  bool Matters(int end, Stops paid) const {
    if (!paid.Has(end)) return false;
    if (tariff_.value(end) > 0 || tariff_.bonus_stops().Has(end)) return true;
    paid.Remove(end);
    return !tariff_.MeetsMinimum(paid);
  }

  // Stops that the route must be paid for.
  struct Due {
    Stops stops;
    Money sum;
  };

  Due Forced(const Progress& route) const {
    return {route.visited - tariff_.skippable(), route.forced_sum};
  }

  // An end that is not paid for does not matter, so such a route is left out.
  Due ForcedWithEnd(const Progress& route, int end) const {
    Due due = Forced(route);
    if (!due.stops.Has(end)) due.sum += tariff_.value(end);
    due.stops.Add(end);
    return due;
  }

  Payment<Stops> BestPayment(const Progress& route, const Due& due, const Stops& more) const {
    return Payment<Stops>(tariff_, due.stops, due.sum, (route.visited - due.stops) | more,
                          FloorOf(route), stop_);
  }

  // Whether going on to one of `next` could beat the floor. It supposes that the best stops in
  // reach all lie on one line, so it never says no wrongly.
  bool CanImprove(const Progress& route, const Due& due, const Stops& next) const {
    if (!next.Meets(route.open) || !tariff_.Payable(due.stops).Meets(route.open)) return false;
    const Stops reach = Reach(route, next);
    const Money bonuses = tariff_.Bonuses(route.visited | reach);
    if (map_.distant().Any()) {
      const Stops too_far = (reach & map_.distant()).WithoutLowest(LegsLeft(route));
      if (tariff_.Sum((route.visited | reach) - too_far) + bonuses <= FloorOf(route)) return false;
    }
    const Money stops =
        due.sum + tariff_.SumOfRichest(due.stops, (route.visited - due.stops) | reach);
    if (stops + bonuses <= FloorOf(route)) return false;
    // A bonus or a token may have to displace a richer stop.
    const bool in_doubt = stops <= FloorOf(route) || !due.stops.Meets(tariff_.tokens());
    return !in_doubt || !tariff_.skippable().Any() || BestPayment(route, due, reach).found();
  }

  int LegsLeft(const Progress& route) const { return route.length_left / map_.shortest_leg(); }

  Stops Reach(const Progress& route, const Stops& next) const {
    if (tariff_.visit_caps().empty()) {
      return Flood(next, route.open, map_.distant(), map_.distant().Any() ? LegsLeft(route) : 0);
    }
    const auto& cap = tariff_.visit_caps().front();
    return Flood(next, route.open, cap.stops, cap.limit - (route.visited & cap.stops).Count());
  }

  // The open stops that can be reached from `next` by entering at most `room` of `metered`.
  Stops Flood(Stops next, Stops open, const Stops& metered, int room) const {
    Stops reach;
    for (; next.Any(); --room) {
      if (room == 0) open -= metered;
      Stops beyond_metered;
      for (Stops wave = next & open; wave.Any(); wave &= open) {
        reach |= wave;
        open -= wave;
        (wave & metered).ForEach([&](int rank) { beyond_metered |= onward_[rank]; });
        const Stops free = wave - metered;
        free.ForEach([&](int rank) { wave |= onward_[rank]; });
      }
      next = beyond_metered;
    }
    return reach;
  }

  static constexpr int kDepthOfParts = 3;
  static constexpr int kMiddle = Stops::kCapacity;

  const TrainMap<Stops>& map_;
  const Tariff<Stops>& tariff_;
  const std::uint16_t fleet_;
  const std::span<const Track> track_of_link_;
  StopSignal& stop_;
  const Sink& sink_;

  const Tolls* tolls_ = nullptr;
  WalkPart part_;
  Worth floor_ = 0;
  Track taken_;
  std::array<Stops, Stops::kCapacity> onward_;  // by rank: where a route can go on to
  int token_ = 0;
  std::span<const Leg> second_legs_;
  Stops second_stops_;
  // The first arm grows down from the middle and the second up, so a route is one span.
  std::array<std::uint16_t, 2 * kMiddle> links_{};
};

}  // namespace railhead::routing
