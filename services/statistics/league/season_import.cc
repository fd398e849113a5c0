#include "services/statistics/league/season_import.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "services/results/player_name.h"
#include "services/statistics/archive/file_match.h"
#include "services/statistics/archive/players.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/league/fixture_results.h"
#include "services/statistics/league/input_limits.h"
#include "services/statistics/league/rules.h"
#include "services/statistics/league/season_store.h"

namespace railhead::statistics {
namespace {

using results::Result;

constexpr std::size_t kMaxFaults = 10'000;
// Stands for today in a game without a date, whose identity must be the same tomorrow.
constexpr results::Day kNoDay;

results::Day DayOf(const Result& game) {
  return game.date == kNoDay ? DayOrToday({}, {}) : game.date.value();
}

// Ends the work on one game, before it has changed anything.
class GameFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct FileGame {
  const Result* result;
  std::vector<std::string> names;
  std::vector<PlayerId> players;   // 0 for a name that the archive lacks
  std::optional<RecordId> stored;  // from this or an equal file, by anybody
};

bool HasTitle(const Result& game, const std::string& title) {
  return game.title.empty() || results::NameKey(game.title) == results::NameKey(title);
}

bool HasScores(const FileGame& game, const FixtureResult& result) {
  return std::ranges::all_of(result.placings, [&](const FixtureResult::Placing& placing) {
    const results::Finisher& finisher = game.result->finishers.at(
        std::ranges::find(game.players, placing.person.id) - game.players.begin());
    return finisher.place == placing.place &&
           (!finisher.net_worth || finisher.net_worth == placing.net_worth);
  });
}

// An organiser imports one growing spreadsheet again and again, and may have entered some of its
// games by hand. So the games that the season has are set aside first.
class Importer {
 public:
  Importer(const SeasonEdit& edit, const v1::ImportSeasonResultsRequest& request)
      : edit_(edit), season_(edit.season), adds_players_(request.add_players()) {}

  void Place(const std::vector<Result>& results) {
    std::vector<FileGame> games;
    games.reserve(results.size());
    for (const Result& result : results) games.push_back(LookUp(result));
    already_entered += static_cast<int>(
        std::erase_if(games, [&](const FileGame& game) { return ClaimByRecord(game); }));
    already_entered += static_cast<int>(
        std::erase_if(games, [&](const FileGame& game) { return ClaimByScores(game); }));
    already_entered += static_cast<int>(
        std::erase_if(games, [&](const FileGame& game) { return ClaimDropped(game); }));
    for (const FileGame& game : games) {
      try {
        // An earlier game may have added some of its names.
        Enter(LookUp(*game.result));
        ++entered;
      } catch (const GameFault& fault) {
        faults.push_back({game.result->line, fault.what()});
      }
    }
  }

  std::vector<NewResult> to_store;
  std::vector<results::Fault> faults;
  int entered = 0;
  int already_entered = 0;

 private:
  FileGame LookUp(const Result& result) const {
    FileGame game{.result = &result, .names = {}, .players = {}, .stored = std::nullopt};
    for (const results::Finisher& finisher : result.finishers)
      game.names.push_back(finisher.player);
    for (const KnownPlayer& known : FindPlayers(edit_.transaction, game.names)) {
      game.players.push_back(known.id);
    }
    const runtime::Rows stored = edit_.transaction.Execute(
        "SELECT id FROM statistics.records WHERE fingerprint = $1 ORDER BY id DESC LIMIT 1",
        {FileKeys::Fingerprint(result)});
    if (!stored.empty()) game.stored = stored.front().Int64(0);
    return game;
  }

  // One that has been voided since must not come back with the next import.
  bool ClaimByRecord(const FileGame& game) {
    if (!game.stored) return false;
    const auto fixture = std::ranges::find(season_.fixtures, game.stored, &Fixture::record);
    if (fixture != season_.fixtures.end()) {
      claimed_.insert(fixture->number);
      return true;
    }
    return !LoadResult(edit_.transaction, *game.stored) && !WhyNotLinkable(edit_, *game.stored);
  }

