#pragma once

#include "services/statistics/archive/archive.h"

namespace railhead::statistics {

// Gives a stored game the names in a later record of it. A name that nothing else uses is
// forgotten. Where the new name is a deleted account's, the player is renamed in every result, so
// that no trace of the old name stays.
void RenamePlayers(const Archive& archive, RecordId id, const v1::GameRecord& later);

}  // namespace railhead::statistics
