#include <sched.h>

#include <algorithm>
#include <chrono>
#include <memory>

#include "services/optimiser/optimiser_service.h"
#include "services/runtime/service_main.h"

namespace {

constexpr int kMaxThreads = 256;

int UsableCores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof(cores), &cores) != 0) return 1;
  return std::clamp(CPU_COUNT(&cores), 1, kMaxThreads);
}

}  // namespace

int main(int argc, char** argv) {
  namespace runtime = railhead::runtime;
  int threads = UsableCores();
  int max_queue = 256;
  int max_searches = 0;
  int max_batches = 1000;
  int max_solve_ms = 10'000;
  int cache_mib = 64;
  int max_connection_ms = 60'000;
  const runtime::ServiceDescription description{
      .name = "optimiser",
      .summary = "Finds the best routes for a company's trains.",
      .flags = {{.name = "threads",
                 .help = "Searches that run at once; by default one for each core",
                 .value = &threads,
                 .max = kMaxThreads},
                {.name = "max-queue",
                 .help = "Most searches that wait for a thread; a further one is refused",
                 .value = &max_queue,
                 .min = 0},
                {.name = "max-searches",
                 .help = "If not 0, caps the running and waiting searches together",
                 .value = &max_searches,
                 .min = 0},
                {.name = "max-batches",
                 .help = "Most SolveBatch streams open at once",
                 .value = &max_batches},
                {.name = "max-solve-ms",
                 .help = "Longest search; after it, a call gets the best routes found so far",
                 .value = &max_solve_ms},
                {.name = "cache-mib",
                 .help = "Memory for proved answers; 0 turns the cache off",
                 .value = &cache_mib,
                 .min = 0,
                 .max = 1 << 20},
                {.name = "max-connection-ms",
                 .help = "How often clients reconnect, and so look for new replicas; 0 is never",
                 .value = &max_connection_ms,
                 .min = 0}}};
  return runtime::RunService(description, argc, argv, [&](const runtime::ServiceConfig& config) {
    const int capacity = threads + max_queue;
    const auto metrics = std::make_shared<prometheus::Registry>();
    railhead::optimiser::OptimiserService service(
        *metrics,
        {.threads = threads,
         .capacity = max_searches > 0 ? std::min(capacity, max_searches) : capacity,
         .max_solve_time = std::chrono::milliseconds(max_solve_ms),
         .cache_bytes = static_cast<std::size_t>(cache_mib) << 20},
        max_batches, config.service_key);
    runtime::ServerOptions options = config.server;
    // Twice a problem's limit, so that one just past it is still told why.
    options.max_request_bytes = 2 << 20;
    options.max_connection_age = std::chrono::milliseconds(max_connection_ms);
    const runtime::Server server(options, {&service}, metrics);
    runtime::WaitForStopSignal();
    service.Drain();
  });
}
