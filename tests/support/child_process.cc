#include "tests/support/child_process.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>
#include <string_view>

#include "tests/support/eventually.h"

namespace railhead::test {
namespace {

constexpr int kCannotRun = 127;

std::vector<std::string> Environment(const Command& command) {
  // The first of two equal names wins.
  std::vector<std::string> variables = command.variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!std::string_view(*entry).starts_with("RAILHEAD_")) variables.emplace_back(*entry);
  }
  return variables;
}

void Redirect(int descriptor, const std::string& path, int flags) {
  if (dup2(open(path.c_str(), flags | O_CLOEXEC, 0600), descriptor) < 0) _exit(kCannotRun);
}

}  // namespace

std::vector<char*> ExecArguments(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

ChildProcess::ChildProcess(const Command& command) : program_(command.arguments.at(0)) {
  // Other threads may hold the allocator's lock, so the child must not allocate.
  const std::vector<std::string> variables = Environment(command);
  const std::vector<char*> argv = ExecArguments(command.arguments);
  const std::vector<char*> envp = ExecArguments(variables);
  const std::string input = files_.Write("input", command.input);
  const std::string output = files_.PathOf("output");
  const std::string errors = files_.PathOf("errors");

  // Unlike fork, this skips gRPC's fork handlers, which would disturb the test's own channels.
  pid_ = _Fork();
  if (pid_ < 0) throw std::runtime_error("cannot start " + program_);
  if (pid_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  Redirect(STDIN_FILENO, input, O_RDONLY);
  Redirect(STDOUT_FILENO, output, O_WRONLY | O_CREAT);
  Redirect(STDERR_FILENO, errors, O_WRONLY | O_CREAT);
  execvpe(argv[0], argv.data(), envp.data());
  _exit(kCannotRun);
}

ChildProcess::~ChildProcess() {
  if (!IsRunning()) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

void ChildProcess::Signal(int signal) {
  if (IsRunning()) kill(pid_, signal);
}

bool ChildProcess::IsRunning() {
  int status = 0;
  if (!exit_code_ && waitpid(pid_, &status, WNOHANG) == pid_) {
    exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return !exit_code_;
}

int ChildProcess::Wait() {
  if (!Eventually([this] { return !IsRunning(); }, std::chrono::minutes(10))) {
    throw std::runtime_error(program_ + " did not end:\n" + errors());
  }
  return *exit_code_;
}

void ChildProcess::WaitUntil(const std::function<bool()>& ready) {
  bool is_ready = false;
  if (!Eventually([&] { return (is_ready = ready()) || !IsRunning(); })) {
    throw std::runtime_error(program_ + " is still not ready:\n" + errors());
  }
  if (!is_ready && !ready()) {
    throw std::runtime_error(program_ + " ended with " + std::to_string(Wait()) + ":\n" + errors());
  }
}

Finished RunToEnd(const Command& command) {
  ChildProcess process(command);
  const int exit_code = process.Wait();
  return {exit_code, process.output(), process.errors()};
}

std::string HttpGet(const std::string& address, const std::string& path,
                    const std::vector<std::string>& query) {
  const std::string url = "http://" + address + path;
  Command curl{{"curl", "--silent", "--show-error", "--fail-with-body", "--noproxy", "*",
                "--max-time", "30", "--get", url}};
  for (const std::string& term : query) {
    curl.arguments.insert(curl.arguments.end(), {"--data-urlencode", term});
  }
  const Finished answer = RunToEnd(curl);
  if (answer.exit_code != 0) throw std::runtime_error(url + ": " + answer.errors + answer.output);
  return answer.output;
}

}  // namespace railhead::test
