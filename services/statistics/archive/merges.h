#pragma once

#include <string>
#include <vector>

#include "services/statistics/archive/amendments.h"

// Several names of one player. Results keep the name that they were stored under, so a merge can
// be undone.

namespace railhead::statistics {

struct Regrouped {
  std::string player;  // the name that is shown
  bool changed = false;
};

// These lock the archive, and throw a StatusError for what they refuse. `into` may be a new name.
Regrouped MergePlayers(const Archive& archive, runtime::Transaction& transaction,
                       const std::string& alias, const std::string& into,
                       const Signature& signature);
Regrouped UnmergePlayer(const Archive& archive, runtime::Transaction& transaction,
                        const std::string& alias, const Signature& signature);

// Hangs a name and its aliases under another player, or under none, and tells the dependants. The
// caller refreshes their results.
void Regroup(const Archive& archive, runtime::Transaction& transaction, PlayerId name,
             std::optional<PlayerId> into);

// Void ones too, by id.
std::vector<RecordId> ResultsOf(runtime::Transaction& transaction, PlayerId player);

}  // namespace railhead::statistics
