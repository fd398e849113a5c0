#include "tests/support/test_prometheus.h"

#include <nlohmann/json.hpp>

namespace railhead::test {

TestPrometheus::TestPrometheus(const std::map<std::string, std::string>& services) {
  nlohmann::json targets = nlohmann::json::array();
  for (const auto& [service, address] : services) {
    targets.push_back({{"targets", {address}}, {"labels", {{"service", service}}}});
  }
  files_.Write("targets.json", targets.dump());
  files_.Write("alerts.yml", FileContent("deploy/prometheus/alerts.yml"));
  const std::string config =
      files_.Write("prometheus.yml", FileContent("deploy/prometheus/prometheus.yml"));
  process_.emplace(Command{{"prometheus", "--config.file", config, "--storage.tsdb.path",
                            files_.PathOf("data"), "--web.listen-address", "127.0.0.1:0"}});

  // Only its log tells which port it took.
  const std::string announcement = "msg=\"Listening on\" address=";
  std::string log;
  process_->WaitUntil([&] {
    log = process_->errors();
    return log.find("Server is ready") != std::string::npos &&
           log.find(announcement) != std::string::npos;
  });
  const std::size_t start = log.find(announcement) + announcement.size();
  address_ = log.substr(start, log.find_first_of(" \n", start) - start);
}

std::vector<double> TestPrometheus::Query(const std::string& expression) const {
  const auto answer =
      nlohmann::json::parse(HttpGet(address_, "/api/v1/query", {"query=" + expression}));
  std::vector<double> values;
  for (const auto& series : answer.at("data").at("result")) {
    values.push_back(std::stod(series.at("value").at(1).get<std::string>()));
  }
  return values;
}

}  // namespace railhead::test
