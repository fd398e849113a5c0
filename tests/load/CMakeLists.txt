find_package(fmt REQUIRED)

add_executable(railhead-scale-bench generator.cc scale_bench.cc)
target_link_libraries(railhead-scale-bench
  PRIVATE railhead_hard_boards railhead_test_processes railhead_wire_routes fmt::fmt)
target_compile_definitions(railhead-scale-bench PRIVATE
  OPTIMISER_PROGRAM="$<TARGET_FILE:railhead-optimiser>")
add_dependencies(railhead-scale-bench railhead-optimiser)

add_executable(railhead-archive-bench archive_bench.cc)
target_link_libraries(railhead-archive-bench
  PRIVATE railhead_proto_archive railhead_proto_league railhead_proto_scoreboard railhead_results
          railhead_test_processes fmt::fmt)
target_compile_definitions(railhead-archive-bench PRIVATE
  STATISTICS_PROGRAM="$<TARGET_FILE:railhead-statistics>")
add_dependencies(railhead-archive-bench railhead-statistics)
