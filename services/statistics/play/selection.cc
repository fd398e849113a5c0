#include "services/statistics/play/selection.h"

#include <fmt/core.h>

#include <algorithm>

#include "railhead/v1/figures.pb.h"
#include "services/statistics/archive/players.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/result_condition.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

std::string_view BotCondition(v1::BotGames bots) {
  if (!v1::BotGames_IsValid(bots)) RefuseField("bots", "That choice of bots' games is unknown.");
  if (bots == v1::BOT_GAMES_INCLUDE) return "true";
  return bots == v1::BOT_GAMES_ONLY ? "r.has_bots" : "NOT r.has_bots";
}

// Replaces each NAME(argument) of our own SQL by the pattern, in which {0} is the argument.
std::string Expand(std::string sql, std::string_view name, std::string_view pattern) {
  for (std::size_t start = sql.find(name); start != std::string::npos; start = sql.find(name)) {
    const std::size_t first = start + name.size();
    std::size_t end = first;
    for (int depth = 1; depth > 0; ++end) {
      if (sql.at(end) == '(') ++depth;
      if (sql.at(end) == ')') --depth;
    }
    sql.replace(start, end - start,
                fmt::format(fmt::runtime(pattern), sql.substr(first, end - first - 1)));
  }
  return sql;
}

}  // namespace

Selection::Selection(runtime::Transaction& transaction, const v1::GetFiguresRequest& request)
    : transaction_(transaction) {
  games_ = "SELECT r.record_id, r.title, NULL::int AS seat FROM statistics.results r";
  if (!request.player().empty()) {
    const KnownPlayer player = RequirePlayer(transaction, request.player(), "player");
    player_ = player.name;
    games_ = R"(SELECT r.record_id, r.title, p.seat FROM statistics.results r
                JOIN statistics.placings p ON p.record_id = r.record_id AND p.player_id = )" +
             Bind(parameters_, player.id);
  }
  games_ += fmt::format(" WHERE r.origin <> 'reported' AND {} AND {}", BotCondition(request.bots()),
                        ResultCondition(request.filter(), parameters_));
}

Selection Selection::OfTitle(const std::string& title) const {
  Selection narrowed = *this;
  narrowed.games_ += " AND r.title = " + Bind(narrowed.parameters_, title);
  return narrowed;
}

runtime::Rows Selection::Query(std::string_view select) const {
  // As numeric, a sum does not depend on the order of its rows.
  std::string sql = Expand(std::string(select), "SAMPLE(",
                           "count({0}), sum(({0})::numeric), sum(({0})::numeric * ({0})::numeric)");
  sql = Expand(sql, "OWN(", "(g.seat IS NULL OR g.seat = {0})");
  return transaction_.Execute(fmt::format("WITH games AS ({}) {}", games_, sql), parameters_);
}

report::Estimate SampleAt(const runtime::Row& row, int first_column) {
  const std::int64_t count = row.Int64(first_column);
  if (count == 0) return {};
  return report::Mean({count, row.Double(first_column + 1), row.Double(first_column + 2)});
}

report::Estimate RateAt(const runtime::Row& row, int first_column) {
  const std::int64_t count = row.Int64(first_column);
  return count == 0 ? report::Estimate() : report::Rate(row.Double(first_column + 1), count);
}

report::Estimate AmountAt(const runtime::Row& row, int first_column) {
  report::Estimate amount = SampleAt(row, first_column);
  if (amount.interval) amount.interval->low = std::max(0.0, amount.interval->low);
  return amount;
}

report::Estimate ShareAt(const runtime::Row& row, int first_column) {
  report::Estimate share = AmountAt(row, first_column);
  if (share.interval) share.interval->high = std::min(1.0, share.interval->high);
  return share;
}

}  // namespace railhead::statistics
