# Real processes for tests: our services, PostgreSQL and Prometheus.
railhead_library(railhead_test_processes
  SOURCES child_process.cc scratch_directory.cc service_process.cc test_database.cc
          test_prometheus.cc
  PUBLIC railhead_database railhead_rpc
  PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(railhead_test_processes PRIVATE -O0)
