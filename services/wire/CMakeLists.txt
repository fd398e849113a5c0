railhead_library(railhead_wire_routes
  SOURCES route_problem.cc
  PUBLIC railhead_proto_optimiser railhead_routing)
