#include <sys/resource.h>

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "services/gateway/gateway.h"
#include "services/gateway/http_server.h"
#include "services/runtime/listening.h"
#include "services/runtime/service_main.h"

namespace {

// The usual limit of 1,024 is far below the connections that one thread can hold.
void AllowManyOpenFiles() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

// Where `cmake --install` puts the browser client, seen from this program.
std::string InstalledClientFolder() {
  std::error_code unreadable;
  const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unreadable);
  return program.parent_path().parent_path() / "share/railhead/web";
}

}  // namespace

int main(int argc, char** argv) {
  namespace gateway = railhead::gateway;
  namespace runtime = railhead::runtime;
  gateway::GatewayOptions options{.client_folder = InstalledClientFolder(), .rate = {.burst = 500}};
  gateway::HttpLimits limits;
  int requests_per_second = 100;
  const runtime::ServiceDescription description{
      .name = "gateway",
      .summary = "Serves the browser client, and passes its gRPC-Web calls on to the services.",
      .peers = {"game", "statistics"},
      .flags = {{.name = "requests-per-second",
                 .help = "The steady rate that one address may keep up",
                 .value = &requests_per_second,
                 .max = 1'000'000},
                {.name = "request-burst",
                 .help = "Requests that one address may make at once, above that rate",
                 .value = &options.rate.burst},
                {.name = "max-connections",
                 .help = "Most connections open at once",
                 .value = &limits.connections},
                {.name = "max-connections-per-address",
                 .help = "The same for one address; behind a proxy, it does not apply",
                 .value = &limits.connections_per_address},
                {.name = "proxies",
                 .help = "How many proxies of yours stand in front and add to X-Forwarded-For",
                 .value = &options.proxies,
                 .min = 0,
                 .max = 10}},
      .text_flags = {{.name = "client",
                      .help = "The folder of the built browser client",
                      .value = &options.client_folder}}};
  return runtime::RunService(description, argc, argv, [&](const runtime::ServiceConfig& config) {
    if (config.service_key.empty()) {
      throw std::runtime_error(
          "the gateway needs --service-key-file: services that trust their callers would take "
          "every visitor for the operator");
    }
    AllowManyOpenFiles();
    options.backends = config.peers;
    options.service_key = config.service_key;
    options.rate.one_more_every = std::chrono::microseconds(1'000'000 / requests_per_second);
    if (options.proxies > 0) limits.connections_per_address = limits.connections;

    runtime::CheckAddresses(config.server);
    const auto registry = std::make_shared<prometheus::Registry>();
    const runtime::MetricsPage metrics(config.server.metrics, registry);
    gateway::Gateway handler(options, *registry, runtime::SystemTime);
    std::optional<runtime::TlsIdentity> identity;
    if (!config.server.tls_certificate_file.empty()) {
      identity =
          runtime::ReadTlsIdentity(config.server.tls_certificate_file, config.server.tls_key_file);
    }
    const gateway::HttpServer server(config.server.listen, limits, handler, identity);
    const runtime::Announcement ready(config.server.ready_file, server.address(),
                                      metrics.address());
    runtime::WaitForStopSignal();
  });
}
