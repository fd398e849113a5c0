#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/scratch_directory.h"

namespace railhead::test {

struct Command {
  std::vector<std::string> arguments;  // The first is the program: a path, or a name on PATH.
  // NAME=VALUE, added to the test's own. Its RAILHEAD_ variables are not passed on, so that no test
  // reaches a developer's real services or database.
  std::vector<std::string> variables;
  std::string input;
};

// A program that is killed with this object, or with the thread that started it.
class ChildProcess {
 public:
  explicit ChildProcess(const Command& command);
  ~ChildProcess();

  pid_t pid() const { return pid_; }
  // Does nothing once the process has ended.
  void Signal(int signal);
  bool IsRunning();
  // The exit code, or 128 plus the signal that ended it. Throws if it runs on for ten minutes.
  int Wait();
  // Throws, quoting the process's errors, if it ends or takes too long before `ready` holds.
  void WaitUntil(const std::function<bool()>& ready);

  // All that it has written so far.
  std::string output() const { return FileContent(files_.PathOf("output")); }
  std::string errors() const { return FileContent(files_.PathOf("errors")); }

 private:
  ScratchDirectory files_;
  std::string program_;
  pid_t pid_ = 0;
  std::optional<int> exit_code_;
};

struct Finished {
  int exit_code = 0;
  std::string output;
  std::string errors;
};
Finished RunToEnd(const Command& command);

// The body of a page that a test's own server offers. Throws unless the answer is a success.
std::string HttpGet(const std::string& address, const std::string& path,
                    const std::vector<std::string>& query = {});

// Null-terminated pointers for exec, valid as long as the strings are.
std::vector<char*> ExecArguments(const std::vector<std::string>& strings);

}  // namespace railhead::test
