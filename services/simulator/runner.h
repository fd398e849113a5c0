#pragma once

#include <cstdint>
#include <functional>

namespace railhead::v1 {
class ExperimentDesign;
class SeedGames;
}  // namespace railhead::v1

namespace railhead::simulator {

class Workshop;

// The seeds numbered first, first + step and so on, below end.
struct SeedRange {
  int first = 0;
  int end = 0;
  int step = 1;

  int size() const { return first < end ? (end - 1 - first) / step + 1 : 0; }
};

// The cores that this process may use.
int UsableCores();

struct Runner {
  const Workshop& workshop;
  const v1::ExperimentDesign& design;
  int threads = 1;
  std::function<void()> after_game = [] {};

  // Hands over each seed in order. Both callbacks run on the calling thread. The players stay a
  // bounded way ahead, so memory does not grow. What a game or a callback throws ends the run.
  void Play(SeedRange seeds, const std::function<void(const v1::SeedGames&)>& take) const;
};

}  // namespace railhead::simulator
