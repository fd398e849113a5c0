#pragma once

#include <optional>
#include <string>
#include <vector>

#include "services/runtime/database.h"
#include "services/statistics/archive/dependant.h"
#include "services/statistics/archive/ids.h"

namespace railhead::statistics {

// The `statistics` schema, and those who keep tables in step with its results.
class Archive {
 public:
  // Brings the schema up to date. The database must outlive the archive.
  explicit Archive(runtime::Database& database);

  // Before the service takes calls. The dependant must last as long as there are any.
  void Attach(Dependant& dependant) { dependants_.push_back(&dependant); }

  runtime::Database& database() const { return database_; }
  const std::vector<Dependant*>& dependants() const { return dependants_; }

 private:
  runtime::Database& database_;
  std::vector<Dependant*> dependants_;
};

// Waits for other writers, in any replica, and keeps them out until the transaction ends. Ratings
// depend on the order of all games, so there is one writer at a time. To rule out deadlocks, call
// it before locking anything else. Readers never wait.
void LockArchive(runtime::Transaction& transaction);

std::optional<RecordId> FindResult(runtime::Transaction& transaction,
                                   const std::string& source_key);

// Lets filters find these results, unless they are in a league already. The season is 0 for none.
// Gives those that were not.
std::vector<RecordId> PutInLeague(runtime::Transaction& transaction,
                                  const std::vector<RecordId>& ids, const std::string& league,
                                  int season);

}  // namespace railhead::statistics
