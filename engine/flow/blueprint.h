#pragma once

#include <string_view>

#include "engine/flow/ruleset.h"
#include "engine/flow/setup.h"

namespace railhead {

// Title::compose in two halves, so that an experiment can change the data between them. No setup
// names such a change, so a game played with one cannot be hosted, stored or exported.
struct Blueprint {
  std::string_view title;
  TitleSpec (*spec)(const GameSetup&) = nullptr;
  Ruleset (*compose)(const GameSetup&, const TitleSpec&) = nullptr;
};

// The two halves as a Title::compose.
template <auto kSpec, auto kCompose>
Ruleset AsPrinted(const GameSetup& setup) {
  return kCompose(setup, kSpec(setup));
}

}  // namespace railhead
