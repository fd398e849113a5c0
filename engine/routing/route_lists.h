#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "engine/routing/route.h"
#include "engine/routing/stop_signal.h"

namespace railhead::routing {

// A list of candidate routes for each fleet, with an index from each bit of track to the routes
// that use it.
template <class Widths>
class RouteLists {
  using Stops = typename Widths::Stops;
  using Track = typename Widths::Track;

 public:
  struct List {
    int fleet;
    int trains;
    int first_route;
    int size;
    int first_block;  // a block is 64 routes in a row
    Track busy;       // what most of its routes use, which often clears a block by itself

    int blocks() const { return (size + 63) / 64; }
  };

  void Reset(std::span<const Track> track_of_link, int track_bits) {
    track_of_link_ = track_of_link;
    track_bits_ = track_bits;
    lists_.clear();
    routes_.clear();
    links_.clear();
  }

  void StartList(int fleet, int trains) {
    lists_.push_back({fleet, trains, static_cast<int>(routes_.size()), 0, 0});
  }

  // Adds to the latest list.
  void Add(const RouteView<Stops>& route) {
    routes_.push_back({route.revenue, static_cast<std::uint32_t>(links_.size()),
                       static_cast<std::uint16_t>(route.links.size()), route.first_rank,
                       route.paid});
    links_.insert(links_.end(), route.links.begin(), route.links.end());
    ++lists_.back().size;
  }

  std::size_t bytes_held() const {
    return (routes_.capacity() + unsorted_.capacity()) * sizeof(Entry) +
           links_.capacity() * sizeof(links_[0]) + users_.capacity() * sizeof(users_[0]);
  }

  // Puts the shortest list and the richest routes first. False if it was stopped.
  bool Index(StopSignal& stop) {
    std::ranges::sort(lists_, {},
                      [](const List& list) { return std::pair(list.size, list.fleet); });
    blocks_ = 0;
    for (List& list : lists_) {
      list.first_block = blocks_;
      blocks_ += list.blocks();
    }
    users_.assign(static_cast<std::size_t>(blocks_) * track_bits_, 0);
    return std::ranges::all_of(lists_, [&](List& list) { return IndexList(list, stop); });
  }

  std::span<const List> lists() const { return lists_; }
  int blocks() const { return blocks_; }

  Money RevenueOf(const List& list, int index) const {
    return routes_[list.first_route + index].revenue;
  }

  RouteView<Stops> RouteOf(const List& list, int index) const {
    const Entry& entry = routes_[list.first_route + index];
    return {entry.revenue, static_cast<std::uint16_t>(list.fleet), entry.first_rank, entry.paid,
            std::span(links_).subspan(entry.first_link, entry.link_count)};
  }

  Track TrackUsedBy(const RouteView<Stops>& route) const {
    return TrackOf(route.links, track_of_link_);
  }

  // Those of the block's routes in `routes` that use none of `track`.
  std::uint64_t WithoutRivals(const List& list, int block, std::uint64_t routes,
                              const Track& track) const {
    const std::uint64_t* users = &users_[UsersAt(list, block)];
    const auto clear = [&](int bit) { routes &= ~users[bit]; };
    (track & list.busy).ForEach(clear);
    if (routes != 0) (track - list.busy).ForEach(clear);
    return routes;
  }

 private:
  struct Entry {
    Money revenue;
    std::uint32_t first_link;
    std::uint16_t link_count;
    std::uint16_t first_rank;
    Stops paid;
  };

  std::size_t UsersAt(const List& list, int block) const {
    return static_cast<std::size_t>(list.first_block + block) * track_bits_;
  }

  // A radix sort, which keeps equal routes in order. A list's revenues lie close together, so one
  // pass nearly always does it.
  void SortRichestFirst(std::span<Entry> entries) {
    constexpr int kDigitBits = 8;
    constexpr int kDigits = 1 << kDigitBits;
    if (entries.empty()) return;
    const auto [poorest, richest] = std::ranges::minmax(entries, {}, &Entry::revenue);
    const Money top = richest.revenue;
    for (std::int64_t shift = 0, spread = top - poorest.revenue; spread >> shift > 0;
         shift += kDigitBits) {
      const auto digit = [&](const Entry& entry) {
        return ((top - entry.revenue) >> shift) % kDigits;
      };
      std::array<int, kDigits> places{};
      for (const Entry& entry : entries) ++places[digit(entry)];
      std::exclusive_scan(places.begin(), places.end(), places.begin(), 0);
      unsorted_.assign(entries.begin(), entries.end());
      for (const Entry& entry : unsorted_) entries[places[digit(entry)]++] = entry;
    }
  }

  bool IndexList(List& list, StopSignal& stop) {
    SortRichestFirst(std::span(routes_).subspan(list.first_route, list.size));
    for (int index = 0; index < list.size; ++index) {
      if (stop.After(1)) return false;
      std::uint64_t* users = &users_[UsersAt(list, index / 64)];
      TrackUsedBy(RouteOf(list, index)).ForEach([&](int bit) {
        users[bit] |= std::uint64_t{1} << (index % 64);
      });
    }
    if (list.blocks() > 2) FindBusyTrack(list);
    return true;
  }

  void FindBusyTrack(List& list) const {
    for (int bit = 0; bit < track_bits_; ++bit) {
      int count = 0;
      for (int block = 0; block < list.blocks(); ++block)
        count += std::popcount(users_[UsersAt(list, block) + bit]);
      if (2 * count > list.size) list.busy.Add(bit);
    }
  }

  std::span<const Track> track_of_link_;
  int track_bits_ = 0;
  int blocks_ = 0;
  std::vector<List> lists_;
  std::vector<Entry> routes_;
  std::vector<Entry> unsorted_;
  std::vector<std::uint16_t> links_;
  std::vector<std::uint64_t> users_;  // by block, then by bit of track
};

}  // namespace railhead::routing
