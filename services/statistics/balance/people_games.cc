#include "services/statistics/balance/people_games.h"

#include <sstream>

#include "railhead/v1/experiment.pb.h"
#include "railhead/v1/statistics.pb.h"
#include "services/balance/summariser.h"
#include "services/results/openskill.h"
#include "services/wire/action.h"

namespace railhead::statistics {
namespace {

constexpr int kPageSize = 500;

constexpr std::string_view kPage = R"(
  SELECT s.record_id, s.summary,
    (SELECT string_agg(coalesce(
       (SELECT h.mu FROM statistics.rating_history h
        WHERE h.player_id = p.player_id AND h.pool = ''
          AND (h.finished_at, h.record_id) < (r.finished_at, r.record_id)
        ORDER BY h.finished_at DESC, h.record_id DESC LIMIT 1), $4)::text, ' ' ORDER BY p.seat)
     FROM statistics.placings p WHERE p.record_id = s.record_id)
  FROM statistics.game_summaries s JOIN statistics.results r USING (record_id)
  WHERE s.record_id > $1 AND NOT r.voided AND NOT r.corrected
    AND $2 IN ('', r.title) AND $3 IN (0, r.player_count)
  ORDER BY s.record_id LIMIT $5)";

v1::GameSummary RatedSummary(const runtime::Row& row) {
  v1::GameSummary summary;
  const bool whole = summary.ParseFromString(row.Bytea(1));
  std::istringstream ratings(row.Text(2));
  for (v1::GameSummary::Player& player : *summary.mutable_players()) {
    double rating = 0;
    ratings >> rating;
    player.set_rating(rating);
  }
  if (!whole || !ratings)
    throw std::runtime_error("the summary of record " + row.Text(0) + " is damaged");
  return summary;
}

}  // namespace

void SummaryKeeper::GameReplayed(runtime::Transaction& transaction, RecordId id,
                                 const v1::GameRecord& record, const v1::GameHistory& /*history*/) {
  for (const v1::GameRecord::Player& player : record.players()) {
    if (!player.bot().empty() || player.resigned()) return;
  }
  const std::shared_ptr<const Ruleset> rules = titles_.Rules(wire::FromWire(record.setup()));
  std::vector<Action> actions;
  actions.reserve(record.actions_size());
  for (const v1::Action& action : record.actions()) {
    actions.push_back(wire::FromWire(rules->data(), action, "record.actions"));
  }
  transaction.Execute(
      "INSERT INTO statistics.game_summaries VALUES ($1, $2)",
      {id, runtime::Bytes{balance::Summarise(*rules, actions).SerializeAsString()}});
}

// It changes no value, but gives the row a new xmin when the writer commits. A rebuild does so too.
void SummaryKeeper::ResultsChanged(runtime::Transaction& transaction,
                                   const std::vector<RecordId>& /*ids*/) {
  transaction.Execute("UPDATE statistics.archive SET only_row = true");
}

std::string EditionOfPeoplesGames(runtime::Database& database) {
  return database.Query("SELECT xmin::text FROM statistics.archive").at(0).Text(0);
}

void ReadPeoplesGames(runtime::Database& database, const PeopleFilter& filter,
                      const std::function<void(const v1::GameSummary&)>& take) {
  for (RecordId after = 0;;) {
    const runtime::Rows rows = database.Query(
        kPage, {after, filter.title, filter.players, results::Skill().mu, kPageSize});
    for (const runtime::Row& row : rows) take(RatedSummary(row));
    if (rows.size() < kPageSize) return;
    after = rows.back().Int64(0);
  }
}

}  // namespace railhead::statistics
