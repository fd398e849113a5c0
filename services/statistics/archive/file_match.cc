#include "services/statistics/archive/file_match.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "services/results/player_name.h"
#include "services/statistics/archive/reported_result.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

using results::Result;
using runtime::Row;

// Who played what, and when.
std::string TableOf(const Outcome& outcome) {
  std::vector<PlayerId> players = outcome.player_ids;
  std::ranges::sort(players);
  return fmt::format("{} {} {}", outcome.says.finished_at.time_since_epoch().count(),
                     fmt::join(players, ","), results::NameKey(outcome.says.title));
}

// How they did, whatever the order of the rows.
std::string ScoresOf(const Outcome& outcome) {
  const Version& says = outcome.says;
  std::vector<std::string> scores;
  scores.reserve(says.places.size());
  for (std::size_t seat = 0; seat < says.places.size(); ++seat) {
    scores.push_back(fmt::format("{} {} {} {}", outcome.player_ids[seat], says.places[seat],
                                 says.places_only ? "" : std::to_string(says.net_worths[seat]),
                                 says.seats_known ? std::to_string(seat) : ""));
  }
  std::ranges::sort(scores);
  return fmt::format("{}", fmt::join(scores, ","));
}

// Each step settles some games, and leaves the rest open for the next.
class Matcher {
 public:
  using Games = std::vector<const Result*>;

  Matcher(runtime::Transaction& transaction, const FileKeys& keys)
      : transaction_(transaction), keys_(keys) {}

  FileMatch Match(const std::vector<Result>& games) && {
    FindNames(games);
    Games all;
    all.reserve(games.size());
    for (const Result& game : games) all.push_back(&game);
    Games open;
    InBatches(all, [&](const Games& batch) {
      std::ranges::copy(ByKey(ByFingerprint(batch)), std::back_inserter(open));
    });
    // A day is never split, so that each stored game is read once.
    for (auto first = open.begin(); first != open.end();) {
      auto last = first + std::min<std::ptrdiff_t>(kBatchSize, open.end() - first);
      while (last != open.end() && (*last)->date == (*(last - 1))->date) ++last;
      for (const Result* game : ByTable(Games(first, last))) Admit(*game);
      first = last;
    }
    match_.known.assign(matched_.begin(), matched_.end());
    return std::move(match_);
  }

 private:
  struct Candidate {
    RecordId id = 0;
    std::string source_key;
  };

  void FindNames(const std::vector<Result>& games) {
    for (const Result& game : games) {
      for (const results::Finisher& finisher : game.finishers) match_.players[finisher.player];
    }
    std::vector<std::string> names;
    names.reserve(match_.players.size());
    for (const auto& [name, player] : match_.players) names.push_back(name);
    InBatches(names, [&](const std::vector<std::string>& batch) {
      const std::vector<KnownPlayer> found = FindPlayers(transaction_, batch);
      for (std::size_t index = 0; index < batch.size(); ++index) {
        match_.players[batch[index]] = found[index];
      }
    });
  }

  // By the first column, which is text, the ids in the second.
  template <typename Text>
  std::map<std::string, RecordId> Find(std::string_view sql, const Games& games, Text text_of) {
    std::vector<std::string> wanted;
    wanted.reserve(games.size());
    for (const Result* game : games) wanted.push_back(text_of(*game));
    std::map<std::string, RecordId> found;
    for (const Row& row : transaction_.Execute(sql, {wanted})) found[row.Text(0)] = row.Int64(1);
    return found;
  }

  Games ByFingerprint(const Games& games) {
    const auto stored =
        Find("SELECT fingerprint, id FROM statistics.records WHERE fingerprint = ANY ($1::text[])",
             games, FileKeys::Fingerprint);
    Games open;
    for (const Result* game : games) {
      const auto found = stored.find(FileKeys::Fingerprint(*game));
      if (found == stored.end()) {
        open.push_back(game);
      } else {
        matched_.insert(found->second);
      }
    }
    return open;
  }

  // The file may have been given the same correction as the archive.
  Games ByKey(const Games& games) {
    const auto stored =
        Find("SELECT source_key, id FROM statistics.records WHERE source_key = ANY ($1::text[])",
             games, [&](const Result& game) { return keys_.SourceKey(game); });
    std::vector<RecordId> ids;
    ids.reserve(stored.size());
    for (const auto& [key, id] : stored) ids.push_back(id);
    const std::vector<Outcome> outcomes = LoadOutcomes(transaction_, ids);
    Games open;
    for (const Result* game : games) {
      const auto found = stored.find(keys_.SourceKey(*game));
      if (found == stored.end()) {
        open.push_back(game);
        continue;
      }
      const Outcome& kept = *std::ranges::lower_bound(outcomes, found->second, {}, &Outcome::id);
      const Outcome given = OutcomeOf(*game);
      if (TableOf(kept) == TableOf(given) && ScoresOf(kept) == ScoresOf(given)) {
        matched_.insert(kept.id);
      } else {
        NoteChange(*game, found->first);
      }
    }
    return open;
  }

