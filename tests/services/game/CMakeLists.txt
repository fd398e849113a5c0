# A game service in the test's own process.
railhead_library(railhead_game_testing
  SOURCES game_fixture.cc
  PUBLIC railhead_game railhead_test_games GTest::gmock)
railhead_compile_with(railhead_game_testing -O0)

railhead_test(game_service_test GROUP services
  SOURCES advice_in_every_title_test.cc   games_test.cc hidden_draws_test.cc
          moves_test.cc peers_test.cc replicas_test.cc shared_commits_test.cc state_railway_test.cc
          watch_test.cc
  LINK railhead_game_testing  railhead_proto_optimiser railhead_route_testing railhead_test_games
       nlohmann_json::nlohmann_json)
railhead_starts(game_service_test railhead railhead-optimiser railhead-statistics)
