#pragma once

#include <sys/types.h>

#include <csignal>
#include <stdexcept>

namespace railhead::test {

// Stops a process of the test's own database cluster for as long as this lives.
class FrozenProcess {
 public:
  explicit FrozenProcess(pid_t process) : process_(process) {
    if (process <= 1 || kill(process, SIGSTOP) != 0) throw std::runtime_error("cannot freeze it");
  }
  FrozenProcess(const FrozenProcess&) = delete;
  FrozenProcess& operator=(const FrozenProcess&) = delete;
  ~FrozenProcess() { kill(process_, SIGCONT); }

 private:
  const pid_t process_;
};

}  // namespace railhead::test
