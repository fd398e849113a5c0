#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "engine/flow/step.h"
#include "engine/model/title_data.h"

namespace railhead {

// A title's data and procedure for one setup. Once composed it never changes, so games and threads
// can share it.
class Ruleset {
 public:
  explicit Ruleset(TitleData data) : data_(std::move(data)) {}

  template <typename StepType>
  StepId Add(StepType step) {
    steps_.push_back(std::make_unique<StepType>(std::move(step)));
    return StepId(static_cast<int>(steps_.size()) - 1);
  }
  void StartWith(StepId calendar) { first_step_ = calendar; }
  void AllowEndByHand() { allows_end_by_hand_ = true; }
  // A step that is open to its actors whoever's turn it is. It checks them itself.
  void KeepOpen(StepId step) { free_steps_.push_back(step); }

  const TitleData& data() const { return data_; }
  const Step& step(StepId id) const { return *steps_[id.index()]; }
  StepId first_step() const { return first_step_; }
  std::span<const StepId> free_steps() const { return free_steps_; }
  bool allows_end_by_hand() const { return allows_end_by_hand_; }

 private:
  TitleData data_;
  std::vector<std::unique_ptr<const Step>> steps_;
  StepId first_step_;
  std::vector<StepId> free_steps_;
  bool allows_end_by_hand_ = false;
};

}  // namespace railhead
