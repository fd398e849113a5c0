#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/text/narrator.h"
#include "engine/text/vocabulary.h"

namespace railhead::text {
namespace {

std::string_view Compass(const TitleData& data, TrackEnd end) {
  constexpr std::array<std::string_view, kEdges> kFlat = {"S", "SW", "NW", "N", "NE", "SE"};
  constexpr std::array<std::string_view, kEdges> kPointed = {"SW", "W", "NW", "NE", "E", "SE"};
  return (data.pointed_hexes ? kPointed : kFlat)[end.edge()];
}

// Standard gauge goes without saying, unless narrow gauge is the alternative.
std::string GaugeNote(const TitleData& data, Gauge gauge) {
  const bool has_narrow =
      std::any_of(data.trains.begin(), data.trains.end(),
                  [](const TrainData& train) { return train.gauge == Gauge::kNarrow; });
  return gauge == Gauge::kStandard && !has_narrow ? "" : fmt::format(" ({})", Word(gauge));
}

// " to N S (standard) and SW (narrow)". Track between two stops is told with the later one.
std::string Exits(const TitleData& data, const Face& face, int stop, int rotation) {
  std::string exits;
  for (const Gauge gauge : {Gauge::kStandard, Gauge::kNarrow, Gauge::kDual, Gauge::kDotted}) {
    std::string ends;
    for (const Segment& segment : face.segments) {
      if (segment.gauge != gauge || !segment.Touches(TrackEnd::Stop(stop))) continue;
      const TrackEnd other = segment.Other(TrackEnd::Stop(stop)).Rotated(rotation);
      if (!other.is_stop()) {
        ends += fmt::format(" {}", Compass(data, other));
      } else if (other.stop() < stop) {
        ends += fmt::format(" {}", Word(face.stops[other.stop()].kind));
      }
    }
    if (!ends.empty()) exits += (exits.empty() ? " to" : " and") + ends + GaugeNote(data, gauge);
  }
  return exits;
}

}  // namespace

std::string Narrator::Track(const Face& face, int rotation) const {
  std::string line;
  const auto add = [&line](const std::string& part) { line += (line.empty() ? "" : ", ") + part; };
  for (int stop = 0; stop < face.stops.size(); ++stop) {
    add(fmt::format("{} {}{}", Word(face.stops[stop].kind), Amount(face.stops[stop].revenue[0]),
                    Exits(data_, face, stop, rotation)));
  }
  for (const Segment& unturned : face.segments) {
    const Segment segment = unturned.Rotated(rotation);
    if (segment.a.is_stop() || segment.b.is_stop()) continue;
    add(fmt::format("{}-{}{}", Compass(data_, segment.a), Compass(data_, segment.b),
                    GaugeNote(data_, segment.gauge)));
  }
  return line;
}

}  // namespace railhead::text
