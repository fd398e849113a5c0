#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <string>

#include "railhead/v1/optimiser.pb.h"

namespace railhead::test {

using Clock = std::chrono::system_clock;

struct Board {
  std::string name;
  v1::RouteProblem problem;
  int best = 0;
};

struct Target {
  std::string address;
  int replicas = 1;
  Clock::time_point deadline;
};

// Keeps replicas of the optimiser busy, through one channel.
class Generator {
 public:
  virtual ~Generator() = default;

  // Sends the boards with these indexes. Throws unless each answer is proved and the best.
  virtual void Send(std::span<const int> order) = 0;
};

// The boards must outlive these.
std::unique_ptr<Generator> SingleCalls(const Target& target, std::span<const Board> boards);
// Opens as many streams as there are replicas. Each takes another board when one is answered.
std::unique_ptr<Generator> Batches(const Target& target, std::span<const Board> boards);

}  // namespace railhead::test
