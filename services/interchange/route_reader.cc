#include "services/interchange/route_reader.h"

#include <algorithm>

#include "engine/base/quoted.h"
#include "engine/mechanics/run_check.h"
#include "engine/mechanics/track_walk.h"
#include "services/interchange/game_file.h"

namespace railhead::interchange {
namespace {

// Far above what any real route needs; they bound the work on a hostile file.
constexpr std::size_t kMaxHexesInRoute = 400;
constexpr std::size_t kMaxReadings = 64;
constexpr int kMaxSteps = 20'000;

// Lists the tracks that run through a route's legs. Each leg may be written in either direction.
class Readings {
 public:
  Readings(const View& game, const SiteRoute& listed) : game_(game) {
    for (const std::vector<std::string>& leg : listed.connections) {
      if (leg.empty() || hexes_.size() + leg.size() > kMaxHexesInRoute) {
        throw FileError("a route has an empty leg, or more than " +
                        std::to_string(kMaxHexesInRoute) + " hexes");
      }
      legs_.push_back(
          {static_cast<int>(hexes_.size()), static_cast<int>(hexes_.size() + leg.size()) - 1});
      for (const std::string_view name : leg) {
        // A leg within one hex can be written "O10 0.1".
        hexes_.push_back(game.data().FindHex(name.substr(0, name.find(' '))));
        if (!hexes_.back()) throw FileError("the map has no hex " + Quoted(name));
      }
    }
  }

  std::vector<Route> List(TrainId train, std::optional<Money> revenue) {
    if (legs_.empty()) return {};
    route_ = {.train = train, .revenue = revenue};
    route_.track.reserve(hexes_.size());
    StartIn(hexes_[legs_[0].first]);
    if (legs_.size() > 1 && hexes_[legs_[0].last] != hexes_[legs_[0].first]) {
      StartIn(hexes_[legs_[0].last]);
    }
    return std::move(found_);
  }

 private:
  struct Span {
    int first;
    int last;
  };

  void StartIn(HexId hex) {
    for (int stop = 0; stop < game_.FaceOn(hex).stops.size(); ++stop) {
      route_.start = {hex, stop};
      Leave(route_.start, 0);
    }
  }

  void Leave(StopRef stop, std::size_t leg) {
    if (leg == legs_.size()) {
      if (found_.size() < kMaxReadings) found_.push_back(route_);
      return;
    }
    const auto [first, last] = legs_[leg];
    const TrackEnd end = TrackEnd::Stop(stop.stop);
    if (hexes_[first] == stop.hex) Follow(leg, first, last, end);
    if (hexes_[last] == stop.hex && last != first) Follow(leg, last, first, end);
  }

  void Follow(std::size_t leg, int at, int goal, TrackEnd end) {
    if (++steps_ > kMaxSteps) return;
    const HexId hex = hexes_[at];
    const int next = at < goal ? at + 1 : at - 1;
    ForEachSegmentFrom(game_, hex, end, [&](int segment, TrackEnd far) {
      if (far.is_stop() != (at == goal)) return;
      route_.track.push_back({hex, segment});
      if (far.is_stop()) {
        Leave({hex, far.stop()}, leg + 1);
      } else if (game_.data().hexes[hex].neighbours[far.edge()] == hexes_[next]) {
        Follow(leg, next, goal, far.Across());
      }
      route_.track.pop_back();
    });
  }

  View game_;
  std::vector<HexId> hexes_;
  std::vector<Span> legs_;
  Route route_;
  std::vector<Route> found_;
  int steps_ = 0;
};

void PreferListedStops(const SiteTable& table, const SiteRoute& listed,
                       std::vector<Route>& readings) {
  const View game = table.view();
  if (readings.size() < 2 || listed.nodes.empty()) return;
  std::stable_partition(readings.begin(), readings.end(), [&](const Route& reading) {
    const std::vector<StopRef> stops = RouteStops(game, reading);
    return std::all_of(stops.begin(), stops.end(), [&](StopRef stop) {
      return std::any_of(listed.nodes.begin(), listed.nodes.end(), [&](const std::string& node) {
        return SplitNumber(node, '-') ==
               std::pair(game.data().hexes[stop.hex].name, table.ids().SiteNumberOf(stop));
      });
    });
  });
}

// Picks one reading for each route so that the run is legal, and keeps the furthest attempt.
class Combiner {
 public:
  Combiner(const View& game, CompanyId company, const std::vector<std::vector<Route>>& readings)
      : game_(game), company_(company), readings_(readings) {}

  RunTrains Find() { return Extend() ? std::move(run_) : std::move(best_failure_); }

 private:
  bool Extend() {
    if (run_.routes.size() == readings_.size()) return true;
    for (const Route& reading : readings_[run_.routes.size()]) {
      if (++steps_ > kMaxSteps) return false;
      run_.routes.push_back(reading);
      revenues_.clear();
      const Verdict refused = CheckRun(game_, company_, run_, revenues_);
      if (!refused && Extend()) return true;
      if (refused) NoteFailure(*refused);
      run_.routes.pop_back();
    }
    return false;
  }

  // A wrong revenue is found last, so it marks the reading that was meant.
  void NoteFailure(const Refusal& refusal) {
    const std::size_t progress =
        2 * run_.routes.size() + (refusal.rule == Rule::kRevenueClaim ? 1 : 0);
    if (progress <= best_progress_) return;
    best_progress_ = progress;
    best_failure_ = run_;
  }

  View game_;
  CompanyId company_;
  const std::vector<std::vector<Route>>& readings_;
  RunTrains run_;
  RunTrains best_failure_;
  std::size_t best_progress_ = 0;
  std::vector<Money> revenues_;
  int steps_ = 0;
};

}  // namespace

RunTrains ReadRun(SiteTable& table, CompanyId company, std::span<const SiteRoute> routes) {
  const View game = table.view();
  std::vector<std::vector<Route>> readings;
  bool ambiguous = false;
  for (const SiteRoute& listed : routes) {
    PieceIds::Train* train = table.ids().FindTrain(listed.train);
    if (train == nullptr || train->holder != company || train->named) {
      table.Refuse({Rule::kTrainNotOwned});
    }
    train->named = true;
    readings.push_back(Readings(game, listed).List(train->train, listed.revenue));
    if (readings.back().empty()) table.Refuse({Rule::kRouteBroken});
    PreferListedStops(table, listed, readings.back());
    ambiguous = ambiguous || readings.back().size() > 1;
  }
  if (ambiguous) return Combiner(game, company, readings).Find();
  RunTrains run;
  for (std::vector<Route>& only : readings) run.routes.push_back(std::move(only[0]));
  return run;
}

}  // namespace railhead::interchange
