# Every build compiles this, but only the preset `races` links it.
add_library(railhead_grpc_hand_overs OBJECT grpc_hand_overs.cc)
if(RAILHEAD_SANITIZE STREQUAL thread)
  target_link_libraries(railhead_rpc INTERFACE $<TARGET_OBJECTS:railhead_grpc_hand_overs>)
  add_dependencies(railhead_rpc railhead_grpc_hand_overs)
endif()