  // Among the finished fixtures that no game of the file stands for yet.
  template <typename Accepts>
  const Fixture* FindPlayed(const FileGame& game, Accepts accepts) const {
    for (const Fixture& fixture : season_.fixtures) {
      if (fixture.result && !claimed_.contains(fixture.number) &&
          std::ranges::is_permutation(fixture.result->players(), game.players) &&
          HasTitle(*game.result, fixture.result->title) && accepts(*fixture.result)) {
        return &fixture;
      }
    }
    return nullptr;
  }

  bool ClaimByScores(const FileGame& game) {
    const results::Day day = DayOf(*game.result);
    // Equal places on another day are another game; equal worths are not.
    const bool any_day = game.result->finishers.front().net_worth || game.result->date == kNoDay;
    const Fixture* same = FindPlayed(game, [&](const FixtureResult& result) {
      return HasScores(game, result) && (any_day || result.date == results::DayText(day));
    });
    if (same != nullptr) claimed_.insert(same->number);
    return same != nullptr;
  }

  // By the same test as ClaimByScores.
  bool ClaimDropped(const FileGame& game) {
    const bool by_worth = game.result->finishers.front().net_worth.has_value();
    std::vector<int> scores;
    scores.reserve(game.players.size());
    for (const results::Finisher& finisher : game.result->finishers) {
      scores.push_back(finisher.net_worth.value_or(finisher.place));
    }
    const runtime::Rows found = edit_.transaction.Execute(
        R"(
      SELECT record_id FROM statistics.dropped_results LEFT JOIN statistics.versions USING (record_id)
      WHERE league = $1 AND season = $2 AND record_id <> ALL ($3::bigint[])
        AND (record_id = $4
             OR ($5 OR (finished_at AT TIME ZONE 'UTC')::date = $6::date)
                AND ARRAY(SELECT ARRAY[main_id, score]
                          FROM unnest(name_ids, CASE WHEN $5 THEN net_worths ELSE places END)
                               AS seats (id, score)
                          JOIN statistics.players USING (id) ORDER BY 1)
                    = ARRAY(SELECT ARRAY[id, score]
                            FROM unnest($7::bigint[], $8::bigint[]) AS seats (id, score) ORDER BY 1))
      LIMIT 1)",
        {season_.league, season_.number, claimed_records_, game.stored, by_worth,
         results::DayText(DayOf(*game.result)), game.players, scores});
    if (!found.empty()) claimed_records_.push_back(found.front().Int64(0));
    return !found.empty();
  }

  void CheckIsNew(const FileGame& game) const {
    const std::string day = results::DayText(DayOf(*game.result));
    if (const Fixture* other =
            FindPlayed(game, [&](const FixtureResult& result) { return result.date == day; })) {
      throw GameFault(
          fmt::format("Fixture {} has these players on this day, with another result. "
                      "Correct it; or, if this is another game, enter it by hand.",
                      other->number));
    }
    for (std::size_t index = 0; index < game.players.size(); ++index) {
      if (game.players[index] != 0 && std::ranges::count(game.players, game.players[index]) > 1) {
        throw GameFault(fmt::format("{} is in this game under two names.", game.names[index]));
      }
    }
    if (!game.stored) return;
    if (const auto why = WhyNotLinkable(edit_, *game.stored)) throw GameFault(*why);
    if (!std::ranges::is_permutation(LoadResult(edit_.transaction, *game.stored).value().players(),
                                     game.players)) {
      throw GameFault("The history has this game, corrected to other players.");
    }
  }

  Fixture* FindOpen(const FileGame& game) {
    const Fixture* playing = nullptr;
    Fixture* despite_forfeit = nullptr;
    for (Fixture& fixture : season_.fixtures) {
      if (!fixture.Fits(game.players) || claimed_.contains(fixture.number) ||
          !HasTitle(*game.result, fixture.title)) {
        continue;
      }
      const auto taken = std::ranges::count_if(fixture.seats, &FixtureSeat::is_taken);
      if (fixture.is_open() && taken == std::ssize(game.players)) return &fixture;
      if (fixture.is_open() && despite_forfeit == nullptr) despite_forfeit = &fixture;
      if (fixture.state() == v1::FIXTURE_STATE_PLAYING) playing = &fixture;
    }
    if (playing == nullptr) return despite_forfeit;
    throw GameFault(fmt::format("Fixture {} has a hosted game. Void it first.", playing->number));
  }

