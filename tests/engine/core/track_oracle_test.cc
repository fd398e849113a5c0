// Compares Reach and the best run with a listing of every path, on boards strewn with random tiles.

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "engine/base/random.h"
#include "engine/flow/game.h"
#include "engine/mechanics/run_check.h"
#include "engine/mechanics/run_problem.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/tiles.h"
#include "engine/titles/registry.h"

namespace railhead::test {
namespace {

using Place = std::pair<int, int>;  // a hex's index and an end's code

using Routes = std::multimap<Money, Route, std::greater<>>;

struct Path {
  Route route;
  Place end;
};

struct TooManyPaths {};

// Lists every path that leaves a stop, by plain recursion.
class PathLister {
 public:
  PathLister(const View& game, CompanyId company, int most_cities = kMaxHexes,
             std::size_t most_paths = SIZE_MAX)
      : game_(game), company_(company), most_cities_(most_cities), most_paths_(most_paths) {}

  std::vector<Path> From(StopRef start) {
    paths_.clear();
    route_ = {.start = start};
    taken_ = {{start.hex.index(), TrackEnd::Stop(start.stop).code()}};
    Walk(start.hex, TrackEnd::Stop(start.stop), Cities(start), Gauge::kDual);
    return paths_;
  }

 private:
  int Cities(StopRef stop) const { return game_.StopAt(stop).kind == StopKind::kCity ? 1 : 0; }

  void Walk(HexId hex, TrackEnd end, int cities, Gauge so_far) {
    if (cities > most_cities_) return;
    if (paths_.size() > most_paths_) throw TooManyPaths();
    const auto& segments = game_.FaceOn(hex).segments;
    for (int index = 0; index < segments.size(); ++index) {
      const Segment segment = segments[index].Rotated(game_.hex(hex).rotation);
      if (!segment.Touches(end) || !Fits(so_far, segment.gauge)) continue;
      const TrackEnd far = segment.Other(end);
      const HexId next_hex = far.is_stop() ? hex : game_.data().hexes[hex].neighbours[far.edge()];
      const TrackEnd next = far.is_stop() ? far : far.Across();
      const Place there{next_hex.index(), next.code()};
      if (taken_.contains({hex.index(), far.code()}) || !taken_.insert(there).second) continue;
      route_.track.push_back({hex, index});
      paths_.push_back({route_, there});
      if (!far.is_stop()) {
        Walk(next_hex, next, cities, so_far & segment.gauge);
      } else if (!Blocks(game_, company_, {hex, far.stop()})) {
        Walk(hex, far, cities + Cities({hex, far.stop()}), Gauge::kDual);
      }
      route_.track.pop_back();
      taken_.erase(there);
    }
  }

  View game_;
  CompanyId company_;
  int most_cities_;
  std::size_t most_paths_;
  Route route_;
  std::set<Place> taken_;
  std::vector<Path> paths_;
};

struct Board {
  const char* title;
  const char* company;
  std::vector<std::string> options;
  int attempts = 40'000;  // to lay a tile
};

class RandomBoards : public testing::TestWithParam<Board> {
 protected:
  // Tiles prefer rotations that meet their neighbours' track, which makes loops and junctions.
  void Strew(Random& random, int attempts) {
    Events events;
    state_ = Start(*rules_, events);
    state_.calendar.phase = PhaseId(data_.phases.size() - 1);
    Context board(data_, state_, events);
    for (int attempt = 0; attempt < attempts; ++attempt) {
      const LayTile lay{HexId(random.Below(data_.hexes.size())),
                        TileId(random.Below(data_.tiles.size())), random.Below(kEdges)};
      if (data_.tiles[lay.tile].needs_power && data_.hexes[lay.hex].name != "F5") continue;
      if (!CheckTileFits(board, lay) && (Joins(lay) >= 2 || random.Below(8) == 0))
        PutTile(board, company_, lay);
    }
    for (int attempt = 0; attempt < data_.hexes.size(); ++attempt) {
      const CompanyId owner =
          random.Below(4) == 0 ? company_ : CompanyId(random.Below(data_.companies.size()));
      const StopRef city{HexId(random.Below(data_.hexes.size())), 0};
      if (!CheckStationSlot(board, owner, city)) AddStation(board, owner, city);
    }
  }

  int Joins(const LayTile& lay) const {
    const unsigned exits = RotateEdges(data_.tiles[lay.tile].face.exits, lay.rotation);
    int joins = 0;
    for (int edge = 0; edge < kEdges; ++edge) {
      const HexId other = data_.hexes[lay.hex].neighbours[edge];
      if (((exits >> edge) & 1U) == 0) continue;
      joins +=
          static_cast<int>((RotateEdges(game_.FaceOn(other).exits, game_.hex(other).rotation) >>
                            OppositeEdge(edge)) &
                           1U);
    }
    return joins;
  }

