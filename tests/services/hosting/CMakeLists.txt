file(GLOB protos CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/protos/railhead/v1/*.proto)
set(descriptors ${CMAKE_CURRENT_BINARY_DIR}/descriptors.binpb)
add_custom_command(
  OUTPUT ${descriptors}
  COMMAND protobuf::protoc -I ${PROJECT_SOURCE_DIR}/protos --include_imports
          --descriptor_set_out=${descriptors} ${protos}
  DEPENDS ${protos}
  VERBATIM)

railhead_test(hosting_test GROUP services
  SOURCES access_test.cc any_rpc.cc hosted_stack.cc lobby_test.cc players_test.cc
          turn_notices_test.cc webhook_server.cc ${descriptors}
  LINK railhead_lobby railhead_proto_account railhead_proto_lobby railhead_proto_seat
       railhead_test_games absl::strings nlohmann_json::nlohmann_json)
file(RELATIVE_PATH from_root ${PROJECT_SOURCE_DIR} ${descriptors})
target_compile_definitions(hosting_test PRIVATE DESCRIPTORS_FILE="${from_root}")
railhead_starts(hosting_test railhead railhead-game railhead-optimiser railhead-statistics)