  // Without an id, a changed game shows as a table that the archive has and the file has lost.
  Games ByTable(Games games) {
    std::multimap<std::string, Candidate> unmatched = UnmatchedOnTheDaysOf(games);
    std::erase_if(games, [&](const Result* game) {
      if (game->has_id) return false;
      const Outcome given = OutcomeOf(*game);
      const auto same = unmatched.find(TableOf(given) + '\n' + ScoresOf(given));
      if (same == unmatched.end()) return false;
      matched_.insert(unmatched.extract(same).mapped().id);
      return true;
    });
    std::erase_if(games, [&](const Result* game) {
      if (game->has_id) return false;
      const std::string table = TableOf(OutcomeOf(*game)) + '\n';
      const auto other = unmatched.lower_bound(table);
      if (other == unmatched.end() || !other->first.starts_with(table)) return false;
      NoteChange(*game, unmatched.extract(other).mapped().source_key);
      return true;
    });
    return games;
  }

  // By table and scores. A void game is left out, so that a file can replace it.
  std::multimap<std::string, Candidate> UnmatchedOnTheDaysOf(const Games& games) {
    std::set<results::Day> days;
    for (const Result* game : games) {
      if (!game->has_id) days.insert(game->date.value());
    }
    std::vector<std::string> noons;
    noons.reserve(days.size());
    for (const results::Day day : days) noons.push_back(TimeText(NoonOf(day)));
    std::map<RecordId, std::string> keys;
    std::vector<RecordId> ids;
    for (const Row& row : transaction_.Execute(
             R"(SELECT d.id, d.source_key
                FROM statistics.results r JOIN statistics.records d ON d.id = r.record_id
                WHERE r.finished_at = ANY ($1::timestamptz[]) AND NOT r.voided
                  AND left(d.source_key, length($2)) = $2)",
             {noons, keys_.UnnamedPrefix()})) {
      if (matched_.contains(row.Int64(0))) continue;
      ids.push_back(row.Int64(0));
      keys[ids.back()] = row.Text(1);
    }
    std::multimap<std::string, Candidate> unmatched;
    InBatches(ids, [&](const std::vector<RecordId>& batch) {
      for (const Outcome& kept : LoadOutcomes(transaction_, batch)) {
        unmatched.emplace(TableOf(kept) + '\n' + ScoresOf(kept), Candidate{kept.id, keys[kept.id]});
      }
    });
    return unmatched;
  }

  void Admit(const Result& game) {
    std::map<PlayerId, const std::string*> seated;
    for (const results::Finisher& finisher : game.finishers) {
      const PlayerId id = match_.players.at(finisher.player).id;
      if (id == 0) continue;
      const auto [earlier, is_first] = seated.emplace(id, &finisher.player);
      if (is_first) continue;
      match_.faults.push_back(
          {game.line, fmt::format("{} and {} are merged as one player, who is in this game twice.",
                                  *earlier->second, finisher.player)});
      return;
    }
    match_.fresh.push_back(&game);
  }

  void NoteChange(const Result& game, const std::string& source_key) {
    const std::string what = game.has_id ? "Game " + game.id : "This table's game of this day";
    match_.faults.push_back(
        {game.line,
         fmt::format("{} is stored as '{}' with another result. Correct that one; or, if "
                     "this is another game, give the file a source of its own.",
                     what, source_key)});
  }

  // With players in place of names, for comparing only.
  Outcome OutcomeOf(const Result& game) const {
    Outcome outcome = {.says = {.title = game.title, .finished_at = NoonOf(game.date.value())}};
    SetFinishers(
        game.finishers, [&](const std::string& name) { return match_.players.at(name).id; },
        outcome.says);
    outcome.player_ids = outcome.says.name_ids;
    return outcome;
  }

  runtime::Transaction& transaction_;
  const FileKeys& keys_;
  std::set<RecordId> matched_;
  FileMatch match_;
};

std::string Prefix(const std::string& source) {
  return source.empty() ? "csv:" : "csv:" + results::NameKey(source) + ":";
}

}  // namespace

std::string FileKeys::SourceKey(const Result& game) const {
  constexpr std::size_t kDigits = 16;
  return game.has_id ? Prefix(source) + results::NameKey(game.id)
                     : UnnamedPrefix() + game.identity.substr(0, kDigits);
}

std::string FileKeys::Fingerprint(const Result& game) {
  std::string fingerprint = game.identity + ' ';
  for (const results::Finisher& finisher : game.finishers) {
    if (finisher.seat) fingerprint += static_cast<char>('a' + *finisher.seat);
  }
  // Equal scores mark one game whatever its id, but one table may well repeat its places in a day.
  const bool needs_id = game.has_id && !game.finishers.front().net_worth;
  return needs_id ? fingerprint + ' ' + results::NameKey(game.id) : fingerprint;
}

std::string FileKeys::UnnamedPrefix() const { return Prefix(source) + '~'; }

FileMatch MatchFile(runtime::Transaction& transaction, const std::vector<Result>& games,
                    const FileKeys& keys) {
  return Matcher(transaction, keys).Match(games);
}

}  // namespace railhead::statistics
