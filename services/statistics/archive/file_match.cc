#include "services/statistics/archive/file_match.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "services/results/player_name.h"
#include "services/statistics/archive/lookalikes.h"
#include "services/statistics/archive/reported_result.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

using results::Result;
using runtime::Row;

// Parts a fingerprint's identity from its id. As a digit, it lets a range find all that have one
// identity, in a collation that ignores blanks and punctuation too.
constexpr std::string_view kBeforeId = "0 ";

std::string Prefix(const std::string& source) {
  return source.empty() ? "csv:" : "csv:" + results::NameKey(source) + ":";
}

// The 1 of "2/1", which was the whole id until another round or table came to use it too.
std::string WithoutScope(const std::string& id) { return id.substr(id.rfind('/') + 1); }

// Each step settles some games, and leaves the rest open for the next.
class Matcher {
 public:
  using Games = std::vector<const Result*>;

  Matcher(runtime::Transaction& transaction, const FileKeys& keys)
      : transaction_(transaction), keys_(keys) {}

  FileMatch Match(const std::vector<Result>& games) && {
    FindNames(games);
    Games open;
    open.reserve(games.size());
    for (const Result& game : games) open.push_back(&game);
    InBatches(open, [&](const Games& batch) { FindEqualGames(batch); });
    std::erase_if(open, [&](const Result* game) { return ByFingerprint(*game); });
    Games left;
    InBatches(open, [&](const Games& batch) {
      std::ranges::copy(ByKey(batch), std::back_inserter(left));
    });
    open = ByIdentity(std::move(left), games);
    std::erase_if(open, [&](const Result* game) {
      if (!with_taken_key_.contains(game)) return false;
      NoteChange(*game, keys_.SourceKey(*game));
      return true;
    });
    // A day is never split, so that each stored game is read once.
    for (auto first = open.begin(); first != open.end();) {
      auto last = first + std::min<std::ptrdiff_t>(kBatchSize, open.end() - first);
      while (last != open.end() && (*last)->date == (*(last - 1))->date) ++last;
      for (const Result* game : ByTable(Games(first, last))) Admit(*game);
      first = last;
    }
    return std::move(match_);
  }

 private:
  struct EqualGame {
    RecordId record = 0;
    std::string fingerprint;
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

  void FindEqualGames(const Games& games) {
    std::vector<std::string> identities;
    identities.reserve(games.size());
    for (const Result* game : games) identities.push_back(game->identity);
    for (const Row& row : transaction_.Execute(
             R"(SELECT wanted, d.id, d.fingerprint FROM unnest($1::text[]) AS wanted,
                  LATERAL (SELECT id, fingerprint FROM statistics.records
                           WHERE fingerprint >= wanted AND fingerprint < wanted || '1' OFFSET 0) d
                ORDER BY d.id DESC)",
             {identities})) {
      equal_games_[row.Text(0)].push_back({row.Int64(1), row.Text(2)});
    }
  }

  template <typename Accepts>
  bool ClaimEqualGame(const Result& game, Accepts accepts) {
    const auto found = equal_games_.find(game.identity);
    return found != equal_games_.end() &&
           std::ranges::any_of(found->second, [&](const EqualGame& stored) {
             return accepts(stored.fingerprint) && Claim(game, stored.record);
           });
  }

  bool Claim(const Result& game, RecordId id) { return match_.known.emplace(id, game.line).second; }

  bool ByFingerprint(const Result& game) {
    const std::string given = FileKeys::Fingerprint(game);
    return ClaimEqualGame(game, [&](const std::string& stored) { return stored == given; });
  }

  // The file may have been given the same correction as the archive.
  Games ByKey(const Games& games) {
    std::vector<std::string> wanted;
    wanted.reserve(games.size());
    for (const Result* game : games) wanted.push_back(keys_.SourceKey(*game));
    const runtime::Rows rows = transaction_.Execute(
        "SELECT id, source_key FROM statistics.records WHERE source_key = ANY ($1::text[])",
        {wanted});
    std::map<std::string, RecordId> stored;
    for (const Row& row : rows) stored[row.Text(1)] = row.Int64(0);
    const std::vector<Outcome> outcomes = LoadOutcomes(transaction_, IdsOf(rows));
    Games open;
    for (const Result* game : games) {
      if (const auto found = stored.find(keys_.SourceKey(*game)); found != stored.end()) {
        const auto kept = std::ranges::lower_bound(outcomes, found->second, {}, &Outcome::id);
        if (kept != outcomes.end() && kept->id == found->second &&
            IsSameResult(*kept, OutcomeOf(*game)) && Claim(*game, kept->id)) {
          continue;
        }
        with_taken_key_.insert(game);
      }
      open.push_back(game);
    }
    return open;
  }

