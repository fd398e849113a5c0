#include <bitset>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "engine/routing/size_limits.h"
#include "engine/routing/solver.h"

namespace railhead::routing {
namespace {

static_assert(std::int64_t{kMaxValue} * (kMaxStops + kMaxBonuses) * kMaxTrains <
                  std::numeric_limits<Money>::max(),
              "no sum of revenue may overflow");
static_assert(std::int64_t{kMaxLinkLength} * kMaxStops < kUnlimited);

using Fault = std::optional<std::string>;

Fault CheckCount(std::string_view things, std::size_t count, int limit) {
  if (count <= static_cast<std::size_t>(limit)) return std::nullopt;
  return std::to_string(count) + " " + std::string(things) + " are too many; the limit is " +
         std::to_string(limit);
}

Fault CheckRange(std::string_view field, int value, int low, int high) {
  if (low <= value && value <= high) return std::nullopt;
  const std::string range = high == kUnlimited
                                ? "at least " + std::to_string(low)
                                : "from " + std::to_string(low) + " to " + std::to_string(high);
  return std::string(field) + " is " + std::to_string(value) + "; it must be " + range;
}

Fault CheckStopIndex(const RouteProblem& problem, int stop) {
  if (stop >= 0 && stop < std::ssize(problem.stops)) return std::nullopt;
  return "there is no stop " + std::to_string(stop);
}

Fault CheckOneForEach(std::string_view things, std::size_t count, std::string_view owners,
                      std::size_t wanted) {
  if (count == wanted) return std::nullopt;
  return "it has " + std::to_string(count) + " " + std::string(things) + " for " +
         std::to_string(wanted) + " " + std::string(owners);
}

// The first fault among `items`, with its place in front.
template <class Items, class Check>
Fault CheckEach(std::string_view name, const Items& items, Check check) {
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (Fault fault = check(items[i])) {
      return std::string(name) + " " + std::to_string(i) + ": " + *fault;
    }
  }
  return std::nullopt;
}

Fault CheckStop(const RouteProblem::Stop& stop) {
  if (Fault fault = CheckRange("kind", stop.kind, 0, kStopKinds - 1)) return fault;
  return CheckRange("group", stop.group, kNoGroup, kUnlimited);
}

Fault CheckLink(const RouteProblem& problem, const RouteProblem::Link& link) {
  if (Fault fault = CheckStopIndex(problem, link.from)) return fault;
  if (Fault fault = CheckStopIndex(problem, link.to)) return fault;
  if (Fault fault =
          CheckRange("the count of track pieces", link.track_count, 1, kMaxTrackPerLink)) {
    return fault;
  }
  if (link.first_track < 0 || link.first_track > std::ssize(problem.track) - link.track_count) {
    return "its track lies outside the problem's list of track";
  }
  return std::nullopt;
}

Fault CheckTrack(const RouteProblem& problem) {
  std::bitset<kMaxTrackNumber + 1> seen;
  std::size_t pieces = 0;
  for (const int piece : problem.track) {
    if (Fault fault = CheckRange("a track number", piece, 0, kMaxTrackNumber)) return fault;
    if (!seen[piece]) ++pieces;
    seen[piece] = true;
  }
  return CheckCount("pieces of track", pieces, kMaxTrackPieces);
}

Fault CheckQuota(const RouteProblem::Quota& quota) {
  if (Fault fault = CheckRange("visit", quota.visit, 0, kUnlimited)) return fault;
  return CheckRange("pay", quota.pay, 0, kUnlimited);
}

Fault CheckBonus(const RouteProblem& problem, const RouteProblem::Bonus& bonus) {
  if (Fault fault = CheckRange("value", bonus.value, 0, kMaxValue)) return fault;
  if (Fault fault = CheckCount("lists", bonus.one_of_each.size(), kMaxBonusLists)) return fault;
  return CheckEach("list", bonus.one_of_each, [&](const std::vector<int>& stops) -> Fault {
    if (Fault fault = CheckCount("stops", stops.size(), kMaxStops)) return fault;
    for (const int stop : stops) {
      if (Fault fault = CheckStopIndex(problem, stop)) return fault;
    }
    return std::nullopt;
  });
}

Fault CheckValues(const RouteProblem& problem, const std::vector<Money>& values) {
  if (Fault fault = CheckOneForEach("stop values", values.size(), "stops", problem.stops.size())) {
    return fault;
  }
  return CheckEach("stop", values,
                   [](Money value) { return CheckRange("value", value, 0, kMaxValue); });
}

Fault CheckLengths(const RouteProblem& problem, const std::vector<int>& lengths) {
  if (lengths.empty()) return std::nullopt;
  if (Fault fault =
          CheckOneForEach("link lengths", lengths.size(), "links", problem.links.size())) {
    return fault;
  }
  return CheckEach("link", lengths, [](int length) {
    return CheckRange("length", length, kBarred, kMaxLinkLength);
  });
}

Fault CheckTrain(const RouteProblem& problem, const RouteProblem::Train& train) {
  if (Fault fault = CheckValues(problem, train.stop_value)) return fault;
  if (Fault fault = CheckLengths(problem, train.link_length)) return fault;
  if (Fault fault = CheckRange("max_length", train.max_length, 0, kUnlimited)) return fault;
  if (Fault fault = CheckRange("max_paid_stops", train.max_paid_stops, 0, kUnlimited)) return fault;
  if (Fault fault = CheckCount("quotas", train.quotas.size(), kMaxQuotas)) return fault;
  if (Fault fault = CheckEach("quota", train.quotas, CheckQuota)) return fault;
  if (Fault fault = CheckCount("bonuses", train.bonuses.size(), kMaxBonuses)) return fault;
  return CheckEach("bonus", train.bonuses,
                   [&](const auto& bonus) { return CheckBonus(problem, bonus); });
}

}  // namespace

std::optional<std::string> FindFault(const RouteProblem& problem) {
  if (Fault fault = CheckCount("stops", problem.stops.size(), kMaxStops)) return fault;
  if (Fault fault = CheckCount("links", problem.links.size(), kMaxLinks)) return fault;
  if (Fault fault = CheckCount("trains", problem.trains.size(), kMaxTrains)) return fault;
  if (Fault fault = CheckCount("track entries", problem.track.size(), kMaxTrackEntries)) {
    return fault;
  }
  if (Fault fault = CheckEach("stop", problem.stops, CheckStop)) return fault;
  if (Fault fault = CheckEach("link", problem.links,
                              [&](const auto& link) { return CheckLink(problem, link); })) {
    return fault;
  }
  if (Fault fault = CheckTrack(problem)) return fault;
  return CheckEach("train", problem.trains,
                   [&](const auto& train) { return CheckTrain(problem, train); });
}

}  // namespace railhead::routing
