railhead_test(offline_cli_test GROUP cli
  SOURCES offline_commands_test.cc
  LINK railhead_test_processes nlohmann_json::nlohmann_json)
target_compile_definitions(offline_cli_test PRIVATE RAILHEAD_CLI="$<TARGET_FILE:railhead>")
add_dependencies(offline_cli_test railhead)
