#include "tests/faults/deployment.h"

#include <csignal>
#include <stdexcept>

namespace railhead::faults {
namespace {

using test::ServiceProcess;
using Replicas = std::array<ServiceProcess, kReplicas>;

std::vector<std::string> Durable(std::vector<std::string> settings) {
  settings.insert(settings.begin(), {"fsync=on", "synchronous_commit=on"});
  return settings;
}

Replicas Replicate(const std::vector<std::string>& arguments) {
  return {ServiceProcess({arguments}), ServiceProcess({arguments})};
}

std::string AddressList(const Replicas& replicas) {
  return replicas[0].address() + "," + replicas[1].address();
}

void AwaitExit(ServiceProcess& service, int expected) {
  constexpr std::size_t kQuotedBytes = 3000;
  const int code = service.process().Wait();
  if (code == expected) return;
  const std::string log = service.process().errors();
  throw std::runtime_error("a service ended with " + std::to_string(code) + ", not " +
                           std::to_string(expected) + ", after:\n" +
                           log.substr(log.size() - std::min(log.size(), kQuotedBytes)));
}

}  // namespace

Deployment::Deployment(const std::vector<std::string>& database_settings)
    : database_(Durable(database_settings)),
      optimiser_(Replicate({OPTIMISER_PROGRAM})),
      statistics_(Replicate({STATISTICS_PROGRAM, "--database", database_url()})),
      game_(Replicate({GAME_PROGRAM, "--database", database_url(), "--optimiser",
                       AddressList(optimiser_), "--statistics", AddressList(statistics_),
                       "--calls-per-second", "100000"})) {}

std::vector<std::string> Deployment::game_addresses() const {
  return {game_[0].address(), game_[1].address()};
}

void Deployment::Strike(const std::vector<Fault>& faults) {
  for (const Fault& fault : faults) {
    if (fault.part != Part::kDatabase) {
      Victim(fault).process().Signal(fault.harm == Harm::kKill     ? SIGKILL
                                     : fault.harm == Harm::kFreeze ? SIGSTOP
                                                                   : SIGTERM);
    } else if (fault.harm == Harm::kKill) {
      database_.Kill();
    } else {
      database_.Crash();
    }
  }
}

void Deployment::Mend(const std::vector<Fault>& faults) {
  // First what another service may need in order to stop or to start.
  for (const Fault& fault : faults) {
    if (fault.part == Part::kDatabase) database_.Start();
    if (fault.harm == Harm::kFreeze) Victim(fault).process().Signal(SIGCONT);
  }
  for (const Fault& fault : faults) {
    if (fault.part == Part::kDatabase || fault.harm == Harm::kFreeze) continue;
    AwaitExit(Victim(fault), fault.harm == Harm::kKill ? 128 + SIGKILL : 0);
    Victim(fault).Start();
  }
}

void Deployment::Stop() {
  for (Replicas* replicas : {&game_, &statistics_, &optimiser_}) {
    for (ServiceProcess& service : *replicas) service.process().Signal(SIGTERM);
    for (ServiceProcess& service : *replicas) AwaitExit(service, 0);
  }
}

ServiceProcess& Deployment::Victim(const Fault& fault) {
  Replicas& replicas = fault.part == Part::kGame         ? game_
                       : fault.part == Part::kStatistics ? statistics_
                                                         : optimiser_;
  return replicas.at(fault.replica);
}

}  // namespace railhead::faults
