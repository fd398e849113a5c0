#pragma once

#include <cstdint>
#include <optional>

namespace railhead::v1 {
class ExperimentDesign;
class Report;
}  // namespace railhead::v1

namespace railhead::simulator {

class Workshop;

// The smallest effects that an experiment is meant to find.
struct Question {
  std::optional<double> seat_advantage;     // wins above a fair share: 0.05 is five points
  std::optional<double> private_advantage;  // likewise, of a private's buyer
  std::optional<double> arm_difference;     // in standard deviations of a measure
  double power = 0.8;
};

// For each title and arm, in whole rotations. 0 if nothing is asked.
std::int64_t GamesNeeded(const v1::ExperimentDesign& design, const Question& question,
                         const Workshop& workshop);

// What the experiment will play, what it can find, and what its question needs.
v1::Report Plan(const v1::ExperimentDesign& design, const Question& question,
                const Workshop& workshop);

}  // namespace railhead::simulator
