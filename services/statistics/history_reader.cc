#include "services/statistics/history_reader.h"

#include <fmt/core.h>
#include <google/protobuf/util/time_util.h>

#include "services/results/player_name.h"
#include "services/statistics/archive/players.h"
#include "services/statistics/play/play_store.h"
#include "services/statistics/stored_names.h"

namespace railhead::statistics {
namespace {

using google::protobuf::util::TimeUtil;
using runtime::Row;
using runtime::Rows;

std::optional<RecordId> FirstId(const Rows& rows) {
  if (rows.empty()) return std::nullopt;
  return rows.front().Int64(0);
}

std::string TextOrEmpty(const Row& row, int column) {
  return row.IsNull(column) ? "" : row.Text(column);
}

// Each mix of filters is a statement of its own, so that each is planned on the index that fits.
Rows SelectPage(runtime::Database& database, const ResultQuery& query, int limit) {
  std::optional<KnownPlayer> player;
  if (!query.player.empty()) {
    player = FindPlayer(database, query.player);
    if (!player) return {};
  }
  runtime::Parameters parameters;
  const auto bind = [&](runtime::Parameter value) {
    parameters.push_back(std::move(value));
    return parameters.size();
  };
  const std::string_view ordered = player ? "p" : "r";
  std::string sql = "SELECT r.record_id FROM statistics.results r";
  if (player) sql += " JOIN statistics.placings p USING (record_id)";
  sql += " WHERE NOT r.voided";
  if (player) sql += fmt::format(" AND p.player_id = ${}", bind(player->id));
  if (!query.title.empty()) {
    sql += fmt::format(
        " AND lower(r.title) = (SELECT lower(name) FROM statistics.titles WHERE key = ${})",
        bind(results::NameKey(query.title)));
  }
  if (query.after) {
    const std::size_t time = bind(query.after->text);
    sql += fmt::format(" AND ({0}.finished_at, {0}.record_id) < (${1}, ${2})", ordered, time,
                       bind(query.after->number));
  }
  sql += fmt::format(" ORDER BY {0}.finished_at DESC, {0}.record_id DESC LIMIT ${1}", ordered,
                     bind(limit));
  return database.Query(sql, parameters);
}

}  // namespace

std::optional<RecordId> HistoryReader::FindBySourceKey(const std::string& source_key) const {
  return FirstId(
      database_.Query("SELECT id FROM statistics.records WHERE source_key = $1", {source_key}));
}

std::optional<RecordId> HistoryReader::FindByGameId(const std::string& game_id) const {
  return FirstId(database_.Query(
      "SELECT record_id FROM statistics.results WHERE game_id = $1 ORDER BY record_id DESC",
      {game_id}));
}

v1::GameResult HistoryReader::Result(RecordId id) const { return Results({id}).at(0); }

v1::GameHistory HistoryReader::History(RecordId id) const {
  v1::GameHistory history;
  *history.mutable_result() = Result(id);
  if (history.result().origin() == v1::GAME_ORIGIN_REPORTED) {
    history.mutable_setup()->set_title(history.result().title());
    history.mutable_setup()->set_players(history.result().placings_size());
    return history;
  }
  const Rows setup =
      database_.Query("SELECT setup FROM statistics.results WHERE record_id = $1", {id});
  if (!history.mutable_setup()->ParseFromString(setup.at(0).Bytea(0))) {
    throw std::runtime_error(fmt::format("the setup of record {} is damaged", id));
  }
  ReadRounds(id, history);
  ReadCompanies(id, history);
  ReadTrains(id, history);
  ReadExports(id, history);
  ReadDividends(id, history);
  ReadRuns(id, history);
  ReadPlay(database_, id, history);
  return history;
}

ResultPage HistoryReader::List(const ResultQuery& query) const {
  std::vector<RecordId> ids;
  for (const Row& row : SelectPage(database_, query, query.limit + 1)) ids.push_back(row.Int64(0));
  const bool has_more = std::ssize(ids) > query.limit;
  if (has_more) ids.pop_back();

  ResultPage page{.results = Results(ids)};
  if (has_more) {
    page.more_after = {ids.back(), TimeUtil::ToString(page.results.back().finish_time())};
  }
  return page;
}

std::optional<v1::GetPlayerRecordResponse> HistoryReader::PlayerRecord(
    const std::string& player) const {
  const std::optional<KnownPlayer> known = FindPlayer(database_, player);
  if (!known) return std::nullopt;
  const Rows rows = database_.Query(
      R"(SELECT title, sum(games), sum(wins), sum(place_sum) / sum(games),
                coalesce(sum(worth_sum) / nullif(sum(scored_games), 0), 0), sum(games_with_bots)
         FROM statistics.player_tallies WHERE player_id = $1
         GROUP BY ROLLUP (title) HAVING count(*) > 0 ORDER BY title)",
      {known->id});
  if (rows.empty()) return std::nullopt;
  v1::GetPlayerRecordResponse record;
  record.set_player(known->name);
  for (const Row& row : rows) {
    v1::PlayerTally& tally = row.IsNull(0) ? *record.mutable_overall() : *record.add_titles();
    tally.set_title(TextOrEmpty(row, 0));
    tally.set_games(row.Int(1));
    tally.set_wins(row.Int(2));
    tally.set_mean_place(row.Double(3));
    tally.set_mean_net_worth(row.Double(4));
    tally.set_games_with_bots(row.Int(5));
  }
  return record;
}

