#include "tests/faults/checker.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

#include "engine/flow/game.h"
#include "engine/mechanics/worth.h"
#include "engine/titles/registry.h"
#include "services/wire/action.h"

namespace railhead::faults {
namespace {

using enum Breach;

class GameChecker {
 public:
  GameChecker(const std::string& id, const StoredGame& game, std::vector<Violation>& violations)
      : id_(id), game_(game), violations_(violations) {}

  void CheckMoves(const std::vector<Acknowledgement>& acknowledgements) {
    std::multimap<std::string, const StoredEntry*> by_request;
    for (const StoredEntry& entry : game_.log) by_request.emplace(entry.request_id, &entry);
    std::set<const StoredEntry*> acknowledged;
    for (const Acknowledgement& move : acknowledgements) {
      const auto first = by_request.lower_bound(move.request_id);
      if (first == by_request.end() || first->first != move.request_id) {
        Report(kMoveLost, move.answer.sequence, "was acknowledged, and is not stored");
        continue;
      }
      acknowledged.insert(first->second);
      CheckMove(move, *first->second);
    }
    // Clients go on until they have an answer, so each of their moves has one.
    for (const StoredEntry& entry : game_.log) {
      if (entry.shown.sequence > 0 && entry.made_by.empty() && !acknowledged.contains(&entry)) {
        Report(kMoveDoubled, entry.shown.sequence, "is a client's, but no answer accounts for it");
      }
    }
  }

  void CheckWatcher(const std::vector<Sighting>& sightings) {
    std::set<std::int64_t> seen;
    for (const Sighting& sighting : sightings) {
      const std::int64_t sequence = sighting.sequence;
      if (!seen.insert(sequence).second) {
        Report(kEventRepeated, sequence, "reached a watcher twice");
      } else if (sequence != *seen.rbegin()) {
        Report(kEventReordered, sequence, "reached a watcher after a later one");
      }
      const auto entry = std::ranges::lower_bound(game_.log, sequence, {}, SequenceOf);
      if (entry == game_.log.end() || entry->shown != sighting) {
        Report(kEventAltered, sequence, "is not stored as a watcher saw it");
      }
    }
    for (const StoredEntry& entry : game_.log) {
      if (!seen.contains(SequenceOf(entry))) {
        return Report(kEventMissed, SequenceOf(entry), "is the first that a watcher never saw");
      }
    }
  }

  void CheckNumbering() {
    std::int64_t next = 0;
    for (const StoredEntry& entry : game_.log) {
      if (SequenceOf(entry) != next) return Report(kLogHasGap, next, "is missing from the log");
      ++next;
    }
    if (game_.head != next - 1) Report(kLogHasGap, game_.head, "is the head, but not the last");
  }

  // Gives the result that the log leads to, unless it does not replay.
  std::optional<StoredResult> Replay(const TitleRegistry& titles) {
    v1::Setup setup;
    setup.ParseFromString(game_.setup);
    const auto rules = titles.Rules(wire::FromWire(setup));
    Events events;
    State state = Start(*rules, events);
    StoredResult result;
    for (const StoredEntry& entry : game_.log) {
      if (!entry.action.empty()) {
        v1::Action action;
        action.ParseFromString(entry.action);
        events.clear();
        if (const Verdict refusal =
                Apply(*rules, state, wire::FromWire(rules->data(), action), events)) {
          Report(kLogDoesNotReplay, SequenceOf(entry),
                 "breaks a rule: " + Explain(rules->data(), *refusal));
          return std::nullopt;
        }
        ++result.action_count;
      }
      if (Digest(*rules, state) != entry.digest) {
        Report(kLogDoesNotReplay, SequenceOf(entry), "leads to another state than its digest's");
        return std::nullopt;
      }
    }
    const View end(rules->data(), state);
    if (end.finished() != game_.finished) {
      Report(kLogDoesNotReplay, game_.head, "and the game's row disagree on whether it is over");
    }
    for (const Seat seat : rules->data().seats()) result.net_worths.push_back(NetWorth(end, seat));
    return result;
  }

