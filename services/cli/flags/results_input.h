#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "services/cli/results_input.h"

namespace railhead::cli {

// The file, and how to read it. The input must live as long as the command.
inline void AddResultsInput(CLI::App& command, ResultsInput& input) {
  constexpr const char* kGroup = "Reading the file";
  results::ReadOptions& reading = input.reading;
  command.add_option("FILE", input.path, "Results as CSV; - for standard input")->required();
  command.add_flag("--skip-faulty", input.skip_faulty, "Leave out the games that have a fault")
      ->group(kGroup);
  const auto add_order = [&](const char* name, results::DateOrder order, const char* meaning) {
    return command
        .add_flag_callback(
            name, [&reading, order] { reading.date_order = order; }, meaning)
        ->group(kGroup);
  };
  add_order("--day-first", results::DateOrder::kDayFirst, "04/06 is the 4th of June")
      ->excludes(
          add_order("--month-first", results::DateOrder::kMonthFirst, "04/06 is April the 6th"));
  const auto set_date = [&reading](const std::string& text) {
    reading.date = results::ParseDay(text);
    if (!reading.date) throw CLI::ValidationError("--default-date", "write it as 2026-12-31");
  };
  command.add_option_function<std::string>("--default-date", set_date, "For games without a date")
      ->group(kGroup);
  command.add_option("--default-title", reading.title, "For games without a title")->group(kGroup);
  command
      .add_option("--encoding", reading.encoding,
                  "If neither Unicode nor Windows-1252, such as windows-1250")
      ->group(kGroup);
}

}  // namespace railhead::cli
