#include "tests/engine/g18mex/positions.h"

namespace railhead::g18mex {

Scenario Mex(Name phase, const std::vector<Name>& variants) {
  Scenario scenario("18MEX", {"Ana", "Ben", "Cy"}, variants);
  if (phase != "1" && phase != "2" && phase != "3") scenario.Unlocked("NdM");
  return scenario.Phase(phase);
}

Scenario NorthernLine(Name phase, const std::vector<Name>& variants) {
  return Mex(phase, variants)
      .Tile("C6", "9", 0)
      .Tile("G6", "8", 3)
      .Tile("H7", "9", 2)
      .Tile("I8", "57", 2)
      .Tile("J9", "8", 2)
      .Tile("I10", "6", 5)
      .Tile("J11", "8", 2);
}

}  // namespace railhead::g18mex
