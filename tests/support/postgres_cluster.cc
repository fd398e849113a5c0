#include "tests/support/postgres_cluster.h"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

#include "tests/support/child_process.h"

namespace railhead::test {
namespace {

// setsid takes it out of our process tree, all of which ctest kills at a timeout.
void SpawnScript(int link, const std::vector<std::string>& settings) {
  std::vector<std::string> command = {"setsid", "--fork", "tests/support/postgres_cluster.sh"};
  command.insert(command.end(), settings.begin(), settings.end());
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, link, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, link, STDOUT_FILENO);
  pid_t pid = 0;
  if (posix_spawnp(&pid, "setsid", &files, nullptr, ExecArguments(command).data(), environ) == 0) {
    waitpid(pid, nullptr, 0);
  }
  posix_spawn_file_actions_destroy(&files);
}

}  // namespace

PostgresCluster::PostgresCluster(const std::vector<std::string>& settings) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::runtime_error("cannot create a socket pair");
  }
  link_ = ends[0];
  SpawnScript(ends[1], settings);
  close(ends[1]);
  socket_directory_ = ReadLine();
}

// Waits until the script has cleaned up.
PostgresCluster::~PostgresCluster() {
  shutdown(link_, SHUT_WR);
  for (char ignored = 0; read(link_, &ignored, 1) > 0;) {
  }
  close(link_);
}

std::string PostgresCluster::UrlOf(const std::string& database) const {
  return "postgresql:///" + database + "?user=railhead&port=5432&host=" + socket_directory_;
}

void PostgresCluster::Tell(const std::string& command) const {
  const std::string line = command + "\n";
  send(link_, line.data(), line.size(), MSG_NOSIGNAL);
  ReadLine();
}

std::string PostgresCluster::ReadLine() const {
  std::string line;
  for (char byte = 0; read(link_, &byte, 1) == 1; line += byte) {
    if (byte == '\n') return line;
  }
  throw std::runtime_error(
      "the test cluster failed; is PostgreSQL installed, and is this the project's root?");
}

}  // namespace railhead::test
