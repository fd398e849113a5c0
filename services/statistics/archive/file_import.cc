#include "services/statistics/archive/file_import.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "services/results/import_limit.h"
#include "services/statistics/archive/file_match.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/reported_result.h"
#include "services/statistics/archive/revision.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

using results::Result;
using runtime::Transaction;

constexpr std::size_t kMaxSourceBytes = 64;

void CheckRequest(std::string_view file, const ImportOptions& options) {
  if (file.size() > results::kMaxImportBytes) RefuseField("file", results::kImportTooLarge);
  if (!options.source.empty()) CheckName(options.source, "source");
  if (options.source.size() > kMaxSourceBytes || options.source.find(':') != std::string::npos) {
    RefuseField("source",
                fmt::format("A source has at most {} bytes, and no colon.", kMaxSourceBytes));
  }
  if (!options.reading.title.empty()) CheckName(options.reading.title, "default_title");
  if (!options.league.empty()) CheckName(options.league, "league");
  if (options.season < 0) RefuseField("season", "Seasons count from 1.");
  if (options.season > 0 && options.league.empty()) {
    RefuseField("season", "A season needs a league.");
  }
}

// As they first appear.
std::vector<std::string> NewNames(const FileMatch& match) {
  std::vector<std::string> names;
  std::set<std::string_view> seen;
  for (const Result* game : match.fresh) {
    for (const results::Finisher& finisher : game->finishers) {
      if (match.players.at(finisher.player).id == 0 && seen.insert(finisher.player).second) {
        names.push_back(finisher.player);
      }
    }
  }
  return names;
}

std::vector<RecordId> KnownIds(const FileMatch& match) {
  std::vector<RecordId> ids;
  ids.reserve(match.known.size());
  for (const auto& [id, line] : match.known) ids.push_back(id);
  return ids;
}

// Of the results in $1, those that are not in the league $2 and, unless it is 0, the season $3.
constexpr std::string_view kElsewhere = R"(
  SELECT record_id, league, season FROM statistics.result_leagues
  WHERE record_id = ANY ($1::bigint[])
    AND (league <> $2 OR ($3::int <> 0 AND season IS DISTINCT FROM $3::int)))";

// A fixture's result counts in its season's standings, so no import takes it away.
void FaultHeldByFixtures(Transaction& transaction, const ImportOptions& options, FileMatch& match) {
  InBatches(KnownIds(match), [&](const std::vector<RecordId>& ids) {
    for (const runtime::Row& row : transaction.Execute(
             fmt::format(R"(SELECT record_id, e.league, e.season FROM ({}) e WHERE EXISTS (
                              SELECT FROM statistics.fixtures f WHERE f.record_id = e.record_id))",
                         kElsewhere),
             {ids, options.league, options.season})) {
      match.faults.push_back(
          {match.known.extract(row.Int64(0)).mapped(),
           fmt::format(
               "The game is a fixture's result in season {} of the league '{}', and stays there.",
               row.Int(2), row.Text(1))});
    }
  });
}

// A result that somebody took out of the ratings stays out.
std::vector<RecordId> NeverRated(Transaction& transaction, const std::vector<RecordId>& ids) {
  std::vector<RecordId> unrated;
  InBatches(ids, [&](const std::vector<RecordId>& batch) {
    std::ranges::copy(IdsOf(transaction.Execute(
                          R"(SELECT record_id FROM statistics.results r
           WHERE record_id = ANY ($1::bigint[]) AND NOT opted_in AND NOT EXISTS (
             SELECT FROM statistics.amendments a WHERE a.record_id = r.record_id AND kind = 'unrate')
           ORDER BY record_id)",
                          {batch})),
                      std::back_inserter(unrated));
  });
  return unrated;
}

class Importer {
 public:
  Importer(const Archive& archive, Transaction& transaction, const ImportOptions& options,
           FileMatch match)
      : transaction_(transaction),
        options_(options),
        match_(std::move(match)),
        revision_(archive, transaction) {}

  void Store(const std::vector<std::string>& new_names, const std::vector<RecordId>& to_rate) {
    InBatches(new_names, [&](const std::vector<std::string>& names) {
      const std::vector<KnownPlayer> added = ResolvePlayers(transaction_, names);
      for (std::size_t index = 0; index < names.size(); ++index) {
        match_.players[names[index]] = added[index];
      }
    });
    InBatches(match_.fresh, [&](const std::vector<const Result*>& games) { StoreBatch(games); });
    revision_.Announce(added_);
    revision_.Amend(
        to_rate, [](Outcome& outcome) { outcome.says.opted_in = true; }, "rate",
        options_.signature);
    InBatches(KnownIds(match_), [&](const std::vector<RecordId>& ids) {
      Untie(ids);
      revision_.Announce(Tie(ids));
    });
    revision_.Finish();
    if (match_.fresh.size() >= kBatchSize) RefreshPlanner(transaction_);
  }

