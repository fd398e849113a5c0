#include "engine/advice/sketch.h"

#include <algorithm>
#include <optional>
#include <set>

#include "engine/mechanics/run_check.h"
#include "engine/mechanics/run_problem.h"

namespace railhead::advice {
namespace {

using routing::SolvedRoute;

// For all the searches of one call. Real boards take a few thousand.
constexpr int kMostTries = 300'000;

// Chooses a link for each leg of some routes, so that no piece of track is used twice.
class Joiner {
 public:
  explicit Joiner(const routing::RouteProblem& problem) : problem_(problem) {}

  // The shortest first.
  std::vector<int> LinksBetween(int train, int from, int to) const {
    const std::vector<int>& lengths = problem_.trains[train].link_length;
    const auto length = [&](int link) {
      return std::pair(lengths.empty() ? 0 : lengths[link], problem_.links[link].track_count);
    };
    std::vector<int> links;
    for (int link = 0; link < std::ssize(problem_.links); ++link) {
      const auto& ends = problem_.links[link];
      if (std::minmax(ends.from, ends.to) == std::minmax(from, to) &&
          length(link).first != routing::kBarred) {
        links.push_back(link);
      }
    }
    std::ranges::stable_sort(links, {}, length);
    return links;
  }

  // Fills in the routes' links.
  bool Join(std::span<SolvedRoute> routes) {
    legs_.clear();
    for (SolvedRoute& route : routes) {
      route.links.resize(route.stops.size() - 1);
      for (std::size_t leg = 0; leg < route.links.size(); ++leg) {
        legs_.push_back(
            {LinksBetween(route.train, route.stops[leg], route.stops[leg + 1]), &route.links[leg]});
      }
    }
    std::ranges::stable_sort(legs_, {}, [](const Leg& leg) { return leg.candidates.size(); });
    taken_.clear();
    return Choose(0);
  }

 private:
  struct Leg {
    std::vector<int> candidates;
    int* chosen;
  };

  bool Choose(std::size_t leg) {
    if (leg == legs_.size()) return true;
    for (const int link : legs_[leg].candidates) {
      if (++tries_ > kMostTries) return false;
      const auto pieces =
          std::span(problem_.track)
              .subspan(problem_.links[link].first_track, problem_.links[link].track_count);
      if (std::ranges::any_of(pieces, [&](int piece) { return taken_.contains(piece); })) continue;
      taken_.insert(pieces.begin(), pieces.end());
      *legs_[leg].chosen = link;
      if (Choose(leg + 1)) return true;
      for (const int piece : pieces) taken_.erase(piece);
    }
    return false;
  }

  const routing::RouteProblem& problem_;
  std::vector<Leg> legs_;
  std::set<int> taken_;
  int tries_ = 0;
};

class Tracer {
 public:
  Tracer(const View& game, CompanyId company)
      : game_(game),
        company_(company),
        posed_(BuildRunProblem(game, company)),
        joiner_(posed_.problem),
        idle_(posed_.trains) {}

  // Its place among the joined routes, unless it is refused or empty.
  std::optional<std::size_t> Add(const Sketch& sketch, Verdict& refusal) {
    const auto train = std::ranges::find(idle_, sketch.train);
    if (train == idle_.end()) {
      refusal = Refusal{Rule::kTrainNotOwned};
      return std::nullopt;
    }
    *train = {};
    if (sketch.stops.empty()) return std::nullopt;
    SolvedRoute route{.train = static_cast<int>(train - idle_.begin())};
    for (const StopRef stop : sketch.stops) {
      const auto found = std::ranges::find(posed_.stops, stop);
      const int number = static_cast<int>(found - posed_.stops.begin());
      if (found == posed_.stops.end() || !Continues(route, number)) {
        refusal = Refusal{Rule::kRouteBroken};
        return std::nullopt;
      }
      route.stops.push_back(number);
    }
    std::vector<SolvedRoute> all = joined_;
    all.push_back(route);
    if (!joiner_.Join(all)) {
      refusal = Refusal{joiner_.Join({&route, 1}) ? Rule::kTrackShared : Rule::kTrackReused};
      return std::nullopt;
    }
    joined_ = std::move(all);
    return joined_.size() - 1;
  }

  void Describe(std::size_t place, TracedRoute& traced) {
    traced.route = ToRoute(joined_[place]);
    std::vector<Money> revenues;
    traced.refusal = CheckRun(game_, company_, {{traced.route}}, revenues);
    if (!traced.refusal) traced.route.revenue = revenues.front();

    traced.next_stops = Extensions(joined_, place);
    if (joined_[place].stops.size() < 2) return;
    std::vector<SolvedRoute> turned = joined_;
    std::ranges::reverse(turned[place].stops);
    traced.previous_stops = Extensions(turned, place);
  }

  const std::vector<StopRef>& reached() const { return posed_.stops; }

 private:
  bool Continues(const SolvedRoute& route, int stop) const {
    return route.stops.empty() ||
           !joiner_.LinksBetween(route.train, route.stops.back(), stop).empty();
  }

  Route ToRoute(const SolvedRoute& solved) const {
    Route route = ToRun(posed_, {.routes = {solved}}).value().routes.front();
    route.revenue.reset();
    return route;
  }

  std::vector<StopRef> Extensions(const std::vector<SolvedRoute>& routes, std::size_t place) {
    std::vector<StopRef> stops;
    for (int stop = 0; stop < std::ssize(posed_.stops); ++stop) {
      if (std::ranges::count(routes[place].stops, stop) > 0 || !Continues(routes[place], stop))
        continue;
      std::vector<SolvedRoute> longer = routes;
      longer[place].stops.push_back(stop);
      if (!joiner_.Join(longer)) continue;
      std::vector<Money> revenues;
      const Verdict refused = CheckRun(game_, company_, {{ToRoute(longer[place])}}, revenues);
      // More stops can mend these two.
      if (!refused || refused->rule == Rule::kRouteTooShort ||
          refused->rule == Rule::kRouteWithoutStation) {
        stops.push_back(posed_.stops[stop]);
      }
    }
    return stops;
  }

  const View& game_;
  const CompanyId company_;
  const RunProblem posed_;
  Joiner joiner_;
  std::vector<TrainId> idle_;
  std::vector<SolvedRoute> joined_;
};

}  // namespace

std::vector<TracedRoute> TraceSketches(const View& game, CompanyId company,
                                       std::span<const Sketch> sketches) {
  Tracer tracer(game, company);
  std::vector<TracedRoute> traced;
  std::vector<std::optional<std::size_t>> places;
  for (const Sketch& sketch : sketches) {
    TracedRoute& one = traced.emplace_back(TracedRoute{.route = {.train = sketch.train}});
    places.push_back(tracer.Add(sketch, one.refusal));
    if (sketch.stops.empty() && !one.refusal) one.next_stops = tracer.reached();
  }
  // Only now, since a later route can move an earlier one to other track.
  for (std::size_t sketch = 0; sketch < sketches.size(); ++sketch) {
    if (places[sketch]) tracer.Describe(*places[sketch], traced[sketch]);
  }
  return traced;
}

}  // namespace railhead::advice
