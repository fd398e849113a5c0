#pragma once

// What the commands under `league` are told.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "services/cli/report_output.h"
#include "services/cli/results_input.h"
#include "services/league/standings.h"

namespace railhead::cli {

// What is empty was not given.
struct ScoringOptions {
  std::vector<std::string> points;  // lists such as "10,6,3,1"
  bool share = false;
  std::optional<int> best_games;
  std::vector<std::string> tie_breaks;

  bool empty() const { return points.empty() && !share && !best_games && tie_breaks.empty(); }
  // These throw std::invalid_argument.
  std::vector<std::vector<double>> PointLists() const;
  std::vector<league::TieBreak> Chain() const;
};

struct TableOptions {
  std::optional<int> size;
  std::optional<int> games_each;
  std::optional<bool> full_rounds;
};

struct RuleOptions {
  std::vector<std::string> titles;  // "18MEX" or "18MEX=option,option"
  TableOptions tables;
  ScoringOptions scoring;
  std::optional<double> forfeit_points;
  std::optional<int> promoted;
  std::optional<bool> rated;
  std::optional<int> hours_per_turn;  // 0 for no clock
  std::optional<int> live_minutes;
  std::optional<int> increment_seconds;
  std::string on_expiry;
  std::string route_help;
  std::string undo;
};

// Each command reads the few that it has flags for.
struct LeagueOptions {
  std::string league;
  int season = 0;
  std::string name;
  std::string reason;
  std::string division;
  int fixture = 0;
  int round = 0;
  std::string player;
  std::string other;  // a substitute, a replacement, a title or a source key
  std::string date;
  double points = 0;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> names;
  std::vector<std::string> leavers;  // or organisers to remove
  std::vector<std::string> tie_order;
  std::vector<std::string> divisions;  // "Ana,Ben" or "Premier=Ana,Ben"
  std::vector<std::string> scores;     // "Ana=5000"
  std::vector<int> fixtures;
  bool places = false;
  bool cancel = false;
  bool undo = false;
  bool add_players = false;
  RuleOptions rules;
  ResultsInput input;
  OutputOptions output;
};

}  // namespace railhead::cli
