find_package(benchmark REQUIRED)

add_executable(railhead-bench engine_bench.cc)
target_link_libraries(railhead-bench
  PRIVATE railhead_interchange railhead_titles railhead_bots benchmark::benchmark
          nlohmann_json::nlohmann_json)
