#pragma once

#include <string>

namespace railhead::test {

// A new, empty database in a PostgreSQL cluster that is private to this test program. The cluster
// starts with the first database and is removed when the program ends, however it ends. The working
// directory must be the project's root, as it is under ctest.
class TestDatabase {
 public:
  TestDatabase();

  const std::string& url() const { return url_; }

 private:
  std::string url_;
};

// Stops the cluster without warning, as a crash would, and starts it again when destroyed.
class DatabaseOutage {
 public:
  DatabaseOutage();
  DatabaseOutage(const DatabaseOutage&) = delete;
  DatabaseOutage& operator=(const DatabaseOutage&) = delete;
  ~DatabaseOutage();
};

}  // namespace railhead::test
