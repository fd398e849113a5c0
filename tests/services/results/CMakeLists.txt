railhead_test(results_test GROUP cli
  SOURCES faults_test.cc grouping_test.cc ratings_test.cc reading_test.cc
  LINK railhead_results)

railhead_test(results_cli_test GROUP cli
  SOURCES commands_test.cc
  LINK railhead_test_processes nlohmann_json::nlohmann_json)
railhead_starts(results_cli_test railhead)
