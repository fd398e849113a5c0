#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numbers>

#include "railhead/v1/result_filter.pb.h"
#include "services/statistics/archive/result_condition.h"
#include "services/statistics/scoreboard/cells.h"
#include "services/statistics/scoreboard/reports.h"

namespace railhead::statistics {
namespace {

using report::Holds;

// The scores of one game, in SQL. A coin's are the same in every game.
struct Model {
  std::string name;
  std::array<std::string, 3> scores;  // hits, Brier score, log loss
};

Model Less(const Model& one, const Model& other) {
  Model difference = {.name = one.name + " less " + other.name};
  for (std::size_t index = 0; index < one.scores.size(); ++index) {
    difference.scores[index] = one.scores[index] + " - " + other.scores[index];
  }
  return difference;
}

std::vector<report::Column> Columns(report::Column label) {
  return {std::move(label),
          {"accuracy", "Pairs called right", Holds::kRate, 1},
          {"brier", "Brier score", Holds::kMean, 4},
          {"log_loss", "Log loss", Holds::kMean, 4}};
}

}  // namespace

void ReportPredictions(runtime::Transaction& transaction, const v1::ResultFilter& filter,
                       v1::Report& report) {
  const Model openskill = {"OpenSkill",
                           {"openskill_hits", "openskill_brier", "openskill_log_loss"}};
  const Model elo = {"Elo", {"elo_hits", "elo_brier", "elo_log_loss"}};
  const Model coin = {"Coin", {"0.5", "0.25", fmt::format("{}", std::numbers::ln2)}};
  const std::vector<Model> models = {openskill, elo, coin};
  const std::vector<Model> differences = {Less(openskill, elo), Less(openskill, coin),
                                          Less(elo, coin)};

  std::string sql = "SELECT count(*)";
  for (const std::vector<Model>* group : {&models, &differences}) {
    for (const Model& model : *group) {
      for (const std::string& score : model.scores) {
        sql += fmt::format(", sum(({0})::float8), sum(({0})::float8 * ({0})::float8)", score);
      }
    }
  }
  runtime::Parameters parameters;
  sql += " FROM statistics.forecasts JOIN statistics.results r USING (record_id) WHERE pool = ";
  sql += PoolOf(filter.title(), "filter.title", parameters);
  sql += " AND " + ResultCondition(filter, parameters);
  const runtime::Row sums = transaction.Execute(sql, parameters).at(0);

  int column = -1;
  const auto next_mean = [&] {
    column += 2;
    return MeanAt(sums, 0, column, column + 1);
  };
  const auto fill = [&](report::SheetBuilder& sheet, const std::vector<Model>& group,
                        double least) {
    if (sums.Int(0) == 0) return;
    for (const Model& model : group) {
      report::Estimate accuracy = next_mean();
      if (auto& interval = accuracy.interval) {
        interval = {std::max(interval->low, least), std::min(interval->high, 1.0)};
      }
      sheet.AddRow({model.name, accuracy, next_mean(), next_mean()});
    }
  };

  SetTitle(report, "How well the ratings predict", filter);
  report::SheetBuilder scores(report, "models", "Each model", Columns({"model", "Model"}));
  scores.BarChart("model", {"accuracy"}, 0.5)
      .Note(
          "Before each rated game, each model gave a chance for who would finish ahead in every "
          "pair of players. Ties are left out, and an even chance is half right. Each game counts "
          "once, however many pairs it has. For the Brier score and log loss, lower is better.");
  fill(scores, models, 0);
  report::SheetBuilder compared(report, "differences", "Game by game, one model less another",
                                Columns({"models", "Models"}));
  compared.Note("Where an interval holds 0, these games do not show which model is better.");
  fill(compared, differences, -1);
}

}  // namespace railhead::statistics
