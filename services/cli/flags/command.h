#pragma once

#include <CLI/CLI.hpp>
#include <memory>
#include <utility>

#include "services/cli/report_output.h"

namespace railhead::cli {

inline constexpr const char* kOffline = "Without a server";
inline constexpr const char* kOnline = "With the services of ./dev up";

// Adds a command whose options live as long as the program.
template <typename Options, typename Run>
std::pair<CLI::App*, Options*> AddCommand(CLI::App& app, const char* group, const char* name,
                                          const char* description, Run run) {
  auto options = std::make_shared<Options>();
  CLI::App* command = app.add_subcommand(name, description)->group(group);
  command->callback([options, run] { run(*options); });
  return {command, options.get()};
}

inline void AddOutputOptions(CLI::App& command, OutputOptions& output) {
  CLI::Option* json = command.add_flag("--json", output.json, "Print JSON");
  command.add_flag("--csv", output.csv, "Print one table as CSV")->excludes(json);
  command.add_option("--table", output.sheet, "Print only the table with this id");
}

}  // namespace railhead::cli
