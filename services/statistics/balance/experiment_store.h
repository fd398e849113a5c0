#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "railhead/v1/balance.pb.h"
#include "services/runtime/database.h"

namespace railhead::statistics {

struct StoredExperiment {
  std::int64_t id = 0;
  v1::ExperimentDesign design;
  int seeds_stored = 0;
};

// Safe to use from any thread. What it refuses is a StatusError.
class ExperimentStore {
 public:
  explicit ExperimentStore(runtime::Database& database) : database_(database) {}

  v1::RecordShardResponse Record(const v1::RecordShardRequest& shard) const;
  v1::ListExperimentsResponse List() const;
  bool Delete(const std::string& name) const;

  StoredExperiment Get(const std::string& name) const;
  // In order, a page at a time.
  void ReadSeeds(const StoredExperiment& experiment,
                 const std::function<void(const v1::SeedGames&)>& take) const;

 private:
  runtime::Database& database_;
};

}  // namespace railhead::statistics
