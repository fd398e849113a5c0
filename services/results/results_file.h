#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "services/results/result.h"

// Results as people keep them in spreadsheets. docs/results-files.md has the format.

namespace railhead::results {

inline constexpr std::size_t kMaxFileBytes = std::size_t{64} << 20;
inline constexpr int kMaxFileLines = 1'000'000;
inline constexpr int kMaxColumns = 1024;
inline constexpr int kMaxNetWorth = 1'000'000'000;

// How to read 04/06/2025.
enum class DateOrder {
  kFromFile,  // its other dates must settle it
  kDayFirst,
  kMonthFirst,
};

struct ReadOptions {
  DateOrder date_order = DateOrder::kFromFile;
  // For games that the file gives none.
  std::string title = {};
  std::optional<Day> date = std::nullopt;
  // Whether a file that has no such column is refused, unless there is a default above.
  bool needs_title = true;
  bool needs_date = true;
  // Spellings to prefer, such as "18MEX". Other titles are spelled as first seen.
  std::vector<std::string> known_titles = {};
  // For a file that is neither Unicode nor Windows-1252, such as "windows-1250".
  std::string encoding = {};
  // Unless dates are needed or shown, those that could be read two ways are dropped, not refused,
  // if both ways put the games in the same order.
  bool shows_dates = false;
};

struct Fault {
  int line = 0;       // from 1; 0 if no one line is to blame
  std::string cause;  // a sentence, which may quote the file

  bool operator==(const Fault&) const = default;
};

struct ResultsFile {
  // The sound games, by date and then in the file's order. Names are spelled as first seen.
  std::vector<Result> games;
  std::vector<Fault> faults;  // all of them, by line
  int faulty_games = 0;       // which `games` leaves out
  // The file as a whole cannot be read, so there are no games and skipping faults is no help.
  bool refused = false;
  std::string layout;  // a sentence on which column was taken for what
};

// Takes the bytes as saved, in any encoding that spreadsheets write. Bad input gives faults, never
// an exception. Time and memory are linear in the file's size.
ResultsFile ReadResultsFile(std::string_view bytes, const ReadOptions& options = {});

// As "line 12: P01 is in this game twice."
std::string FaultText(const Fault& fault);

}  // namespace railhead::results
