railhead_test(offline_cli_test GROUP cli
  SOURCES offline_commands_test.cc
  LINK railhead_test_processes nlohmann_json::nlohmann_json)
railhead_starts(offline_cli_test railhead)
