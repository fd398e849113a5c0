railhead_test(system_test GROUP system
  SOURCES crash_test.cc dashboard_test.cc online_cli_test.cc tls_test.cc whole_titles_test.cc
  LINK railhead_test_games nlohmann_json::nlohmann_json)
railhead_starts(system_test
  railhead railhead-game railhead-gateway railhead-optimiser railhead-statistics)

# ./dev always runs the default preset's programs.
if(PROJECT_BINARY_DIR STREQUAL "${PROJECT_SOURCE_DIR}/build")
  foreach(name backup_test dev_test package_test)
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
    # Each builds what it lacks.
    set_tests_properties(${name} PROPERTIES LABELS system TIMEOUT 900 RESOURCE_LOCK build_folder)
  endforeach()
endif()
