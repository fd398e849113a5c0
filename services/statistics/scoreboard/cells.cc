#include "services/statistics/scoreboard/cells.h"

#include "railhead/v1/report.pb.h"
#include "services/statistics/archive/result_condition.h"

namespace railhead::statistics {

void SetTitle(v1::Report& report, const std::string& heading, const v1::ResultFilter& filter) {
  const std::string chosen = FilterText(filter);
  report.set_title(chosen.empty() ? heading : heading + " (" + chosen + ")");
}

std::string PoolOf(const std::string& title, std::string_view field,
                   runtime::Parameters& parameters) {
  return title.empty() ? "''" : StoredTitle(title, field, parameters);
}

std::optional<double> NumberAt(const runtime::Row& row, int column) {
  if (row.IsNull(column)) return std::nullopt;
  return row.Double(column);
}

report::Estimate MeanAt(const runtime::Row& row, int count, int sum, int sum_of_squares) {
  if (row.IsNull(sum)) return {};
  return report::Mean({row.Int64(count), row.Double(sum), row.Double(sum_of_squares)});
}

report::Estimate SkillEstimate(double mu, double sigma, int games) {
  static const double kReach = report::NormalQuantile((1 + report::kConfidence) / 2);
  return {mu, games, report::Interval{mu - kReach * sigma, mu + kReach * sigma}};
}

report::Estimate ScoreAgainst(int games, int ahead, int level) {
  return report::Rate(ahead + level / 2.0, games);
}

}  // namespace railhead::statistics
