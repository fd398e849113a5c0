#pragma once

// Changes to a title's numbers, by keys such as "bank" and "private.MIR.price".

#include <string>
#include <string_view>
#include <vector>

#include "engine/model/spec.h"

namespace railhead {

struct OverrideKey {
  std::string name;
  int printed = 0;
  int least = 0;
  int most = 0;
  int step = 1;  // the value is a multiple of it
};

// All that can be changed in this spec.
std::vector<OverrideKey> OverrideKeys(const TitleSpec& spec);

// The value must be one that the key allows; LoadTitle checks the whole. A key that the spec lacks
// changes nothing, as a game's draws may leave a private out.
void Override(TitleSpec& spec, std::string_view key, int value);

}  // namespace railhead
