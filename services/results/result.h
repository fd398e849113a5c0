#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace railhead::results {

// A day of the calendar at the table, in no time zone.
using Day = std::chrono::sys_days;

inline constexpr int kMinPlayersInGame = 2;
inline constexpr int kMaxPlayersInGame = 20;

// How one player finished.
struct Finisher {
  std::string player;
  int place = 0;  // from 1; tied players share the better place: 1, 2, 2, 4
  // Within a game, everyone or no one has each of these.
  std::optional<int> net_worth = std::nullopt;
  std::optional<int> seat = std::nullopt;  // from 0

  bool operator==(const Finisher&) const = default;
};

// How a game of any title ended.
struct Result {
  std::string id = {};  // the file's own, or else the game's number in the file, by date
  std::optional<Day> date = std::nullopt;
  std::string title = {};
  std::vector<Finisher> finishers = {};  // in the file's order
  // 32 hex digits that name the game by its date, title, players and scores, and by how many equal
  // games came before it in the file. Saving the file otherwise, or adding rows, leaves them alone.
  std::string identity = {};
  int line = 0;         // of its first row, from 1
  bool has_id = false;  // whether the file gave `id`

  bool operator==(const Result&) const = default;
};

// Higher scores place better.
std::vector<int> PlacesByScore(std::span<const int> scores);

// As 2026-12-31.
std::string DayText(Day day);
// Reads only that form.
std::optional<Day> ParseDay(const std::string& text);

}  // namespace railhead::results
