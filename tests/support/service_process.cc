#include "tests/support/service_process.h"

#include <algorithm>

namespace railhead::test {

ServiceProcess::ServiceProcess(Command command) : command_(std::move(command)) {
  // For a service whose address another had to be told before it started.
  std::vector<std::string>& arguments = command_.arguments;
  if (const auto listen = std::ranges::find(arguments, "--listen"); listen != arguments.end()) {
    address_ = *(listen + 1);
    arguments.erase(listen, listen + 2);
  }
  Start();
}

int ServiceProcess::Stop(int signal) {
  process_->Signal(signal);
  return process_->Wait();
}

void ServiceProcess::Start() {
  const std::string ready_file = files_.PathOf("ready");
  std::filesystem::remove(ready_file);
  Command command = command_;
  command.arguments.insert(
      command.arguments.end(),
      {"--listen", address_, "--metrics", metrics_address(), "--ready-file", ready_file});
  if (std::ranges::count(command.arguments, "--service-key-file") == 0) {
    command.arguments.emplace_back("--trust-callers");
  }
  process_.emplace(command);
  process_->WaitUntil([&] { return std::filesystem::exists(ready_file); });
}

}  // namespace railhead::test
