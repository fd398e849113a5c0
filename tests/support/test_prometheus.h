#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/child_process.h"

namespace railhead::test {

// A real Prometheus on a free loopback port, with the configuration of deploy/. Its first scrape
// comes five to ten seconds after it starts, so ask with `Eventually`.
class TestPrometheus {
 public:
  // Takes the metrics address of each service, by name.
  explicit TestPrometheus(const std::map<std::string, std::string>& services);

  // The present value of each series of a PromQL expression. Throws if Prometheus refuses it.
  std::vector<double> Query(const std::string& expression) const;

 private:
  ScratchDirectory files_;
  std::optional<ChildProcess> process_;
  std::string address_;
};

}  // namespace railhead::test
