#pragma once

#include <map>
#include <string>
#include <vector>

#include "services/results/results_file.h"
#include "services/statistics/archive/outcome.h"
#include "services/statistics/archive/players.h"

// Which games of a results file the archive already has. It only reads.

namespace railhead::statistics {

// How the games of one file are named in the archive.
struct FileKeys {
  std::string source;

  std::string SourceKey(const results::Result& game) const;
  // What the file said, without its names. It still matches once the result has been corrected or
  // a player renamed, and whatever the source, the seats or the order of the rows.
  static std::string Fingerprint(const results::Result& game);
  // Of the keys of games that have no id.
  std::string UnnamedPrefix() const;
};

struct FileMatch {
  std::vector<const results::Result*> fresh;  // in the order in which they were given
  std::map<RecordId, int> known;              // with their lines in the file
  // One for each game that differs from the stored one that it stands for, or seats two aliases.
  std::vector<results::Fault> faults;
  std::map<std::string, KnownPlayer> players;  // by the file's spelling; ids of 0 for new ones
};

// The games must be in the order of their dates, and outlive the answer.
FileMatch MatchFile(runtime::Transaction& transaction, const std::vector<results::Result>& games,
                    const FileKeys& keys);

}  // namespace railhead::statistics
