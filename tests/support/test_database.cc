#include "tests/support/test_database.h"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <stdexcept>

#include "services/runtime/connection.h"
#include "tests/support/child_process.h"

namespace railhead::test {
namespace {

// Our end of a conversation with postgres_cluster.sh.
class Cluster {
 public:
  static Cluster& Shared() {
    static Cluster cluster;
    return cluster;
  }

  std::string UrlOf(const std::string& database) const {
    return "postgresql:///" + database + "?user=railhead&port=5432&host=" + socket_directory_;
  }

  void Tell(const std::string& command) const {
    const std::string line = command + "\n";
    send(link_, line.data(), line.size(), MSG_NOSIGNAL);
    ReadLine();
  }

 private:
  Cluster() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
      throw std::runtime_error("cannot create a socket pair");
    }
    link_ = ends[0];
    SpawnScript(ends[1]);
    close(ends[1]);
    socket_directory_ = ReadLine();
  }

  // Waits until the script has cleaned up.
  ~Cluster() {
    shutdown(link_, SHUT_WR);
    for (char ignored = 0; read(link_, &ignored, 1) > 0;) {
    }
  }

  // setsid takes it out of our process tree, all of which ctest kills at a timeout.
  static void SpawnScript(int link) {
    const std::vector<std::string> command = {"setsid", "--fork",
                                              "tests/support/postgres_cluster.sh"};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, link, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, link, STDOUT_FILENO);
    pid_t pid = 0;
    if (posix_spawnp(&pid, "setsid", &files, nullptr, ExecArguments(command).data(), environ) ==
        0) {
      waitpid(pid, nullptr, 0);
    }
    posix_spawn_file_actions_destroy(&files);
  }

  std::string ReadLine() const {
    std::string line;
    for (char byte = 0; read(link_, &byte, 1) == 1; line += byte) {
      if (byte == '\n') return line;
    }
    throw std::runtime_error(
        "the test cluster failed; is PostgreSQL installed, and is this the project's root?");
  }

  int link_ = -1;
  std::string socket_directory_;
};

}  // namespace

TestDatabase::TestDatabase() {
  static std::atomic<int> count = 0;
  const std::string name = "test_" + std::to_string(++count);
  runtime::Connection({.url = Cluster::Shared().UrlOf("postgres")})
      .RunScript("CREATE DATABASE " + name, runtime::DatabaseFault::kUnavailable);
  url_ = Cluster::Shared().UrlOf(name);
}

DatabaseOutage::DatabaseOutage() { Cluster::Shared().Tell("crash"); }

DatabaseOutage::~DatabaseOutage() { Cluster::Shared().Tell("start"); }

}  // namespace railhead::test
