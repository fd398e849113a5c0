railhead_test(gateway_test GROUP services
  SOURCES calls_test.cc files_test.cc gateway_fixture.cc limits_test.cc program_test.cc
          stopping_test.cc tls_test.cc web_client.cc
  LINK railhead_gateway railhead_test_processes absl::strings)
railhead_starts(gateway_test railhead-gateway)
