#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "railhead/v1/optimiser.grpc.pb.h"
#include "services/runtime/channel.h"
#include "services/wire/route_problem.h"
#include "tests/routing/board_generator.h"
#include "tests/routing/solution_check.h"
#include "tests/support/eventually.h"
#include "tests/support/service_process.h"

namespace railhead::optimiser {

// Longer than any test waits, so only the cause under test can end a hopeless search.
inline constexpr const char* kAnHour = "3600000";

inline routing::RouteProblem Easy() { return routing::GenerateGrid(3, 1); }
inline routing::RouteProblem Hopeless() { return routing::GenerateGrid(12, 3); }

inline v1::SolveRequest RequestFor(const routing::RouteProblem& problem) {
  v1::SolveRequest request;
  *request.mutable_problem() = wire::EncodeRouteProblem(problem);
  return request;
}

struct Answer {
  grpc::Status status;
  routing::Solution solution;
};

inline void ExpectBestSoFar(const Answer& answer) {
  ASSERT_TRUE(answer.status.ok()) << answer.status.error_message();
  EXPECT_EQ(routing::FindBreach(Hopeless(), answer.solution), "");
  EXPECT_GT(answer.solution.revenue, 0);
  EXPECT_FALSE(answer.solution.optimal);
}

// A real process, and a client of it.
class Optimiser {
 public:
  explicit Optimiser(std::vector<std::string> flags = {"--threads", "1", "--max-solve-ms", kAnHour})
      : process_(CommandWith(std::move(flags))), stub_(runtime::OpenChannel(process_.address())) {}

  Answer Solve(const v1::SolveRequest& request, grpc::ClientContext& call) {
    v1::SolveResponse response;
    const grpc::Status status = stub_.Solve(&call, request, &response);
    return {status, wire::DecodeRouteSolution(response.solution())};
  }
  Answer Solve(const v1::SolveRequest& request) {
    return Solve(request, *runtime::CallWithin(test::kPatience));
  }

  // Whether the metrics page comes to have this line.
  bool Reports(const std::string& line) {
    return test::Eventually([&] {
      const std::string page = test::HttpGet(process_.metrics_address(), "/metrics");
      return page.find("\nrailhead_optimiser_" + line + "\n") != std::string::npos;
    });
  }

  test::ServiceProcess& process() { return process_; }
  v1::OptimiserService::Stub& stub() { return stub_; }

 private:
  static test::Command CommandWith(std::vector<std::string> flags) {
    flags.insert(flags.begin(), OPTIMISER_PROGRAM);
    return {std::move(flags)};
  }

  test::ServiceProcess process_;
  v1::OptimiserService::Stub stub_;
};

}  // namespace railhead::optimiser
