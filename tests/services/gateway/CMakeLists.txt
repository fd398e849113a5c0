railhead_test(gateway_test GROUP services
  SOURCES calls_test.cc files_test.cc gateway_fixture.cc limits_test.cc program_test.cc
          web_client.cc
  LINK railhead_gateway railhead_test_processes absl::strings)
target_compile_definitions(gateway_test PRIVATE GATEWAY_PROGRAM="$<TARGET_FILE:railhead-gateway>")
add_dependencies(gateway_test railhead-gateway)
