#pragma once

#include <string>
#include <vector>

#include "services/cli/report_output.h"

namespace railhead::cli {

struct ImportResultsOptions {
  std::string file;
  bool dry_run = false;
  bool skip_faulty = false;
  bool rated = false;
  std::string league;
  int season = 0;
  std::string source;
  std::string title;
  std::string date;
  bool day_first = false;
  bool month_first = false;
  std::string encoding;
  bool json = false;
};

// Throws, after listing them, if faults stop the import or would stop it.
void ImportResults(const ImportResultsOptions& options);

// Each command takes those that it has flags for.
struct AmendOptions {
  std::string subject;  // a result's key, or an alias
  std::string into;
  std::vector<std::string> finishers;  // NAME=WORTH, NAME=WORTH:PLACE or NAME=:PLACE
  bool seated = false;                 // whether their order is that of the seats
  std::string date;
  std::string title;
  std::string reason;
  bool json = false;
};

void CorrectResult(const AmendOptions& options);
void VoidResult(const AmendOptions& options);
void RestoreResult(const AmendOptions& options);
void RateResult(const AmendOptions& options);
void UnrateResult(const AmendOptions& options);
void MergePlayers(const AmendOptions& options);
void UnmergePlayer(const AmendOptions& options);
void RebuildArchive(const AmendOptions& options);

struct TrailOptions {
  std::string source_key;
  std::string player;
  int limit = 50;
  OutputOptions output;
};

void ShowTrail(const TrailOptions& options);

}  // namespace railhead::cli
