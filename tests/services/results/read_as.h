#pragma once

#include <string>

#include "services/results/results_file.h"

namespace railhead::results {

inline const ReadOptions kUndated = {.needs_title = false, .needs_date = false};

// "ID DATE TITLE: Ana=6204#1@2 ...", with place and seat from 1.
inline std::string Brief(const Result& game) {
  std::string text = game.id;
  if (game.date) text += ' ' + DayText(*game.date);
  if (!game.title.empty()) text += ' ' + game.title;
  text += ':';
  for (const Finisher& finisher : game.finishers) {
    text += ' ' + finisher.player;
    if (finisher.net_worth) text += '=' + std::to_string(*finisher.net_worth);
    text += '#' + std::to_string(finisher.place);
    if (finisher.seat) text += '@' + std::to_string(*finisher.seat + 1);
  }
  return text;
}

// All that comes of a file: a line for each sound game, and then one for each fault.
inline std::string ReadAs(std::string_view bytes, const ReadOptions& options = kUndated) {
  const ResultsFile file = ReadResultsFile(bytes, options);
  std::string text;
  for (const Result& game : file.games) text += Brief(game) + '\n';
  for (const Fault& fault : file.faults) {
    text += (file.refused ? "refused, " : "") + FaultText(fault) + '\n';
  }
  if (!text.empty()) text.pop_back();
  return text;
}

}  // namespace railhead::results
