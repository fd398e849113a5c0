#pragma once

#include <string>
#include <vector>

namespace railhead::test {

// A private PostgreSQL server, removed with this object or when the program ends, however it ends.
// The working directory must be the project's root.
class PostgresCluster {
 public:
  // Settings are NAME=VALUE.
  explicit PostgresCluster(const std::vector<std::string>& settings);
  PostgresCluster(const PostgresCluster&) = delete;
  PostgresCluster& operator=(const PostgresCluster&) = delete;
  ~PostgresCluster();

  std::string UrlOf(const std::string& database) const;

  // An immediate shutdown, without a checkpoint.
  void Crash() const { Tell("crash"); }
  // SIGKILL for each of the server's processes.
  void Kill() const { Tell("kill"); }
  // After either. Returns once it has recovered.
  void Start() const { Tell("start"); }

 private:
  void Tell(const std::string& command) const;
  std::string ReadLine() const;

  int link_ = -1;  // to postgres_cluster.sh
  std::string socket_directory_;
};

}  // namespace railhead::test
