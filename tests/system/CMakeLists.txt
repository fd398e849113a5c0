railhead_test(system_test GROUP system
  SOURCES crash_test.cc online_cli_test.cc
  LINK railhead_test_games nlohmann_json::nlohmann_json)
target_compile_definitions(system_test PRIVATE
  CLI_PROGRAM="$<TARGET_FILE:railhead>"
  GAME_PROGRAM="$<TARGET_FILE:railhead-game>"
  OPTIMISER_PROGRAM="$<TARGET_FILE:railhead-optimiser>"
  STATISTICS_PROGRAM="$<TARGET_FILE:railhead-statistics>")
add_dependencies(system_test railhead railhead-game railhead-optimiser railhead-statistics)
