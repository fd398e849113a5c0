#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

#include "tests/support/service_process.h"
#include "tests/support/test_database.h"

namespace railhead::test {

inline constexpr char kRecordedGame[] = "../shared/games/18mex/13315.json";

// The three services as real processes, on an empty database.
class Stack : public testing::Test {
 protected:
  // The CLI, aimed at these services.
  Command Cli(std::vector<std::string> arguments, const std::string& input = {}) const {
    arguments.insert(arguments.begin(), CLI_PROGRAM);
    return {.arguments = arguments,
            .variables = {"RAILHEAD_GAME_ADDRESS=" + game_.address(),
                          "RAILHEAD_STATISTICS_ADDRESS=" + statistics_.address()},
            .input = input};
  }

  std::string Output(const std::vector<std::string>& arguments,
                     const std::string& input = {}) const {
    const Finished run = RunToEnd(Cli(arguments, input));
    EXPECT_EQ(run.exit_code, 0) << run.errors;
    return run.output;
  }

  TestDatabase database_;
  ServiceProcess optimiser_{{{OPTIMISER_PROGRAM}}};
  ServiceProcess statistics_{{{STATISTICS_PROGRAM, "--database", database_.url()}}};
  ServiceProcess game_{{{GAME_PROGRAM, "--database", database_.url(), "--optimiser",
                         optimiser_.address(), "--statistics", statistics_.address()}}};
};

}  // namespace railhead::test