  int DivisionOf(const FileGame& game) const {
    std::set<int> divisions;
    for (std::size_t index = 0; index < game.players.size(); ++index) {
      if (const Member* member = season_.MemberOrNull(game.players[index])) {
        divisions.insert(member->division);
      } else if (!adds_players_) {
        throw GameFault(fmt::format("{} is not in {}.", game.names[index], season_.name));
      }
    }
    if (divisions.size() > 1) throw GameFault("These players are not of one division.");
    return divisions.empty() ? static_cast<int>(season_.divisions.size()) - 1 : *divisions.begin();
  }

  Fixture& AddFixture(FileGame& game) {
    const int division = DivisionOf(game);
    // A game that misses the schedule is most often a substitute or forfeit not yet recorded.
    if (std::ranges::any_of(season_.fixtures, [&](const Fixture& fixture) {
          return fixture.division == division && fixture.round > 0;
        })) {
      throw GameFault(
          "No open fixture has these players and this title. Record the forfeit or "
          "substitute, or add a fixture.");
    }
    const Result& result = *game.result;
    const auto* title = result.title.empty() ? &season_.rules.titles(0)
                                             : FindSeasonTitle(season_.rules, result.title);
    if (title == nullptr) {
      throw GameFault(fmt::format("{} is not a title of {}.", result.title, season_.name));
    }
    const std::vector<Person> people = edit_.People(game.names, "file");
    std::vector<Person> by_seat(people.size());
    for (std::size_t index = 0; index < people.size(); ++index) {
      if (season_.MemberOrNull(people[index].id) == nullptr)
        season_.AddMember(people[index], division);
      game.players[index] = people[index].id;
      by_seat.at(result.finishers[index].seat.value_or(index)) = people[index];
    }
    return season_.AddFixture(division, 0, title->name(), by_seat);
  }

  void Enter(FileGame game) {
    CheckIsNew(game);
    Fixture* open = FindOpen(game);
    Fixture& fixture = open != nullptr ? *open : AddFixture(game);
    claimed_.insert(fixture.number);
    if (game.stored) {
      LinkResult(edit_, fixture, *game.stored);
    } else {
      to_store.push_back(
          {fixture.number, *game.result, game.players, FileKeys::Fingerprint(*game.result)});
      to_store.back().result.date = DayOf(*game.result);
    }
  }

  const SeasonEdit& edit_;
  Season& season_;
  const bool adds_players_;
  std::set<int> claimed_;                  // numbers of fixtures
  std::vector<RecordId> claimed_records_;  // among the dropped
};

}  // namespace

results::ResultsFile ReadSeasonFile(const v1::ImportSeasonResultsRequest& request) {
  if (request.file().size() > kMaxSeasonFileBytes) {
    RefuseField("file",
                fmt::format("A season's file has at most {} MiB.", kMaxSeasonFileBytes >> 20U));
  }
  if (!request.default_title().empty()) CheckName(request.default_title(), "default_title");
  const std::string& date = request.default_date();
  results::ReadOptions options{.title = request.default_title(),
                               .date = date.empty() ? kNoDay : DayOrToday(date, "default_date"),
                               .needs_title = false,
                               .encoding = request.encoding()};
  if (request.has_day_first()) {
    options.date_order =
        request.day_first() ? results::DateOrder::kDayFirst : results::DateOrder::kMonthFirst;
  }
  results::ResultsFile file = results::ReadResultsFile(request.file(), options);
  CheckLimit("A season", file.games.size(), kMaxFixtures, "fixtures");
  return file;
}

void ImportSeasonFile(const SeasonEdit& edit, const results::ResultsFile& file,
                      const v1::ImportSeasonResultsRequest& request,
                      v1::ImportSeasonResultsResponse& response) {
  Importer importer(edit, request);
  importer.faults = file.faults;
  importer.Place(file.games);
  std::ranges::stable_sort(importer.faults, {}, &results::Fault::line);
  importer.faults.resize(std::min(importer.faults.size(), kMaxFaults));
  for (const results::Fault& fault : importer.faults) {
    v1::ImportSeasonResultsResponse::Fault& written = *response.add_faults();
    written.set_line(fault.line);
    written.set_cause(fault.cause);
  }
  response.set_already_entered(importer.already_entered);
  if (!importer.faults.empty() && !request.skip_faulty()) return;
  StoreResults(edit, std::move(importer.to_store));
  response.set_entered(importer.entered);
}

}  // namespace railhead::statistics
