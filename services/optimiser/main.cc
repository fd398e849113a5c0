#include <chrono>
#include <memory>

#include "services/optimiser/optimiser_service.h"
#include "services/runtime/service_main.h"

int main(int argc, char** argv) {
  namespace runtime = railhead::runtime;
  int max_solve_ms = 10'000;
  int max_searches = 64;
  const runtime::ServiceDescription description{
      .name = "optimiser",
      .summary = "Finds the best routes for a company's trains.",
      .flags = {{.name = "max-solve-ms",
                 .help = "Longest search; after it, a call gets the best routes found so far",
                 .value = &max_solve_ms},
                {.name = "max-searches",
                 .help = "Most searches at once; a further call is refused",
                 .value = &max_searches}}};
  return runtime::RunService(description, argc, argv, [&](const runtime::ServiceConfig& config) {
    const auto metrics = std::make_shared<prometheus::Registry>();
    railhead::optimiser::OptimiserService service(*metrics, std::chrono::milliseconds(max_solve_ms),
                                                  max_searches);
    runtime::ServerOptions options = config.server;
    // Twice a problem's limit, so that one just past it is still told why.
    options.max_request_bytes = 2 << 20;
    const runtime::Server server(options, {&service}, metrics);
    runtime::WaitForStopSignal();
    service.Drain();
  });
}
