#include "services/statistics/archive/revision.h"

#include <algorithm>
#include <utility>

#include "services/statistics/archive/amendments.h"
#include "services/statistics/archive/sql.h"
#include "services/statistics/archive/tallies.h"

namespace railhead::statistics {
namespace {

bool RatesAlike(const Outcome& one, const Outcome& other) {
  return one.MovesRatings() == other.MovesRatings() && one.says.title == other.says.title &&
         one.says.finished_at == other.says.finished_at && one.player_ids == other.player_ids &&
         one.says.places == other.says.places;
}

// A log needs no version until the trail has to show what it said before.
void KeepFirstVersions(runtime::Transaction& transaction, std::vector<Outcome> outcomes) {
  const std::vector<RecordId> versioned = IdsOf(transaction.Execute(
      R"(SELECT record_id FROM statistics.versions
         WHERE record_id = ANY ($1::bigint[]) AND version = 0 ORDER BY record_id)",
      {IdsOf(outcomes)}));
  std::erase_if(outcomes, [&](const Outcome& outcome) {
    return std::ranges::binary_search(versioned, outcome.id);
  });
  AppendVersions(transaction, outcomes);
}

}  // namespace

Revision::Revision(const Archive& archive, runtime::Transaction& transaction)
    : archive_(archive), transaction_(transaction) {
  LockArchive(transaction);
}

void Revision::Add(std::vector<Outcome>& outcomes) {
  // A plan that was kept from when the tables were small would not do for a large import.
  if (outcomes.size() >= kBatchSize) transaction_.ExecuteScript("DISCARD PLANS");
  WriteOutcomes(transaction_, outcomes);
  for (const Outcome& outcome : outcomes) {
    untallied_.push_back(outcome.id);
    RateAgainFrom(outcome);
  }
}

void Revision::Refresh(const std::vector<RecordId>& ids, const Edit& edit) {
  InBatches(ids, [&](const std::vector<RecordId>& batch) {
    const std::vector<Outcome> before = LoadOutcomes(transaction_, batch);
    std::vector<Outcome> after = before;
    if (edit) std::ranges::for_each(after, edit);
    Replace(before, after);
  });
}

int Revision::Amend(const std::vector<RecordId>& ids, const Edit& edit, std::string_view kind,
                    const Signature& signature) {
  int amended = 0;
  InBatches(ids, [&](const std::vector<RecordId>& batch) {
    std::vector<Outcome> before;
    std::vector<Outcome> after;
    for (Outcome& stored : LoadOutcomes(transaction_, batch)) {
      Outcome edited = stored;
      edit(edited);
      if (edited.says == stored.says) continue;
      before.push_back(std::move(stored));
      after.push_back(std::move(edited));
    }
    if (after.empty()) return;
    KeepFirstVersions(transaction_, before);
    AppendVersions(transaction_, after);
    transaction_.Execute(
        R"(INSERT INTO statistics.amendments (kind, author, reason, record_id, version)
           SELECT $2, $3, $4, record_id, max(version) FROM statistics.versions
           WHERE record_id = ANY ($1::bigint[]) GROUP BY record_id ORDER BY record_id)",
        {IdsOf(after), kind, signature.author, signature.reason});
    Replace(before, after);
    amended += static_cast<int>(after.size());
  });
  return amended;
}

void Revision::Announce(const std::vector<RecordId>& ids) {
  TallyAdded();
  InBatches(ids, [&](const std::vector<RecordId>& batch) {
    for (Dependant* dependant : archive_.dependants())
      dependant->ResultsChanged(transaction_, batch);
  });
}

void Revision::Finish() {
  TallyAdded();
  if (first_to_rate_) RateFrom(transaction_, *first_to_rate_);
  first_to_rate_.reset();
}

void Revision::Replace(const std::vector<Outcome>& before, std::vector<Outcome>& after) {
  const std::vector<RecordId> ids = IdsOf(before);
  TallyAdded();
  TakeFromTallies(transaction_, ids);
  WriteOutcomes(transaction_, after);
  AddToTallies(transaction_, ids);
  for (std::size_t index = 0; index < before.size(); ++index) {
    if (RatesAlike(before[index], after[index])) continue;
    RateAgainFrom(before[index]);
    RateAgainFrom(after[index]);
  }
  Announce(ids);
}

void Revision::RateAgainFrom(const Outcome& outcome) {
  if (!outcome.MovesRatings()) return;
  const Turn turn = {outcome.says.finished_at, outcome.id};
  first_to_rate_ = std::min(turn, first_to_rate_.value_or(turn));
}

void Revision::TallyAdded() {
  if (!untallied_.empty()) AddToTallies(transaction_, std::exchange(untallied_, {}));
}

void RefreshPlanner(runtime::Transaction& transaction) {
  transaction.ExecuteScript(R"(
    SET LOCAL default_statistics_target = 20;
    ANALYZE (SKIP_LOCKED) statistics.records, statistics.players, statistics.result_leagues,
      statistics.results, statistics.placings, statistics.player_totals, statistics.player_tallies,
      statistics.pair_tallies, statistics.ratings, statistics.rating_history, statistics.forecasts)");
}

}  // namespace railhead::statistics
