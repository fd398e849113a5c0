#pragma once

#include <string>

namespace railhead::cli {

struct HistoryOptions {
  std::string game_id;  // shows this game in full
  std::string player;   // shows this player's record and games
  std::string title;
  int limit = 20;
  bool json = false;
};

void ShowHistory(const HistoryOptions& options);

}  // namespace railhead::cli
