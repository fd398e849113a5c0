find_package(fmt REQUIRED)

add_executable(railhead-scale-bench generator.cc scale_bench.cc)
target_link_libraries(railhead-scale-bench
  PRIVATE railhead_hard_boards railhead_test_processes railhead_wire_routes fmt::fmt)
target_compile_definitions(railhead-scale-bench PRIVATE
  OPTIMISER_PROGRAM="$<TARGET_FILE:railhead-optimiser>")
add_dependencies(railhead-scale-bench railhead-optimiser)
