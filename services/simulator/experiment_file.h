#pragma once

#include <string_view>

#include "railhead/v1/experiment.pb.h"
#include "services/simulator/plan.h"

namespace railhead::simulator {

struct Experiment {
  v1::ExperimentDesign design;
  Question question;
};

// Reads the JSON that docs/balance.md describes, and checks it against the titles and bots. Throws
// std::runtime_error, naming the key at fault and what it may be.
Experiment ReadExperiment(std::string_view bytes, const Workshop& workshop);

}  // namespace railhead::simulator
