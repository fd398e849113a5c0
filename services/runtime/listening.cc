#include "services/runtime/listening.h"

#include <absl/strings/numbers.h>
#include <arpa/inet.h>
#include <fmt/core.h>
#include <prometheus/exposer.h>
#include <prometheus/registry.h>

#include <filesystem>

#include "services/runtime/addresses.h"
#include "services/runtime/log.h"

namespace railhead::runtime {
namespace {

std::string HostOf(const std::string& address) { return address.substr(0, address.rfind(':')); }

bool IsLoopback(const std::string& host) {
  in_addr ipv4{};
  if (inet_pton(AF_INET, host.c_str(), &ipv4) == 1) return ntohl(ipv4.s_addr) >> 24 == 127;
  return host == "localhost" || host == "[::1]";
}

void CheckAddress(const std::string& address, bool may_be_remote, std::string_view remedy) {
  const std::size_t colon = address.rfind(':');
  std::uint32_t port = 0;
  if (colon == std::string::npos || colon == 0 ||
      !absl::SimpleAtoi(address.substr(colon + 1), &port) || port > 65535) {
    throw std::runtime_error(fmt::format("'{}' is not an address of the form HOST:PORT", address));
  }
  if (!may_be_remote && !IsLoopback(HostOf(address))) {
    throw std::runtime_error(
        fmt::format("{} is not a loopback address, and calls are not encrypted; "
                    "pass {} or --allow-insecure-remote to listen there",
                    address, remedy));
  }
}

}  // namespace

void CheckAddresses(const ServerOptions& options) {
  CheckAddress(options.listen,
               options.allow_insecure_remote || !options.tls_certificate_file.empty(),
               "--tls-certificate");
  CheckAddress(options.metrics, options.allow_insecure_remote || options.allow_remote_metrics,
               "--allow-remote-metrics");
}

std::runtime_error CannotListen(const std::string& address) {
  return std::runtime_error(fmt::format(
      "cannot listen on {}: the port is busy, or the address is not this machine's", address));
}

std::string WithPort(const std::string& address, int port) {
  return fmt::format("{}:{}", HostOf(address), port);
}

MetricsPage::MetricsPage(const std::string& address,
                         const std::shared_ptr<prometheus::Registry>& metrics) {
  try {
    exposer_ = std::make_unique<prometheus::Exposer>(address);
  } catch (const std::exception&) {
    throw CannotListen(address);
  }
  exposer_->RegisterCollectable(metrics);
  address_ = WithPort(address, exposer_->GetListeningPorts().front());
}

MetricsPage::~MetricsPage() = default;

Announcement::Announcement(std::string ready_file, const std::string& listen,
                           const std::string& metrics)
    : ready_file_(std::move(ready_file)) {
  if (!ready_file_.empty())
    WriteAddressFile(ready_file_, {{"listen", listen}, {"metrics", metrics}});
  LogInfo("serving", {{"listen", listen}, {"metrics", metrics}});
}

Announcement::~Announcement() {
  std::error_code already_gone;
  if (!ready_file_.empty()) std::filesystem::remove(ready_file_, already_gone);
}

}  // namespace railhead::runtime