std::vector<v1::GameResult> HistoryReader::Results(const std::vector<RecordId>& ids) const {
  const Rows rows = database_.Query(
      R"(SELECT p.seat, p.player, p.bot, p.place, p.net_worth,
                d.source_key, r.game_id, r.title, r.origin,
                (extract(epoch FROM r.finished_at) * 1000000)::bigint, r.end_reason, r.action_count,
                p.loans, p.left_in, r.rated, r.places_only, r.corrected, r.voided
         FROM unnest($1::bigint[]) WITH ORDINALITY AS wanted (record_id, turn)
         JOIN statistics.results r USING (record_id)
         JOIN statistics.placings p USING (record_id)
         JOIN statistics.records d ON d.id = record_id
         ORDER BY wanted.turn, p.seat)",
      {ids});
  std::vector<v1::GameResult> results;
  for (const Row& row : rows) {
    if (row.Int(0) == 0) {
      v1::GameResult& result = results.emplace_back();
      result.set_source_key(row.Text(5));
      result.set_game_id(TextOrEmpty(row, 6));
      result.set_title(row.Text(7));
      result.set_origin(FromStoredName<v1::GameOrigin>(row.Text(8)));
      *result.mutable_finish_time() = TimeUtil::MicrosecondsToTimestamp(row.Int64(9));
      result.set_end_reason(row.Text(10));
      result.set_action_count(row.Int(11));
      result.set_rated(row.Bool(14));
      result.set_places_only(row.Bool(15));
      result.set_corrected(row.Bool(16));
      result.set_voided(row.Bool(17));
    }
    v1::GameResult::Placing& placing = *results.back().add_placings();
    placing.set_seat(row.Int(0));
    placing.set_player(row.Text(1));
    placing.set_bot(TextOrEmpty(row, 2));
    placing.set_place(row.Int(3));
    placing.set_net_worth(row.Int(4));
    placing.set_loans(row.Int(12));
    placing.set_left_in(TextOrEmpty(row, 13));
  }
  return results;
}

void HistoryReader::ReadRounds(RecordId id, v1::GameHistory& history) const {
  const Rows rows = database_.Query(R"(SELECT number, round, net_worth FROM statistics.round_worth
                                       WHERE record_id = $1 ORDER BY number, seat)",
                                    {id});
  for (const Row& row : rows) {
    if (row.Int(0) == history.rounds_size()) history.add_rounds()->set_round(row.Text(1));
    history.mutable_rounds(row.Int(0))->add_net_worth(row.Int(2));
  }
}

