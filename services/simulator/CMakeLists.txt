find_package(Threads REQUIRED)

railhead_library(railhead_simulator
  SOURCES experiment_file.cc json_field.cc plan.cc results_file.cc runner.cc workshop.cc
  PUBLIC railhead_balance
  PRIVATE railhead_bots railhead_interchange fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
