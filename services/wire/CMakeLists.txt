railhead_library(railhead_wire_routes
  SOURCES route_problem.cc
  PUBLIC railhead_proto_optimiser railhead_routing)

# Setups, actions and refusals.
railhead_library(railhead_wire
  SOURCES action_reader.cc action_writer.cc refusal.cc
  PUBLIC railhead_engine railhead_proto_action railhead_proto_error
  PRIVATE railhead_rpc fmt::fmt)

# Offers, events, states and components, with their English.
railhead_library(railhead_wire_views
  SOURCES components.cc event.cc view.cc
  PUBLIC railhead_wire railhead_text railhead_proto_view)
