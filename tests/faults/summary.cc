#include "tests/faults/summary.h"

#include <fmt/core.h>

#include <algorithm>

namespace railhead::faults {
namespace {

using Counts = std::map<std::string, std::int64_t>;

Counts CountFaults(const std::vector<Round>& schedule) {
  Counts counts;
  for (const Round& round : schedule) {
    counts["All faults"] += std::ssize(round.faults);
    if (round.faults.size() > 1) counts["Together with another"] += std::ssize(round.faults);
    if (round.length > std::chrono::seconds(10)) ++counts["Freezes of over 10 s"];
    for (const Fault& fault : round.faults) ++counts[Describe(fault)];
  }
  return counts;
}

Counts CountPlay(const Evidence& evidence) {
  Counts counts;
  for (const PlayedGame& game : evidence.journal.games) {
    counts["Acknowledgements"] += std::ssize(game.acknowledgements);
    for (const auto& watcher : game.watchers) counts["Entries watched"] += std::ssize(watcher);
  }
  for (const auto& [id, game] : evidence.stored.games) {
    counts["Entries stored"] += std::ssize(game.log);
    counts["Entries stored: made by the server"] +=
        std::ssize(game.log) - std::ranges::count(game.log, "", &StoredEntry::made_by);
    if (!game.finished) continue;
    ++counts["Games finished"];
    ++counts["Games finished: " + game.title];
    if (game.rated) ++counts["Games finished: rated"];
    if (game.log.back().made_by != "resignation") ++counts["Games finished: played out"];
    if (game.deliveries > 1) ++counts["Games finished: sent to statistics more than once"];
  }
  return counts;
}

std::string Section(std::string_view heading, const Counts& counts) {
  std::string text = fmt::format("{}\n", heading);
  for (const auto& [name, count] : counts) text += fmt::format("{:>9}  {}\n", count, name);
  return text;
}

}  // namespace

std::string Summarise(const Trial& trial, const Evidence& evidence) {
  const Mishaps& mishaps = evidence.journal.mishaps;
  return Section(fmt::format("Scheduled, from seed {}", trial.seed), CountFaults(trial.schedule)) +
         Section("Played", CountPlay(evidence)) +
         Section("Met by the clients", {mishaps.begin(), mishaps.end()});
}

}  // namespace railhead::faults
