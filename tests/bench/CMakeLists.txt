find_package(benchmark REQUIRED)

add_executable(railhead-bench
  bots_bench.cc engine_bench.cc heap_meter.cc recorded_work.cc solver_bench.cc)
target_link_libraries(railhead-bench
  PRIVATE railhead_bots railhead_hard_boards railhead_interchange railhead_route_testing
          railhead_titles benchmark::benchmark nlohmann_json::nlohmann_json)
