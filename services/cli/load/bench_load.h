#pragma once

#include <string>
#include <vector>

namespace railhead {
class TitleRegistry;
}

namespace railhead::cli {

struct BenchLoadOptions {
  std::string server;
  std::vector<std::string> titles;
  int games = 100;
  int watchers = 1;
  int scripts = 20;
  int calls = 64;
  int rate = 0;
  int seconds = 10;
  int moves = 1'000'000;
  bool json = false;
};

// Throws, after its report, if any move or watcher failed.
void BenchLoad(const BenchLoadOptions& options, const TitleRegistry& titles);

}  // namespace railhead::cli
