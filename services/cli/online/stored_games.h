#pragma once

// The commands `import`, `export` and `games`.

#include <string>
#include <vector>

namespace railhead::cli {

struct ImportOptions {
  std::vector<std::string> files;  // a folder stands for every .json file in or below it
  bool rated = false;
  bool json = false;
};
// Goes on after a bad file, and throws at the end if there was one.
void ImportGames(const ImportOptions& options);

struct ExportOptions {
  std::string game_id;
  std::string output;  // empty for standard output
};
void ExportGame(const ExportOptions& options);

struct GamesOptions {
  std::string title;
  std::string player;
  std::string status;  // "active", "finished" or empty
  int limit = 20;
  bool json = false;
};
void ListGames(const GamesOptions& options);

}  // namespace railhead::cli
