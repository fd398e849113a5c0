railhead_test(statistics_test GROUP services
  SOURCES chronicle_test.cc play_test.cc statistics_service_test.cc
  LINK railhead_statistics railhead_wire railhead_titles railhead_bots railhead_test_games
       railhead_test_processes)
railhead_starts(statistics_test railhead-statistics)