  // Games with places only, whose ids were added, dropped or dealt out anew.
  Games ByIdentity(Games open, const std::vector<Result>& all) {
    if (equal_games_.empty() || open.empty()) return open;
    std::set<std::string> ids;
    for (const Result& game : all) {
      if (!game.has_id) continue;
      ids.insert({results::NameKey(game.id), WithoutScope(results::NameKey(game.id))});
    }
    std::erase_if(open, [&](const Result* game) {
      return ClaimEqualGame(*game, [&](const std::string& stored) {
        if (!game->has_id || stored == game->identity) return true;
        const std::string id = stored.substr(game->identity.size() + kBeforeId.size());
        return ids.contains(id) || WithoutScope(id) == results::NameKey(game->id);
      });
    });
    return open;
  }

  // Where no id leads to it, a mended game shows as one that the archive has and the file has lost.
  Games ByTable(Games games) {
    const std::map<RecordId, std::string> keys = UnmatchedOnTheDaysOf(games);
    if (keys.empty()) return games;
    std::vector<RecordId> ids;
    ids.reserve(keys.size());
    for (const auto& [id, key] : keys) ids.push_back(id);
    Lookalikes lost;
    InBatches(ids, [&](const std::vector<RecordId>& batch) {
      for (const Outcome& kept : LoadOutcomes(transaction_, batch)) lost.Add(kept);
    });
    std::erase_if(games, [&](const Result* game) {
      const std::optional<RecordId> same = lost.TakeSameResult(OutcomeOf(*game));
      return same && Claim(*game, *same);
    });
    const auto is_mended = [&](const Result& game, std::optional<RecordId> original) {
      if (original) NoteChange(game, keys.at(*original));
      return original.has_value();
    };
    std::erase_if(games, [&](const Result* game) {
      return is_mended(*game, lost.TakeSameWorths(OutcomeOf(*game)));
    });
    std::erase_if(games, [&](const Result* game) {
      return is_mended(*game, lost.FindSimilarTable(OutcomeOf(*game)));
    });
    return games;
  }

  // With their keys. A void game is left out, so that a file can replace it.
  std::map<RecordId, std::string> UnmatchedOnTheDaysOf(const Games& games) {
    std::set<results::Day> days;
    std::vector<std::string> former_keys;
    for (const Result* game : games) {
      days.insert(game->date.value());
      if (game->has_id && WithoutScope(game->id) != game->id) {
        former_keys.push_back(Prefix(keys_.source) + WithoutScope(results::NameKey(game->id)));
      }
    }
    std::vector<std::string> noons;
    noons.reserve(days.size());
    for (const results::Day day : days) noons.push_back(TimeText(NoonOf(day)));
    std::map<RecordId, std::string> keys;
    for (const Row& row : transaction_.Execute(
             R"(SELECT d.id, d.source_key FROM statistics.results r,
                  LATERAL (SELECT id, source_key FROM statistics.records
                           WHERE id = r.record_id OFFSET 0) d
                WHERE r.finished_at = ANY ($1::timestamptz[]) AND NOT r.voided
                  AND (left(d.source_key, length($2)) = $2 OR d.source_key = ANY ($3::text[])))",
             {noons, keys_.UnnamedPrefix(), former_keys})) {
      if (!match_.known.contains(row.Int64(0))) keys[row.Int64(0)] = row.Text(1);
    }
    return keys;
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
    const auto [holder, is_free] = fresh_lines_.emplace(keys_.SourceKey(game), game.line);
    if (!is_free) {
      match_.faults.push_back(
          {game.line,
           fmt::format("The game on line {} gets the key '{}' too. Give each an id of its own.",
                       holder->second, holder->first)});
      return;
    }
    match_.fresh.push_back(&game);
  }

  void NoteChange(const Result& game, const std::string& source_key) {
    const std::string what = game.has_id ? "Game " + game.id : "A game like this one";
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
  std::map<std::string, std::vector<EqualGame>> equal_games_;  // by identity, the latest first
  std::set<const Result*> with_taken_key_;
  std::map<std::string, int> fresh_lines_;  // by key
  FileMatch match_;
};

}  // namespace

std::string FileKeys::SourceKey(const Result& game) const {
  constexpr std::size_t kDigits = 16;
  return game.has_id ? Prefix(source) + results::NameKey(game.id)
                     : UnnamedPrefix() + game.identity.substr(0, kDigits);
}

std::string FileKeys::Fingerprint(const Result& game) {
  // Equal scores mark one game whatever its id, but one table may well repeat its places in a day.
  const bool needs_id = game.has_id && !game.finishers.front().net_worth;
  if (!needs_id) return game.identity;
  return fmt::format("{}{}{}", game.identity, kBeforeId, results::NameKey(game.id));
}

std::string FileKeys::UnnamedPrefix() const { return Prefix(source) + '~'; }

FileMatch MatchFile(runtime::Transaction& transaction, const std::vector<Result>& games,
                    const FileKeys& keys) {
  return Matcher(transaction, keys).Match(games);
}

}  // namespace railhead::statistics
