railhead_test(system_test GROUP system
  SOURCES crash_test.cc dashboard_test.cc load_test.cc online_cli_test.cc tls_test.cc
          whole_titles_test.cc
  LINK railhead_test_games nlohmann_json::nlohmann_json)
railhead_starts(system_test
  railhead railhead-game railhead-gateway railhead-optimiser railhead-statistics)

railhead_script_test(backup_test)
railhead_script_test(dev_test)
railhead_script_test(package_test)
