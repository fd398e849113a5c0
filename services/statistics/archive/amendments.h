#pragma once

#include <optional>
#include <string>
#include <vector>

#include "services/results/result.h"
#include "services/statistics/archive/archive.h"

// Storing and amending single results, inside the caller's transaction. Each function locks the
// archive, brings tallies and ratings up to date, tells the dependants, and throws a StatusError
// for what it refuses.

namespace railhead::runtime {
struct Caller;
}

namespace railhead::statistics {

// Who makes a change, and why. Anybody can read both.
struct Signature {
  std::string author;
  std::string reason;
};

// Refuses a reason that is empty, too long or not plain text, and blames the field "reason".
Signature Sign(const runtime::Caller& caller, const std::string& reason);

// What is left empty stays as it is.
struct Correction {
  // As for a new result. Without seats, players keep theirs and new names take the free ones.
  std::vector<results::Finisher> finishers = {};
  std::optional<results::Day> date = std::nullopt;
  std::string title = {};
};

enum class Mark { kVoid, kRestore, kRate, kUnrate };

// These give false, and leave no trail, if the result said so already.
bool CorrectResult(const Archive& archive, runtime::Transaction& transaction, RecordId id,
                   const Correction& correction, const Signature& signature);
bool MarkResult(const Archive& archive, runtime::Transaction& transaction, RecordId id, Mark mark,
                const Signature& signature);

}  // namespace railhead::statistics
