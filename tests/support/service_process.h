#pragma once

#include <optional>
#include <string>

#include "tests/support/child_process.h"
#include "tests/support/closed_port.h"

namespace railhead::test {

// One of our services as a real process, on free loopback ports.
//   ServiceProcess game({{GAME_PROGRAM, "--database", database.url()}});
class ServiceProcess {
 public:
  // Returns once the service accepts calls. Without --service-key-file, it trusts its callers.
  explicit ServiceProcess(Command command);

  // Sends the signal, and returns the exit code once the process has ended.
  int Stop(int signal);
  // After Stop: starts it again on the same ports.
  void Start();

  const std::string& address() const { return address_; }
  const std::string& metrics_address() const { return metrics_port_.address(); }
  ChildProcess& process() { return *process_; }

 private:
  Command command_;
  ScratchDirectory files_;
  // Held throughout, so that nothing takes the ports while the service is stopped.
  ClosedPort port_;
  ClosedPort metrics_port_;
  std::string address_ = port_.address();
  std::optional<ChildProcess> process_;
};

}  // namespace railhead::test
