find_package(Boost 1.81 CONFIG REQUIRED)
find_package(Threads REQUIRED)

railhead_library(railhead_gateway
  SOURCES client_address.cc client_files.cc forwarded_call.cc gateway.cc gateway_metrics.cc
          grpc_web.cc http_server.cc methods.cc responses.cc transport.cc
  PUBLIC railhead_runtime
  PRIVATE Boost::headers absl::strings fmt::fmt OpenSSL::SSL Threads::Threads)

add_executable(railhead-gateway main.cc)
target_link_libraries(railhead-gateway PRIVATE railhead_gateway)
