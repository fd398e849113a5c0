# Real processes for tests: our services, PostgreSQL and Prometheus.
railhead_library(railhead_test_processes
  SOURCES child_process.cc closed_port.cc postgres_cluster.cc scratch_directory.cc
          service_process.cc test_database.cc test_prometheus.cc
  PUBLIC railhead_database railhead_rpc
  PRIVATE nlohmann_json::nlohmann_json)
railhead_compile_with(railhead_test_processes -O0)

# Games to play through the game service, and a client for it.
railhead_library(railhead_test_games
  SOURCES bare_server.cc game_client.cc game_script.cc
  PUBLIC railhead_interchange railhead_proto_game railhead_proto_statistics
         railhead_test_processes railhead_titles railhead_wire
  PRIVATE railhead_bots)
railhead_compile_with(railhead_test_games -O0)

# Positions that are hard for the route solver.
railhead_library(railhead_hard_boards
  SOURCES full_map.cc hard_boards.cc
  PUBLIC railhead_titles
  PRIVATE railhead_bots)
