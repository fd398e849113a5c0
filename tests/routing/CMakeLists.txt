railhead_library(railhead_route_testing
  SOURCES board_generator.cc brute_force.cc solution_check.cc
  PUBLIC railhead_routing)

railhead_test(routing_test GROUP routing
  SOURCES fault_test.cc oracle_test.cc route_rules_test.cc stopping_test.cc
  LINK railhead_route_testing)

railhead_test(hard_boards_test GROUP routing
  SOURCES hard_boards_test.cc
  LINK railhead_hard_boards railhead_route_testing)