 private:
  static std::int64_t SequenceOf(const StoredEntry& entry) { return entry.shown.sequence; }

  void CheckMove(const Acknowledgement& move, const StoredEntry& entry) {
    const std::int64_t sequence = SequenceOf(entry);
    if (sequence != move.follows + 1) {
      Report(kMoveReordered, sequence, fmt::format("was sent to follow entry {}", move.follows));
    } else if (entry.action != move.action) {
      Report(kMoveAltered, sequence, "is not the action that was sent");
    } else if (entry.shown != move.answer) {
      Report(kMoveAltered, sequence, "is not stored as it was acknowledged");
    }
  }

  void Report(Breach breach, std::int64_t sequence, const std::string& fault) {
    violations_.push_back({breach, fmt::format("entry {} of game {} {}", sequence, id_, fault)});
  }

  const std::string& id_;
  const StoredGame& game_;
  std::vector<Violation>& violations_;
};

void CheckPlayed(const Journal& journal, const Stored& stored, std::vector<Violation>& violations) {
  std::set<std::string> created;
  for (const PlayedGame& played : journal.games) {
    created.insert(played.id);
    const auto game = stored.games.find(played.id);
    if (game == stored.games.end()) {
      violations.push_back({kGameLost, "game " + played.id + " was created, and is not stored"});
      continue;
    }
    GameChecker checker(played.id, game->second, violations);
    checker.CheckMoves(played.acknowledgements);
    for (const std::vector<Sighting>& watcher : played.watchers) checker.CheckWatcher(watcher);
  }
  for (const auto& [id, game] : stored.games) {
    if (!created.contains(id)) {
      violations.push_back({kGameDoubled, "no client was told of game " + id});
    }
  }
}

void CheckLogsAndResults(const Stored& stored, std::vector<Violation>& violations) {
  const TitleRegistry titles = AllTitles();
  for (const auto& [id, game] : stored.games) {
    GameChecker checker(id, game, violations);
    checker.CheckNumbering();
    const std::optional<StoredResult> replayed = checker.Replay(titles);
    const std::size_t results = stored.results.count(id);
    if (game.finished && results != 1) {
      violations.push_back({results == 0 ? kResultLost : kResultDoubled,
                            fmt::format("game {} is over, and has {} results", id, results)});
    } else if (game.finished && replayed) {
      const StoredResult& result = stored.results.find(id)->second;
      if (result.action_count != replayed->action_count ||
          result.net_worths != replayed->net_worths) {
        violations.push_back({kResultWrong, "the result of game " + id + " is not its log's"});
      }
    }
  }
  for (const auto& [id, result] : stored.results) {
    if (!stored.games.contains(id) || !stored.games.at(id).finished) {
      violations.push_back({kResultWrong, "game " + id + " has a result, but has not ended"});
    }
  }
}

void CheckTallies(const Stored& stored, std::vector<Violation>& violations) {
  GameCounts titles;
  GameCounts players;
  GameCounts rated;
  for (const auto& [id, game] : stored.games) {
    if (!game.finished) continue;
    ++titles[game.title];
    for (const std::string& player : game.players) {
      ++players[player];
      if (game.rated) ++rated[player];
    }
  }
  const auto compare = [&](std::string_view what, GameCounts surplus, const GameCounts& played) {
    for (const auto& [name, games] : played) surplus[name] -= games;
    for (const auto& [name, games] : surplus) {
      if (games == 0) continue;
      violations.push_back(
          {kTallyWrong, fmt::format("the {} of {} is off by {:+} games", what, name, games)});
    }
  };
  compare("tally", stored.title_tallies, titles);
  compare("record", stored.player_tallies, players);
  compare("rating", stored.ratings, rated);
}

}  // namespace

std::vector<Violation> Check(const Journal& journal, const Stored& stored) {
  std::vector<Violation> violations;
  for (const std::string& complaint : journal.complaints) {
    violations.push_back({kClientGaveUp, complaint});
  }
  CheckPlayed(journal, stored, violations);
  CheckLogsAndResults(stored, violations);
  CheckTallies(stored, violations);
  return violations;
}

}  // namespace railhead::faults
