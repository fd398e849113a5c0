#pragma once

// The commands that need no server. Each throws on failure.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/flow/title.h"

namespace railhead::cli {

struct ReplayOptions {
  std::string file;
  std::optional<std::int64_t> at;
  std::string checkpoints;
  bool json = false;
};
void ReplayFile(const ReplayOptions& options, const TitleRegistry& titles);

struct RoutesOptions {
  std::string file;
  bool all = false;  // else only the runs that fell short
  bool json = false;
};
void ReviewRoutes(const RoutesOptions& options, const TitleRegistry& titles);

struct AdviseOptions {
  std::string file;
  std::optional<std::int64_t> at;
  std::optional<int> top;  // of each kind; else a few in a table, and all in JSON
  bool json = false;
};
void AdviseOnFile(const AdviseOptions& options, const TitleRegistry& titles);

struct SimulateOptions {
  std::string title;
  int players = 4;
  int games = 100;
  std::uint64_t seed = 1;
  std::string bot = "random";
  bool site_rules = false;
  std::vector<std::string> options;
  std::string export_directory;
  bool json = false;
};
void Simulate(const SimulateOptions& options, const TitleRegistry& titles);

void ListTitles(const TitleRegistry& titles);

}  // namespace railhead::cli
