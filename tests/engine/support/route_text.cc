#include "tests/engine/support/route_text.h"

#include <sstream>
#include <stdexcept>

namespace railhead {
namespace {

class Tracer {
 public:
  Tracer(const NameBook& names, const View& game, Name text) : game_(game) {
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;) {
      const StopRef named = names.StopOf(word);
      last_stop_ = named.stop;
      if (hexes_.empty()) route_.start = named;
      if (hexes_.empty() || hexes_.back() != named.hex) hexes_.push_back(named.hex);
    }
  }

  std::optional<Route> Trace() {
    if (!Extend(0, TrackEnd::Stop(route_.start.stop), 0)) return std::nullopt;
    return route_;
  }

 private:
  // `used` has a bit for each segment taken since the route entered this hex.
  bool Extend(std::size_t place, TrackEnd end, unsigned used) {
    const HexId hex = hexes_[place];
    const bool is_last = place + 1 == hexes_.size();
    if (is_last && end == TrackEnd::Stop(last_stop_)) return true;
    const auto& segments = game_.FaceOn(hex).segments;
    for (int index = 0; index < segments.size(); ++index) {
      const Segment segment = segments[index].Rotated(game_.hex(hex).rotation);
      if (((used >> index) & 1U) != 0 || !segment.Touches(end)) continue;
      route_.track.push_back({hex, index});
      const TrackEnd far = segment.Other(end);
      if (far.is_stop()) {
        if (Extend(place, far, used | (1U << index))) return true;
      } else if (!is_last && game_.data().hexes[hex].neighbours[far.edge()] == hexes_[place + 1]) {
        if (Extend(place + 1, far.Across(), 0)) return true;
      }
      route_.track.pop_back();
    }
    return false;
  }

  View game_;
  std::vector<HexId> hexes_;
  int last_stop_ = 0;
  Route route_;
};

}  // namespace

Route TraceRoute(const NameBook& names, const View& game, const RouteText& text) {
  std::optional<Route> route = Tracer(names, game, text.hexes).Trace();
  if (!route) throw std::invalid_argument("no track runs along " + std::string(text.hexes));
  route->train = names.TrainOf(text.train);
  route->revenue = text.claim;
  return *route;
}

}  // namespace railhead
