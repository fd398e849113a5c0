#pragma once

#include <optional>
#include <string>
#include <vector>

#include "services/runtime/database.h"

// What was done to a season. It also tells a repeated request from a new one.

namespace railhead::statistics {

struct SeasonChange {
  int season = 0;
  std::string author;
  std::string summary;
  std::string reason;
  std::string time = {};  // in UTC, as 2026-12-31 18:30; set when it is read
};

// Empty for a call that is harmless to repeat by its nature.
struct RequestMark {
  std::string id;
  std::string bytes;
};

// The change that this request has made, if any. Throws a StatusError if the id was another's.
std::optional<SeasonChange> FindChange(runtime::Transaction& transaction,
                                       const std::string& league_id, const RequestMark& request);
void NoteChange(runtime::Transaction& transaction, const std::string& league_id,
                const SeasonChange& change, const RequestMark& request);
// The latest first.
std::vector<SeasonChange> LoadChanges(runtime::Transaction& transaction,
                                      const std::string& league_id, int season, int limit);
// In every league, wherever it stands as whole words.
void EraseNameFromChanges(runtime::Transaction& transaction, const std::string& name,
                          const std::string& replacement);

}  // namespace railhead::statistics
