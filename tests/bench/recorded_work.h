#pragma once

// The work in the recorded games, with the CPU time that it takes 18xx.games.

#include <memory>
#include <string>
#include <vector>

#include "engine/flow/title.h"
#include "services/interchange/replay.h"

namespace railhead::test {

struct RecordedGame {
  std::string name;
  interchange::SiteFile file;
  double peer_ms = 0;
};

struct RecordedRun {
  std::shared_ptr<const Ruleset> rules;
  State state;  // just before it
  CompanyId company;
  double peer_ms = 0;

  View view() const { return {rules->data(), state}; }
};

struct RecordedTitle {
  std::string name;
  std::vector<RecordedGame> games;
  std::vector<RecordedRun> runs;

  // Of the runs in the latest phase that any of the games reaches.
  double PeerMedianInLastPhase() const;
};

// These need the reference material.
RecordedTitle ReadRecordedTitle(std::string_view name, const TitleRegistry& titles);
std::vector<RecordedRun> ReadPublishedRuns(const TitleRegistry& titles);

}  // namespace railhead::test
