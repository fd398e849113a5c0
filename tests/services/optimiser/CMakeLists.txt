railhead_test(optimiser_test GROUP services
  SOURCES batch_test.cc optimiser_test.cc
  LINK railhead_optimiser railhead_wire_routes railhead_rpc railhead_route_testing
       railhead_test_processes)
target_compile_definitions(optimiser_test PRIVATE
  OPTIMISER_PROGRAM="$<TARGET_FILE:railhead-optimiser>")
add_dependencies(optimiser_test railhead-optimiser)
