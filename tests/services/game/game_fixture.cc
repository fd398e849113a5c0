#include "tests/services/game/game_fixture.h"

#include <prometheus/metric_family.h>

#include <algorithm>

#include "engine/titles/registry.h"

namespace railhead::test {

Replica::Replica(const game::GameHostOptions& options)
    : host_(AllTitles(), options, metrics_),
      server_(host_.services()),
      client_(server_.address()) {}

double Replica::Metric(const std::string& name, const std::string& label) const {
  double sum = 0;
  for (const prometheus::MetricFamily& family : metrics_.Collect()) {
    if (family.name != "railhead_game_" + name) continue;
    for (const prometheus::ClientMetric& series : family.metric) {
      if (label.empty() ||
          std::ranges::count(series.label, label, &prometheus::ClientMetric::Label::value) > 0) {
        sum += series.counter.value + series.gauge.value +
               static_cast<double>(series.histogram.sample_count);
      }
    }
  }
  return sum;
}

const GameScript& GameServiceTest::Script() {
  static const GameScript kScript = BotScript(1);
  return kScript;
}

int GameServiceTest::Count(const std::string& table) {
  return database_.Query("SELECT count(*) FROM game." + table).at(0).Int(0);
}

v1::ErrorDetail DetailOf(const grpc::Status& status) {
  return runtime::ReadErrorDetail(status).value_or(v1::ErrorDetail());
}

std::string Outcome(const grpc::Status& status) {
  std::string outcome(runtime::CodeName(status.error_code()));
  const v1::ErrorDetail detail = DetailOf(status);
  for (const std::string& part : {detail.reason(), detail.field()}) {
    if (!part.empty()) outcome += " " + part;
  }
  return outcome;
}

}  // namespace railhead::test
