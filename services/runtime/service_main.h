#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "services/runtime/database.h"
#include "services/runtime/server.h"

namespace railhead::runtime {

// A service's own flag --NAME, with the variable RAILHEAD_<SERVICE>_<NAME>.
struct NumberFlag {
  std::string name;
  std::string help;
  int* value = nullptr;  // Holds the default, and gets the result.
  int min = 1;
  int max = 1'000'000'000;
};

// The same for text.
struct TextFlag {
  std::string name;
  std::string help;
  std::string* value = nullptr;
};

struct ServiceDescription {
  std::string name;  // "game"
  std::string summary;
  bool uses_database = false;
  std::vector<std::string> peers;  // Each gets a flag such as --optimiser HOST:PORT.
  std::vector<NumberFlag> flags;
  std::vector<TextFlag> text_flags;
};

struct ServiceConfig {
  ServerOptions server;
  DatabaseOptions database;
  std::map<std::string, std::string> peers;  // Addresses by name.
  std::string service_key;                   // Empty with --trust-callers: see service_key.h.
};

// The whole of a service's `main`: reads flags and variables, calls `serve`, and returns the exit
// code: 1 if `serve` throws, 2 for wrong flags. Call it before any thread starts.
//
//   return RunService({.name = "game"}, argc, argv, [](const ServiceConfig& config) {
//     auto metrics = std::make_shared<prometheus::Registry>();
//     GameService service(*metrics);
//     Server server(config.server, {&service}, metrics);
//     WaitForStopSignal();
//   });
int RunService(const ServiceDescription& service, int argc, const char* const* argv,
               const std::function<void(const ServiceConfig&)>& serve);

// Inside `serve`: returns on SIGTERM or SIGINT.
void WaitForStopSignal();

}  // namespace railhead::runtime
