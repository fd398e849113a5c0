find_package(Protobuf REQUIRED GLOBAL)
find_package(gRPC CONFIG REQUIRED GLOBAL)

# railhead_proto(NAME [SERVICE] [IMPORTS names])
# Makes the library railhead_proto_NAME from railhead/v1/NAME.proto. SERVICE adds the gRPC stubs.
# IMPORTS names the files of ours that it imports, which must be declared first.
function(railhead_proto name)
  cmake_parse_arguments(ARG "SERVICE" "" "IMPORTS" ${ARGN})
  set(proto ${CMAKE_CURRENT_SOURCE_DIR}/railhead/v1/${name}.proto)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/railhead/v1/${name})
  set(outputs ${stem}.pb.h ${stem}.pb.cc)
  set(generators --cpp_out=${CMAKE_CURRENT_BINARY_DIR})
  set(libraries protobuf::libprotobuf)
  if(ARG_SERVICE)
    list(APPEND outputs ${stem}.grpc.pb.h ${stem}.grpc.pb.cc)
    list(APPEND generators --grpc_out=${CMAKE_CURRENT_BINARY_DIR}
         --plugin=protoc-gen-grpc=$<TARGET_FILE:gRPC::grpc_cpp_plugin>)
    list(APPEND libraries gRPC::grpc++)
  endif()
  list(TRANSFORM ARG_IMPORTS PREPEND railhead/v1/ OUTPUT_VARIABLE imported_files)
  list(TRANSFORM imported_files APPEND .proto)
  list(TRANSFORM ARG_IMPORTS PREPEND railhead_proto_)

  add_custom_command(
    OUTPUT ${outputs}
    COMMAND protobuf::protoc -I ${CMAKE_CURRENT_SOURCE_DIR} ${generators} ${proto}
    DEPENDS ${proto} ${imported_files}
    COMMENT "Generating code for ${name}.proto"
    VERBATIM)

  set(target railhead_proto_${name})
  add_library(${target} STATIC ${outputs})
  target_include_directories(${target} SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${target} PUBLIC ${libraries} ${ARG_IMPORTS})
  # Generated code is large and is not ours to correct.
  target_compile_options(${target} PRIVATE -O1 -g0 -w -Wno-error)
endfunction()

railhead_proto(error)
railhead_proto(optimiser SERVICE)
railhead_proto(action)
railhead_proto(event IMPORTS action)
railhead_proto(view IMPORTS action event)
railhead_proto(table)
railhead_proto(game SERVICE IMPORTS action event table view)
railhead_proto(account SERVICE)
railhead_proto(lobby SERVICE IMPORTS game table)
railhead_proto(seat SERVICE IMPORTS game table)
railhead_proto(study SERVICE IMPORTS action game view)
railhead_proto(report)
railhead_proto(experiment)
railhead_proto(balance SERVICE IMPORTS experiment report)
railhead_proto(statistics SERVICE IMPORTS action)
railhead_proto(result_filter)
railhead_proto(archive SERVICE IMPORTS report statistics)
railhead_proto(scoreboard SERVICE IMPORTS report result_filter)
railhead_proto(league SERVICE IMPORTS report table)
railhead_proto(figures SERVICE IMPORTS report result_filter)
