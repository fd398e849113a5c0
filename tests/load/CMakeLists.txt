find_package(fmt REQUIRED)

add_executable(railhead-scale-bench generator.cc scale_bench.cc)
target_link_libraries(railhead-scale-bench
  PRIVATE railhead_hard_boards railhead_test_processes railhead_wire_routes fmt::fmt)
railhead_starts(railhead-scale-bench railhead-optimiser)

add_executable(railhead-archive-bench archive_bench.cc)
target_link_libraries(railhead-archive-bench
  PRIVATE railhead_proto_archive railhead_proto_league railhead_proto_scoreboard railhead_results
          railhead_test_processes fmt::fmt)
railhead_starts(railhead-archive-bench railhead-statistics)

add_executable(railhead-load-bench load_bench.cc)
target_link_libraries(railhead-load-bench
  PRIVATE railhead_cli_load railhead_test_processes railhead_titles fmt::fmt)
railhead_starts(railhead-load-bench railhead-game)
