railhead_proto(echo SERVICE)
add_executable(echo_service echo_main.cc)
target_link_libraries(echo_service PRIVATE railhead_runtime railhead_proto_echo)
target_compile_options(echo_service PRIVATE -O0)
set_target_properties(echo_service PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

railhead_test(runtime_test GROUP services
  SOURCES database_test.cc frozen_database_test.cc migrations_test.cc request_trace_test.cc
          server_test.cc text_formats_test.cc tls_test.cc
  LINK railhead_runtime railhead_proto_echo railhead_test_processes)
railhead_migrations(runtime_test NAMESPACE railhead::sample DIRECTORY migrations)
railhead_starts(runtime_test echo_service)
