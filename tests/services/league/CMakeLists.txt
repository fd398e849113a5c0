find_package(fmt REQUIRED)

railhead_test(league_test GROUP services
  SOURCES schedule_test.cc standings_test.cc
  LINK railhead_league)

railhead_test(league_cli_test GROUP cli
  SOURCES offline_cli_test.cc
  LINK railhead_test_processes)
railhead_starts(league_cli_test railhead)

railhead_test(league_service_test GROUP services
  SOURCES ../hosting/hosted_stack.cc hosted_fixtures_test.cc league_stack.cc season_test.cc
          two_seasons_test.cc
  LINK railhead_proto_account railhead_proto_archive railhead_proto_league railhead_proto_lobby
       railhead_proto_seat
       railhead_test_games absl::strings fmt::fmt)
railhead_starts(league_service_test railhead railhead-game railhead-optimiser railhead-statistics)
