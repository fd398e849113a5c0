#pragma once

#include <array>
#include <string>
#include <vector>

#include "tests/faults/schedule.h"
#include "tests/support/postgres_cluster.h"
#include "tests/support/service_process.h"

namespace railhead::faults {

// Two replicas of each service on a PostgreSQL of their own, all of which end with this object. Use
// it from one thread. Its calls throw if a service will not start, or ends in a way that no fault
// explains.
class Deployment {
 public:
  // The settings, as NAME=VALUE, override those of a durable server.
  explicit Deployment(const std::vector<std::string>& database_settings);

  std::string database_url() const { return database_.UrlOf("postgres"); }
  std::vector<std::string> game_addresses() const;

  void Strike(const std::vector<Fault>& faults);
  // Leaves all running again. A rolling restart has then done one replica.
  void Mend(const std::vector<Fault>& faults);
  // Stops the services gracefully.
  void Stop();

 private:
  using Replicas = std::array<test::ServiceProcess, kReplicas>;

  test::ServiceProcess& Victim(const Fault& fault);

  test::PostgresCluster database_;
  Replicas optimiser_;
  Replicas statistics_;
  Replicas game_;
};

}  // namespace railhead::faults
