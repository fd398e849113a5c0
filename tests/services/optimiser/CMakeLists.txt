railhead_test(optimiser_test GROUP services
  SOURCES batch_test.cc optimiser_test.cc
  LINK railhead_optimiser railhead_wire_routes railhead_rpc railhead_route_testing
       railhead_test_processes)
railhead_starts(optimiser_test railhead-optimiser)