void HistoryReader::ReadCompanies(RecordId id, v1::GameHistory& history) const {
  const Rows rows = database_.Query(
      R"(SELECT company, founded_in, par, floated_in, closed_in, merged_into, president,
                final_price, revenue, nationalised, parent
         FROM statistics.companies WHERE record_id = $1 ORDER BY number)",
      {id});
  for (const Row& row : rows) {
    v1::GameHistory::CompanyCareer& career = *history.add_companies();
    career.set_company(row.Text(0));
    career.set_founded_in(row.Text(1));
    career.set_par(row.Int(2));
    career.set_floated_in(TextOrEmpty(row, 3));
    career.set_closed_in(TextOrEmpty(row, 4));
    career.set_merged_into(TextOrEmpty(row, 5));
    if (!row.IsNull(6)) career.set_president(row.Int(6));
    career.set_final_price(row.Int(7));
    career.set_revenue(row.Int(8));
    career.set_nationalised(row.Bool(9));
    career.set_parent(TextOrEmpty(row, 10));
  }
}

void HistoryReader::ReadTrains(RecordId id, v1::GameHistory& history) const {
  const Rows rows = database_.Query(R"(SELECT round, company, train, from_store, from_company, price
                                       FROM statistics.trains WHERE record_id = $1 ORDER BY number)",
                                    {id});
  for (const Row& row : rows) {
    v1::GameHistory::TrainPurchase& purchase = *history.add_trains();
    purchase.set_round(row.Text(0));
    purchase.set_company(row.Text(1));
    purchase.set_train(row.Text(2));
    if (!row.IsNull(3)) purchase.mutable_from()->set_store(FromStoredName<v1::Store>(row.Text(3)));
    if (!row.IsNull(4)) purchase.mutable_from()->set_company(row.Text(4));
    purchase.set_price(row.Int(5));
  }
}

void HistoryReader::ReadExports(RecordId id, v1::GameHistory& history) const {
  const Rows rows = database_.Query(
      "SELECT round, train FROM statistics.exports WHERE record_id = $1 ORDER BY number", {id});
  for (const Row& row : rows) {
    v1::GameHistory::TrainExport& exported = *history.add_exports();
    exported.set_round(row.Text(0));
    exported.set_train(row.Text(1));
  }
}

void HistoryReader::ReadDividends(RecordId id, v1::GameHistory& history) const {
  const Rows rows = database_.Query(R"(SELECT round, company, collected, paid
                                       FROM statistics.dividends WHERE record_id = $1
                                       ORDER BY number)",
                                    {id});
  for (const Row& row : rows) {
    v1::GameHistory::Dividend& dividend = *history.add_dividends();
    dividend.set_round(row.Text(0));
    dividend.set_company(row.Text(1));
    dividend.set_collected(row.Int(2));
    dividend.set_paid(row.Int(3));
  }
}

void HistoryReader::ReadRuns(RecordId id, v1::GameHistory& history) const {
  const Rows runs =
      database_.Query(R"(SELECT round, company, president, revenue, dividend, adjustment
                                       FROM statistics.runs WHERE record_id = $1 ORDER BY number)",
                      {id});
  for (const Row& row : runs) {
    v1::GameHistory::Run& run = *history.add_runs();
    run.set_round(row.Text(0));
    run.set_company(row.Text(1));
    if (!row.IsNull(2)) run.set_president(row.Int(2));
    run.set_revenue(row.Int(3));
    run.set_dividend(FromStoredName<v1::DividendKind>(row.Text(4)));
    run.set_adjustment(row.Int(5));
  }
  const Rows routes = database_.Query(
      "SELECT run, train, revenue FROM statistics.routes WHERE record_id = $1 ORDER BY number",
      {id});
  for (const Row& row : routes) {
    v1::GameHistory::TrainIncome& route = *history.mutable_runs(row.Int(0))->add_routes();
    route.set_train(row.Text(1));
    route.set_revenue(row.Int(2));
  }
}

}  // namespace railhead::statistics
