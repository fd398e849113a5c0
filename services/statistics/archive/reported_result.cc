#include "services/statistics/archive/reported_result.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "services/statistics/archive/players.h"
#include "services/statistics/archive/refusal.h"

namespace railhead::statistics {
namespace {

using results::Finisher;

constexpr std::string_view kField = "finishers";

template <typename Has>
bool AllOrNone(const std::vector<Finisher>& finishers, std::string_view what, Has has) {
  const auto count = std::ranges::count_if(finishers, has);
  if (count > 0 && count < std::ssize(finishers)) {
    RefuseField(kField, fmt::format("Every player needs {}, or none.", what));
  }
  return count > 0;
}

void CheckSeats(const std::vector<Finisher>& finishers) {
  if (!AllOrNone(finishers, "a seat", [](const Finisher& one) { return one.seat.has_value(); })) {
    return;
  }
  std::set<int> seats;
  for (const Finisher& finisher : finishers) seats.insert(finisher.seat.value_or(0));
  if (seats.size() != finishers.size() || *seats.begin() != 0 ||
      *seats.rbegin() != std::ssize(finishers) - 1) {
    RefuseField(kField, "Each seat must be taken once, without gaps.");
  }
}

}  // namespace

std::vector<Finisher> CheckedFinishers(std::vector<Finisher> finishers) {
  if (std::ssize(finishers) < results::kMinPlayersInGame ||
      std::ssize(finishers) > results::kMaxPlayersInGame) {
    RefuseField(kField, fmt::format("A game has {} to {} players.", results::kMinPlayersInGame,
                                    results::kMaxPlayersInGame));
  }
  for (const Finisher& finisher : finishers) {
    CheckName(finisher.player, kField);
    if (finisher.place < 0) RefuseField(kField, "Places count from 1.");
  }
  CheckSeats(finishers);
  const bool placed =
      AllOrNone(finishers, "a place", [](const auto& one) { return one.place > 0; });
  const bool scored = AllOrNone(finishers, "a net worth",
                                [](const auto& one) { return one.net_worth.has_value(); });
  if (!placed && !scored) RefuseField(kField, "The players need net worths or places.");

  std::vector<int> scores;
  scores.reserve(finishers.size());
  for (const Finisher& finisher : finishers) {
    scores.push_back(placed ? -finisher.place : finisher.net_worth.value_or(0));
  }
  const std::vector<int> places = results::PlacesByScore(scores);
  for (std::size_t index = 0; index < places.size(); ++index)
    finishers[index].place = places[index];
  return finishers;
}

void SetFinishers(std::vector<Finisher> finishers,
                  const std::function<PlayerId(const std::string&)>& name_id_of, Version& version) {
  version.seats_known = finishers.front().seat.has_value();
  version.places_only = !finishers.front().net_worth.has_value();
  if (version.seats_known) std::ranges::sort(finishers, {}, &Finisher::seat);
  version.name_ids.clear();
  version.places.clear();
  version.net_worths.clear();
  for (const Finisher& finisher : finishers) {
    version.name_ids.push_back(name_id_of(finisher.player));
    version.places.push_back(finisher.place);
    version.net_worths.push_back(finisher.net_worth.value_or(0));
  }
}

}  // namespace railhead::statistics
