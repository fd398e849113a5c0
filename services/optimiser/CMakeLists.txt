railhead_library(railhead_optimiser
  SOURCES answer_cache.cc batch_call.cc optimiser_metrics.cc optimiser_service.cc search_pool.cc
  PUBLIC railhead_proto_optimiser railhead_routing railhead_runtime
  PRIVATE railhead_wire_routes)

add_executable(railhead-optimiser main.cc)
target_link_libraries(railhead-optimiser PRIVATE railhead_optimiser)
