railhead_library(railhead_optimiser
  SOURCES optimiser_service.cc
  PUBLIC railhead_proto_optimiser railhead_runtime
  PRIVATE railhead_wire_routes absl::cleanup)

add_executable(railhead-optimiser main.cc)
target_link_libraries(railhead-optimiser PRIVATE railhead_optimiser)