  Money Earnings(const RunTrains& run) const {
    std::vector<Money> revenues;
    if (CheckRun(game_, company_, run, revenues)) return -1;
    Money total = 0;
    for (const Money revenue : revenues) total += revenue;
    return total;
  }

  // Every legal route of a train, the richest first.
  Routes RoutesOf(TrainId train) const {
    Routes routes;
    for (const HexId hex : data_.hexes.ids()) {
      for (int stop = 0; stop < game_.FaceOn(hex).stops.size(); ++stop) {
        for (Path& path :
             PathLister(game_, company_,
                        data_.trains[train].skips_cities ? kMaxHexes : data_.trains[train].reach,
                        2000)
                 .From({hex, stop})) {
          if (path.end.second < TrackEnd::kPorts) continue;
          path.route.train = train;
          if (const Money value = Earnings({{path.route}}); value >= 0)
            routes.emplace(value, path.route);
        }
      }
    }
    return routes;
  }

  const TitleRegistry titles_ = AllTitles();
  const std::shared_ptr<const Ruleset> rules_ = titles_.Rules(
      titles_.NewSetup(GetParam().title, 4, GetParam().options, RulesSource::kRulebook, 0));
  const TitleData& data_ = rules_->data();
  const CompanyId company_ = data_.FindCompany(GetParam().company);
  State state_;
  const View game_{data_, state_};
};

TEST_P(RandomBoards, ReachIsExactlyTheEndsOfLegalPaths) {
  int large = 0;
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    Strew(random, GetParam().attempts);
    std::set<Place> expected;
    for (const StopRef city : StationsOf(game_, company_)) {
      expected.insert({city.hex.index(), TrackEnd::Stop(city.stop).code()});
      for (const Path& path : PathLister(game_, company_).From(city)) expected.insert(path.end);
    }
    large += expected.size() > 40 ? 1 : 0;

    const Reach reach(game_, company_);
    for (const HexId hex : data_.hexes.ids()) {
      const auto listed = [&](TrackEnd end) {
        return expected.contains({hex.index(), end.code()});
      };
      for (int edge = 0; edge < kEdges; ++edge) {
        const bool enters = listed(TrackEnd::Edge(edge, 0)) || listed(TrackEnd::Edge(edge, 1)) ||
                            listed(TrackEnd::Edge(edge, 2));
        ASSERT_EQ(reach.Enters(hex, edge), enters)
            << "seed " << seed << ", " << data_.hexes[hex].name;
      }
      for (int stop = 0; stop < game_.FaceOn(hex).stops.size(); ++stop) {
        ASSERT_EQ(reach.Reaches({hex, stop}), listed(TrackEnd::Stop(stop))) << "seed " << seed;
      }
    }
  }
  EXPECT_GT(large, 20);
}

TEST_P(RandomBoards, TheBestRunIsTheBestPairOfRoutesThatTheCheckAccepts) {
  int with_two_routes = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    Strew(random, GetParam().attempts * 5 / 8);
    const TrainId first(random.Below(data_.trains.size()));
    const TrainId second(random.Below(data_.trains.size()));
    ++state_.companies[company_].trains[first];
    ++state_.companies[company_].trains[second];
    for (const PrivateId id : data_.privates.ids()) {
      if (random.Below(2) == 0) state_.privates[id].owner = company_;
    }

    Routes firsts;
    Routes seconds;
    try {
      firsts = RoutesOf(first);
      seconds = RoutesOf(second);
    } catch (const TooManyPaths& /*to_pair_by_brute_force*/) {
      continue;
    }
    Money best = seconds.empty() ? 0 : seconds.begin()->first;
    for (const auto& [value, route] : firsts) {
      best = std::max(best, value);
      for (const auto& [other_value, other] : seconds) {
        if (value + other_value <= best) break;
        best = std::max(best, Earnings({{route, other}}));
      }
    }
    const RunTrains run = BestRun(game_, company_);
    ASSERT_EQ(Earnings(run), best) << "seed " << seed;
    with_two_routes += run.routes.size() == 2 ? 1 : 0;
  }
  EXPECT_GT(with_two_routes, 40);
}

INSTANTIATE_TEST_SUITE_P(
    Titles, RandomBoards,
    testing::Values(
        Board{"18MEX", "CHI"}, Board{"1861", "NW"}, Board{"1867", "CPR"},
        Board{"1849", "RCS", {"acquiring_station_tokens", "bonds", "electric_dreams"}, 200'000},
        Board{"1840", "5"}));

}  // namespace
}  // namespace railhead::test
