#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "services/statistics/archive/archive.h"
#include "services/statistics/archive/outcome.h"
#include "services/statistics/archive/ratings.h"

namespace railhead::statistics {

struct Signature;

// The one way in which results enter or change in the derived tables. It keeps the tallies in step,
// and rates once, at the end, from the earliest game that a change bears on.
class Revision {
 public:
  using Edit = std::function<void(Outcome&)>;

  // Locks the archive.
  Revision(const Archive& archive, runtime::Transaction& transaction);

  // A batch of results that are in no tally yet. It is for the caller to announce them.
  void Add(std::vector<Outcome>& outcomes);
  // Derives any number of results again after a change to names, and announces them.
  void Refresh(const std::vector<RecordId>& ids, const Edit& edit = {});
  // Gives those that the edit changes a new version and a line in the trail, and announces them.
  // Returns how many those are.
  int Amend(const std::vector<RecordId>& ids, const Edit& edit, std::string_view kind,
            const Signature& signature);
  // Tells the dependants.
  void Announce(const std::vector<RecordId>& ids);
  // Required before the commit.
  void Finish();

 private:
  void Replace(const std::vector<Outcome>& before, std::vector<Outcome>& after);
  void RateAgainFrom(const Outcome& outcome);
  void TallyAdded();

  const Archive& archive_;
  runtime::Transaction& transaction_;
  // One pass over many results writes each row of a tally once.
  std::vector<RecordId> untallied_;
  std::optional<Turn> first_to_rate_;
};

// After many rows came at once. Until autovacuum came by, reads would be planned for small tables.
void RefreshPlanner(runtime::Transaction& transaction);

}  // namespace railhead::statistics
