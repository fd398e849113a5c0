find_package(OpenSSL REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(pqxx REQUIRED IMPORTED_TARGET libpqxx libpq)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)

railhead_library(railhead_log
  SOURCES log.cc request_trace.cc
  PRIVATE spdlog::spdlog nlohmann_json::nlohmann_json)

# What both ends of a call need.
railhead_library(railhead_rpc
  SOURCES addresses.cc channel.cc status.cc tls.cc
  PUBLIC railhead_proto_error gRPC::grpc++
  PRIVATE railhead_log absl::strings absl::synchronization fmt::fmt OpenSSL::Crypto)

# What a service needs to run.
railhead_library(railhead_runtime
  SOURCES call_log.cc caller.cc guard.cc listening.cc network.cc paging.cc rate_limiter.cc
          rpc_metrics.cc server.cc service_key.cc service_main.cc
  PUBLIC railhead_log railhead_rpc prometheus-cpp::core
  PRIVATE gRPC::grpc++_reflection prometheus-cpp::pull absl::strings CLI11::CLI11 fmt::fmt
          PkgConfig::sodium)
set_source_files_properties(service_main.cc PROPERTIES
  COMPILE_DEFINITIONS RAILHEAD_VERSION="${PROJECT_VERSION}"
  # CLI11 takes far longer to optimise than it ever runs.
  COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)

railhead_library(railhead_database
  SOURCES connection.cc database.cc listener.cc migrations.cc socket_alarm.cc sql_values.cc
  PRIVATE railhead_log PkgConfig::pqxx absl::cleanup absl::strings fmt::fmt Threads::Threads)
