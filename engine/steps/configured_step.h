#pragma once

#include <memory>
#include <utility>

#include "engine/flow/ruleset.h"

namespace railhead {

// A step of one title. Its steps share a config, which has the title's options and the ids of the
// steps that they raise.
template <typename Config, typename Base = Step>
class ConfiguredStep : public Base {
 public:
  explicit ConfiguredStep(std::shared_ptr<const Config> config) : config_(std::move(config)) {}

 protected:
  const Config& config() const { return *config_; }

 private:
  std::shared_ptr<const Config> config_;
};

// A step without a decision: it calls a function once.
template <typename Config>
class Routine : public ConfiguredStep<Config> {
 public:
  using Function = void (*)(Context&, const Config&, const Frame&);

  Routine(std::shared_ptr<const Config> config, std::string_view name, Function function)
      : ConfiguredStep<Config>(std::move(config)), name_(name), function_(function) {}

  std::string_view name() const override { return name_; }
  Progress Advance(Context& game, Frame& frame) const override {
    function_(game, this->config(), frame);
    return Progress::kDone;
  }

 private:
  std::string_view name_;
  Function function_;
};

// Adds a title's steps to its rules. The config may be filled in until the first game starts.
template <typename Config>
class Assembly {
 public:
  explicit Assembly(Ruleset& rules) : rules_(rules), config_(std::make_shared<Config>()) {}

  Ruleset& rules() const { return rules_; }
  const TitleData& data() const { return rules_.data(); }
  Config& config() const { return *config_; }
  std::shared_ptr<const Config> shared_config() const { return config_; }

  template <typename StepType>
  StepId Add() const {
    return rules_.Add(StepType(config_));
  }
  StepId AddRoutine(std::string_view name, typename Routine<Config>::Function function) const {
    return rules_.Add(Routine<Config>(config_, name, function));
  }

 private:
  Ruleset& rules_;
  std::shared_ptr<Config> config_;
};

}  // namespace railhead
