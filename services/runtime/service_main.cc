#include "services/runtime/service_main.h"

#include <grpc/support/log.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <csignal>

#include "services/runtime/addresses.h"
#include "services/runtime/call_log.h"
#include "services/runtime/log.h"
#include "services/runtime/tls.h"

namespace railhead::runtime {
namespace {

sigset_t StopSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  sigaddset(&signals, SIGINT);
  return signals;
}

void DeclareFlags(CLI::App& app, const ServiceDescription& service, ServiceConfig& config) {
  const auto own_flag = [&](const std::string& name, auto& value, const std::string& help) {
    return app.add_option("--" + name, value, help)
        ->envname(VariableName(service.name + "-" + name))
        ->capture_default_str();
  };
  app.set_version_flag("--version", RAILHEAD_VERSION);
  own_flag("listen", config.server.listen, "HOST:PORT for gRPC; port 0 takes a free one");
  own_flag("metrics", config.server.metrics, "HOST:PORT for the /metrics page");
  app.add_option("--ready-file", config.server.ready_file,
                 "Write the bound addresses to this file once calls are accepted");
  app.add_flag("--allow-insecure-remote", config.server.allow_insecure_remote,
               "Listen beyond loopback, although calls are not encrypted");
  app.add_flag("--allow-remote-metrics", config.server.allow_remote_metrics,
               "Let only the /metrics page, which is never encrypted, listen beyond loopback");
  own_flag("tls-certificate", config.server.tls_certificate_file,
           "PEM file with a certificate and its chain; calls must then use TLS")
      ->needs(own_flag("tls-key", config.server.tls_key_file, "PEM file with its private key"));
  app.get_option("--tls-key")->needs("--tls-certificate");
  app.add_option_function<std::string>("--tls-ca-file", TrustAuthorities,
                                       "PEM file of the authorities that vouch for tls:// peers")
      ->envname(VariableName("tls-ca-file"));
  app.add_flag_callback("--log-calls", LogEveryCall,
                        "Log every call, not only failed and slow ones")
      ->envname(VariableName("log-calls"));
  if (service.uses_database) {
    app.add_option("--database", config.database.url, "PostgreSQL connection URL")
        ->envname(VariableName("database-url"))
        ->required();
    own_flag("database-connections", config.database.max_connections, "Size of the connection pool")
        ->check(CLI::Range(1, 1000));
    own_flag("max-calls", config.server.max_calls, "Most calls under way at once, streams aside")
        ->check(CLI::Range(1, 100'000));
  }
  for (const std::string& peer : service.peers) {
    config.peers[peer] = UsualAddressesOf(peer).listen;
    app.add_option("--" + peer, config.peers[peer],
                   "HOST:PORT of the " + peer + " service, or IP:PORT,IP:PORT of its replicas")
        ->envname(VariableName(peer + "-address"))
        ->capture_default_str();
  }
  for (const NumberFlag& flag : service.flags) {
    own_flag(flag.name, *flag.value, flag.help)->check(CLI::Range(flag.min, flag.max));
  }
  for (const TextFlag& flag : service.text_flags) own_flag(flag.name, *flag.value, flag.help);
}

}  // namespace

int RunService(const ServiceDescription& service, int argc, const char* const* argv,
               const std::function<void(const ServiceConfig&)>& serve) {
  const UsualAddresses usual = UsualAddressesOf(service.name);
  ServiceConfig config{.server = {.listen = usual.listen, .metrics = usual.metrics},
                       .database = {.application = "railhead-" + service.name}};
  CLI::App app(service.summary, "railhead-" + service.name);
  DeclareFlags(app, service, config);
  std::string key_file;
  bool trust_callers = false;
  app.add_option("--service-key-file", key_file,
                 "File with the secret that the services and the operator share")
      ->envname(VariableName("service-key-file"));
  app.add_flag("--trust-callers", trust_callers,
               "Have no service key: every caller without a token is the operator");
  try {
    app.parse(argc, argv);
    if (key_file.empty() != trust_callers) {
      throw CLI::ValidationError("Give either --service-key-file or --trust-callers.");
    }
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  // Threads inherit the mask, which leaves these signals to WaitForStopSignal.
  const sigset_t signals = StopSignals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  SetLogService(service.name);
  gpr_set_log_function(
      [](gpr_log_func_args* entry) { LogWarning("gRPC reports", {{"cause", entry->message}}); });
  try {
    if (!trust_callers) config.service_key = ReadServiceKey(key_file);
    serve(config);
  } catch (const std::exception& error) {
    LogError("cannot serve", {{"cause", error.what()}});
    return 1;
  }
  LogInfo("stopped");
  return 0;
}

void WaitForStopSignal() {
  const sigset_t signals = StopSignals();
  int received = 0;
  sigwait(&signals, &received);
  LogInfo("stopping", {{"signal", received}});
}

}  // namespace railhead::runtime