 private:
  void StoreBatch(const std::vector<const Result*>& games) {
    const FileKeys keys = {options_.source};
    RowBatch records;
    for (const Result* game : games) {
      records.Add({keys.SourceKey(*game), FileKeys::Fingerprint(*game)});
    }
    // Ids rise in the file's order, which so decides the order of one day's games.
    const std::vector<RecordId> ids = IdsOf(records.Send(transaction_, R"(
      WITH added AS (
        INSERT INTO statistics.records (source_key, fingerprint)
        SELECT key, fingerprint
        FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS given (key, fingerprint, turn)
        ORDER BY turn RETURNING id)
      SELECT id FROM added ORDER BY id)"));
    std::vector<Outcome> outcomes;
    outcomes.reserve(games.size());
    for (const Result* game : games)
      outcomes.push_back({ids.at(outcomes.size()), VersionOf(*game)});
    AppendVersions(transaction_, outcomes);
    Tie(ids);
    revision_.Add(outcomes);
    added_.insert(added_.end(), ids.begin(), ids.end());
  }

  Version VersionOf(const Result& game) {
    const auto [title, is_new] = titles_.try_emplace(game.title);
    if (is_new) title->second = ResolveTitle(transaction_, game.title);
    Version version = {.title = title->second,
                       .finished_at = NoonOf(game.date.value()),
                       .opted_in = options_.rated};
    SetFinishers(
        game.finishers, [&](const std::string& name) { return match_.players.at(name).name_id; },
        version);
    return version;
  }

  // Takes results out of any other league or season, with a line in the trail.
  void Untie(const std::vector<RecordId>& ids) {
    if (options_.league.empty()) return;
    transaction_.Execute(fmt::format(R"(
      WITH moved AS (
        DELETE FROM statistics.result_leagues
        WHERE record_id = ANY (ARRAY(SELECT record_id FROM ({}) e)) RETURNING *)
      INSERT INTO statistics.amendments (kind, author, record_id, reason)
      SELECT 'move', $4::text, record_id,
             concat('Imported into ', $2::text, ' season ' || nullif($3::int, 0), ', from ', league,
                    ' season ' || season)
      FROM moved ORDER BY record_id)",
                                     kElsewhere),
                         {ids, options_.league, options_.season, options_.signature.author});
  }

  std::vector<RecordId> Tie(const std::vector<RecordId>& ids) {
    if (options_.league.empty()) return {};
    return PutInLeague(transaction_, ids, options_.league, options_.season);
  }

  Transaction& transaction_;
  const ImportOptions& options_;
  FileMatch match_;
  Revision revision_;
  std::vector<RecordId> added_;
  std::map<std::string, std::string> titles_;  // the archive's spellings, by the file's
};

}  // namespace

Imported ImportFile(const Archive& archive, std::string_view file, const ImportOptions& options) {
  CheckRequest(file, options);
  results::ResultsFile read = results::ReadResultsFile(file, options.reading);
  Imported imported = {.refused = read.refused,
                       .faulty_games = read.faulty_games,
                       .faults = std::move(read.faults),
                       .layout = read.layout};
  if (read.refused) return imported;

  archive.database().Transact([&](Transaction& transaction) {
    LockArchive(transaction);
    if (!options.league.empty()) {
      for (Dependant* dependant : archive.dependants()) {
        dependant->CheckLeague(transaction, options.league, options.season);
      }
    }
    FileMatch match = MatchFile(transaction, read.games, {options.source});
    if (!options.league.empty()) FaultHeldByFixtures(transaction, options, match);
    const std::vector<std::string> new_names = NewNames(match);
    const std::vector<RecordId> to_rate =
        options.rated ? NeverRated(transaction, KnownIds(match)) : std::vector<RecordId>();
    imported.new_games = static_cast<int>(match.fresh.size());
    imported.known_games = static_cast<int>(match.known.size());
    imported.faulty_games += static_cast<int>(match.faults.size());
    imported.new_players = static_cast<int>(new_names.size());
    imported.newly_rated_games = static_cast<int>(to_rate.size());
    std::ranges::move(match.faults, std::back_inserter(imported.faults));
    imported.stored = !options.dry_run && (imported.faults.empty() || options.skip_faulty);
    if (imported.stored) {
      Importer(archive, transaction, options, std::move(match)).Store(new_names, to_rate);
    }
  });
  std::ranges::stable_sort(imported.faults, {}, &results::Fault::line);
  return imported;
}

}  // namespace railhead::statistics
