#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "tests/faults/journal.h"
#include "tests/faults/stored.h"

namespace railhead::faults {

enum class Breach {
  kGameLost,
  kGameDoubled,
  kMoveLost,
  kMoveDoubled,
  kMoveReordered,
  kMoveAltered,
  kEventMissed,
  kEventRepeated,
  kEventReordered,
  kEventAltered,
  kLogHasGap,
  kLogDoesNotReplay,
  kResultLost,
  kResultDoubled,
  kResultWrong,
  kTallyWrong,
  kClientGaveUp,
};

struct Violation {
  Breach breach;
  std::string description;
};

inline std::ostream& operator<<(std::ostream& out, const Violation& violation) {
  return out << violation.description;
}

// Every way in which the database departs from what the clients were told. It knows nothing of the
// faults, and excuses nothing.
std::vector<Violation> Check(const Journal& journal, const Stored& stored);

}  // namespace railhead::faults
