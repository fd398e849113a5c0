#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "services/results/player_name.h"
#include "services/statistics/archive/amendments.h"
#include "services/statistics/archive/players.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/league/fixture_results.h"
#include "services/statistics/league/input_limits.h"
#include "services/statistics/league/season_store.h"

namespace railhead::statistics {
namespace {

// "Ana 5000, Ben 4200", or with places alone "Ana (1), Ben (2)". Best first.
std::string ScoresText(const std::optional<FixtureResult>& result) {
  std::vector<FixtureResult::Placing> placings = result.value().placings;
  std::ranges::stable_sort(placings, {}, &FixtureResult::Placing::place);
  std::vector<std::string> scores;
  scores.reserve(placings.size());
  for (const auto& [person, place, net_worth] : placings) {
    scores.push_back(net_worth ? fmt::format("{} {}", person.name, *net_worth)
                               : fmt::format("{} ({})", person.name, place));
  }
  return fmt::format("{} on {}", fmt::join(scores, ", "), result.value().date);
}

void RequireNoGame(const Fixture& fixture) {
  if (fixture.cancelled) {
    RefuseChange(
        "FIXTURE_CANCELLED",
        fmt::format("Fixture {} is cancelled. Void it to have it played.", fixture.number));
  }
  if (fixture.result || fixture.state() == v1::FIXTURE_STATE_PLAYING) {
    RefuseChange("FIXTURE_BEGUN", fmt::format("Fixture {} has a {}. Void it first.", fixture.number,
                                              fixture.result ? "result" : "hosted game"));
  }
}

void RequirePlayers(const Fixture& fixture, const std::vector<PlayerId>& players) {
  if (!fixture.Fits(players)) {
    RefuseChange("PLAYERS_DIFFER",
                 fmt::format("Fixture {} is for {}. Record any forfeit or substitute first.",
                             fixture.number, fixture.OccupantNames()));
  }
}

NewResult ReadScores(const SeasonEdit& edit, const Change::EnterResult& change) {
  if (change.scores_size() < results::kMinPlayersInGame ||
      change.scores_size() > results::kMaxPlayersInGame) {
    RefuseField("scores", fmt::format("A game has {} to {} players.", results::kMinPlayersInGame,
                                      results::kMaxPlayersInGame));
  }
  NewResult entered{.fixture = change.fixture(), .result = {}, .players = {}};
  for (const Change::Score& score : change.scores()) {
    const Person person = edit.PersonNamed(score.player(), "scores");
    if (std::ranges::count(entered.players, person.id) > 0) {
      RefuseField("scores", fmt::format("{} is named twice.", person.name));
    }
    entered.players.push_back(person.id);
    entered.result.finishers.push_back(
        {.player = score.player(),
         .place = score.place(),
         .net_worth = score.has_net_worth() ? std::optional(score.net_worth()) : std::nullopt});
  }
  return entered;
}

std::string Correct(const SeasonEdit& edit, Fixture& fixture, const Change::EnterResult& change) {
  if (fixture.linked && !edit.caller.is_admin()) {
    runtime::Deny(edit.caller,
                  "This result came from outside the league: only an admin corrects it.");
  }
  const NewResult entered = ReadScores(edit, change);
  if (!std::ranges::is_permutation(entered.players, fixture.result.value().players())) {
    RequirePlayers(fixture, entered.players);
  }
  Correction correction{.finishers = entered.result.finishers};
  if (!change.date().empty()) correction.date = DayOrToday(change.date(), "date");
  if (edit.reason.empty()) {
    RefuseField("reason",
                fmt::format("Fixture {} has a result. A reason is required to correct it.",
                            fixture.number));
  }
  const RecordId id = fixture.record.value();
  CorrectResult(edit.archive, edit.transaction, id, correction, Sign(edit.caller, edit.reason));
  return fmt::format("Fixture {} is corrected to {}; it was {}.", fixture.number,
                     ScoresText(LoadResult(edit.transaction, id)), ScoresText(fixture.result));
}

}  // namespace

std::string Apply(const SeasonEdit& edit, const Change::EnterResult& change) {
  Fixture& fixture = edit.season.FindFixture(change.fixture());
  if (fixture.result) return Correct(edit, fixture, change);
  RequireNoGame(fixture);
  NewResult entered = ReadScores(edit, change);
  RequirePlayers(fixture, entered.players);
  entered.result.date = DayOrToday(change.date(), "date");
  StoreResults(edit, {entered});
  return fmt::format("Fixture {} ended {}.", fixture.number,
                     ScoresText(LoadResult(edit.transaction, fixture.record.value())));
}

std::string Apply(const SeasonEdit& edit, const Change::LinkResult& change) {
  Fixture& fixture = edit.season.FindFixture(change.fixture());
  RequireNoGame(fixture);
  CheckName(change.source_key(), "source_key");
  const std::optional<RecordId> id = FindResult(edit.transaction, change.source_key());
  const std::optional<FixtureResult> result = id ? LoadResult(edit.transaction, *id) : std::nullopt;
  if (!id || !result) {
    RefuseUnknown("GAME_NOT_FOUND", "source_key",
                  fmt::format("No result that counts is recorded as '{}'.", change.source_key()));
  }
  if (const auto why = WhyNotLinkable(edit, *id)) RefuseChange("RESULT_TAKEN", *why);
  RequirePlayers(fixture, result->players());
  if (results::NameKey(result->title) != results::NameKey(fixture.title)) {
    RefuseChange("TITLE_DIFFERS", fmt::format("Fixture {} is a game of {}, not of {}.",
                                              fixture.number, fixture.title, result->title));
  }
  LinkResult(edit, fixture, *id);
  return fmt::format("Fixture {} has the result '{}': {}.", fixture.number, result->source_key,
                     ScoresText(result));
}

std::string Apply(const SeasonEdit& edit, const Change::VoidFixture& change) {
  Fixture& fixture = edit.season.FindFixture(change.fixture());
  const Signature signature = Sign(edit.caller, edit.reason);
  std::string summary = fmt::format("Fixture {} is {}.", fixture.number,
                                    change.cancel() ? "cancelled" : "to be played again");
  if (fixture.result) {
    summary += fmt::format(" It had ended {}.", ScoresText(fixture.result));
    edit.transaction.Execute(
        "INSERT INTO statistics.dropped_results VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        {edit.season.league, edit.season.number, fixture.record.value()});
    if (!fixture.linked) {
      MarkResult(edit.archive, edit.transaction, fixture.record.value(), Mark::kVoid, signature);
    }
  } else if (!fixture.game_id.empty()) {
    summary += fmt::format(" The game {} no longer counts for the league.", fixture.game_id);
  }
  DetachResult(edit, fixture);
  fixture.cancelled = change.cancel();
  return summary;
}

}  // namespace railhead::statistics
