#pragma once

#include <gmock/gmock.h>

#include <atomic>
#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "services/gateway/gateway.h"
#include "services/gateway/http_server.h"
#include "tests/services/gateway/web_client.h"
#include "tests/support/eventually.h"
#include "tests/support/scratch_directory.h"

namespace railhead::test {

inline constexpr char kGetGame[] = "/railhead.v1.GameService/GetGame";
inline constexpr char kImportGame[] = "/railhead.v1.GameService/ImportGame";
inline constexpr char kWatchGame[] = "/railhead.v1.GameService/WatchGame";

// A real gRPC server that takes any method, and does what the request says:
//   "fail": NOT_FOUND with a detail;   "hang": answers "waiting", and never ends;
//   "count": the messages 1, 2 and 3;  "flood": large messages without end;
// and else answers with the request.
class Backend {
 public:
  struct Call {
    std::string method;
    std::multimap<std::string, std::string> metadata;
    std::chrono::system_clock::time_point deadline;
  };

  explicit Backend(const std::string& listen = "127.0.0.1:0");
  ~Backend();

  const std::string& address() const;
  std::vector<Call> calls() const;
  int open_calls() const;

 private:
  class Service;
  std::unique_ptr<Service> service_;
};

// A gateway in this process. A test may change its options and limits before the first `address`.
class GatewayTest : public testing::Test {
 protected:
  GatewayTest();

  const std::string& address();
  WebClient Connect() { return WebClient(address()); }
  // Summed over its labels.
  double Metric(const std::string& name) const;

  ScratchDirectory files_;
  std::optional<Backend> game_{std::in_place};
  Backend statistics_;
  gateway::GatewayOptions options_;
  gateway::HttpLimits limits_;
  std::atomic<runtime::Time> now_ = runtime::SystemTime();
  prometheus::Registry registry_;
  std::optional<gateway::Gateway> gateway_;
  std::optional<gateway::HttpServer> server_;
};

}  // namespace railhead::test
